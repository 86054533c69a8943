package puzzles_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

// saved returns a text as editors and spreadsheets may save it.
func saved(text string) []string {
	return []string{
		text, text + "\n", "\n\n" + text + "\n\n", "\ufeff" + text,
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", "\n\n"),
		strings.ReplaceAll(text, "\n", "  \n"), "\t\t" + strings.ReplaceAll(text, "\n", "\n\t\t"), "    " + strings.ReplaceAll(text, "\n", "\n    "),
		"Homework for Monday\n\n" + text, "```text\n" + text + "\n```",
	}
}

// separated puts a separator between the characters of each line.
func separated(text, separator string) string {
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = strings.Join(strings.Split(row, ""), separator)
	}
	return strings.Join(rows, "\n")
}

func readsAlike[T any](t *testing.T, parse func(string) (T, error), texts ...string) {
	t.Helper()
	want := fmt.Sprintf("%#v", must(parse(texts[0])))
	for _, text := range texts {
		for _, variant := range saved(text) {
			if got, err := parse(variant); err != nil || fmt.Sprintf("%#v", got) != want {
				t.Errorf("%q is misread: %v", variant, err)
			}
		}
	}
}

func rejects[T any](t *testing.T, parse func(string) (T, error), cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want an error with %q, got %v", text, want, err)
		}
	}
}

const maze = "#####\n#S..#\n###.#\n#G..#\n#####"

func TestMazesAsPeopleWriteThem(t *testing.T) {
	same(t, search.BFS(puzzles.Maze(maze)).Steps, 6)
	open := strings.NewReplacer(".", "").Replace
	readsAlike(t, puzzles.ParseMaze, maze, strings.ToLower(maze), separated(maze, " "), separated(maze, ","),
		strings.NewReplacer("#", "X", ".", " ").Replace(maze), strings.NewReplacer("#", "1", ".", "0").Replace(maze),
		open(separated(maze, ";")), open(separated(maze, "\t")))
	same(t, search.BFS(puzzles.Maze("S #\n  #\n   G")).Steps, 5)
	readsAlike(t, puzzles.ParseMaze, "S.\n#G", "S,\n\n#,G", "S,\n  \n#,G")
	same(t, search.BFS(puzzles.Maze(" #S\n G#\n   ")).Found, false)
	same(t, search.UniformCost(puzzles.Maze("S9G\n.2.")).Cost, 5)
	rejects(t, puzzles.ParseMaze, map[string]string{
		"":                                    "no maze",
		"S..\n.?.\n..G":                       "row 2, column 2",
		"S..\n..\n..G":                        "row 2 has 2 squares",
		"S..\n..S\n..G":                       "row 2, column 3: 'S' is a second start",
		"...\n..G":                            "no start",
		"S #\n\n  G":                          "row 2 is empty",
		"S05G":                                "row 1, column 2",
		"S" + strings.Repeat(".", 5000) + "G": "4096",
	})
}

func TestNumbersAroundAMaze(t *testing.T) {
	const small = "S#..\n.#..\n.#.G"
	readsAlike(t, puzzles.ParseMaze, small, "3 4\n"+small, "4 3\n"+small, "3x4\n"+small, "3 × 4\n"+small, "3,4\n"+small, "3\n4\n"+small, "# 3 4\n"+small,
		"Maze 1\n======\n"+small, "3 4\n"+separated(small, " "), "3,4\n"+separated(small, ","),
		",0,1,2,3\n0,S,#,.,.\n1,.,#,.,.\n2,.,#,.,G", ",1,2,3,4\n1,S,#,,\n2,,#,,\n3,,#,,G", "0,1,2,3\n"+separated(small, ","))
	spaces := strings.ReplaceAll(maze, ".", " ")
	readsAlike(t, puzzles.ParseMaze, maze, "5\n"+maze, "5 5\n"+spaces, "5\n"+spaces)
	readsAlike(t, puzzles.ParseMaze, "S#.\n.#.\n.#G", "3 3\nS#.\n.#.\n.#G")
	large := puzzles.EmptyGrid(10, 10).String()
	readsAlike(t, puzzles.ParseMaze, large, "10 10\n"+large)
	for text, want := range map[string]string{"3 4\nS G": "3.4\nS.G", "234\nS.G": "234\nS.G", "0 1\nS 0\n1 G": ".#\nS.\n#G", "2,3\nS,G": "23\nSG", "9 9\nS  G": "9.9.\nS..G"} {
		same(t, puzzles.Maze(text), want)
	}
	rejects(t, puzzles.ParseMaze, map[string]string{
		"3 4\nS#.\n.#.\n.#G":       `"3 4" is neither a row like the others nor the maze's size`,
		"2 2\n" + spaces:           `"2 2" is neither`,
		small + "\n0 0":            `"0 0" is neither`,
		".,#,entrance\nS,G":        "row 1, column 3",
		"2 2\nS .\n. G":            "may be the maze's size or its first row",
		"S,.,note\n.,G,a long way": "extra column",
	})
}

