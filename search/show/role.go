package show

// A Role says what part a square, a node or an edge plays. The picture chooses
// its colour, and a cue that does not depend on colour.
type Role uint8

// The roles. The zero Role is an ordinary square, node or edge.
const (
	Wall     Role = iota + 1 // an obstacle
	Start                    // where a search begins
	Goal                     // where it should end
	Front                    // found, and waiting in the stack or queue
	Searched                 // found and expanded
	Current                  // being looked at
	Route                    // on the solution
	Attacked                 // ruled out by a piece
	Given                    // a clue of the puzzle
	Guess                    // filled in by the solver
	Last                     // changed by the last move
	Wrong                    // breaks a rule
	Faded                    // pruned, or not reached
)

// A costume is how a role looks.
type costume struct {
	name   string
	fill   Color
	cover  float64 // how much of the square's own colour the fill hides
	ink    Color
	ring   Color  // an outline
	mark   string // drawn on a square that holds nothing
	letter string // stands for such a square in plain text
	bold   bool
}

var costumes = [...]costume{
	Wall:     {name: "wall", fill: opaque | 0x625e57, cover: 1, letter: "#"},
	Start:    {name: "start", fill: opaque | 0x35c29d, cover: 1, mark: "S", letter: "S", bold: true},
	Goal:     {name: "goal", fill: Red, cover: 1, mark: "G", letter: "G", bold: true},
	Front:    {name: "front", fill: opaque | 0x3f7fd0, cover: 1, letter: "o"},
	Searched: {name: "searched", fill: opaque | 0xf6c48d, cover: 1, letter: "-"},
	Current:  {name: "current", fill: Yellow, cover: 1, ring: ink, letter: "@", bold: true},
	Route:    {name: "path", fill: opaque | 0xcdb2ec, cover: 1, letter: "*", bold: true},
	Attacked: {name: "attacked", fill: Red, cover: 0.2, ink: opaque | 0x8f2c1c, mark: "×", letter: "x"},
	Given:    {name: "given", fill: opaque | 0xe6e1d6, cover: 1, bold: true},
	Guess:    {name: "filled in", ink: Blue},
	Last:     {name: "last move", fill: Yellow, cover: 0.6},
	Wrong:    {name: "wrong", fill: opaque | 0xf9c9bf, cover: 1, ink: opaque | 0x9c2412, ring: Red, letter: "!", bold: true},
	Faded:    {name: "faded", ink: opaque | 0x96918a},
}

func (r Role) costume() *costume {
	if int(r) >= len(costumes) {
		r = 0
	}
	return &costumes[r]
}

// String returns the role's name.
func (r Role) String() string { return r.costume().name }
