package show

import "strings"

const (
	maxBars, longestBar    = 100, 320
	barHeight, barDistance = 16, 22
)

// Bars draws a bar for each label. The values are an array or a slice of numbers.
func Bars(labels []string, values any) Picture {
	all := numbers(values, "the values of Bars")
	if len(all) != len(labels) {
		panic(misuse("Bars has %d labels and %d values", len(labels), len(all)))
	}
	shown := all[:min(len(all), maxBars)]
	var left, low, high float64
	for i, v := range shown {
		if left = max(left, textWidth(clip(labels[i], 40), fontSize)+8); finite(v) {
			low, high = min(low, v), max(high, v)
		}
	}
	unit := longestBar / max(high-low, 1e-300)
	zero := left - low*unit
	f, table := figure{height: float64(len(shown)) * barDistance}, NewTable()
	for i, v := range shown {
		y, length := (float64(i)+0.5)*barDistance, 0.0
		if finite(v) {
			length = v * unit
		}
		end := zero + max(length, 0) + 6
		f.label(point{left - 8, y}, clip(labels[i], 40), fontSize, ink, alignEnd)
		f.rect(tintLayer, filled(Front.costume().fill), zero, y-barHeight/2, length, barHeight)
		f.label(point{end, y}, decimal(v), 12, muted, alignLeft)
		f.width = max(f.width, end+textWidth(decimal(v), 12))
		table.Add(labels[i], decimal(v))
	}
	f.path(ruleLayer, stroked(Gray, 1), "M%v 0v%v", px(zero), px(f.height))
	p := f.picture(clip("bars: "+strings.Join(strings.Fields(table.String()), " "), 300), table.String())
	if len(all) > maxBars {
		return p.Caption("… and %s more bars", grouped(len(all)-maxBars))
	}
	return p
}
