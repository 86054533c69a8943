package show

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// finalPause is how many seconds longer the last frame stays.
const finalPause = 2.5

// animation returns an SVG image that holds each shape once, and shows it at the right times by SMIL.
// A viewer that cannot animate shows the last frame.
func (r reel) animation() string {
	n := len(r.figures)
	delay := r.Delay
	if !(delay > 0) || !finite(delay) {
		delay = max(0.1, min(0.9, 14/float64(n)))
	}
	total := delay*float64(n) + finalPause
	shares := make([]string, n) // of the whole time, at which each frame begins
	for i := range shares {
		shares[i] = strings.TrimPrefix(strconv.FormatFloat(delay*float64(i)/total, 'f', 4, 64), "0")
	}
	loop := fmt.Sprintf(`calcMode="discrete" dur="%.2fs" repeatCount="indefinite"`, total)

	sheet := figure{width: max(r.figures[0].width, textWidth(r.sampling(), noteSize)), height: r.figures[0].height + 12}
	barY := sheet.height - 3
	sheet.rect(tintLayer, filled(rule), 0, barY, sheet.width, 3)
	var widths, moments []string
	for i := 0; i < n; i += 1 + (n-1-i)/50 { // in jumps, so that a browser repaints only when a frame changes
		widths, moments = append(widths, px(sheet.width*float64(i)/float64(n-1)).String()), append(moments, shares[i])
	}
	sheet.add(lineLayer, `<rect y="%v" width="%v" height="3" %s><animate attributeName="width" values="%s" keyTimes="%s" %s/></rect>`,
		px(barY), px(sheet.width), filled(Gray), strings.Join(widths, ";"), strings.Join(moments, ";"), loop)
	if r.sampling() != "" {
		sheet.label(point{0, sheet.height + 11}, r.sampling(), noteSize, muted, alignLeft)
		sheet.height += 16
	}
	sheet = sheet.card()

	var svg strings.Builder
	fmt.Fprintf(&svg, `%s<g transform="translate(%v)">`, sheet.elements(), point{cardMargin, cardMargin})
	for _, s := range r.scenes() {
		toggles := s.life.toggles(n)
		if slices.Equal(toggles, []int{0}) {
			svg.WriteString(elements(s.shapes))
			continue
		}
		values, times := []string{"none"}, []string{"0"}
		for i, frame := range toggles {
			if value := [2]string{"inline", "none"}[i%2]; frame == 0 {
				values[0] = value
			} else {
				values, times = append(values, value), append(times, shares[frame])
			}
		}
		fmt.Fprintf(&svg, `<g display="%s"><animate attributeName="display" values="%s" keyTimes="%s" %s/>%s</g>`,
			values[len(values)-1], strings.Join(values, ";"), strings.Join(times, ";"), loop, elements(s.shapes))
	}
	if r.sampling() != "" {
		r.alt += " (" + r.sampling() + ")"
	}
	return img(sheet.document(svg.String()+"</g>"), r.alt, "max-width:100%;vertical-align:top")
}
