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
func Queue(items ...any) Picture { return queue("queue", items) }

// PriorityQueue draws a [Queue] under that name. The items must be in order already.
func PriorityQueue(items ...any) Picture { return queue("priority queue", items) }

func queue(name string, items []any) Picture {
	n, item := spread(items)
	labels, left := waiting(n, item), float64(int(textWidth(name+" ←", 12)))+8
	f := figure{width: left, height: slotHeight + 8}
	for i, label := range labels {
		if f.width > 520 && i < n-1 {
			label, i = "+"+grouped(n-i), MaxWaiting
		}
		width := max(slotHeight+4, float64(int(textWidth(label, 12)))+14)
		f.slot(point{f.width, 5}, width, label, i)
		if f.width += width + 2; i == MaxWaiting {
			break
		}
	}
	f.width = max(f.width, left+120)
	f.path(lineLayer, stroked(muted, 2), "M%v 1H%vM%[1]v %[3]dH%[2]v", px(left), px(f.width), slotHeight+7)
	f.label(point{0, f.height / 2}, name+" ←", 12, muted, alignLeft)
	text := name + ", from the head: " + cmp.Or(strings.Join(labels, ", "), "empty")
	return f.picture(text, text)
}

// waiting returns the labels of the first items, and then the number of the others.
func waiting(n int, item func(i int) any) (labels []string) {
	for i := range min(n, MaxWaiting) {
		labels = append(labels, clip(strings.Join(strings.Fields(Label(item(i))), " "), maxLabel))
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
	defer f.unite(len(f.shapes), pieceLayer)
	f.rounded(pieceLayer, filled(fill), at.x, at.y, width, slotHeight-2, 3)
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
