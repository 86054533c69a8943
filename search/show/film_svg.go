package show

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/frontend"
)

// finalPause is how many seconds longer the last frame stays.
const finalPause = 2.5

// A scene is the shapes of one layer that appear and vanish together.
type scene struct {
	layer   layer
	toggles []int // the frames at which they appear, vanish, appear again...
	shapes  []shape
}

// animation returns an SVG image that holds each shape once, and shows it at the right times by SMIL.
// A viewer that cannot animate shows the last frame.
func (r reel) animation() string {
	n := len(r.figures)
	delay := r.Delay
	if !(delay > 0) || !finite(delay) {
		delay = max(0.1, min(0.9, 14/float64(n)))
	}
	total := delay*float64(n) + finalPause
	share := func(frame int) string {
		return strings.TrimPrefix(strconv.FormatFloat(delay*float64(frame)/total, 'f', 4, 64), "0")
	}
	loop := fmt.Sprintf(`calcMode="discrete" dur="%.2fs" repeatCount="indefinite"`, total)

	sheet := figure{width: max(r.figures[0].width, textWidth(r.sampling(), noteSize)), height: r.figures[0].height + 12}
	barY := sheet.height - 3
	sheet.rect(tintLayer, filled(rule), 0, barY, sheet.width, 3)
	var widths, moments []string
	for i := 0; i < n; i += 1 + (n-1-i)/50 { // in jumps, so that a browser repaints only when a frame changes
		widths, moments = append(widths, px(sheet.width*float64(i)/float64(n-1)).String()), append(moments, share(i))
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
		if slices.Equal(s.toggles, []int{0}) {
			svg.WriteString(elements(s.shapes))
			continue
		}
		values, times := []string{"none"}, []string{"0"}
		for i, frame := range s.toggles {
			if value := [2]string{"inline", "none"}[i%2]; frame == 0 {
				values[0] = value
			} else {
				values, times = append(values, value), append(times, share(frame))
			}
		}
		fmt.Fprintf(&svg, `<g display="%s"><animate attributeName="display" values="%s" keyTimes="%s" %s/>%s</g>`,
			values[len(values)-1], strings.Join(values, ";"), strings.Join(times, ";"), loop, elements(s.shapes))
	}
	return img(sheet.document(svg.String()+"</g>"), r.description(), "max-width:100%;vertical-align:top")
}

func (r reel) scenes() []*scene {
	// A life is the frames in which a shape is seen, as in scene.toggles.
	lives := map[shape][]int{}
	var shapes []shape
	var rasters []raster
	var patches [][]shape // for each raster, its first picture and the changes since
	for i, f := range r.figures {
		frontend.Poll()
		patches = patch(patches, rasters, f.rasters)
		rasters = f.rasters
		for _, s := range slices.Concat(f.shapes, slices.Concat(patches...)) {
			life := lives[s]
			switch {
			case life == nil:
				shapes, lives[s] = append(shapes, s), []int{i, i + 1}
			case life[len(life)-1] >= i:
				life[len(life)-1] = i + 1
			default:
				lives[s] = append(life, i, i+1)
			}
		}
	}

	var scenes []*scene
	byKey := map[string]*scene{}
	for _, s := range shapes {
		life := lives[s]
		if life[len(life)-1] == len(r.figures) {
			life = life[:len(life)-1]
		}
		key := fmt.Sprint(s.layer, life)
		if byKey[key] == nil {
			byKey[key] = &scene{layer: s.layer, toggles: life}
			scenes = append(scenes, byKey[key])
		}
		byKey[key].shapes = append(byKey[key].shapes, s)
	}
	slices.SortStableFunc(scenes, func(a, b *scene) int { return cmp.Compare(a.layer, b.layer) })
	return scenes
}

// patch returns the images that make up each raster of a frame, given those of the frame before.
func patch(patches [][]shape, before, after []raster) [][]shape {
	next := make([][]shape, len(after))
	for i, r := range after {
		var base []Color
		if i < len(before) && before[i].at == r.at && before[i].width == r.width && before[i].cols == r.cols && len(before[i].pixels) == len(r.pixels) {
			base, next[i] = before[i].pixels, patches[i]
		}
		if !slices.Equal(base, r.pixels) {
			s := r.shape(base)
			s.svg += fmt.Sprintf("<!--%d-->", len(next[i])) // equal patches must each cover those before
			next[i] = append(next[i], s)
		}
	}
	return next
}
