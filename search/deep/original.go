package deep

import (
	"reflect"
	"sync"
	"unsafe"

	"searchlab/search/mirror"
)

// An Original is a user's own board, of which a search plays on copies. To find
// out whether a function reads it, it is disguised as another board for a moment.
type Original struct{ board mirror.Value }

// NewOriginal takes any value, though only a pointer, a slice or a map can be disguised.
func NewOriginal(board any) Original { return Original{mirror.Of(board)} }

// disguised holds the true contents of the boards in disguise, for other
// searches that begin meanwhile.
var disguised struct {
	sync.Mutex
	truth map[unsafe.Pointer]mirror.Value
}

func (o Original) address() unsafe.Pointer {
	if kind := o.board.Kind(); kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map {
		return o.board.Data.UnsafePointer()
	}
	return nil
}

// Copy returns a deep copy of the board.
func (o Original) Copy() any {
	disguised.Lock()
	defer disguised.Unlock()
	if truth, ok := disguised.truth[o.address()]; ok {
		return Copy(truth.Interface())
	}
	return Copy(o.board.Interface())
}

// Misleads tells whether a function's answer follows the original and not its
// parameter. It takes two copies, and asks about the second only to confirm a suspicion.
func (o Original) Misleads(first, second any, answer func(board any) uint64) bool {
	const tries = 12 // chance could explain a few
	for range tries {
		plain := answer(first)
		changed := plain
		o.disguise(second, func() {
			if got := answer(first); got != plain && got == answer(second) {
				changed = got
			}
		})
		if changed == plain || answer(second) != plain {
			return false
		}
	}
	return true
}

// disguise calls f while the original holds what another board does, unless it is in disguise already.
func (o Original) disguise(other any, f func()) {
	if o.putOn(mirror.Of(other)) {
		defer o.takeOff()
		f()
	}
}

func (o Original) putOn(other mirror.Value) bool {
	disguised.Lock()
	defer disguised.Unlock()
	if _, already := disguised.truth[o.address()]; already || o.address() == nil || other.Type != o.board.Type || other.Data.IsNil() {
		return false
	}
	if disguised.truth == nil {
		disguised.truth = map[unsafe.Pointer]mirror.Value{}
	}
	truth := o.board
	switch t := truth.Data.Type(); t.Kind() {
	case reflect.Pointer:
		truth.Data = reflect.New(t.Elem()).Convert(t)
	case reflect.Slice:
		truth.Data = reflect.MakeSlice(t, truth.Data.Len(), truth.Data.Len())
	default:
		truth.Data = reflect.MakeMap(t)
	}
	overwrite(truth.Data, o.board.Data)
	overwrite(o.board.Data, other.Data)
	disguised.truth[o.address()] = truth
	return true
}

func (o Original) takeOff() {
	disguised.Lock()
	defer disguised.Unlock()
	overwrite(o.board.Data, disguised.truth[o.address()].Data)
	delete(disguised.truth, o.address())
}

// overwrite makes a pointer, a slice or a map hold what another does.
func overwrite(to, from reflect.Value) {
	switch to.Kind() {
	case reflect.Pointer:
		to.Elem().Set(from.Elem())
	case reflect.Slice:
		reflect.Copy(to, from)
	default:
		to.Clear()
		for key, element := range from.Seq2() {
			to.SetMapIndex(key, element)
		}
	}
}
