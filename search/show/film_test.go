package show

import (
	"fmt"
	"image"
	imagedraw "image/draw"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// textsAt plays an SVG animation as a browser would, and returns the text seen at a share of its length.
func textsAt(e element, share float64) (texts []string) {
	if len(e.Children) > 0 && e.Children[0].attribute("attributeName") == "display" {
		animate, value := e.Children[0], ""
		for i, time := range strings.Split(animate.attribute("keyTimes"), ";") {
			if from, err := strconv.ParseFloat(time, 64); err == nil && from <= share {
				value = strings.Split(animate.attribute("values"), ";")[i]
			}
		}
		if value == "none" {
			return nil
		}
	}
	if e.XMLName.Local == "text" {
		texts = append(texts, e.attribute("x")+" "+e.attribute("y")+" "+e.Text)
	}
	for _, child := range e.Children {
		texts = append(texts, textsAt(child, share)...)
	}
	slices.Sort(texts)
	return texts
}

// randomFrames returns boards that each differ a little from the one before.
func randomFrames(n int, seed uint64) (frames []Picture) {
	b, random := NewBoard(6, 6), rand.New(rand.NewPCG(seed, 5))
	for range n {
		for range 3 {
			b.Squares[random.IntN(36)] = Square{Text: []string{"", "1", "♛"}[random.IntN(3)], Role: Role(random.IntN(8))}
		}
		frames = append(frames, b.Draw())
	}
	return frames
}

func TestAnAnimationShowsEachFrameInItsTurn(t *testing.T) {
	frames := randomFrames(60, 1)
	film := Animate(frames)
	film.Delay = 1
	svg := images(t, film.Draw().HTML())[0]
	for i, frame := range frames {
		got, want := textsAt(svg, (float64(i)+0.5)/(60+finalPause)), textsAt(parse(t, frame.SVG()), 0)
		if !slices.Equal(got, want) {
			t.Fatalf("frame %d shows %q, want %q", i, got, want)
		}
	}
}

func TestStepsNestAndRepaintOnlyWhatChanged(t *testing.T) {
	var film Film
	b := NewBoard(1, 9)
	for i := range 9 {
		b.At(0, i).Text = fmt.Sprint(i)
		film.Add(b)
	}
	if whole := images(t, film.Steps().HTML()); len(whole[8].all("text")) != 9 {
		t.Errorf("with room to spare, the last frame paints only %v", whole[8].all("text"))
	}
	html := film.Steps().html(20_000)
	for i, details := range parseHTML(t, html).all("details") {
		if inside := len(details.all("details")); inside != 8-i {
			t.Errorf("frame %d holds %d frames", i+1, inside)
		}
	}
	for i, svg := range images(t, html) {
		if texts := svg.all("text"); len(texts) > 2 || texts[len(texts)-1].Text != fmt.Sprint(i) {
			t.Errorf("frame %d paints %v", i, texts)
		}
	}
}

func TestALongFilmKeepsAnEvenSampleWithBothEnds(t *testing.T) {
	for _, n := range []int{2, 256, 257, 513, 100_000} {
		var added Film
		for i := range n {
			added.Add(Text(strconv.Itoa(i + 1)))
		}
		asked := 0
		sampled := Sampled(n, func(i int) Picture { asked++; return Text(strconv.Itoa(i + 1)) })
		for _, f := range []Film{added, sampled} {
			if f.Len() != n || f.Last().String() != strconv.Itoa(n) || len(f.frames) > maxFrames || len(f.frames) < min(n, maxFrames/2) || asked > maxFrames+1 {
				t.Fatalf("a film of %d has %d frames and ends with %v", n, len(f.frames), f.Last())
			}
			for i, fr := range f.frames {
				if want := strconv.Itoa(1 + i*(f.skipped+1)); fr.picture.String() != want {
					t.Fatalf("in a film of %d, frame %d is %v, want %s", n, i, fr.picture, want)
				}
			}
			if says := strings.Contains(f.Draw().HTML(), "sampled"); says != (n > maxFrames) {
				t.Errorf("a film of %d says that it is sampled: %v", n, says)
			}
		}
	}
}

func TestAFilmOfUnrelatedFramesIsThinnedToTheBudget(t *testing.T) {
	b, random := NewBoard(16, 16), rand.New(rand.NewPCG(6, 6))
	film := Sampled(40, func(int) Picture {
		for i := range b.Squares {
			b.Squares[i].Text = strconv.Itoa(random.IntN(1000))
		}
		return b.Draw()
	})
	for _, p := range []Picture{film.Draw(), film.Steps()} {
		if html := p.HTML(); len(html) > budget || !strings.Contains(html, "of 40 frames") {
			t.Errorf("%d bytes, described as %q", len(html), p.description())
		}
	}
}

func TestSideBySideWaitsForTheLongerFilm(t *testing.T) {
	var got []string
	for _, fr := range SideBySide(Animate("a", "b"), Animate(1, 2, 3)).frames {
		got = append(got, strings.Join(strings.Fields(fr.picture.String()), ""))
	}
	if want := []string{"a1", "b2", "b3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	wantText(t, SideBySide(), "(an empty film)")
}

// A frame that borrows from the one before must hold just what it would alone.
func TestASketchDoesNotDependOnTheOneBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	b, g := NewBoard(4, 4), Graph{Nodes: make([]Node, 7)}
	for i := 1; i < 7; i++ {
		g.Edges = append(g.Edges, Edge{From: (i - 1) / 2, To: i})
	}
	var before sketch
	for step := range 600 {
		n, e := &g.Nodes[random.IntN(7)], &g.Edges[random.IntN(6)]
		switch b.Squares[random.IntN(16)] = (Square{Text: pick("", "", "X", "7"), Role: Role(random.IntN(3) * 4)}); random.IntN(8) {
		case 0:
			b.Style, b.Coordinates, g.Directed = Style(random.IntN(8)), Coordinates(random.IntN(3)), random.IntN(2) == 0
		case 1:
			b.Paths, b.Squares[0].Text = []Path{{Spots: []Spot{{0, 0}, {random.IntN(4), random.IntN(4)}}}}, pick("", "a")
		case 2:
			n.Shape, n.Picture = Shape(random.IntN(5)), []Picture{{}, {}, Grid("ab").Draw()}[random.IntN(3)]
		case 3:
			e.Label, e.Role = pick("", "5"), Role(random.IntN(8))
		default:
			n.Label, n.Note, n.Role = pick("", "1", "a long one"), pick("", "α=1"), Role(random.IntN(8))
		}
		p := Row(b, g).Caption("%s", pick("one", "two"))
		before = p.sketch(before)
		if got, want := new(room).hold(before).svg(), p.outline().svg(); got != want {
			t.Fatalf("step %d:\n%s\nwant\n%s", step, got, want)
		}
	}
}

func TestFilmsInARowShareOneBudget(t *testing.T) {
	b, random := NewBoard(12, 12), rand.New(rand.NewPCG(6, 6))
	film := Sampled(60, func(int) Picture {
		for i := range b.Squares {
			b.Squares[i].Text = strconv.Itoa(random.IntN(1000))
		}
		return b.Draw()
	})
	html := Row(film, film.Draw().Title("again"), film.Steps(), film).HTML()
	if len(html) > budget+2000 || strings.Count(html, "sampled: ") != 4 {
		t.Errorf("%d bytes, and %d films say that they are sampled", len(html), strings.Count(html, "sampled: "))
	}
}

func TestPatchesAddUpToEachRaster(t *testing.T) {
	b, random := NewBoard(70, 70), rand.New(rand.NewPCG(3, 3))
	var frames [][]placed
	for range 20 {
		for range random.IntN(3) {
			b.Squares[random.IntN(len(b.Squares))].Fill = Heat(random.Float64())
		}
		frames = append(frames, []placed{{figure: b.Draw().figure}})
	}
	all := patches(frames)
	for i, frame := range frames {
		seen := image.NewRGBA(image.Rect(0, 0, 70, 70))
		for _, p := range all {
			if m := p.raster.image(p.before); p.life.has(i) {
				imagedraw.Draw(seen, m.Rect, m, m.Rect.Min, imagedraw.Over)
			}
		}
		for j, want := range frame[0].raster.pixels {
			if c := seen.RGBAAt(j%70, j/70); RGB(c.R, c.G, c.B) != want {
				t.Fatalf("frame %d has %v at %d, want %v", i, c, j, want)
			}
		}
	}
}

func TestASampleStaysEvenWhenFramesGrowHeavier(t *testing.T) {
	for heavyFrom := 500; heavyFrom < 510; heavyFrom++ {
		film := Sampled(1000, func(i int) Picture { return NewBoard(1+63*min(1, i/heavyFrom), 64).Draw() })
		if last := film.frames[len(film.frames)-1].number; last < 950 || SideBySide(film, film).Len() != 1000 {
			t.Errorf("the sample ends at frame %d of 1000", last)
		}
	}
}