func TestMovingAIMaps(t *testing.T) {
	const text = "type octile\nheight 3\nwidth 3\nmap\n.T.\n..W\nG.S"
	readsAlike(t, puzzles.ParseMaze, text, strings.ToUpper(text))
	grid := must(puzzles.ParseMaze(text))
	cost := func(row, col int) string {
		return search.UniformCost(grid.Between(puzzles.Square{}, puzzles.Square{Row: row, Col: col})).Verdict()
	}
	same(t, []string{cost(1, 1), cost(2, 1), cost(1, 2)}, "[found in 2 steps found in 2 steps, cost 2.41421 no solution]")
	rejects(t, puzzles.ParseMaze, map[string]string{
		text + "\n...":                          "has 4 rows",
		strings.Replace(text, "W", "?", 1):      "row 2, column 3",
		strings.Replace(text, "3", "999999", 1): "4096",
	})
}

const sudoku = "1...5..8.\n.5.7.....\n.........\n..4...8..\n5.7.9...4\n.9.....6.\n3...7...2\n..8..2...\n9..3..6.8"

func TestSudokusAsPeopleWriteThem(t *testing.T) {
	same(t, puzzles.Sudoku(sudoku).At(4, 2), 7)
	with := func(empty string) string { return strings.ReplaceAll(sudoku, ".", empty) }
	emptied := func(separator string) string { return strings.ReplaceAll(separated(sudoku, separator), ".", "") }
	readsAlike(t, puzzles.ParseSudokus, sudoku, with("0"), with("_"), with("x"), with("*"), with("-"), separated(with("-"), " "),
		strings.ReplaceAll(sudoku, "\n", ""), separated(sudoku, " "), separated(with("0"), ", "), separated(sudoku, "|"),
		emptied(","), emptied(";"), ",,"+strings.ReplaceAll(emptied(","), "\n", "\n,,"), emptied(",")+"\n,,,,,,,,", "[["+strings.ReplaceAll(separated(with("0"), " "), "\n", "] [")+"]]", "a,b,c,d,e,f,g,h,i\n"+emptied(","), "[["+strings.ReplaceAll(separated(with("0"), ", "), "\n", "],\n[")+"]]",
		"[["+strings.ReplaceAll(separated(with("0"), ", "), "\n", "], [")+"]]", "Grid 01\n"+sudoku, "# easy\n"+sudoku,
		"+-------+-------+\n"+sudoku+"\n-----------", puzzles.Sudoku(sudoku).Draw().String())
	same(t, puzzles.Sudoku(emptied("\t")), puzzles.Sudoku(sudoku))
	same(t, len(must(puzzles.ParseSudokus(sudoku+"\n\n"+sudoku))), 2)
	rejects(t, puzzles.ParseSudokus, map[string]string{
		"":                                           "no Sudoku",
		strings.Replace(sudoku, "..4", "..5", 1):     "line 5: Sudoku row 5, column 1: 5 clashes with the 5 in row 4, column 3",
		strings.Replace(sudoku, "..4", ".o4", 1):     "row 4, column 2",
		strings.Replace(sudoku, "..4", ".4", 1):      "row 4 has 8 cells",
		strings.Replace(emptied(","), "7", "NaN", 1): "row 2, column 4",
		",,,,,,,,\n" + emptied(",")[:strings.LastIndex(emptied(","), "\n")] + "\n,,,,,,,,": "unclear which is a row",
		sudoku[10:]:             "ends after 8 rows",
		strings.Repeat(".", 80): "has 80 cells",
	})
}

