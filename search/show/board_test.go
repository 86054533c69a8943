package show

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestABoardIsATableThatReadsWithoutStyles(t *testing.T) {
	b := Chessboard(2)
	b.At(0, 1).Text, b.At(1, 0).Disc, b.At(1, 1).Role = "♛", White, Wall
	var rows []string
	for _, row := range parseHTML(t, b.Draw().HTML()).all("tr") {
		var cells []string
		for _, cell := range row.Children {
			var text string
			for _, e := range cell.all("") {
				text += e.Text
			}
			cells = append(cells, text)
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	if got, want := strings.Join(rows, " "), "2,,♛ 1,○,# ,a,b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := b.Draw().description(), "2×2 board: ♛ at b2, ○ at a1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPictureDoesNotFollowItsBoard(t *testing.T) {
	b := NewBoard(1, 3)
	b.AddPath(Spot{0, 0}, Spot{0, 1})
	p := b.Draw()
	b.At(0, 0).Text, b.Paths[0].Spots[1].Col = "x", 2
	wantText(t, p, "* * .")
}

type piece byte

func (p piece) String() string { return string("-ab"[p]) }

func TestGrid(t *testing.T) {
	for _, c := range []struct {
		x    any
		want string
	}{
		{[2][2]int{{1, 20}, {0, 3}}, " 1 20\n 0  3"},
		{&[1][2]float64{{0.5, 2}}, "0.5   2"},
		{[][]bool{{true}, {false, true}}, "● .\n. ●"},
		{[2][2]byte{{'X'}, {0, 'O'}}, "X .\n. O"},
		{[][]uint8{{1, 65}}, " 1 65"},
		{[][]rune{[]rune("žé")}, "ž é"},
		{[][]piece{{0, 1, 2}}, "- a b"},
		{[][]string{{"ab", ""}}, "ab  ."},
		{[][]any{{1, nil, Square{Role: Goal}}}, "1 . G"},
		{[]string{"X O", " X "}, "X . O\n. X ."},
		{[]int{4, 5}, "4 5"},
		{"\n\t\tS.#\n\t\t..G\n\t", "S . #\n. . G"},
		{"\ufeffS.#\r\n\r\n..G\r\n", "S . #\n. . G"},
		{"1 10\n12 .", " 1 10\n12  ."},
		{"## ##\n#   #", "# # . # #\n# . . . #"},
		{[][]int{}, "(an empty board)"},
	} {
		wantText(t, Grid(c.x), c.want)
	}
	if b := Grid("S#G"); b.At(0, 0).Role != Start || b.At(0, 1).Role != Wall || b.At(0, 2).Role != Goal {
		t.Errorf("a maze has the squares %v", b.Squares)
	}
}

func TestALargeBoardKeepsEverySquare(t *testing.T) {
	b, random := NewBoard(100, 130), rand.New(rand.NewPCG(3, 3))
	for i := range b.Squares {
		b.Squares[i].Role = []Role{0, Wall, Front}[random.IntN(3)]
	}
	href := images(t, b.Draw().HTML())[0].all("image")[0].attribute("href")
	m, err := png.Decode(bytes.NewReader(decode(t, strings.TrimPrefix(href, "data:image/png;base64,"))))
	if err != nil {
		t.Fatal(err)
	}
	for i := range b.Squares {
		r, g, bl, _ := m.At(i%b.Cols, i/b.Cols).RGBA()
		if got, want := RGB(uint8(r), uint8(g), uint8(bl)), b.look(Spot{i / b.Cols, i % b.Cols}).fill; got != want {
			t.Fatalf("square %d is %v, want %v", i, got, want)
		}
	}
}

func TestALargeGridShowsItsTextAsColours(t *testing.T) {
	var numbers [100][100]int
	numbers[0][1], numbers[0][2] = 10, 5
	p := Grid(numbers).Draw()
	if got := p.figure.raster.pixels[:3]; !slices.Equal(got, []Color{Heat(0), Heat(1), Heat(0.5)}) || !strings.Contains(p.SVG(), "from 0 (pale) to 10 (dark)") {
		t.Errorf("0, 10 and 5 are %v", got)
	}
	if got := Grid(slices.Repeat([]string{"XO." + strings.Repeat(" ", 97)}, 100)).Draw().figure.raster.pixels; got[0] == got[1] || got[0] == got[2] {
		t.Errorf("X, O and nothing are %v", got[:3])
	}
}

func TestXAndOAreLargeOnlyAsTheMarksOfAGame(t *testing.T) {
	game, word := looks(Grid("XO.1")), looks(Grid("XOAB"))
	if game[1].textSize <= game[3].textSize || word[1].textSize != word[3].textSize || word[1].bold {
		t.Errorf("O is %+v in a game, and %+v in a word", game[1], word[1])
	}
}

func looks(b Board) (all []look) {
	for i := range b.Squares {
		all = append(all, b.lookIn(b.scene(), i))
	}
	return all
}

func TestASampledMazeKeepsItsWallsAndItsFloor(t *testing.T) {
	b := NewBoard(700, 700)
	for i := range b.Squares {
		if at := b.spot(i); at.Row%2 == 0 && at.Col%2 == 0 {
			b.Squares[i].Role = Wall
		}
	}
	pixels := b.Draw().figure.raster.pixels
	walls := len(slices.DeleteFunc(slices.Clone(pixels), func(c Color) bool { return c != Wall.costume().fill }))
	if share := float64(walls) / float64(len(pixels)); share < 0.23 || share > 0.27 {
		t.Errorf("a quarter of the squares are walls, but %.2f of the pixels", share)
	}
}

func TestRedrawGivesWhatDrawDoes(t *testing.T) {
	for _, side := range []int{5, 80, 515} {
		b, random := NewBoard(side, side), rand.New(rand.NewPCG(4, 4))
		before := Chessboard(70).Draw()
		for frame := range 6 {
			var changed []Spot
			for i := range 300 {
				changed = append(changed, Spot{random.IntN(side), random.IntN(side)})
				if *b.At(changed[i].Row, changed[i].Col) = (Square{Role: Front + Role(i%3)}); frame == 3 {
					b.At(changed[i].Row, changed[i].Col).Text = "7"
				}
			}
			b.Paths = []Path{{Spots: slices.Repeat(changed, 1+frame%2*4)}}
			if before = b.Redraw(before, changed...); before.SVG() != b.Draw().SVG() || before.String() != b.String() {
				t.Fatalf("frame %d of a board of %d differs", frame, side)
			}
		}
	}
}
