package adapt

import (
	"reflect"
	"strings"
	"unsafe"

	"searchlab/search/mirror"
)

func reflectAdapters() table { return table{"TypeOf": typeOf, "DeepEqual": DeepEqual} }

func typeOf(x any) reflect.Type {
	if x == nil {
		return nil
	}
	return describe(mirror.Of(x).Type)
}

// describe returns a reflect.Type that gives the names of t.
func describe(t mirror.Type) reflect.Type {
	if isCompiled(t) {
		return t.Storage()
	}
	return declaredType{t.Storage(), t}
}

// A declaredType is right in the methods that stdlib.Refusal lets through.
type declaredType struct {
	reflect.Type
	declared mirror.Type
}

func (t declaredType) String() string     { return t.declared.String() }
func (t declaredType) Elem() reflect.Type { return describe(t.declared.Elem()) }
func (t declaredType) Key() reflect.Type  { return describe(t.declared.Key()) }

func (t declaredType) Name() string {
	pkg, name, _ := strings.Cut(t.String(), ".")
	if strings.ContainsAny(pkg, "[*( ") {
		return "" // a type literal
	}
	return name
}

func (t declaredType) Field(i int) reflect.StructField {
	field, declared := t.Type.Field(i), t.declared.Field(i)
	field.Name, field.Type, field.Tag, field.Anonymous = declared.Name, describe(declared.Type), declared.Tag, declared.Embedded
	if field.PkgPath = ""; !declared.Exported {
		field.PkgPath = "main"
	}
	return field
}

// DeepEqual is reflect.DeepEqual for values that may be or hold objects.
func DeepEqual(x, y any) bool {
	if isPlain(x) && isPlain(y) {
		return reflect.DeepEqual(x, y)
	}
	return assumptions{}.equal(mirror.Of(x), mirror.Of(y))
}

// assumptions are the pairs of references under comparison or already found
// equal. Taking them as equal ends cycles.
type assumptions map[[2]reference]bool

// A reference identifies what a pointer, map or slice leads to.
type reference struct {
	address unsafe.Pointer
	length  int
	t       mirror.Type
}

func referenceTo(v mirror.Value) reference {
	r := reference{address: v.Data.UnsafePointer(), t: v.Type}
	if v.Kind() != reflect.Pointer {
		r.length = v.Data.Len()
	}
	return r
}

func (assumed assumptions) equal(a, b mirror.Value) bool {
	if a.Type != b.Type || a.Type == nil {
		return a.Type == b.Type
	}
	if kind := a.Kind(); kind == reflect.Pointer || kind == reflect.Map || kind == reflect.Slice {
		pair := [2]reference{referenceTo(a), referenceTo(b)}
		if a.Data.IsNil() != b.Data.IsNil() || pair[0].length != pair[1].length {
			return false
		}
		if pair[0] == pair[1] || assumed[pair] {
			return true
		}
		assumed[pair] = true
	}
	same := true
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		return assumed.equal(a.Elem(), b.Elem())
	case reflect.Func:
		return a.Data.IsNil() && b.Data.IsNil()
	case reflect.Array, reflect.Slice:
		for i := 0; same && i < a.Data.Len(); i++ {
			same = assumed.equal(a.Index(i), b.Index(i))
		}
	case reflect.Struct:
		for i := 0; same && i < a.Data.NumField(); i++ {
			same = assumed.equal(a.Field(i), b.Field(i))
		}
	case reflect.Map:
		for key, elem := range a.Entries() {
			other := b.Data.MapIndex(key.Data)
			if !other.IsValid() || !assumed.equal(elem, mirror.Value{Type: elem.Type, Data: other}) {
				return false
			}
		}
	default:
		return a.Data.Equal(b.Data)
	}
	return same
}
