package show

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Plot is lines through points. Its axes span the data.
type Plot struct {
	Title, X, Y string // X and Y name the axes
	LogY        bool
	Series      []Series
}

// A Series is one line of a plot.
type Series struct {
	Name string
	X, Y []float64 // without X, the points are at 0, 1, 2...
}

// Add appends a point to the named series, which is made if it is new.
func (p *Plot) Add(series string, x, y float64) {
	i := slices.IndexFunc(p.Series, func(s Series) bool { return s.Name == series })
	if i < 0 {
		i, p.Series = len(p.Series), append(p.Series, Series{Name: series})
	}
	p.Series[i].X, p.Series[i].Y = append(p.Series[i].X, x), append(p.Series[i].Y, y)
}

const (
	plotLeft, plotTop     = 54, 26
	plotWidth, plotHeight = 400, 220
	maxSeries, maxPlotted = 16, 1000
)

// Draw returns a picture of the plot. It says so if it leaves out points that it cannot place.
func (p Plot) Draw() Picture {
	var lines [][]point
	var all []point
	var remarks []string
	dropped, thinned := 0, false
	for _, s := range p.Series[:min(len(p.Series), maxSeries)] {
		line := s.points(p.LogY)
		dropped, thinned = dropped+len(s.Y)-len(line), thinned || len(line) > maxPlotted
		line = extremes(line)
		lines, all = append(lines, line), append(all, line...)
	}
	if len(all) == 0 {
		return Text("(a plot with no points to draw)")
	}
	if dropped > 0 {
		remarks = append(remarks, fmt.Sprintf("Points that have no place on these axes: %s.", grouped(dropped)))
	}
	if thinned {
		remarks = append(remarks, "Long series are sampled, keeping their peaks.")
	}
	if len(p.Series) > maxSeries {
		remarks = append(remarks, fmt.Sprintf("Only %d of %d series are drawn.", maxSeries, len(p.Series)))
	}

	low, high := bounds(all)
	if !p.LogY && low.y > 0 && low.y < high.y/2 {
		low.y = 0
	}
	whole := !slices.ContainsFunc(all, func(q point) bool { return q.x != math.Round(q.x) })
	x, y := newAxis(low.x, high.x, whole), newAxis(low.y, high.y, p.LogY)
	f := p.axes(x, y)
	for i, line := range lines {
		for j, q := range line {
			line[j] = point{plotLeft + plotWidth*x.share(q.x), plotTop + plotHeight*(1-y.share(q.y))}
		}
		f.series(i, line)
		if name := clip(p.Series[i].Name, 40); name != "" && (len(lines) > 1 || p.Y == "") {
			key := point{plotLeft + plotWidth + 20, plotTop + 6 + 19*float64(i)}
			f.path(lineLayer, seriesPaint(i), "M%vh24", key)
			f.marker(i, point{key.x + 12, key.y})
			f.label(point{key.x + 30, key.y}, name, 12, ink, alignLeft)
			f.width, f.height = max(f.width, key.x+30+textWidth(name, 12)), max(f.height, key.y+8)
		}
	}
	var sheet figure
	sheet.place(paragraph(p.Title, bold), point{})
	sheet.place(f, point{0, sheet.height})
	sheet.place(paragraph(strings.Join(remarks, "\n"), ""), point{0, sheet.height})
	text := p.text()
	return sheet.picture(clip("a plot: "+strings.ReplaceAll(text, "\n", "; "), 300), strings.Join(append([]string{text}, remarks...), "\n"))
}

func (s Series) x(i int) float64 {
	if s.X == nil {
		return float64(i)
	}
	return s.X[i]
}

func (s Series) points(logY bool) (points []point) {
	if s.X != nil && len(s.X) != len(s.Y) {
		panic(misuse("series %q has %d values in X and %d in Y", s.Name, len(s.X), len(s.Y)))
	}
	for i, y := range s.Y {
		if logY {
			y = math.Log10(y)
		}
		if finite(4*s.x(i)) && finite(4*y) { // an axis needs room beyond the data
			points = append(points, point{s.x(i), y})
		}
	}
	return points
}

// extremes thins a long line to the lowest and highest point of each stretch.
func extremes(line []point) (kept []point) {
	if len(line) <= maxPlotted {
		return line
	}
	kept = append(kept, line[0])
	for stretch := range slices.Chunk(line, 2*len(line)/maxPlotted+1) {
		low, high := 0, 0
		for i, q := range stretch {
			if q.y < stretch[low].y {
				low = i
			} else if q.y > stretch[high].y {
				high = i
			}
		}
		kept = append(kept, stretch[min(low, high)], stretch[max(low, high)])
	}
	return append(kept, line[len(line)-1])
}

func (p Plot) text() string {
	var lines []string
	if p.Title != "" {
		lines = append(lines, p.Title)
	}
	if p.X != "" && p.Y != "" {
		lines = append(lines, p.Y+" by "+p.X)
	}
	for _, s := range p.Series[:min(len(p.Series), maxSeries)] {
		var points []string
		for i, y := range s.Y {
			if i < 11 || i == len(s.Y)-1 {
				points = append(points, fmt.Sprintf("(%s, %s)", decimal(s.x(i)), decimal(y)))
			} else if i == 11 {
				points = append(points, "…")
			}
		}
		lines = append(lines, strings.TrimPrefix(s.Name+": "+strings.Join(points, " "), ": "))
	}
	return strings.Join(lines, "\n")
}

func seriesColor(i int) Color {
	return [...]Color{Blue, Orange, Green, Red, Purple, Sky, Brown}[i%7]
}

func seriesPaint(i int) string {
	return stroked(seriesColor(i), 2) + [...]string{"", ` stroke-dasharray="7 4"`, ` stroke-dasharray="1 4"`}[i%3]
}

func (f *figure) series(i int, line []point) {
	points := make([]string, len(line))
	for j, q := range line {
		if points[j] = q.String(); len(line) <= 40 {
			f.marker(i, q)
		}
	}
	if len(line) > 1 {
		f.path(lineLayer, seriesPaint(i), "M%s", strings.Join(points, " "))
	}
}

// marker gives each series a shape, so that colour is not all that tells them apart.
func (f *figure) marker(i int, at point) {
	paint := filled(seriesColor(i))
	switch i % 4 {
	case 0:
		f.circle(pieceLayer, paint, at, 3.5)
	case 1:
		f.rect(pieceLayer, paint, at.x-3.2, at.y-3.2, 6.4, 6.4)
	case 2:
		f.path(pieceLayer, paint, "M%vm0-5l4.5 8h-9z", at)
	default:
		f.path(pieceLayer, paint, "M%vm0-5l5 5-5 5-5-5z", at)
	}
}
