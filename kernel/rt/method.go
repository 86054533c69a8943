package rt

import (
	"reflect"
	"slices"
)

// A Method is a method declared for a named type.
type Method struct {
	ByPointer bool
	// Signature returns the method's type without the receiver.
	Signature func() *Type
	// Code returns the method as a function that takes the receiver first.
	Code func() reflect.Value
}

// A Selection is the way from a value to one of its methods.
type Selection struct {
	// Path holds the indices of the embedded fields that lead to Owner, or to a pointer to it.
	Path  []int
	Owner *Type
	// Method is nil if Owner is an interface.
	Method    *Method
	Signature *Type
	// InMethodSet is false for a pointer method that only a variable has.
	InMethodSet bool

	epoch int64
}

// Select finds the method of t with the given ID, or returns nil.
func (t *Type) Select(id string) *Selection {
	epoch := t.universe.epoch.Load()
	cached, _ := t.methods.Load(id)
	s, _ := cached.(*Selection)
	if s == nil || s.epoch != epoch {
		s = t.search(id)
		s.epoch = epoch
		t.methods.Store(id, s)
	}
	if s.Owner == nil {
		return nil
	}
	return s
}

// search looks through the embedded fields, shallowest first.
func (t *Type) search(id string) *Selection {
	seen := map[*Type]bool{}
	for level := []Selection{{Owner: t}}; len(level) > 0; {
		var found, deeper []Selection
		for i, s := range level {
			if s.Owner.named == nil && s.Owner.Kind() == reflect.Pointer {
				s.Owner, s.InMethodSet = s.Owner.Elem(), true
				level[i] = s
				if s.Owner.Kind() == reflect.Interface {
					continue
				}
			}
			if seen[s.Owner] {
				continue
			}
			if s.Owner.named != nil {
				if s.Method = s.Owner.named.Methods()[id]; s.Method != nil {
					s.Signature, s.InMethodSet = s.Method.Signature(), s.InMethodSet || !s.Method.ByPointer
					found = append(found, s)
					continue
				}
			}
			for _, m := range s.Owner.Requirements() {
				if m.ID == id {
					found = append(found, Selection{Path: s.Path, Owner: s.Owner, Signature: m.Signature, InMethodSet: true})
				}
			}
			for i, f := range s.Owner.Fields() {
				if f.ID == id {
					found = append(found, Selection{})
				} else if f.Embedded {
					deeper = append(deeper, Selection{Path: append(slices.Clip(s.Path), i), Owner: f.Type, InMethodSet: s.InMethodSet})
				}
			}
		}
		if len(found) == 1 {
			return &found[0]
		} else if len(found) > 1 {
			break
		}
		for _, s := range level {
			seen[s.Owner] = true
		}
		level = deeper
	}
	return &Selection{}
}

// missing returns a method that t lacks to implement iface, or "".
func (t *Type) missing(iface *Type) string {
	for _, m := range iface.Requirements() {
		if s := t.Select(m.ID); s == nil || !s.InMethodSet || s.Signature != m.Signature {
			return memberName(m.ID)
		}
	}
	return ""
}

// FieldOf returns the i'th field of v, a struct of type t, exported or not.
func (t *Type) FieldOf(v reflect.Value, i int) reflect.Value {
	return reflect.NewAt(t.Fields()[i].Type.Storage(), addressable(v).Field(i).Addr().UnsafePointer()).Elem()
}

// Invoke calls a method of the value in an interface. The arguments follow a
// first element that Invoke may overwrite.
func (u *Universe) Invoke(iface any, id string, args []reflect.Value) []reflect.Value {
	t, v := u.Unbox(iface)
	if t == nil {
		PanicNil()
	}
	s := t.Select(id)
	if s == nil {
		Fail("stale definition", "%v no longer has the method %s", t, memberName(id))
	}
	for step := 0; ; step++ {
		if step == len(s.Path) && s.Method != nil && s.Method.ByPointer {
			if t == s.Owner {
				v = addressable(v).Addr()
			}
			break
		}
		if t.named == nil && t.Kind() == reflect.Pointer {
			if v.IsNil() {
				PanicNil()
			}
			t, v = t.Elem(), v.Elem()
		}
		if step == len(s.Path) {
			break
		}
		t, v = t.Fields()[s.Path[step]].Type, t.FieldOf(v, s.Path[step])
	}
	if s.Method == nil {
		return u.Invoke(v.Interface(), id, args)
	}
	code := s.Method.Code()
	args[0] = v
	for i := range args {
		args[i] = Reinterpret(args[i], code.Type().In(i))
	}
	return Call(code, args)
}
