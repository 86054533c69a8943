// Games times the game searches beside their peers, in CPU time.
//
//	go run -gcflags=-d=variablemakehash=qn ./bench/games [-aima DIR -python EXE] [-pons EXE] [-data DIR] [-only WORD]
//
// The compiler flag is the one that cells are built with.
// DIR for -aima is a checkout of github.com/aimacode/aima-python, and its Python
// needs numpy. EXE for -pons is c4solver, built from github.com/PascalPons/connect4.
// DIR for -data has Pons's test sets in connect4/. A peer that is not given is left out.
package main

import (
	"bytes"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"time"

	"searchlab/search"
	"searchlab/search/games"
)

var (
	aima    = flag.String("aima", "", "a checkout of aima-python")
	python  = flag.String("python", "python3", "the Python that runs it")
	pons    = flag.String("pons", "", "Pascal Pons's c4solver")
	data    = flag.String("data", "../shared/data", "the folder that holds connect4/")
	only    = flag.String("only", "", "run only the rows whose name has this word")
	profile = flag.String("cpuprofile", "", "write a CPU profile here")
)

//go:embed peer.py
var peer string

func main() {
	flag.Parse()
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	debug.SetGCPercent(400) // as in a compiled cell
	alphaBetas()
	for _, set := range []string{"Test_L3_R1", "Test_L2_R1", "Test_L2_R2"} {
		connectFour(set)
	}
	engines()
}

func alphaBetas() {
	t := search.Game[ticTacToe]{Start: ticTacToe{turn: search.Max}, Turn: ticTacToeTurn, Next: ticTacToeNext, Value: ticTacToeValue}
	alphaBeta("tic-tac-toe, copied", "tictactoe 9", t, 9, func() int { return handTicTacToe(t.Start, 9, -infinity, infinity) })
	alphaBeta("tic-tac-toe; aima's own class", "own 9", t, 9, func() int { return handTicTacToe(t.Start, 9, -infinity, infinity) })
	t.AppendNext = appendTicTacToe
	alphaBeta("tic-tac-toe, AppendNext here only", "tictactoe 9", t, 9, func() int { return handTicTacToe(t.Start, 9, -infinity, infinity) })
	for _, depth := range []int{4, 8} {
		r := search.BoardGame[*rack, int]{Board: &rack{turn: search.Max}, Turn: (*rack).Turn, Moves: (*rack).Moves, Play: (*rack).Play, Undo: (*rack).Undo, Value: (*rack).Value}
		alphaBeta(fmt.Sprint("Connect Four in place, depth ", depth), fmt.Sprint("rack ", depth), r, depth, func() int { return handRack(r.Board, depth, -infinity, infinity) })
	}
	for _, left := range []int{24, 26} {
		n := search.Game[nim]{Start: nim{left, search.Max}, Turn: nimTurn, Next: nimNext, Value: nimValue}
		alphaBeta(fmt.Sprintf("Nim %d; the peers take any win", left), fmt.Sprint("nim ", left), n, left, func() int { return handNim(n.Start, 0, left, -infinity, infinity) })
		alphaBeta(fmt.Sprintf("Nim %d; both take the fastest", left), "", n, left, func() int { return max(-1, min(1, handNim(n.Start, 1, left, -infinity, infinity))) })
	}
}

func alphaBeta[S, M any](name, peerGame string, g search.Playable[S, M], depth int, hand func() int) {
	if name = "AlphaBeta: " + name; !strings.Contains(name, *only) {
		return
	}
	r := search.AlphaBeta(g, depth)
	if hand() != r.Value {
		log.Fatalf("%s: the values differ", name)
	}
	ours, theirs := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
	for range 40 {
		ours = min(ours, each(func() { search.AlphaBeta(g, depth) }))
		theirs = min(theirs, each(func() { hand() }))
	}
	fmt.Printf("%-48s %7d+%d nodes, %v; %.2fx the time of a hand-written recursion", name, r.Nodes, r.TieNodes, ours, ours.Seconds()/theirs.Seconds())
	if *aima != "" && peerGame != "" {
		cmd := exec.Command(*python, append([]string{"-c", peer}, strings.Fields(peerGame)...)...)
		cmd.Dir, cmd.Stderr = *aima, os.Stderr
		fmt.Printf("; %.0fx as fast as aima-python", must(strconv.ParseFloat(strings.TrimSpace(string(must(cmd.Output()))), 64))/ours.Seconds())
	}
	fmt.Println()
}

func connectFour(set string) {
	name := "Connect Four: " + set
	text, err := os.ReadFile(filepath.Join(*data, "connect4", set))
	if err != nil || !strings.Contains(name, *only) {
		return
	}
	fields := strings.Fields(string(text))
	count := time.Duration(len(fields) / 2)
	var input bytes.Buffer
	start := cpu()
	for i := 0; i < len(fields); i += 2 {
		if got := games.ConnectFour(fields[i]).Score(); strconv.Itoa(got) != fields[i+1] {
			log.Fatalf("%s scores %d, not %s", fields[i], got, fields[i+1])
		}
		input.WriteString(fields[i] + "\n")
	}
	score, nodes := (cpu()-start)/count, 0
	start = cpu()
	for i := 0; i < len(fields); i += 2 {
		nodes += search.SolveGame(games.ConnectFour(fields[i])).Nodes
	}
	fmt.Printf("%-48s %v a score; with the whole line %v and %d nodes", name, score, (cpu()-start)/count, nodes/int(count))
	if *pons != "" {
		theirs := (ponsTime(input.Bytes()) - ponsTime(nil)) / count
		fmt.Printf("; Pons %v, less its start: %.2fx as fast", theirs, theirs.Seconds()/score.Seconds())
	}
	fmt.Println()
}

// ponsTime returns the best of as many runs as fit a second.
func ponsTime(input []byte) time.Duration {
	best := time.Duration(math.MaxInt64)
	for spent := time.Duration(0); spent < time.Second; {
		cmd := exec.Command(*pons, "-b", "no book")
		cmd.Stdin = bytes.NewReader(input)
		check(cmd.Run())
		took := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		best, spent = min(best, took), spent+took
	}
	return best
}

func engines() {
	think("chess", games.Chess().Play("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"), 7)
	think("checkers", games.Checkers(), 14)
	think("gomoku", games.Gomoku().Play("h8 i9 g9 i7 i8 g8"), 6)
	think("Connect Four", games.ConnectFour(), 16)
	if name := "Perft: chess to depth 5"; strings.Contains(name, *only) {
		fmt.Printf("%-48s %v\n", name, each(func() { search.Perft(games.Chess(), 5) }))
	}
}

func think[S any](name string, g search.Playable[S, string], depth int) {
	if name = fmt.Sprintf("Think: %s to depth %d", name, depth); strings.Contains(name, *only) {
		var nodes int
		took := each(func() { nodes = search.Think(g, search.MaxDepth(depth)).Nodes })
		fmt.Printf("%-48s %v, %d nodes, %.1f million a second\n", name, took, nodes, float64(nodes)/took.Seconds()/1e6)
	}
}

// each returns the CPU time of one call, from at least 15 ms of them.
func each(f func()) time.Duration {
	start, calls := cpu(), time.Duration(0)
	for ; cpu()-start < 15*time.Millisecond; calls++ {
		f()
	}
	return (cpu() - start) / calls
}

func cpu() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
