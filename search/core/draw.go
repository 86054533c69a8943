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

// gridIn draws a 2-D array or slice, or a struct that has one of those and no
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
	var grids []mirror.Value
	var caption string
	for i := 0; v.Kind() == reflect.Struct && i < v.Data.NumField(); i++ {
		if field := v.Field(i); isGrid(field) {
			grids = append(grids, field)
		} else {
			caption += fmt.Sprintf(", %s %s", v.Type.Field(i).Name, show.Label(field.Interface()))
		}
	}
	if len(grids) != 1 {
		return show.Picture{}, false
	}
	picture := show.Grid(grids[0].Interface()).Draw()
	if caption != "" && len(caption) < 40 {
		picture = picture.Caption("%s", caption[2:])
	}
	return picture, true
}

func isGrid(v mirror.Value) bool {
	isList := func(v mirror.Value) bool {
		return (v.Kind() == reflect.Array || v.Kind() == reflect.Slice) && v.Data.Len() > 0
	}
	return isList(v) && isList(v.Index(0))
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
