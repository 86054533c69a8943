package show

import (
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// gallery returns a picture of every kind, with the label wherever text can go.
func gallery(label string) map[string]Picture {
	pictures := map[string]Picture{}
	var board Board
	for style := Plain; style <= Terrain; style++ {
		board = NewBoard(4, 5)
		board.Style, board.Coordinates, board.BoxRows = style, Coordinates(style%4), 2
		for role := Wall; role <= Faded; role++ {
			board.Squares[role].Role = role
		}
		board.Squares[0].Text, board.Squares[15].Text, board.Squares[16] = label, "♘", Square{Disc: Red, Text: label}
		board.AddPath(Spot{0, 0}, Spot{1, 2})
		board.AddArrow(Spot{3, 0}, Spot{1, 1})
		pictures[fmt.Sprint("board ", style)] = board.Draw()
	}
	table := NewTable(label)
	table.Add(label, board)
	plot := Plot{Title: label, X: label, Y: label}
	plot.Add(label, 1, 2)
	maps.Copy(pictures, map[string]Picture{
		"table":    table.Draw(),
		"plot":     plot.Draw(),
		"bars":     Bars([]string{label}, []int{1}),
		"tree":     Tree{Label: label, Children: []Tree{{Note: label, Edge: label, Picture: board.Draw()}}}.Draw(),
		"graph":    Graph{Directed: true, Nodes: []Node{{Label: label}, {Shape: Up}}, Edges: []Edge{{0, 1, label, Route}, {1, 0, "", 0}, {1, 1, "", 0}}}.Draw(),
		"row":      Sequence(label, Jugs([]int{1}, []int{2})).Title("%s", label).Caption("%s", label).WithAlt(label),
		"stack":    Row(Stack(label), Queue(label), Legend(Front)),
		"film":     Animate(label, board).Draw(),
		"steps":    Animate(label, board).Steps(),
		"exercise": (&Trial{failed: 1, complaint: label, failure: example{name: label}}).verdict(label, "failed"),
	})
	return pictures
}

func TestLabelsStayText(t *testing.T) {
	for _, label := range []string{"<script>", "</svg>", `"><b x='`, "&lt;]]>"} {
		for name, p := range gallery(label) {
			var text string
			for _, root := range append(images(t, p.HTML()), parseHTML(t, p.HTML())) {
				for _, e := range root.all("") {
					text += e.Text
				}
			}
			if !strings.Contains(text, label) {
				t.Errorf("%s: the label %q is not among its text", name, label)
			}
			parse(t, p.SVG())
		}
	}
}

func TestUnprintableLabelsLeaveTheXMLWellFormed(t *testing.T) {
	for name, p := range gallery("\x00\xff\x1b\uffff") {
		if images(t, p.HTML()); parse(t, p.SVG()).XMLName.Local != "svg" {
			t.Errorf("%s is no SVG", name)
		}
	}
}

// The lists are part of what JupyterLab's sanitizer allows.
func TestPicturesSurviveInAnUntrustedNotebook(t *testing.T) {
	tags := strings.Fields("div span b pre table tr td th img details summary")
	attributes := strings.Fields("style class title alt src")
	property := regexp.MustCompile(`^(background|border(-top|-left|-bottom|-radius|-collapse|-spacing)?|box-shadow|box-sizing|color|cursor|display|opacity|` +
		`font-(size|weight)|(max-)?width|(line-)?height|left|top|bottom|margin|padding|overflow(-x)?|position|z-index|table-layout|` +
		`(text|vertical)-align|white-space|align-items|flex-wrap|gap|grid-template-columns):[-#%.,()\w ]+$`)
	for name, p := range gallery("x") {
		if p.String() == "" {
			t.Errorf("%s has no plain text", name)
		}
		for _, e := range parseHTML(t, p.HTML()).all("") {
			if !slices.Contains(tags, e.XMLName.Local) || e.XMLName.Local == "img" && e.attribute("alt") == "" {
				t.Errorf("%s has a forbidden or undescribed <%s>", name, e.XMLName.Local)
			}
			for _, a := range e.Attributes {
				if !slices.Contains(attributes, a.Name.Local) {
					t.Errorf("%s has the attribute %s", name, a.Name.Local)
				}
			}
			for declaration := range strings.FieldsFuncSeq(e.attribute("style"), func(r rune) bool { return r == ';' }) {
				if !property.MatchString(declaration) {
					t.Errorf("%s has the style %q", name, declaration)
				}
			}
		}
	}
}

func TestOutputIsTheSameEveryTime(t *testing.T) {
	first := gallery("x")
	for name, p := range gallery("x") {
		if !maps.Equal(p.Bundle(), first[name].Bundle()) {
			t.Errorf("%s differs between runs", name)
		}
	}
}

type drawn [2][2]int

func (d drawn) Draw() Picture { return Grid(d).Draw() }

type marked struct{ n int }

func (m marked) HTML() string { return fmt.Sprintf("<i>%d</i>", m.n) }

func TestRender(t *testing.T) {
	for _, c := range []struct {
		x          any
		text, html string
	}{
		{nil, "<nil>", ""},
		{[]int{1, 2}, "[1 2]", ""},
		{(*Table)(nil), "<nil>", ""},
		{drawn{{1, 2}, {3, 4}}, "1 2\n3 4", "<table"},
		{[]drawn{{}, {}}, "[[[0 0] [0 0]] [[0 0] [0 0]]]", "<table"},
		{marked{7}, "{7}", "<i>7</i>"},
		{HTML("<p>one <b>two</b></p>"), "one two", "<p>one"},
		{SVG(`<svg><circle r="1"/></svg>`), "[SVG image]", "<img"},
		{[][]int{{1}, {2}}, "[[1] [2]]", ""},
		{Animate([][2][1]int{{{1}, {2}}}), "1\n2", "<table"},
		{Sequence([]int{1, 2, 3}), "1 → 2 → 3", "→"},
		{Jugs([3]int{3, 5, 2}, []int{10, 7, 2}), "[3 5 2]", "3 of 10, 5 of 7, 2 of 2"},
		{Stack("a", "b"), "stack, from the top: b, a", "<img"},
		{Queue([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}), "queue, from the head: 1, 2, 3, 4, 5, 6, 7, 8, +2", "<img"},
	} {
		b := Render(c.x)
		if b["text/plain"] != c.text || !strings.Contains(b["text/html"], c.html) || c.html == "" && len(b) > 1 {
			t.Errorf("Render(%#v) = %.200q, want %q and %q", c.x, b, c.text, c.html)
		}
	}
	if got := Render(Markdown("*a*"))["text/markdown"]; got != "*a*" {
		t.Errorf("Markdown gave %q", got)
	}
	if got := decode(t, Render(Image(image.NewGray(image.Rect(0, 0, 2, 2))))["image/png"]); string(got[1:4]) != "PNG" {
		t.Errorf("Image gave %q", got)
	}
}

func TestUpdateReplacesItsOwnOutput(t *testing.T) {
	p := newPage(t)
	first := Display(1)
	Display(2)
	first.Update(3)
	if got := fmt.Sprint(p.outputs); got != "[map[text/plain:3] map[text/plain:2]]" {
		t.Errorf("the page holds %s", got)
	}
	if Render(first) != nil {
		t.Error("a Handle was rendered")
	}
}

func TestTables(t *testing.T) {
	type run struct {
		Name  string
		nodes int
		share float64
	}
	wantText(t, TableOf([]run{{"BFS", 549946, 1.0 / 3}, {"A*", 2027, 2}}), "Name    nodes     share\nBFS   549,946  0.333333\nA*       2027         2")
	wantText(t, TableOf(map[string]int{"b": 2, "a": 1}), "key  value\na        1\nb        2")
}

func TestPlotAxesHoldEveryPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		scale := math.Pow(10, float64(random.IntN(600)-300))
		low := random.NormFloat64() * scale
		high := low + float64(random.IntN(3))*random.Float64()*scale
		a := newAxis(low, high, false)
		if ticks := a.last - a.first; !(ticks >= 1 && ticks <= 10 && a.share(low) >= -1e-9 && a.share(high) <= 1+1e-9) {
			t.Fatalf("the axis for %v to %v is %+v", low, high, a)
		}
	}
	wantText(t, Plot{LogY: true, Series: []Series{{Name: "n", Y: []float64{0, 10, math.NaN()}}}},
		"n: (0, 0) (1, 10) (2, NaN)\nPoints that have no place on these axes: 2.")
}

