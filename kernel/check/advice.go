package check

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strings"
)

// An advice explains a complaint of go/types that is hard to read for someone new to Go or to the library.
type advice struct {
	parts []string // all are in the complaint
	hint  string
}

func when(parts ...string) []string { return parts }

// advices is tried in order.
var advices = []advice{
	{when("does not satisfy comparable"), comparableStates},
	{when("invalid map key type"), comparableStates},

	{when("search.GameResult[", "does not match search.Result["), "This is the result of a game search. search.WatchGame draws those."},
	{when("search.Result[", "does not match search.GameResult["), "This is not the result of a game search. search.Watch draws the others."},
	{when("Game[", "does not", " search.Space["), gameAsProblem},
	{when("type games.", "does not", " search.Space["), gameAsProblem},
	{when("does not match search.Algorithm["), "Run takes searches that need only a problem. For one with a heuristic, write " +
		`Heuristic("name", h, search.AStar); for any other, Try("name", func…).`},
	{when("does not match search.Informed["), "Heuristic takes searches that need a problem and a heuristic. " +
		`For one without, write Run(search.BFS); for any other, Try("name", func…).`},
	{when("does not match search.Space["), notAProblem},
	{when("does not satisfy search.Space["), notAProblem},
	{when("does not match search.Playable["), "A game search takes a game, which is a position with its rules: " +
		"search.Game[State]{Start: …, Turn: …, Next: …, Value: …}, a search.BoardGame, or one from package games."},

	{when("not enough arguments", "want (search.Space[S], func(S) float64, ..."), "This search needs a heuristic too. " + heuristicType},
	{when("not enough arguments", "want (search.Playable[S, M], int, ..."), "Give the depth too: how many plies to look ahead."},
	{when("in call to search.", "for func(S) float64"), heuristicType},
	{when("cannot use", ") float64 value in argument to search.Compare("), heuristicType},
	{when("in call to search.WithEval", "for func(S) int"), "An evaluation is a function from a position to an int. For fractions, scale them up: 100 for a pawn."},
	{when("cannot use generic type search.Board", "without instantiation"), "Name the types of the board and of a move in square brackets, as in [*Board, Move]."},
	{when("cannot use generic type search.", "without instantiation"), "Name the type of a state in square brackets, as in search.Problem[State]."},
	{when(") search.Option) as search.Option value"), "An option is made by a call, as in search.Record() or search.MaxDepth(10)."},
	{when("type func(", "as search.Option value"), "Is this search one that takes no heuristic? search.AStar takes one; search.OrderBy(f) and search.Prune(f) suit any search."},

	{when("type show.", "as show.Picture value"), "Add .Draw() to make a picture of it."},
	{when("as show.Color value"), "A colour is a value such as show.Red or show.RGB(200, 80, 0)."},
	{when("as []any value in argument to show."), "Leave out the dots: one slice stands for its elements."},
	{when("cannot assign to struct field", "in map"), "A map hands out copies. Take the value out, change it, and put it back."},
}

const (
	comparableStates = "A state must be comparable with ==, so it cannot hold a slice, a map or a function. " +
		"Use an array such as [9]int or a string, or give the search a key function."
	gameAsProblem = "This is a game for two. Search it with search.Minimax, AlphaBeta or Think, and compare engines with search.Match."
	notAProblem   = "A search takes a problem, which is a state with its rules: " +
		"search.Problem[State]{Start: …, Next: …, Goal: …}, a search.BoardProblem, or one from package puzzles."
	heuristicType = "A heuristic is a function from a state to a float64. Pass its name, without calling it, and return float64(n) for an int n."
)

// advise returns the hint for a complaint, or "".
func advise(complaint string) string {
next:
	for _, a := range advices {
		for _, part := range a.parts {
			if !strings.Contains(complaint, part) {
				continue next
			}
		}
		return a.hint
	}
	return ""
}

// habits explains a line that is written as in Python, C or Java. It is tried in order.
var habits = []struct{ line, hint string }{
	{`^(while\b|do\s*\{)`, "Go has no while. Write for condition { … }, or for { … } to loop until a break."},
	{`^for\s+\(?[\w, ]+\sin\s`, "Write for i, x := range xs { … }, or for i := range 10 { … }."},
	{`^for\s*\(`, "Leave out the parentheses: for i := 0; i < n; i++ { … }."},
	{`^def\s`, "A function is written func name(n int) int { … }."},
	{`^(class|struct)\s`, "A type is written type Name struct { … }, and its methods follow it."},
	{`^(\}\s*)?elif\b`, "Write } else if condition {."},
	{`^else\b`, "An else stands on the line of the closing brace: } else { … }."},
	{`^(if|for)\s.*:$`, "A block stands in braces: { … }."},
	{`^#`, "A comment starts with //."},
	{`^(int|bool|string|float|double|let)\s+\w+\s*=`, "A variable is written n := 0, or var n int."},
}

// adviseOnSyntax returns the hint for a line with a syntax error, or "".
func adviseOnSyntax(line string) string {
	for _, h := range habits {
		if regexp.MustCompile(h.line).MatchString(strings.TrimSpace(line)) {
			return h.hint
		}
	}
	return ""
}

// Remark returns a warning about a definition that is valid Go but will not do what it seems meant for, or "".
func (p *Program) Remark(def *Def) string {
	decl, ok := def.Decl.(*ast.FuncDecl)
	if !ok || def.Kind != Method || decl.Name.Name != "Draw" {
		return ""
	}
	method, ok := p.Info.Defs[decl.Name].(*types.Func)
	if !ok || method.Signature().Params().Len() > 0 || method.Signature().Results().Len() != 1 {
		return ""
	}
	result := types.TypeString(types.Unalias(method.Signature().Results().At(0).Type()), (*types.Package).Name)
	if !strings.HasPrefix(strings.TrimPrefix(result, "*"), "show.") || result == "show.Picture" {
		return ""
	}
	return fmt.Sprintf("%s will not be used for drawing, because it returns a %s. Return a show.Picture: add .Draw() to the result.", def.Name, result)
}
