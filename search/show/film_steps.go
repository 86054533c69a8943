package show

import (
	"fmt"
	"strings"
)

// maxSteps keeps the nested elements of a stepper within what browsers parse.
const maxSteps = 100

// stepper returns frames that the reader turns, with no script.
//
// Each frame is a <details> inside the one before, which it covers when open.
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
	fmt.Fprintf(&h, `<div style="overflow-x:auto"><div style="position:relative;z-index:0;overflow:hidden;width:%dpx;border-radius:6px;color:%v;font-size:13px">`, max(width, 290), muted)
	for i, f := range r.figures {
		if i > 0 {
			h.WriteString(`<details style="position:absolute;top:0;left:0;width:100%;margin:0"><summary style="display:block;height:0;margin:0">`)
			h.WriteString(button("Next ›", "top:10px;left:80px"))
			h.WriteString(button("‹ Back", fmt.Sprintf("bottom:%dpx;left:10px;z-index:1", height+bar-36)))
			h.WriteString("</summary>")
		}
		fmt.Fprintf(&h, `<div style="position:relative;height:%dpx;background:%v"><div style="padding:10px 0 4px 156px;line-height:26px;white-space:nowrap">%s of %s</div>`,
			height+bar, paper, grouped(r.shown[i].number), grouped(r.added))
		h.WriteString(img(f.card().svg(), r.shown[i].picture.description(), fmt.Sprintf("display:block;width:%dpx", width)))
	}
	h.WriteString(strings.Repeat("</div></details>", len(r.figures)-1) + "</div></div>")
	if r.sampling() != "" {
		h.WriteString(`<div style="font-size:11px">` + r.sampling() + "</div>")
	}
	return h.String() + "</div>"
}
