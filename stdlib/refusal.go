package stdlib

import (
	"go/types"
	"slices"
	"strings"

	"searchlab/stdlib/adapt"
	"searchlab/stdlib/bind"
)

// Refusal returns why a function, variable or "Type.Method" cannot be right in
// the interpreter, as a sentence that names it, or "" if it can.
func Refusal(path, name string) string {
	pkg := bind.Packages[path]
	if pkg == nil || strings.HasPrefix(path, "searchlab/") || adapt.Lookup(path, name) != nil {
		return ""
	}
	if why := obstacle(path, name); why != "" {
		return pkg.Name + "." + name + " " + why
	}
	return ""
}

func obstacle(path, name string) string {
	loaded.Lock()
	defer loaded.Unlock()
	u, err := loaded.load(path)
	if err != nil || u.functions[name] != nil {
		return ""
	}
	fn, isFunction := lookup(u.types, name).(*types.Func)
	switch {
	case !isFunction || listed(harmless, path, name):
		return ""
	case listed(seesStack, path, name):
		return "would see the interpreter's stack in place of the cell's"
	case listed(seesCollector, path, name):
		return "depends on when memory is freed, which differs in the interpreter"
	case path == "reflect" || takesAny(fn.Signature()):
		return "uses reflection, which cannot see the types of interpreted code; start the cell with %%compile"
	case fn.Signature().TypeParams().Len() > 0:
		return "is generic, and has no interpreted version"
	}
	return ""
}

// Each list holds names by package. "T." stands for all the methods of T.
var (
	// harmless functions only store or compare what they take as an any, or
	// are the part of reflect that adapt answers for.
	harmless = map[string]string{
		"container/heap": "Push Interface.",
		"container/list": "List.",
		"context":        "WithValue Context.",
		"runtime":        "KeepAlive",
		"sync":           "Map. Pool.",
		"sync/atomic":    "Value.",
		"reflect": `Kind. ChanDir. StructTag. StructField. Type.String Type.Name Type.Kind Type.Elem Type.Key
			Type.Len Type.NumField Type.Field Type.Size Type.Bits Type.Align`,
	}
	seesStack = map[string]string{
		"runtime":       "Caller Callers CallersFrames FuncForPC Stack Breakpoint",
		"runtime/debug": "Stack PrintStack SetMaxStack",
	}
	seesCollector = map[string]string{"runtime": "SetFinalizer AddCleanup Pinner."}
)

func listed(list map[string]string, path, name string) bool {
	return slices.ContainsFunc(strings.Fields(list[path]), func(entry string) bool {
		return entry == name || strings.HasSuffix(entry, ".") && strings.HasPrefix(name, entry)
	})
}

// takesAny reports whether a parameter is an empty interface, or a slice or map of them.
func takesAny(sig *types.Signature) bool {
	for param := range sig.Params().Variables() {
		t := param.Type()
		if container, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
			t = container.Elem()
		}
		_, isTypeParam := t.(*types.TypeParam)
		if iface, ok := t.Underlying().(*types.Interface); ok && iface.Empty() && !isTypeParam {
			return true
		}
	}
	return false
}
