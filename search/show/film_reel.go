package show

import (
	"fmt"
	"slices"

	"searchlab/search/frontend"
)

// A reel is the frames that will be shown, as figures of one size.
type reel struct {
	Film
	shown   []frame
	figures []figure
	alt     string
	budget  int
}

// render thins the film to at most limit frames, and then until its HTML fits the budget.
func (f Film) render(limit, budget int, alt string, html func(reel) string) string {
	frames := f.frames
	if frames[len(frames)-1].number != f.last.number {
		frames = append(slices.Clip(frames), f.last)
	}
	figures := steadyOutlines(frames)
	for n := min(limit, len(frames)); ; {
		r := reel{Film: f, alt: alt, budget: budget}
		for i := range n {
			pick := i * (len(frames) - 1) / (n - 1)
			r.shown, r.figures = append(r.shown, frames[pick]), append(r.figures, figures[pick])
		}
		source := html(r)
		if len(source) <= budget || n == 2 {
			return source
		}
		n = max(2, min(n*5/6, n*budget/len(source)))
	}
}

// steadyOutlines gives each part of each frame the room that it needs in any
// frame, so that nothing jumps when a neighbour grows.
func steadyOutlines(frames []frame) []figure {
	var r room
	var latest sketch
	sketches, figures := make([]sketch, len(frames)), make([]figure, len(frames))
	for i, fr := range frames {
		frontend.Poll()
		latest = fr.picture.sketch(latest)
		sketches[i] = latest
		r.fit(latest)
	}
	for i, s := range sketches {
		figures[i] = r.hold(s)
	}
	for i := range figures { // parts that grew in different frames may have grown the whole again
		figures[i].width, figures[i].height = r.width, r.height
	}
	return figures
}

// sampling says what was left out, if anything.
func (r reel) sampling() string {
	if len(r.shown) == r.added {
		return ""
	}
	return fmt.Sprintf("sampled: %d of %s frames", len(r.shown), grouped(r.added))
}
