package show

import (
	"cmp"
	"fmt"
	"strings"
)

// MaxWaiting is how many items of a stack or queue are drawn, from the end where they come out.
const MaxWaiting = 8

const slotHeight = 24

// Stack draws a stack whose top is the last item. A single slice stands for its elements.
func Stack(items ...any) Picture {
	n, item := spread(items)
	labels := waiting(n, func(i int) any { return item(n - 1 - i) })
	width := 56.0
	for _, label := range labels {
		width = max(width, textWidth(label, 12)+14)
	}
	f := figure{width: width + 8, height: (MaxWaiting+1)*slotHeight + 24}
	floor := f.height - 20
	for i, label := range labels {
		f.slot(point{4, floor - float64(len(labels)-i)*slotHeight}, width, label, i)
	}
	f.path(lineLayer, stroked(muted, 2), "M1 1V%vh%vV1", px(floor+1), px(width+6))
	f.label(point{f.width / 2, floor + 13}, "stack", 12, muted, "")
	text := "stack, from the top: " + cmp.Or(strings.Join(labels, ", "), "empty")
	return f.picture(text, text)
}

// Queue draws a queue whose head is the first item. A single slice stands for its elements.
func Queue(items ...any) Picture {
	const left = 60
	labels := waiting(spread(items))
	f := figure{width: left, height: slotHeight + 8}
	for i, label := range labels {
		if i < len(labels)-1 && f.width > 560 {
			n, _ := spread(items)
			labels = append(labels[:i], fmt.Sprintf("+%s", grouped(n-i)))
			label, i = labels[i], MaxWaiting
		}
		width := max(slotHeight+4, textWidth(label, 12)+14)
		f.slot(point{f.width, 5}, width, label, i)
		if f.width += width + 2; i == MaxWaiting {
			break
		}
	}
	f.width = max(f.width, left+120)
	f.path(lineLayer, stroked(muted, 2), "M%d 1H%vM%[1]d %[3]dH%[2]v", left, px(f.width), slotHeight+7)
	f.label(point{0, f.height / 2}, "queue ←", 12, muted, alignLeft)
	text := "queue, from the head: " + cmp.Or(strings.Join(labels, ", "), "empty")
	return f.picture(text, text)
}

// waiting returns the labels of the first items, and then the number of the others.
func waiting(n int, item func(i int) any) (labels []string) {
	for i := range min(n, MaxWaiting) {
		labels = append(labels, clip(strings.Join(strings.Fields(Sprint(item(i))), " "), maxLabel))
	}
	if n > MaxWaiting {
		labels = append(labels, "+"+grouped(n-MaxWaiting))
	}
	return labels
}

// slot draws the i'th item to come out of a container.
func (f *figure) slot(at point, width float64, label string, i int) {
	fill := Front.costume().fill
	switch {
	case i == MaxWaiting:
		fill = paper
	case i > 0:
		fill = fill.Mix(White, 0.72)
	}
	f.add(pieceLayer, `<rect x="%v" y="%v" width="%v" height="%d" rx="3" %s/>`, px(at.x), px(at.y), px(width), slotHeight-2, filled(fill))
	f.label(point{at.x + width/2, at.y + slotHeight/2 - 1}, label, 12, fill.contrast(), "")
}

// Legend draws a key to the colours of some roles.
func Legend(roles ...Role) Picture {
	f := figure{height: 16}
	var names []string
	for i, r := range roles {
		if i > 0 {
			f.width += 10
		}
		role := r.costume()
		fill := White.Mix(role.fill, role.cover)
		f.rect(tintLayer, fmt.Sprintf(`%s stroke="%v"`, filled(fill), cmp.Or(role.ring, fill.Mix(Black, 0.3))), f.width+0.5, 2.5, 11, 11)
		f.label(point{f.width + 16, 8}, role.name, noteSize, muted, alignLeft)
		f.width += 16 + textWidth(role.name, noteSize)
		names = append(names, cmp.Or(role.letter, ".")+" "+role.name)
	}
	return f.picture("key to the colours", strings.Join(names, "  "))
}
