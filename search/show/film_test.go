package show

import (
	"fmt"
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
	html := film.Steps().HTML()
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
