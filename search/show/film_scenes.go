package show

import (
	"cmp"
	"math"
	"slices"

	"searchlab/search/frontend"
)

// A life is the set of frames in which something is seen.
type life [maxFrames/64 + 1]uint64

func (l *life) add(frame int)      { l[frame/64] |= 1 << (frame % 64) }
func (l *life) has(frame int) bool { return l[frame/64]>>(frame%64)&1 != 0 }

func (l *life) join(other life) {
	for i := range l {
		l[i] |= other[i]
	}
}

// toggles returns those of n frames at which it appears, vanishes, appears again...
func (l *life) toggles(n int) (frames []int) {
	for frame := range n {
		if l.has(frame) == (len(frames)%2 == 0) {
			frames = append(frames, frame)
		}
	}
	return frames
}

// lives holds the life of each of some things, in the order in which they were met.
type lives[T comparable] struct {
	things []T
	lives  []life
	index  map[T]int
}

func (l *lives[T]) of(thing T) *life {
	i, met := l.index[thing]
	if !met {
		if l.index == nil {
			l.index = map[T]int{}
		}
		i, l.index[thing] = len(l.things), len(l.things)
		l.things, l.lives = append(l.things, thing), append(l.lives, life{})
	}
	return &l.lives[i]
}

// A pieceKey is a placed figure in a form that maps hash several times faster.
type pieceKey struct {
	figure *figure
	x, y   uint64
}

func (p placed) key() pieceKey {
	return pieceKey{p.figure, math.Float64bits(p.at.x), math.Float64bits(p.at.y)}
}

func (k pieceKey) placed() placed {
	return placed{k.figure, point{math.Float64frombits(k.x), math.Float64frombits(k.y)}}
}

// A scene is the shapes of one layer that appear and vanish together.
type scene struct {
	cue
	shapes []shape
}

type cue struct {
	layer layer
	life  life
}

func (r reel) scenes() (scenes []scene) {
	var pieces lives[pieceKey]
	var inFrame []placed
	rasters := make([][]placed, len(r.figures))
	for frame := range r.figures {
		frontend.Poll()
		inFrame = r.figures[frame].pieces(inFrame[:0], point{})
		for _, p := range inFrame {
			if pieces.of(p.key()).add(frame); p.raster != nil {
				rasters[frame] = append(rasters[frame], p)
			}
		}
	}
	var shapes lives[shape]
	var own []shape
	for i, key := range pieces.things {
		own = key.placed().ownShapes(own[:0])
		for _, s := range own {
			shapes.of(s).join(pieces.lives[i])
		}
	}

	byCue := map[cue]int{}
	add := func(s shape, l life) {
		i, met := byCue[cue{s.layer, l}]
		if !met {
			i, byCue[cue{s.layer, l}] = len(scenes), len(scenes)
			scenes = append(scenes, scene{cue: cue{s.layer, l}})
		}
		scenes[i].shapes = append(scenes[i].shapes, s)
	}
	for _, p := range patches(rasters) { // first, since each must cover those before it
		add(p.shape, p.life)
	}
	for i, s := range shapes.things {
		add(s, shapes.lives[i])
	}
	slices.SortStableFunc(scenes, func(a, b scene) int { return cmp.Compare(a.layer, b.layer) })
	return scenes
}

// A patch is the pixels in which a raster differs from the one in the frame before.
type patch struct {
	placed
	before *raster // nil if it is whole
	shape  shape
	life   life
}

// patches returns the images that make up the rasters of each frame.
func patches(frames [][]placed) (all []*patch) {
	var stacks [][]*patch // for each raster of a frame, its first picture and the changes since
	for frame, rasters := range frames {
		stacks = append(stacks, make([][]*patch, len(rasters))...)[:len(rasters)]
		for i, now := range rasters {
			p := &patch{placed: now}
			if n := len(stacks[i]); n > 0 && stacks[i][n-1].at == now.at && stacks[i][n-1].raster.sameSize(now.raster) {
				p.before = stacks[i][n-1].raster
			} else {
				stacks[i] = nil
			}
			if p.before == nil || !slices.Equal(p.before.pixels, now.raster.pixels) {
				all, stacks[i] = append(all, p), append(stacks[i], p)
			}
			for _, seen := range stacks[i] {
				seen.life.add(frame)
			}
		}
	}
	frontend.Parallel(len(all), func(i int) { all[i].shape = all[i].raster.shape(all[i].at, all[i].before) })
	return all
}
