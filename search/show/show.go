// Package show draws boards, graphs, trees, tables, plots and animations.
//
// Everything drawn is a [Picture], and any type becomes drawable by having a
// Draw method. Pictures use no script and no style sheet, so they survive in a
// notebook that Jupyter does not trust, and each has a plain-text form.
package show

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"

	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

// A Drawer is a value that can draw itself.
type Drawer interface {
	Draw() Picture
}

// An HTMLer is a value that can write itself as HTML.
type HTMLer interface {
	HTML() string
}

// Draw returns the picture of x: its own if it is a [Drawer] or an [HTMLer],
// a [Row] if it is a slice of those, and otherwise the text of [Sprint].
func Draw(x any) Picture { return draw(x, Sprint) }

func draw(x any, text func(any) string) Picture {
	if !CanDraw(x) {
		if items := mirror.Of(x); isList(items) && items.Data.Len() > 0 && CanDraw(items.Index(0).Interface()) {
			if line := text(x); !strings.Contains(line, "\n") {
				return Row(x).WithText(line)
			}
			return Row(x)
		}
		if name := typeName(mirror.Of(x)); strings.HasPrefix(name, "iter.Seq[") {
			return Text(name + ": an iterator, which has done nothing yet. Range over it with for, or pass it to slices.Collect.")
		}
		return Text(text(x))
	}
	if d, ok := as[Drawer](x); ok {
		return d.Draw()
	}
	h, _ := as[HTMLer](x)
	return HTML(h.HTML()).WithText(Sprint(x))
}

// CanDraw reports whether x has a picture of its own.
func CanDraw(x any) bool {
	if v := mirror.Of(x); v.Kind() == reflect.Pointer && v.Data.IsNil() {
		return false
	}
	if _, ok := as[Drawer](x); ok {
		return true
	}
	_, ok := as[HTMLer](x)
	return ok
}

// as returns x as an I, or a pointer to a copy of x if the methods have pointer receivers.
func as[I any](x any) (I, bool) {
	i, ok := mirror.As[I](x)
	if v := mirror.Of(x); !ok && x != nil && v.Kind() != reflect.Pointer {
		pointer := v.Type.Pointer()
		if _, ok := mirror.As[I](pointer.Wrap(reflect.Zero(pointer.Storage()))); ok {
			copied := mirror.Value{Type: v.Type, Data: reflect.New(v.Data.Type()).Elem()}
			copied.Data.Set(v.Data)
			return mirror.As[I](copied.Addr().Interface())
		}
	}
	return i, ok
}

// Render returns the output for a cell whose last expression is x.
// It is nil for a [Handle], whose picture is on the page already.
func Render(x any) frontend.Bundle {
	if _, ok := x.(Handle); ok {
		return nil
	}
	return Draw(x).Bundle()
}

// A Handle names an output, so that it can be replaced.
type Handle struct{ id string }

// Display draws x under the running cell.
func Display(x any) Handle {
	// The id is never saved in a notebook, but must differ between processes.
	h := Handle{"show-" + strconv.FormatUint(rand.Uint64(), 36)}
	frontend.Current().Display(Draw(x).Bundle(), h.id)
	return h
}

// Update replaces the output with the picture of x, from any cell.
func (h Handle) Update(x any) {
	if h.id == "" {
		panic(misuse("Update needs a Handle that show.Display returned"))
	}
	frontend.Current().Update(Draw(x).Bundle(), h.id)
}

// Clear erases the running cell's output as soon as there is a new one.
func Clear() {
	frontend.Current().Display(frontend.Bundle{"text/plain": "", "application/vnd.searchlab.clear": ""}, "")
}
