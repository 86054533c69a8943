package adapt

import (
	"iter"
	"reflect"

	"searchlab/search/mirror"
	"searchlab/stdlib/native"
)

func errorsAdapters() table { return table{"Is": errorIs, "As": errorAs, "Unwrap": errorUnwrap} }

// An Acceptor is the [mirror.Type] of an interface that only the interpreter
// knows. Its storage cannot tell which values implement it.
type Acceptor interface {
	// Accepts reports whether the dynamic type of x, which is not nil, implements the interface.
	Accepts(x any) bool
}

func errorUnwrap(err error) error {
	if wrapper, ok := mirror.As[native.Wrapper](err); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// errorTree yields err and all that it wraps, depth first.
func errorTree(err error) iter.Seq[error] {
	return func(yield func(error) bool) {
		for stack := []error{err}; len(stack) > 0; {
			err := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if err == nil {
				continue
			}
			if !yield(err) {
				return
			}
			stack = append(stack, errorUnwrap(err))
			if wrapper, ok := mirror.As[native.MultiWrapper](err); ok {
				wrapped := wrapper.Unwrap()
				for i := range wrapped {
					stack = append(stack, wrapped[len(wrapped)-1-i])
				}
			}
		}
	}
}

func errorIs(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	canCompare := mirror.Of(target).Type.Storage().Comparable()
	for err := range errorTree(err) {
		if canCompare && unproxied(err) == unproxied(target) {
			return true
		}
		if matcher, ok := mirror.As[native.Matcher](err); ok && matcher.Is(target) {
			return true
		}
	}
	return false
}

func errorAs(err error, target any) bool {
	if err == nil {
		return false
	}
	pointer := mirror.Of(target)
	if target == nil {
		panic("errors: target cannot be nil")
	} else if pointer.Kind() != reflect.Pointer || pointer.Data.IsNil() {
		panic("errors: target must be a non-nil pointer")
	}
	slot := pointer.Elem()
	if _, isError := mirror.As[error](slot.Interface()); !isError && slot.Kind() != reflect.Interface {
		panic("errors: *target must be interface or implement error")
	}
	for err := range errorTree(err) {
		if assign(slot, err) {
			return true
		}
		if caster, ok := mirror.As[native.Caster](err); ok && caster.As(target) {
			return true
		}
	}
	return false
}

// assign stores x in slot if its dynamic type allows.
func assign(slot mirror.Value, x any) bool {
	switch v := mirror.Of(x); {
	case v.Type == slot.Type:
		slot.Data.Set(v.Data)
	case slot.Kind() == reflect.Interface && implements(x, slot.Type):
		slot.Hold(x)
	default:
		return false
	}
	return true
}

func implements(x any, iface mirror.Type) bool {
	if acceptor, ok := iface.(Acceptor); ok {
		return acceptor.Accepts(x)
	}
	if c, ok := x.(mirror.Carrier); ok {
		_, ok = c.MirrorObject().As(iface.Storage())
		return ok
	}
	return reflect.TypeOf(x).Implements(iface.Storage())
}
