package gametree

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/search/core"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// A sitting is a game between a person and the engine.
type sitting struct {
	*scribe
	person  Player
	options []core.Option
	turns   []int  // how many moves had been played at each of the person's
	news    string // the line under the board
	trouble string // why it could not go on
	display *show.Handle
	typed   int // lines, which Jupyter repeats under the board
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
	return s.finish()
}

// personMoves asks for one line and acts on it.
func (s *sitting) personMoves() {
	s.followPrompt()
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

// followPrompt moves the board down now and then, or the lines typed would push the prompt out of its sight.
func (s *sitting) followPrompt() {
	const mostBetween = 12
	if s.typed++; s.typed > mostBetween {
		s.display.Update(show.Text(""))
		s.display, s.typed = nil, 1
	}
}

// show draws the board in its place.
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
// Those that go by their numbers are shown by where they lead.
func (s *sitting) choices() show.Picture {
	var pictures []any
	for _, m := range s.board.Moves(nil) {
		if name := s.board.Name(m); strings.HasPrefix(name, "#") {
			s.board.Play(m)
			pictures = append(pictures, s.board.Draw().Title("%s", strings.Fields(name)[0]))
			s.board.Undo(m)
		}
	}
	if len(pictures) > 0 {
		return show.Row(pictures...)
	}
	return prose("Your moves: " + menu(s.board))
}
