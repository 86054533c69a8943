package core

// Under a depth limit, the cheapest way to a state may be too long to go on
// from, while a dearer one is short enough. So a depthLimited graph has one node
// for each way to a state that no other beats in both cost and length.
type depthLimited struct {
	Graph
	meter  *Meter
	ways   []way
	latest Array[ID] // by state: its newest way, plus one
	next   []ID
	costs  []float64
}

type way struct {
	state, earlier ID // earlier is another way to the same state, or None
	depth          int
	cost           float64
}

func limitDepth(g Graph, m *Meter) *depthLimited {
	d := &depthLimited{Graph: g, meter: m}
	d.add(0, 0, 0)
	return d
}

func (d *depthLimited) IsGoal(w ID) bool      { return d.Graph.IsGoal(d.ways[w].state) }
func (d *depthLimited) Estimate(w ID) float64 { return d.Graph.Estimate(d.ways[w].state) }
func (d *depthLimited) Costs() []float64      { return d.costs }
func (d *depthLimited) Adopt(int)             {} // each way is new
func (d *depthLimited) Bytes() int            { return d.Graph.Bytes() + 24*cap(d.ways) + d.latest.bytes() }

func (d *depthLimited) Next(w ID) []ID {
	from := d.ways[w]
	children := d.Graph.Next(from.state)
	d.next, d.costs = d.next[:0], d.costs[:0]
	for i, step := range d.Graph.Costs() {
		switch {
		case d.beaten(children[i], from.depth+1, from.cost+step):
		case from.depth == d.meter.MaxDepth:
			d.meter.CutOff()
		default:
			d.next = append(d.next, d.add(children[i], from.depth+1, from.cost+step))
			d.costs = append(d.costs, step)
		}
	}
	d.meter.Generated += len(children) - len(d.next)
	return d.next
}

func (d *depthLimited) beaten(s ID, depth int, cost float64) bool {
	for w := *d.latest.Slot(s) - 1; w != None; w = d.ways[w].earlier {
		if d.ways[w].depth <= depth && !cheaper(cost, d.ways[w].cost) {
			return true
		}
	}
	return false
}

func (d *depthLimited) add(s ID, depth int, cost float64) ID {
	latest := d.latest.Slot(s)
	d.ways = append(d.ways, way{s, *latest - 1, depth, cost})
	*latest = ID(len(d.ways))
	return *latest - 1
}

// original turns ways back into states, in a path and in the log.
func (d *depthLimited) original(path []ID) []ID {
	for i, w := range path {
		path[i] = d.ways[w].state
	}
	if log := d.meter.Log; log != nil {
		for i := range log.Events {
			e := &log.Events[i]
			if e.State = d.ways[e.State].state; e.Parent != None {
				e.Parent = d.ways[e.Parent].state
			}
		}
	}
	return path
}
