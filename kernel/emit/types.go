package emit

import (
	"go/types"
	"strconv"
	"strings"
)

// TypeText spells a type, with each declared name as name gives it, or as it is for "".
func TypeText(t types.Type, name func(types.Object) string) string {
	text := func(t types.Type) string { return TypeText(t, name) }
	declared := func(object types.Object, args *types.TypeList) string {
		spelled := name(object)
		if spelled == "" {
			spelled = object.Name()
		}
		var list []string
		for arg := range args.Types() {
			list = append(list, text(arg))
		}
		if list != nil {
			spelled += "[" + strings.Join(list, ", ") + "]"
		}
		return spelled
	}
	switch t := t.(type) {
	case *types.Named:
		return declared(t.Obj(), t.TypeArgs())
	case *types.Alias:
		if t.Obj().Pkg() != nil { // it may have been redefined since
			return text(types.Unalias(t))
		}
	case *types.Pointer:
		return "*" + text(t.Elem())
	case *types.Slice:
		return "[]" + text(t.Elem())
	case *types.Array:
		return "[" + strconv.FormatInt(t.Len(), 10) + "]" + text(t.Elem())
	case *types.Map:
		return "map[" + text(t.Key()) + "]" + text(t.Elem())
	case *types.Chan:
		return strings.TrimSuffix(types.NewChan(t.Dir(), types.Typ[types.Int]).String(), "int") + "(" + text(t.Elem()) + ")"
	case *types.Signature:
		return "func" + signature(t, text)
	case *types.Struct:
		var fields []string
		for i := range t.NumFields() {
			field := text(t.Field(i).Type())
			if !t.Field(i).Embedded() {
				field = t.Field(i).Name() + " " + field
			}
			if t.Tag(i) != "" {
				field += " " + strconv.Quote(t.Tag(i))
			}
			fields = append(fields, field)
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		var methods []string
		for m := range t.Methods() {
			methods = append(methods, m.Name()+signature(m.Signature(), text))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	}
	return types.Default(t).String()
}

func signature(sig *types.Signature, text func(types.Type) string) string {
	list := func(tuple *types.Tuple) (texts []string) {
		for v := range tuple.Variables() {
			texts = append(texts, text(v.Type()))
		}
		return texts
	}
	params, results := list(sig.Params()), list(sig.Results())
	if last := len(params) - 1; sig.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	spelled := "(" + strings.Join(params, ", ") + ")"
	if results != nil {
		spelled += " (" + strings.Join(results, ", ") + ")"
	}
	return spelled
}
