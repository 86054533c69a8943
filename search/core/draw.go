package core

import (
	"fmt"
	"reflect"

	"searchlab/search/mirror"
	"searchlab/search/show"
)

// DrawState draws a state by its own method, or as a grid if it is one, or as text.
func DrawState(state any) show.Picture {
	if !show.CanDraw(state) {
		if grid, ok := gridIn(state); ok {
			return grid
		}
		if word := show.Label(state); word != show.Sprint(state) {
			return show.Text(word)
		}
	}
	return show.Draw(state)
}

// DrawPath draws a slice of states, which may be empty.
func DrawPath(path any) show.Picture {
	switch states := DrawStates(path); len(states) {
	case 0:
		return show.Picture{}
	case 1:
		return states[0].Draw()
	default:
		return show.Sequence(states)
	}
}

// DrawStart draws a problem by its first state.
func DrawStart(state any) show.Picture { return DrawState(state).Title("A problem that starts at") }

// Pictorial tells whether DrawState gives more than text.
func Pictorial(state any) bool {
	_, isGrid := gridIn(state)
	return isGrid || show.CanDraw(state)
}

// gridIn draws a 2-D array or slice, or a struct that has some of those and no
// String method, with its other fields as a caption.
func gridIn(state any) (show.Picture, bool) {
	v := mirror.Of(state)
	if v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	if _, prints := mirror.As[fmt.Stringer](state); prints {
		return show.Picture{}, false
	}
	if isGrid(v) {
		return show.Grid(v.Interface()).Draw(), true
	}
	if v.Kind() != reflect.Struct {
		return show.Picture{}, false
	}
	var grids []show.Picture
	boards := boardFields(v)
	for _, i := range boards {
		grid := show.Grid(v.Field(i).Interface()).Draw()
		if len(boards) > 1 {
			grid = grid.Caption("%s", v.Type.Field(i).Name)
		}
		grids = append(grids, grid)
	}
	if len(grids) == 0 {
		return show.Picture{}, false
	}
	picture, caption := grids[0], ""
	if len(grids) > 1 {
		picture = show.Row(grids)
	}
	for i := range v.Data.NumField() {
		if field := v.Field(i); !isNested(field.Data.Type()) {
			caption += fmt.Sprintf(", %s %s", v.Type.Field(i).Name, show.Label(field.Interface()))
		}
	}
	if caption != "" && len(caption) < 40 {
		picture = picture.Caption("%s", caption[2:])
	}
	return picture, true
}

// boardFields returns the grids of a struct that look most like a board: arrays,
// or else rectangles, or else any. A list of earlier moves is seldom among them.
func boardFields(v mirror.Value) (best []int) {
	bestRank := 0
	for i := range v.Data.NumField() {
		field := v.Field(i)
		if !isGrid(field) {
			continue
		}
		rank := 3
		if field.Kind() != reflect.Array {
			rank = 2
			for row := range field.Data.Len() {
				if field.Data.Len() == 1 || field.Data.Index(row).Len() != field.Data.Index(0).Len() {
					rank = 1
				}
			}
		}
		if rank > bestRank {
			best, bestRank = nil, rank
		}
		if rank == bestRank {
			best = append(best, i)
		}
	}
	return best
}

// isNested reports whether t is a list of lists.
func isNested(t reflect.Type) bool {
	isList := func(t reflect.Type) bool { return t.Kind() == reflect.Array || t.Kind() == reflect.Slice }
	return isList(t) && isList(t.Elem())
}

func isGrid(v mirror.Value) bool {
	return v.Data.IsValid() && isNested(v.Data.Type()) && v.Data.Len() > 0 && v.Data.Index(0).Len() > 0
}

// DrawStates draws a slice of states. Only those that a row has room for are drawn.
func DrawStates(states any) []show.Drawer {
	v := mirror.Of(states)
	drawers := make([]show.Drawer, v.Data.Len())
	for i := range drawers {
		drawers[i] = stateAt{v, i}
	}
	return drawers
}

type stateAt struct {
	states mirror.Value
	index  int
}

func (s stateAt) Draw() show.Picture { return DrawState(s.states.Index(s.index).Interface()) }