func TestEdgeListsAsPeopleWriteThem(t *testing.T) {
	const roads = "Praha Brno 205\nBrno Zlín 96.5\nPraha Zlín 310"
	route := search.UniformCost(puzzles.Graph(roads).Between("praha", "ZLÍN"))
	same(t, []any{route.Path, route.Cost}, "[[Praha Brno Zlín] 301.5]")
	with := strings.NewReplacer
	readsAlike(t, puzzles.ParseGraph, roads, with(" ", ",").Replace(roads), with(" ", ";", ".", ",").Replace(roads), with(".", ",").Replace(roads),
		with(" ", "\t").Replace(roads), "from,to,km\n"+with(" ", ", ").Replace(roads), "# roads\n"+roads+" # the long way",
		"Praha - Brno: 205\nBrno -- Zlín 96.5\nPraha <-> Zlín = 310", "km;from;to\n205;Praha;Brno\n96,5;Brno;Zlín\n310;Praha;Zlín")
	readsAlike(t, puzzles.ParseGraph, "a b\nb c", "source,target\na,b\nb,c", "a - b\nb - c", "a-b\nb-c", "a b 1\nb c 1")
	readsAlike(t, puzzles.ParseGraph, "Praha;Brno;1205.5\nBrno;Zlín;9", "Praha;Brno;1.205,5\nBRNO;Zlín;9", "Praha;Brno;1,205.5\nbrno;Zlín;9")
	same(t, search.BFS(puzzles.Graph("1 -> 2\n3 -> 2").To("3")).Found, false)
	same(t, puzzles.Graph("Hradec Králové, \"Brandýs, Labe\", 80").Places(), "[Hradec Králové Brandýs, Labe]")
	rejects(t, puzzles.ParseGraph, map[string]string{
		"":                               "no roads",
		"a b 1\nb c":                     "line 2: the road from b to c has no cost",
		"a b\nb c 1":                     "line 1: the road from a to b has no cost",
		"a b x\nb c 1":                   "line 1: the cost",
		"a b -1":                         "line 1: the cost",
		"a b 1\nb c NaN":                 "line 2: the cost",
		"a b\nA c":                       "line 2: a and A may be one place or two",
		"Brno Zlín 1\nZli\u0301n Most 2": "accents stored in two ways",
		"Brno Most 1\nMost. Cheb 2":      `"Most" and "Most." may be one place`,
		"a;b;1.234\nb;c;2,5":             "could be 1234 or 1.234",
		"a;b;1,234":                      "could be 1234 or 1.234",
		"a b 1\nNew York Boston 300":     "line 2",
		"New York Boston 300\na b 1":     "line 1",
	})
}

func TestWhatIsNotARoad(t *testing.T) {
	readsAlike(t, puzzles.ParseGraph, "A B 3\nB C 4", "3 2\nA B 3\nB C 4", "A,B,3 km\nB,C,4km", "A B 3 km\nB C 4 km", "A - B: 3 min\nB - C: 4 min",
		",from,to,km\n0,A,B,3\n1,B,C,4", "id;odkud;kam;km\n1;A;B;3\n2;B;C;4", "0,A,B,3\n1,B,C,4", ",u,v,w\n0,A,B,3\n1,B,C,4",
		"| from | to | km |\n|---|---|---|\n| A | B | 3 |\n| B | C | 4 |")
	readsAlike(t, puzzles.ParseGraph, "A B\nB C", "3 2\nA B\nB C", "von;nach\nA;B\nB;C", ",from,to\n0,A,B\n1,B,C")
	readsAlike(t, puzzles.ParseGraph, "1 2 5\n2 3 7", "3 2\n1 2 5\n2 3 7", "from,to,km\n1,2,5\n2,3,7", "from,to,km,lanes\n1,2,5,2\n2,3,7,1", "\tMy roads\n\t1,2,5\n\t2,3,7", ",from,to,km\n0,1,2,5\n1,2,3,7")
	for text, places := range map[string]int{
		"4 - 3\n1 2\n2 3\n1 4": 4, "1 2\n2 3\n3 4": 4, "A B\nC D": 4, "Praha;Brno\nOslo;Bergen": 4, "0,1,5\n1,2,5\n2,3,5": 4,
		"8:00 9:30\n9:30 11:00": 3, "Praha -> Brandýs, Labe": 2, "1m 2m\n2m 3m": 3, "0 1 4\n1 2 2\n2 0 0": 3,
	} {
		same(t, len(puzzles.Graph(text).Places()), places)
	}
	rejects(t, puzzles.ParseGraph, map[string]string{
		"4 3\n1 2\n2 3\n1 4":                      "line 1 may be a road or the numbers of places and roads",
		"Homework for Monday\n4 3\n0 1\n1 2\n2 3": "line 2 may be a road or the numbers",
		"Mesto A;Mesto B\nPraha;Brno\nBrno;Zlín":  "line 1 may be a road or a header",
		"kezdet,vég\nPécs,Győr":                   "or a header",
		"u v\n1 2\n2 3":                           "or a header",
		"A: B, C\nB: D":                           "adjacency list",
		"A: B C\nB: C D":                          "adjacency list",
		"A:B,C\nB:C,D":                            "adjacency list",
		"A -> B, C\nB -> D":                       "line 1 looks like an adjacency list",
		"A -> B -> C":                             "adjacency list",
		",A,B,C\nA,0,1,4\nB,1,0,2\nC,4,2,0":       "adjacency matrix",
		"0 1 4\n1 0 2\n4 2 0":                     "adjacency matrix",
		"A,B,3 km\nB,C,400 m":                     "line 2: the cost is in m, but others are in km",
		"A,B,3 leagues\nB,C,4 leagues":            `"3 leagues", which is not a cost`,
		"A,B,3,slow\nB,C,4,fast":                  "extra column",
	})
}