func TestHugeThingsStaySmallAndSaySo(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	noise, numbers, long := NewBoard(512, 512), NewBoard(64, 64), make([]float64, 1_000_000)
	for i := range noise.Squares {
		noise.Squares[i].Fill = Color(random.Uint32()) | opaque
	}
	for i := range numbers.Squares {
		numbers.Squares[i] = Square{Text: fmt.Sprint(i), Fill: noise.Squares[i].Fill}
	}
	for i := range long {
		long[i] = random.Float64()
	}
	deep, web := Tree{}, Graph{Nodes: make([]Node, 5000), Directed: true}
	for range 20 {
		deep = Tree{Label: "node", Children: []Tree{deep, deep}}
	}
	for range 100_000 {
		web.Edges = append(web.Edges, Edge{From: random.IntN(5000), To: random.IntN(5000)})
	}
	cells := NewBoard(32, 32)
	copy(cells.Squares, numbers.Squares)
	for name, c := range map[string]struct {
		x    any
		says string
	}{
		"noise":   {noise, "512×512"},
		"numbers": {numbers, "64×64"},
		"cells":   {cells, "32×32"},
		"map":     {NewBoard(1000, 700), "1000×700"},
		"row":     {Row(slices.Repeat([]Board{Chessboard(8)}, 5000)), "more"},
		"table":   {TableOf(long), "999,800 more rows"},
		"plot":    {Plot{Series: []Series{{Y: long}}}, "sampled"},
		"tree":    {deep, "top 1,000 nodes"},
		"graph":   {web, "of 5,000 nodes"},
		"slice":   {long, "999,900 more"},
		"string":  {strings.Repeat("é", 1e6), "2,000,000 bytes"},
	} {
		b := Render(c.x)
		if size := len(b["text/html"]) + len(b["text/plain"]); size > 500_000 || !strings.Contains(b["text/html"]+b["text/plain"], c.says) {
			t.Errorf("%s takes %d bytes, and should say %q", name, size, c.says)
		}
	}
}

