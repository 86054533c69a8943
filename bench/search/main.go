// Search times the single-agent searches beside their peers.
//
//	go -C bench/search run . [-rust EXE] [-tdoku EXE] [-data DIR] [-only WORD]
//
// EXE for -rust is the program in rust/. EXE for -tdoku reads Sudokus of 81
// characters from standard input, solves them all several times with tdoku, and
// prints how many it solved, its best time in seconds and its number of turns.
// DIR has Moving AI's grid/maze512-32-9.map with its .scen, and Norvig's
// sudoku/top95.txt and hardest.txt. What is not given is left out.
//
// The entrants of a race take turns, must agree on the answer, and are each
// given their best time.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"runtime"
	"runtime/pprof"
	"strings"
	"syscall"
	"time"
)

var (
	rust    = flag.String("rust", "", "the program built from rust/")
	tdoku   = flag.String("tdoku", "", "a program that solves Sudokus with tdoku")
	data    = flag.String("data", "", "the folder that holds grid/ and sudoku/")
	only    = flag.String("only", "", "run only the races whose name has this word")
	who     = flag.String("who", "", "run only the entrants whose name has this word")
	rounds  = flag.Int("rounds", 5, "how many turns each entrant gets")
	profile = flag.String("cpuprofile", "", "write a CPU profile here")
)

func main() {
	flag.Parse()
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	raceTiles()
	raceMaps()
	raceQueens()
	raceSudokus()
	measureGrowth()
}

// An entrant returns its answer and its time. A peer that is missing has no run.
type entrant struct {
	name string
	run  func() (answer, seconds float64)
}

// inGo repeats short work, and takes the best time. That is the time on the
// clock, or the CPU time if a busy machine has made that the shorter.
func inGo(name string, work func() float64) entrant {
	return entrant{name, func() (answer, best float64) {
		runtime.GC()
		best = math.Inf(1)
		for first := time.Now(); time.Since(first) < 50*time.Millisecond; {
			started, used := time.Now(), cpuTime()
			answer = work()
			seconds := time.Since(started).Seconds()
			if seconds > 0.005 { // shorter CPU times are too coarse
				seconds = min(seconds, cpuTime()-used)
			}
			best = min(best, seconds)
		}
		return answer, best
	}}
}

func cpuTime() float64 {
	var used syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return float64(used.Utime.Nano()+used.Stime.Nano()) / 1e9
}

// program is a peer that prints its answer, its best time and how many turns it took.
func program(name, path, input string) entrant {
	if path == "" {
		return entrant{}
	}
	return entrant{name, func() (answer, seconds float64) {
		command := exec.Command(path)
		command.Stdin, command.Stderr = strings.NewReader(input), os.Stderr
		var turns float64
		must(fmt.Sscan(string(must(command.Output())), &answer, &seconds, &turns))
		seconds = min(seconds, (command.ProcessState.UserTime()+command.ProcessState.SystemTime()).Seconds()/turns)
		return answer, seconds
	}}
}

func race(name string, entrants ...entrant) {
	if !strings.Contains(name, *only) {
		return
	}
	best, agreed := make([]float64, len(entrants)), math.NaN()
	for range *rounds {
		for i, e := range entrants {
			if e.run == nil || !strings.Contains(e.name, *who) {
				continue
			}
			answer, seconds := e.run()
			if math.Abs(answer-agreed) > 0.01 {
				log.Fatalf("%s: %s answers %v, and the others %v", name, e.name, answer, agreed)
			}
			if agreed = answer; best[i] == 0 || seconds < best[i] {
				best[i] = seconds
			}
		}
	}
	fmt.Println(name)
	for i, e := range entrants {
		if best[i] > 0 {
			fmt.Printf("  %-36s %10.3f ms %7.2f×\n", e.name, 1000*best[i], best[i]/best[0])
		}
	}
}

// total is an entrant that adds up its answers to several tasks.
func total[T any](name string, tasks []T, solve func(T) float64) entrant {
	return inGo(name, func() (sum float64) {
		for _, task := range tasks {
			sum += solve(task)
		}
		return sum
	})
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
