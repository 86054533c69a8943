package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"searchlab/search"
)

// pegBoard is a row of solitaire, to be played down to one peg.
type pegBoard struct{ holes []byte }

type jump struct{ from, step int }

func (b *pegBoard) moves() (moves []jump) {
	for from := range b.holes {
		for _, step := range []int{1, -1} {
			if to := from + 2*step; to >= 0 && to < len(b.holes) && string([]byte{b.holes[from], b.holes[from+step], b.holes[to]}) == "oo." {
				moves = append(moves, jump{from, step})
			}
		}
	}
	return moves
}

func (b *pegBoard) put(m jump, marks string) {
	for i := range 3 {
		b.holes[m.from+i*m.step] = marks[i]
	}
}

func (b *pegBoard) left() float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(b.holes), func(c byte) bool { return c != 'o' })))
}

func solitaire(row string) search.BoardProblem[*pegBoard, jump] {
	return search.BoardProblem[*pegBoard, jump]{
		Board: &pegBoard{[]byte(row)}, Moves: (*pegBoard).moves,
		Play: func(b *pegBoard, m jump) { b.put(m, "..o") },
		Undo: func(b *pegBoard, m jump) { b.put(m, "oo.") },
		Goal: func(b *pegBoard) bool { return b.left() == 1 },
		Key:  func(b *pegBoard) string { return string(b.holes) },
	}
}

const pegRow = "o.oooooo"

var onBoards = []search.Algorithm[*pegBoard]{search.DFS[*pegBoard], search.BFS[*pegBoard], search.UniformCost[*pegBoard], search.Backtrack[*pegBoard], search.IterativeDeepening[*pegBoard], search.Count[*pegBoard]}

func TestAFunctionThatUsesTheOriginalBoardIsNamed(t *testing.T) {
	type problem = search.BoardProblem[*pegBoard, jump]
	for want, slip := range map[string]func(p *problem, board *pegBoard){
		"Moves does not look": func(p *problem, board *pegBoard) { p.Moves = func(*pegBoard) []jump { return board.moves() } },
		"Goal does not look":  func(p *problem, board *pegBoard) { p.Goal = func(*pegBoard) bool { return board.left() == 1 } },
		"Key does not look":   func(p *problem, board *pegBoard) { p.Key = func(*pegBoard) string { return fmt.Sprint(board) } },
		"Cost does not look":  func(p *problem, board *pegBoard) { p.Cost = func(*pegBoard, jump) float64 { return board.left() } },
		"Play changed the": func(p *problem, board *pegBoard) {
			p.Play = func(_ *pegBoard, m jump) { board.put(m, "..o") }
			p.Undo = func(_ *pegBoard, m jump) { board.put(m, "oo.") }
		},
	} {
		for _, algorithm := range onBoards {
			p := solitaire(pegRow)
			same(t, algorithm(p).Steps, 6)
			slip(&p, p.Board)
			refused(t, want, func() { algorithm(p) })
			same(t, string(p.Board.holes), pegRow)
		}
	}
	p := solitaire(pegRow)
	refused(t, "the heuristic does not look", func() { search.AStar(p, func(*pegBoard) float64 { return p.Board.left() - 1 }) })
	refused(t, "Prune does not look", func() { search.Backtrack(p, search.Prune(func(*pegBoard) bool { return p.Board.left() < 4 })) })
}

func TestAKeyThatUsesTheOriginalIsNamedAfterAPass(t *testing.T) {
	for _, algorithm := range onBoards {
		p := solitaire(pegRow)
		play, undo := p.Play, p.Undo
		unlessPass := func(f func(*pegBoard, jump)) func(*pegBoard, jump) {
			return func(b *pegBoard, m jump) {
				if m.step != 0 {
					f(b, m)
				}
			}
		}
		p.Moves = func(b *pegBoard) []jump { return append([]jump{{}}, b.moves()...) }
		p.Play, p.Undo, p.Key = unlessPass(play), unlessPass(undo), func(*pegBoard) string { return string(p.Board.holes) }
		refused(t, "Key does not look", func() { algorithm(p) })
	}
}

func TestAnOriginalThatIsASliceOrAMap(t *testing.T) {
	row, set := []int{0}, map[int]int{}
	up := func(n int) []int { return []int{1}[:min(1, 30-n)] }
	refused(t, "Goal does not look", func() {
		search.DFS(search.BoardProblem[[]int, int]{Board: row, Moves: func(b []int) []int { return up(b[0]) },
			Play: func(b []int, m int) { b[0] += m }, Undo: func(b []int, m int) { b[0] -= m }, Goal: func([]int) bool { return row[0] == 30 }})
	})
	refused(t, "Goal does not look", func() {
		search.BFS(search.BoardProblem[map[int]int, int]{Board: set, Moves: func(b map[int]int) []int { return up(b[0]) },
			Play: func(b map[int]int, m int) { b[0] += m }, Undo: func(b map[int]int, m int) { b[0] -= m }, Goal: func(map[int]int) bool { return set[0] == 30 }})
	})
	same(t, []any{row, set}, "[[0] map[]]")
}

func TestAFunctionMayCompareWithTheOriginalOrBeRandomOrSearch(t *testing.T) {
	for _, algorithm := range onBoards {
		p := solitaire(pegRow)
		p.Goal = func(b *pegBoard) bool { return b.left() == p.Board.left()-6 }
		p.Moves = func(b *pegBoard) []jump {
			moves := b.moves()
			rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			return moves
		}
		same(t, algorithm(p).Steps, 6)
		p.Goal = func(b *pegBoard) bool { return b.left() > p.Board.left() }
		same(t, algorithm(p).Found, false)
	}
	p := solitaire(pegRow)
	same(t, search.Greedy(p, func(*pegBoard) float64 { return float64(rand.IntN(2)) }).Steps, 6)
	same(t, search.AStar(p, func(b *pegBoard) float64 { return float64(search.BFS(p, search.From(b)).Steps) }).Steps, 6)
}

func TestSearchesOfOneBoardAtOnce(t *testing.T) {
	p := solitaire("ooo.oooo")
	p.Goal = never[*pegBoard]
	var searches sync.WaitGroup
	for _, algorithm := range onBoards {
		want := algorithm(p).Expanded
		defer searches.Wait()
		defer searches.Go(func() {
			for range 30 {
				same(t, algorithm(p).Expanded, want)
			}
		})
	}
}