func TestMisuseIsNamed(t *testing.T) {
	wantPanic(t, "row 8, column 0 is off the 8×8 board", func() { Chessboard(8).At(8, 0) })
	wantPanic(t, "make it with show.NewBoard", func() { Board{Rows: 2, Cols: 2}.Draw() })
	wantPanic(t, "not -1×3", func() { NewBoard(-1, 3) })
	wantPanic(t, "not 100000×100000", func() { NewBoard(100000, 100000) })
	wantPanic(t, "not 100000×100000", func() { Grid(slices.Repeat([][]int{make([]int, 100000)}, 100000)) })
	wantPanic(t, "not int", func() { Grid(3) })
	wantPanic(t, "2 levels and 1 sizes", func() { Jugs([]int{1, 2}, []int{1}) })
	wantPanic(t, "must be numbers, not string", func() { Bars([]string{"a"}, []string{"b"}) })
	wantPanic(t, "joins nodes 0 and 1", func() { Graph{Nodes: make([]Node, 1), Edges: []Edge{{To: 1}}}.Draw() })
	wantPanic(t, "1 values in X and 0 in Y", func() { Plot{Series: []Series{{X: []float64{1}}}}.Draw() })
	wantPanic(t, "needs a Handle", func() { Handle{}.Update(1) })
}

type lamp struct{ on bool }

func (l *lamp) Draw() Picture { return Text(fmt.Sprint("lamp ", l.on)) }

func TestADrawMethodMayHaveAPointerReceiver(t *testing.T) { wantText(t, lamp{true}, "lamp true") }

func TestAnIteratorSaysHowToUseIt(t *testing.T) {
	if text := Draw(slices.Values([]int{1})).String(); !strings.Contains(text, "slices.Collect") {
		t.Errorf("an iterator is drawn as %q", text)
	}
}

func TestAStepOfASequenceWrapsWithItsArrow(t *testing.T) {
	if html := Sequence("a", "b", "c").HTML(); strings.Count(html, "display:flex;gap") != 2 {
		t.Errorf("two steps should hold their arrows in %s", html)
	}
}

func TestThreeStepsFitThePage(t *testing.T) {
	width := 0.0
	for _, part := range Sequence(Chessboard(8), Chessboard(8), Chessboard(8)).parts {
		width += part.outline().width + 2*cardMargin
	}
	if width > maxWidth {
		t.Errorf("three chessboards are %v wide", width)
	}
}
