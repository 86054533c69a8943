package gametree

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/search/core"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// A Record is a game that was played.
type Record struct {
	Names    []string // the moves
	Line     []any    // the start, and the position after each move
	Finished bool
	Winner   Player // 0 for a draw, or if it is not finished
	Result   string // in words
}

// String gives the result and the moves.
func (r Record) String() string {
	if len(r.Names) == 0 {
		return r.Result
	}
	return fmt.Sprintf("%s Moves: %s", r.Result, strings.Join(r.Names, ", "))
}

// Draw shows the result and the moves.
func (r Record) Draw() show.Picture { return prose(r.String()) }

// Film shows the record move by move, given the picture of each position.
func (r Record) Film(draw func(i int) show.Picture) show.Film {
	return show.Sampled(len(r.Line), func(i int) show.Picture {
		caption := "The start."
		if i > 0 {
			caption = fmt.Sprintf("Ply %d: %s.", i, r.Names[i-1])
		}
		if i == len(r.Names) {
			caption += " " + r.Result
		}
		return draw(i).Caption("%s", caption)
	})
}

// A scribe plays moves on a board and writes them down.
type scribe struct {
	Record
	board Board
	moves []Move
}

func newScribe(b Board) *scribe { return &scribe{Record: Record{Line: []any{b.State()}}, board: b} }

func (s *scribe) play(m Move) {
	s.Names, s.moves = append(s.Names, s.board.Name(m)), append(s.moves, m)
	s.board.Play(m)
	s.Line = append(s.Line, s.board.State())
}

// rewind takes back all but the first n moves.
func (s *scribe) rewind(n int) {
	for _, m := range slices.Backward(s.moves[n:]) {
		s.board.Undo(m)
	}
	s.Names, s.moves, s.Line = s.Names[:n], s.moves[:n], s.Line[:n+1]
}

// over reports whether the game has ended, and if so notes who won.
func (s *scribe) over() bool {
	if s.Finished = len(s.board.Moves(nil)) == 0; s.Finished {
		s.Winner = favoured(s.board.Value())
	}
	return s.Finished
}

// A sitting is a game between a person and the engine.
type sitting struct {
	*scribe
	person  Player
	options []core.Option
	turns   []int  // how many moves had been played at each of the person's
	news    string // the line under the board
	trouble string // why it could not go on
	display *show.Handle
}

// Play lets a person play against [Think], by typing moves at the front end's
// prompt. The person moves first, unless the option "PlayAs" names a side.
func Play(b Board, options []core.Option) Record {
	refuse("Play", options, "Record", "OrderBy", "Prune")
	s := &sitting{scribe: newScribe(b), person: b.Turn(), options: append(slices.Clip(options), core.Option{Name: "Quiet", Value: true})}
	if side, ok := core.Lookup(options, "PlayAs").(Player); ok {
		s.person = side
	}
	s.news = fmt.Sprintf("You play %s. Type a move, or moves, hint, undo or quit.", b.Side(s.person))
	for s.Result == "" && !s.over() {
		if checkTurn(b.Turn()) == s.person {
			s.personMoves()
			continue
		}
		s.show("The engine is thinking…")
		s.play(choose(b, s.options))
		s.news = fmt.Sprintf("%s played %s.", b.Side(-s.person), s.Names[len(s.Names)-1])
	}
	if s.Finished {
		s.Result = map[Player]string{s.person: "You win.", -s.person: "The engine wins.", 0: "A draw."}[s.Winner]
	}
	s.show(strings.TrimSpace(s.Result + " " + s.trouble))
	return s.Record
}

// personMoves asks for one line and acts on it.
func (s *sitting) personMoves() {
	s.show(s.news)
	text, err := frontend.Current().Input(fmt.Sprintf("Your move (%s): ", s.board.Side(s.person)))
	if err != nil {
		s.Result = "The game was broken off."
		s.trouble = fmt.Sprintf("No move can be typed here (%v): Play needs a front end that takes input, such as JupyterLab.", err)
		return
	}
	m, err := Parse(s.board, text)
	if err == nil {
		s.turns, s.news = append(s.turns, len(s.moves)), "It is your move again."
		s.play(m)
		return
	}
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "quit", "q", "exit", "resign", "stop":
		s.Result = "You left the game."
	case "moves", "help", "?", "":
		s.news = "Type hint, undo, quit, or one of: " + menu(s.board)
	case "hint":
		s.news = "The engine would play " + s.board.Name(choose(s.board, s.options)) + "."
	case "undo":
		s.undo()
	default:
		s.news = err.Error() + ". Try again."
	}
}

func (s *sitting) undo() {
	if len(s.turns) == 0 {
		s.news = "There is no move of yours to take back."
		return
	}
	last := len(s.turns) - 1
	s.rewind(s.turns[last])
	s.turns, s.news = s.turns[:last], "Your move is taken back."
}

// show draws the board, always in the same place.
func (s *sitting) show(caption string) {
	picture := s.board.Draw().Caption("%s", caption)
	if _, guided := s.board.(Guide); !guided && s.Result == "" && s.board.Turn() == s.person {
		picture = show.Column(picture, s.choices())
	}
	if s.display == nil {
		handle := show.Display(picture)
		s.display = &handle
	} else {
		s.display.Update(picture)
	}
}

// choices shows the moves of a game that has no notation which people know.
// Those with only a number for a name are shown by where they lead.
func (s *sitting) choices() show.Picture {
	var pictures []any
	for _, m := range s.board.Moves(nil) {
		if name := s.board.Name(m); strings.HasPrefix(name, "#") {
			s.board.Play(m)
			pictures = append(pictures, s.board.Draw().Title("%s", name))
			s.board.Undo(m)
		}
	}
	if len(pictures) > 0 {
		return show.Row(pictures...)
	}
	return prose("Your moves: " + menu(s.board))
}