func TestAPuzzlePrintsWhatCanBeReadBack(t *testing.T) {
	same(t, puzzles.Maze("S 9 #\n. . G"), "S9#\n..G")
	same(t, puzzles.Graph("A B 2.5\nB -> C 1"), "A - B: 2.5\nB -> C: 1")
	same(t, puzzles.Tree("A(B,C)"), "A -> B\nA -> C")
	same(t, puzzles.Tiles("123/456/7_8"), "1 2 3 / 4 5 6 / 7 _ 8")
	for _, text := range []string{maze, "S9G\n.2.", "type octile\nheight 2\nwidth 2\nmap\n.T\nW.", puzzles.RandomMaze(9, 7, 1).String()} {
		readsAlike(t, puzzles.ParseMaze, text, puzzles.Maze(text).String())
	}
	for _, text := range []string{"A B\nC D\nB D", "4 - 3\n1 2\n2 3\n1 4", "Praha 1,Praha 2\nPraha 2,\"Brandýs, Labe\"", puzzles.Romania().String()} {
		same(t, fmt.Sprintf("%#v", puzzles.Graph(puzzles.Graph(text).String())), fmt.Sprintf("%#v", puzzles.Graph(text)))
	}
}

func TestTilesAsPeopleWriteThem(t *testing.T) {
	want := puzzles.Tiles("8 6 7 / 2 5 4 / 3 _ 1").Start()
	for _, text := range []string{"867254301", "867\r\n254\r\n3.1\r\n", "[[8, 6, 7], [2, 5, 4], [3, 0, 1]]", "(8,6,7,2,5,4,3,0,1)", "8;6;7\n2;5;4\n3;0;1"} {
		got, err := puzzles.ParseTiles(text)
		same(t, []any{got.Start(), err}, []any{want, nil})
	}
	rejects(t, puzzles.ParseTiles, map[string]string{
		"1 2 / 2 _":     "row 2, column 1: 2 is already in row 1, column 2",
		"1 2 / 3 4":     "row 2, column 2",
		"1 2 3 / 4 5":   "row 2 has 2 places",
		"1 2 3 4 5 6 _": "do not make a square",
	})
}

func TestReadingNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "maze.txt")
	must(0, os.WriteFile(path, []byte("\xff\xfeS\x00G\x00"), 0o600))
	rejects(t, puzzles.ReadMaze, map[string]string{path: "maze.txt: the file is not UTF-8", path + "x": "maze.txtx"})
}

func TestNoTextCrashesAReader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	pieces := strings.Split("#~.~ ~\t~\n~\n~,~;~S~G~1~0~9~->~-~[~]~(~)~\"~é~a~from~to~type octile\n~map\n~/", "~")
	for i := range 6000 {
		text := []string{"", maze, sudoku, "a b 1\nb c 2", "12/3_"}[i%5]
		for range random.IntN(9) {
			at := random.IntN(len(text) + 1)
			text = text[:at] + pieces[random.IntN(len(pieces))] + text[min(len(text), at+random.IntN(2)):]
		}
		func() {
			defer func() {
				if crash, ok := recover().(runtime.Error); ok {
					t.Fatalf("%q: %v", text, crash)
				}
			}()
			_, _ = puzzles.ParseMaze(text)
			_, _ = puzzles.ParseSudokus(text)
			_, _ = puzzles.ParseGraph(text)
			_, _ = puzzles.ParseTiles(text)
			puzzles.Tree(text)
		}()
	}
}
