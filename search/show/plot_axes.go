package show

import (
	"math"
	"strconv"
	"strings"
)

// An axis has ticks at the multiples of step from first to last.
type axis struct{ first, last, step float64 }

func newAxis(low, high float64, whole bool) axis {
	if high-low <= max(1e-300, math.Abs(high)*1e-12) {
		margin := max(1, math.Abs(high)/10)
		low, high = low-margin, high+margin
	}
	unit := math.Pow(10, math.Floor(math.Log10((high-low)/8)))
	var step float64
	for _, multiple := range []float64{1, 2, 5, 10} {
		if step = unit * multiple; (high-low)/step <= 8 {
			break
		}
	}
	if whole {
		step = max(step, 1)
	}
	return axis{math.Floor(low / step), math.Ceil(high / step), step}
}

func (a axis) share(v float64) float64 { return (v/a.step - a.first) / (a.last - a.first) }

func (p Plot) axes(x, y axis) figure {
	f := figure{width: plotLeft + plotWidth + 16, height: plotTop + plotHeight + 22}
	for tick := y.first; tick <= y.last; tick++ {
		at, value := plotTop+plotHeight*(1-y.share(tick*y.step)), tick*y.step
		if p.LogY {
			value = math.Pow(10, value)
		}
		f.path(patternLayer, stroked(rule, 0.8), "M%vh%d", point{plotLeft, at}, plotWidth)
		f.label(point{plotLeft - 7, at}, tickLabel(value), fitted(tickLabel(value), noteSize, plotLeft), muted, alignEnd)
	}
	for tick := x.first; tick <= x.last; tick++ {
		at := point{plotLeft + plotWidth*x.share(tick*x.step), plotTop + plotHeight}
		f.path(ruleLayer, stroked(Gray, 1), "M%vv4", at)
		f.label(point{at.x, at.y + 14}, tickLabel(tick*x.step), noteSize, muted, "")
	}
	f.path(ruleLayer, stroked(Gray, 1), "M%d %dh%d", plotLeft, plotTop+plotHeight, plotWidth)
	name := clip(p.Y, 60)
	if p.LogY {
		name = strings.TrimSpace(name + " (log scale)")
	}
	f.label(point{0, 9}, name, 12, muted, alignLeft)
	if p.X != "" {
		f.label(point{plotLeft + plotWidth/2, f.height + 9}, clip(p.X, 60), 12, muted, "")
		f.height += 16
	}
	return f
}

func tickLabel(v float64) string {
	if size := math.Abs(v); size >= 1e6 || size < 1e-4 && size > 0 {
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', 7, 64), "e")
		power, _ := strconv.Atoi(exponent) // it has just been written
		return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".") + "e" + strconv.Itoa(power)
	}
	return decimal(v)
}

// decimal writes a number for people: without the noise of floating point.
func decimal(v float64) string {
	if math.Abs(v) < 1e15 && (v == math.Round(v) || math.Abs(v) >= 1e5) {
		return grouped(int(math.Round(v)))
	}
	return strconv.FormatFloat(v, 'g', 6, 64)
}
