package show

import (
	"fmt"
	"slices"
	"strings"
)

// Jugs draws jugs of the given sizes, filled to the given levels.
// Each argument is an array or a slice of numbers.
func Jugs(levels, sizes any) Picture {
	level, size := numbers(levels, "the levels of Jugs"), numbers(sizes, "the sizes of Jugs")
	if len(level) != len(size) || len(size) == 0 {
		panic(misuse("Jugs has %d levels and %d sizes; it needs one of each for every jug", len(level), len(size)))
	}
	const tallest, width, gap, top = 80, 30, 9, 20
	unit := tallest / max(slices.Max(size), 1e-9)
	f := figure{width: float64(len(size))*(width+gap) - gap + 6, height: top + tallest + 17}
	var words []string
	for i := range size {
		x, floor := 3+float64(i)*(width+gap), float64(top+tallest)
		height, water := max(0, size[i]*unit), max(0, min(level[i], size[i])*unit)
		f.rect(groundLayer, filled(White), x, floor-height, width, height)
		if water > 0 {
			f.rect(tintLayer, filled(Sky), x, floor-water, width, water)
			f.path(ruleLayer, stroked(Blue, 1.5), "M%vh%d", point{x, floor - water}, width)
		}
		f.path(lineLayer, stroked(muted, 2), "M%vl2 3v%vh%dv%vl2-3", point{x - 2, floor - height - 3}, px(height), width, px(-height))
		amount, capacity, color := fmt.Sprint(level[i]), fmt.Sprint("of ", size[i]), ink
		if level[i] < 0 || level[i] > size[i] {
			color = Red
		}
		f.label(point{x + width/2, floor - height - 11}, amount, fitted(amount, 14, width+gap), color, bold)
		f.label(point{x + width/2, floor + 11}, capacity, fitted(capacity, 11, width+gap), muted, "")
		words = append(words, amount+" "+capacity)
	}
	return f.picture("jugs holding "+strings.Join(words, ", "), fmt.Sprint(level))
}
