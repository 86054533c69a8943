package show

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// maxSteps keeps the nested elements of a stepper within what browsers parse.
const maxSteps = 100

// stepper returns frames that the reader turns, with no script.
//
// Each frame is a <details> inside the one before, and covers what has changed.
// Its <summary> holds both buttons: Next, which the open frame covers, and Back,
// which hangs from the bottom edge and so is out of sight while it is closed.
func (r reel) stepper() string {
	const bar = 40
	card := r.figures[0].card()
	zoom := min(1, rowWidth/card.width)
	width, height := int(card.width*zoom), int(card.height*zoom)
	button := func(label, place string) string {
		return fmt.Sprintf(`<span style="position:absolute;%s;width:64px;line-height:26px;text-align:center;border-radius:4px;background:%v;color:#fff;cursor:pointer">%s</span> `,
			place, Blue, label)
	}

	var h strings.Builder
	fmt.Fprintf(&h, `<div style="overflow-x:auto"><div style="position:relative;z-index:0;overflow:hidden;width:%dpx;border-radius:6px;background:%v;color:%v;font-size:13px;white-space:nowrap">`,
		max(width, 330), paper, muted)
	// Where styles are removed, the frames stand one under another. So they are whole if there is room.
	whole := len(r.figures[len(r.figures)-1].img(""))*len(r.figures) < r.budget/2
	if !whole {
		h.WriteString(`<div style="display:none">This viewer drops styles, so each step shows only what has changed. JupyterLab shows them whole.</div>`)
	}
	var before []placed
	for i, f := range r.figures {
		if i > 0 {
			h.WriteString(`<details style="position:absolute;top:0;left:0;width:100%;margin:0"><summary style="display:block;height:0;margin:0">`)
			h.WriteString(button("Next ›", "top:10px;left:80px"))
			h.WriteString(button("‹ Back", fmt.Sprintf("bottom:%dpx;left:10px;z-index:1", height+bar-36)))
			h.WriteString("</summary>")
		}
		fmt.Fprintf(&h, `<div style="position:relative;height:%dpx"><div style="padding:10px 0 4px 156px;line-height:26px;background:%v">frame %s of %s</div>`,
			height+bar, paper, grouped(r.shown[i].number), grouped(r.added))
		now, content := new(f.card()).pieces(nil, point{}), ""
		if whole || i == 0 {
			content = elements(shapesOf(now))
		} else {
			content = repaint(before, now)
		}
		h.WriteString(img(card.document(content), clip(r.shown[i].picture.description(), 200), fmt.Sprintf("display:block;width:%dpx", width)))
		before = now
	}
	h.WriteString(strings.Repeat("</div></details>", len(r.figures)-1) + "</div></div>")
	if r.sampling() != "" {
		h.WriteString(`<div style="font-size:11px">` + r.sampling() + "</div>")
	}
	return h.String() + "</div>"
}

// repaint returns the elements that turn one frame into the next when laid over it:
// all the new frame's shapes that touch a change, clipped to the changes.
func repaint(before, now []placed) string {
	gone, come := differences(before, now)
	shapes := shapesOf(now)
	if slices.ContainsFunc(come, func(p placed) bool { return p.raster != nil }) {
		return elements(shapes)
	}
	changed := changes(gone, come)
	if len(changed) > 200 {
		return elements(shapes)
	}
	var clip strings.Builder
	for _, b := range changed {
		fmt.Fprintf(&clip, "M%vH%vV%vH%vz", b.low, b.high.x, b.high.y, b.low.x)
	}
	touched := slices.DeleteFunc(shapes, func(s shape) bool { return !slices.ContainsFunc(changed, s.area().overlaps) })
	return fmt.Sprintf(`<clipPath id="c"><path d="%s"/></clipPath><g clip-path="url(#c)">%s</g>`, clip.String(), elements(touched))
}

// changes returns the areas of the shapes that only one of two sets of pieces has.
func changes(gone, come []placed) (areas []box) {
	lost, gained := differences(shapesOf(gone), shapesOf(come))
	seen := map[box]bool{}
	for _, s := range append(lost, gained...) {
		if area := s.area(); !seen[area] {
			areas, seen[area] = append(areas, area), true
		}
	}
	return areas
}

// differences returns the items that each list has more often than the other.
func differences[T comparable](a, b []T) (inA, inB []T) {
	balance := make(map[T]int, len(a))
	for _, item := range a {
		balance[item]++
	}
	for _, item := range b {
		if balance[item]--; balance[item] < 0 {
			inB = append(inB, item)
		}
	}
	for _, item := range a {
		if balance[item] > 0 {
			inA = append(inA, item)
		}
	}
	return inA, inB
}

// area returns the whole pixels of the page that a placed shape may paint.
func (s shape) area() box {
	return box{
		point{math.Floor(s.at.x + s.box.low.x), math.Floor(s.at.y + s.box.low.y)},
		point{math.Ceil(s.at.x + s.box.high.x), math.Ceil(s.at.y + s.box.high.y)},
	}
}

func (b box) overlaps(c box) bool {
	return b.low.x < c.high.x && c.low.x < b.high.x && b.low.y < c.high.y && c.low.y < b.high.y
}
