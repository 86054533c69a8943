package show

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// shapesOf returns the shapes and the rasters of some pieces, in the order of their layers.
func shapesOf(pieces []placed) []shape {
	var byLayer [layers][]shape
	var own []shape
	for _, p := range pieces {
		if own = p.ownShapes(own[:0]); p.raster != nil {
			own = append(own, p.raster.shape(p.at, nil))
		}
		for _, s := range own {
			byLayer[s.layer] = append(byLayer[s.layer], s)
		}
	}
	return slices.Concat(byLayer[:]...)
}

// elements returns the figure as the content of an SVG element.
func (f figure) elements() string { return elements(shapesOf(f.pieces(nil, point{}))) }

// elements writes shapes that are in the order of their layers.
func elements(shapes []shape) string {
	var b strings.Builder
	for len(shapes) > 0 {
		n, origin := 1, shapes[0].at
		for n < len(shapes) && shapes[n].at == origin {
			n++
		}
		if origin == (point{}) {
			writeMerged(&b, shapes[:n])
		} else {
			fmt.Fprintf(&b, `<g transform="translate(%v)">`, origin)
			writeMerged(&b, shapes[:n])
			b.WriteString("</g>")
		}
		shapes = shapes[n:]
	}
	return b.String()
}

// writeMerged writes shapes of one origin, stating each paint once a layer.
func writeMerged(b *strings.Builder, shapes []shape) {
	type kind struct {
		layer layer
		form  form
		paint string
	}
	var kinds []kind
	content := map[kind][]string{}
	for _, s := range shapes {
		k := kind{s.layer, s.form, s.paint}
		if content[k] == nil {
			kinds = append(kinds, k)
		}
		content[k] = append(content[k], s.svg)
	}
	slices.SortStableFunc(kinds, func(a, b kind) int { return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.form, b.form)) })
	for _, k := range kinds {
		switch all := strings.Join(content[k], ""); {
		case k.form != elementForm:
			b.WriteString(`<path ` + k.paint + ` d="` + all + `"/>`)
		case k.paint == "":
			b.WriteString(all)
		case len(content[k]) == 1:
			b.WriteString(strings.Replace(all, " ", k.paint+" ", 1))
		default:
			b.WriteString(`<g` + k.paint + `>` + all + `</g>`)
		}
	}
}

func (f figure) svg() string { return f.document(f.elements()) }

// document returns an SVG document of the figure's size.
func (f figure) document(content string) string {
	return fmt.Sprintf(`<svg %s width="%v" height="%v" viewBox="0 0 %[2]v %[3]v" font-family="%s" font-size="%d" text-anchor="middle" %s stroke-linecap="round" stroke-linejoin="round" xml:space="preserve">%s</svg>`,
		svgNamespace, px(f.width), px(f.height), fontFamily, fontSize, filled(ink), content)
}

func (f figure) img(alt string) string {
	return img(f.card().svg(), alt, "max-width:100%;vertical-align:top")
}

// img wraps SVG in an image, the only way for it to pass Jupyter's sanitizer.
func img(svg, alt, style string) string {
	return `<img alt="` + escape(alt) + `" style="margin:0;` + style + `" src="` + dataURL("image/svg+xml", []byte(svg)) + `">`
}
