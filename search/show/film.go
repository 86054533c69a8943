package show

import (
	"fmt"
	"slices"
)

// A Film is a series of pictures. It plays by itself when drawn, and
// [Film.Steps] lets the reader turn the frames. The zero Film is ready to use.
//
// Any number of frames may be added: a film keeps an evenly spaced sample with
// the first and the last, and its picture says so.
type Film struct {
	Delay float64 // seconds a frame; 0 suits it to the length of the film

	frames  []frame
	last    frame
	added   int
	skipped int // frames between two that are kept
}

type frame struct {
	number  int // from 1
	picture Picture
}

const (
	maxFrames = 256
	maxWeight = 64 << 20 // bytes of memory in a film's frames
)

// Animate returns a film of the given frames. A single slice stands for its elements.
func Animate(frames ...any) Film {
	n, item := spread(frames)
	return Sampled(n, func(i int) Picture { return drawItem(item(i)) })
}

// Sampled returns a film of n frames, and asks in rising order for only those that it keeps.
func Sampled(n int, draw func(i int) Picture) Film {
	var f Film
	if n <= 0 {
		return f
	}
	f.Add(draw(0))
	f.skipped = (n - 1) / f.capacity()
	for f.added < n {
		step := f.skipped + 1 // it doubles if the frames grow heavier
		f.added = min((f.added+step-1)/step*step, n-1)
		f.Add(draw(f.added))
	}
	return f
}

// Add appends the picture of x as it is now.
func (f *Film) Add(x any) {
	f.last = frame{f.added + 1, drawItem(x)}
	if f.added%(f.skipped+1) == 0 {
		f.frames = append(f.frames, f.last)
	}
	f.added++
	if len(f.frames) > f.capacity() {
		f.skipped = 2*f.skipped + 1
		f.frames = slices.DeleteFunc(slices.Clone(f.frames), func(fr frame) bool { return (fr.number-1)%(f.skipped+1) != 0 })
	}
}

// SideBySide returns a film in which the given ones run in step. One that ends early stays at its last frame.
func SideBySide(films ...Film) Film {
	var longest Film
	for _, f := range films {
		if f.added > longest.added {
			longest = f
		}
	}
	at := func(number int) frame {
		parts := make([]Picture, len(films))
		for i, f := range films {
			parts[i] = f.frameAt(number)
		}
		return frame{number, Picture{kind: rowKind, parts: parts}}
	}
	joint := longest
	joint.frames, joint.last = nil, at(longest.added)
	for _, fr := range longest.frames {
		joint.frames = append(joint.frames, at(fr.number))
	}
	return joint
}

// frameAt returns the latest frame kept that is not after the given one.
func (f Film) frameAt(number int) Picture {
	if number >= f.added {
		return f.last.picture
	}
	return f.frames[(number-1)/(f.skipped+1)].picture
}

// Last returns the last frame as a still image.
func (f Film) Last() Picture {
	p := f.last.picture
	if !p.hasParts() {
		return p
	}
	return p.outline().picture(p.description(), p.String())
}

// Len returns the number of frames added.
func (f Film) Len() int { return f.added }

func (f Film) capacity() int { return max(8, min(maxFrames, maxWeight/f.last.picture.weight())) }

// weight estimates the memory that a picture takes while a film is drawn.
func (p Picture) weight() int {
	weight := 1 + len(p.text) + len(p.source)
	if p.board != nil {
		weight += 200 * len(p.board.Squares)
	}
	if p.graph != nil {
		weight += 400 * len(p.graph.Nodes)
	}
	if p.figure != nil {
		weight += 200 * p.figure.size()
	}
	for _, part := range p.parts {
		weight += part.weight()
	}
	return weight
}

// Draw returns the film as an image that plays in a loop.
func (f Film) Draw() Picture { return f.picture(filmKind) }

// Steps returns the film with buttons that go one frame back or forward.
func (f Film) Steps() Picture { return f.picture(stepsKind) }

func (f Film) picture(k kind) Picture {
	switch f.added {
	case 0:
		return Text(f.String())
	case 1:
		return f.last.picture
	}
	alt := fmt.Sprintf("an animation of %s frames that ends with: %s", grouped(f.added), f.last.picture.description())
	return Picture{kind: k, film: &f, text: f.String(), alt: alt}
}

// String returns the plain text of the last frame.
func (f Film) String() string {
	if f.added == 0 {
		return "(an empty film)"
	}
	return fmt.Sprintf("%v\n(the last of %s frames)", f.last.picture, grouped(f.added))
}
