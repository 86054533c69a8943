package show

import (
	"fmt"
	"strings"
)

// centered undoes what JupyterLab does to the cells of every table.
const centered = "padding:0;text-align:center"

// html returns the board as a table, which stays legible where styles are removed.
// Lines that cross squares are images laid over it.
func (b Board) html(description string) string {
	if len(b.Squares) > maxCells || b.side() < 15 {
		return b.sketch(nil).figure.img(description)
	}
	side := b.side()
	left, below := b.margins()
	width := left + side*b.Cols

	var h strings.Builder
	fmt.Fprintf(&h, `<div %s title="%s" style="display:inline-block;vertical-align:top;padding:%dpx %dpx %dpx %dpx;border-radius:6px;background:%v">`,
		noMath, escape(description), cardMargin, cardMargin, cardMargin-below/3, cardMargin-left/3, paper)
	fmt.Fprintf(&h, `<div style="position:relative;z-index:0;width:%dpx">`, width)
	fmt.Fprintf(&h, `<div style="position:absolute;z-index:-1;left:%dpx;top:%dpx;width:%dpx;height:%dpx;border:%dpx solid %v;box-sizing:content-box;background:%v"></div>`,
		left-frameWidth, -frameWidth, side*b.Cols, side*b.Rows, frameWidth, b.frame(), b.Style.base())
	fmt.Fprintf(&h, `<table style="margin:0;border:0;border-collapse:separate;border-spacing:0;table-layout:fixed;width:%dpx;color:%v;font-size:%vpx">`,
		width, ink, b.usualTextSize())
	scene := b.scene()
	for row := range b.Rows {
		fmt.Fprintf(&h, `<tr style="height:%dpx;background:transparent">`, side)
		if left > 0 {
			writeMargin(&h, b.rowName(row), fmt.Sprintf(";width:%dpx", left))
		}
		for col := range b.Cols {
			b.writeCell(&h, Spot{row, col}, b.lookIn(scene, row*b.Cols+col))
		}
		h.WriteString("</tr>")
	}
	if below > 0 {
		fmt.Fprintf(&h, `<tr style="height:%dpx;background:transparent">`, below+2)
		if left > 0 {
			h.WriteString(`<th style="padding:0"></th>`)
		}
		for col := range b.Cols {
			writeMargin(&h, b.colName(col), "")
		}
		h.WriteString("</tr>")
	}
	h.WriteString("</table>")
	b.writeOverlay(&h, b.drawCrossings, "the lines of the board", false)
	b.writeOverlay(&h, b.drawPaths, "a path across the board", b.pathsOnTop())
	b.writeOverlay(&h, b.drawWhitePieces, "the white pieces", true)
	h.WriteString("</div></div>")
	return h.String()
}

func (b Board) usualTextSize() px { return px(fitted("", float64(b.side())*0.52, 1)) }

func writeMargin(h *strings.Builder, name, style string) {
	fmt.Fprintf(h, `<th style="%s;font-size:11px;font-weight:400;color:%v%s">%s</th>`, centered, muted, style, name)
}

func (b Board) writeCell(h *strings.Builder, at Spot, l look) {
	h.WriteString(`<td style="padding:0`)
	if l.fill != b.Style.base() {
		fmt.Fprintf(h, ";background:%v", l.fill)
		if b.Style == Tiles {
			fmt.Fprintf(h, ";border:1px solid %v;border-radius:%dpx", b.Style.base(), b.side()/6)
		}
	}
	b.writeBorder(h, "top", at.Row, b.BoxRows)
	b.writeBorder(h, "left", at.Col, b.BoxCols)
	if l.ring != 0 {
		fmt.Fprintf(h, ";box-shadow:inset 0 0 0 2px %v", l.ring)
	}
	h.WriteString(`">`)
	if l.text != "" || l.disc != 0 {
		b.writeContent(h, at.Row*b.Cols+at.Col, l)
	} else if role := b.At(at.Row, at.Col).Role; role == Wall || role == Front {
		fmt.Fprintf(h, `<span style="font-size:0">%s</span>`, role.costume().letter)
	}
	h.WriteString("</td>")
}

func (b Board) writeBorder(h *strings.Builder, edge string, i, box int) {
	if startsBox(i, box) {
		fmt.Fprintf(h, ";border-%s:2px solid %v", edge, ink)
	} else if c := b.ruling(); c != 0 && i > 0 {
		fmt.Fprintf(h, ";border-%s:1px solid %v", edge, c)
	}
}

func (b Board) writeContent(h *strings.Builder, i int, l look) {
	text, height := escape(l.glyph()), b.side()-2
	h.WriteString(`<div style="position:relative;z-index:1;text-align:center;white-space:pre;overflow:hidden`)
	if l.disc != 0 {
		height = int(b.discRadius(i))*2 - 1
		fmt.Fprintf(h, ";margin:auto;width:%dpx;box-sizing:content-box;border-radius:50%%;border:1px solid %v;background:%v", height, l.discEdge, l.disc)
		if text == "" && b.Squares[i].Disc != 0 {
			text, l.ink = discLetter(l.disc), l.disc // seen only without styles
		}
	}
	fmt.Fprintf(h, ";height:%dpx;line-height:%[1]dpx", height)
	if px(l.textSize) != b.usualTextSize() {
		fmt.Fprintf(h, ";font-size:%dpx", int(l.textSize))
	}
	if l.ink != ink {
		fmt.Fprintf(h, ";color:%v", l.ink)
	}
	if l.bold {
		h.WriteString(";font-weight:700")
	}
	if l.whitePiece { // CSS cannot outline a glyph, so an overlay draws it
		text = l.text
		h.WriteString(";opacity:0")
	}
	h.WriteString(`">` + text + "</div>")
}

func (b Board) writeOverlay(h *strings.Builder, draw func(*figure), alt string, onTop bool) {
	f := b.blank()
	if draw(&f); len(f.shapes) == 0 {
		return
	}
	left, _ := b.margins()
	style := fmt.Sprintf("position:absolute;left:%dpx;top:0", left)
	if onTop {
		style += ";z-index:2"
	}
	h.WriteString(img(f.svg(), alt, style))
}
