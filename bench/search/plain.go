package main

import (
	"container/heap"
	"math"

	"searchlab/search"
)

// These are the searches that a Go programmer would write in ten minutes. They
// call the same functions as the library does.

func successors[S any](p search.Problem[S]) func(S) []S {
	if p.AppendNext == nil {
		return p.Next
	}
	var buffer []S
	return func(s S) []S {
		buffer = p.AppendNext(buffer[:0], s)
		return buffer
	}
}

func stepCost[S any](p *search.Problem[S], from, to S) float64 {
	if p.Cost == nil {
		return 1
	}
	return p.Cost(from, to)
}

func plainBFS[S comparable](p search.Problem[S]) (steps float64) {
	next, parent := successors(p), map[S]S{p.Start: p.Start}
	for queue := []S{p.Start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if p.Goal(s) {
			for ; s != p.Start; s = parent[s] {
				steps++
			}
			return steps
		}
		for _, child := range next(s) {
			if _, seen := parent[child]; !seen {
				parent[child] = s
				queue = append(queue, child)
			}
		}
	}
	return math.Inf(1)
}

type item[S any] struct {
	state          S
	cost, priority float64
}

type items[S any] []item[S]

func (q items[S]) Len() int      { return len(q) }
func (q items[S]) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *items[S]) Push(x any)   { *q = append(*q, x.(item[S])) }

func (q items[S]) Less(i, j int) bool {
	return q[i].priority < q[j].priority || q[i].priority == q[j].priority && q[i].cost > q[j].cost
}

func (q *items[S]) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func plainAStar[S comparable](p search.Problem[S], h func(S) float64) float64 {
	type way struct {
		parent S
		cost   float64
	}
	next, best := successors(p), map[S]way{p.Start: {}}
	for open := (&items[S]{{p.Start, 0, h(p.Start)}}); open.Len() > 0; {
		top := heap.Pop(open).(item[S])
		if top.cost > best[top.state].cost {
			continue
		}
		if p.Goal(top.state) {
			return top.cost
		}
		for _, child := range next(top.state) {
			cost := top.cost + stepCost(&p, top.state, child)
			if old, seen := best[child]; !seen || cost < old.cost-1e-9 {
				best[child] = way{top.state, cost}
				heap.Push(open, item[S]{child, cost, cost + h(child)})
			}
		}
	}
	return math.Inf(1)
}

func plainQueens(all, rows, falling, rising uint32) (count int) {
	if rows == all {
		return 1
	}
	for safe := all &^ (rows | falling | rising); safe != 0; safe &= safe - 1 {
		row := safe & -safe
		count += plainQueens(all, rows|row, (falling|row)<<1, (rising|row)>>1)
	}
	return count
}
