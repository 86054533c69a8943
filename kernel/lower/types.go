package lower

import (
	"fmt"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
	"searchlab/stdlib"
)

// Types turns the types of go/types into descriptors. It is safe for concurrent use.
type Types struct {
	*rt.Universe
	// Concurrent tells that goroutines may share the maps of code that is lowered from now on.
	Concurrent        bool
	linker            Linker
	methodExpressions sync.Map
}

// NewTypes returns the types of a new notebook.
func NewTypes(linker Linker) *Types {
	ts := &Types{Universe: &rt.Universe{}, linker: linker}
	ts.Describe = ts.describe
	return ts
}

// An env binds the type parameters in scope.
type env struct {
	params map[*types.TypeParam]*rt.Type
	args   []*rt.Type // in order; they tell the instances of a local type apart
}

func (e env) bind(params *types.TypeParamList, args []*rt.Type) env {
	bound := env{map[*types.TypeParam]*rt.Type{}, slices.Concat(e.args, args)}
	maps.Copy(bound.params, e.params)
	for i, arg := range args {
		bound.params[params.At(i)] = arg
	}
	return bound
}

// bindSignature binds the type parameters of a function, or of a method's receiver.
func bindSignature(sig *types.Signature, args []*rt.Type) env {
	if sig.RecvTypeParams().Len() > 0 {
		return env{}.bind(sig.RecvTypeParams(), args)
	}
	return env{}.bind(sig.TypeParams(), args)
}

// Of returns the descriptor of a type that has no type parameters in it.
func (ts *Types) Of(t types.Type) *rt.Type { return ts.of(t, env{}) }

// Signature returns the [Ref.Type] of an instance of a function, or nil if the arguments do not suit it.
func (ts *Types) Signature(sig *types.Signature, args []*rt.Type) *rt.Type {
	if len(args) != sig.RecvTypeParams().Len()+sig.TypeParams().Len() {
		return nil
	}
	e := bindSignature(sig, args)
	in := ts.tuple(sig.Params(), e)
	if sig.Recv() != nil {
		in = slices.Insert(in, 0, ts.of(sig.Recv().Type(), e))
	}
	return ts.Func(in, ts.tuple(sig.Results(), e), false)
}

var basicKinds = map[types.BasicKind]reflect.Kind{
	types.Bool: reflect.Bool, types.String: reflect.String, types.UnsafePointer: reflect.UnsafePointer,
	types.Int: reflect.Int, types.Int8: reflect.Int8, types.Int16: reflect.Int16, types.Int32: reflect.Int32, types.Int64: reflect.Int64,
	types.Uint: reflect.Uint, types.Uint8: reflect.Uint8, types.Uint16: reflect.Uint16, types.Uint32: reflect.Uint32, types.Uint64: reflect.Uint64,
	types.Uintptr: reflect.Uintptr, types.Float32: reflect.Float32, types.Float64: reflect.Float64,
	types.Complex64: reflect.Complex64, types.Complex128: reflect.Complex128,
}

var chanDirs = map[types.ChanDir]reflect.ChanDir{
	types.SendRecv: reflect.BothDir, types.SendOnly: reflect.SendDir, types.RecvOnly: reflect.RecvDir,
}

func (ts *Types) of(t types.Type, e env) *rt.Type {
	switch t := types.Unalias(types.Default(t)).(type) {
	case *types.Basic:
		if kind, ok := basicKinds[t.Kind()]; ok {
			return ts.Native(rt.BasicType(kind))
		}
	case *types.TypeParam:
		return e.params[t]
	case *types.Named:
		return ts.named(t, e)
	case *types.Pointer:
		return ts.Pointer(ts.of(t.Elem(), e))
	case *types.Slice:
		return ts.Slice(ts.of(t.Elem(), e))
	case *types.Array:
		return ts.Array(int(t.Len()), ts.of(t.Elem(), e))
	case *types.Map:
		return ts.Map(ts.of(t.Key(), e), ts.of(t.Elem(), e))
	case *types.Chan:
		return ts.Chan(chanDirs[t.Dir()], ts.of(t.Elem(), e))
	case *types.Signature:
		return ts.Func(ts.tuple(t.Params(), e), ts.tuple(t.Results(), e), t.Variadic())
	case *types.Struct:
		if compiled, ok := stdlib.Layout(t); ok {
			return ts.Native(compiled).Underlying()
		}
		fields := make([]rt.Field, t.NumFields())
		for i := range fields {
			f := t.Field(i)
			fields[i] = rt.Field{ID: memberID(f), Type: ts.of(f.Type(), e), Tag: t.Tag(i), Embedded: f.Embedded()}
		}
		return ts.Struct(fields)
	case *types.Interface:
		var required []rt.Requirement
		for m := range t.Methods() {
			required = append(required, rt.Requirement{ID: memberID(m), Signature: ts.of(m.Type(), e)})
		}
		return ts.Interface(required)
	}
	// Only a stale definition has such a type, and its code never runs.
	return ts.Struct([]rt.Field{{ID: "invalid type", Type: ts.Struct(nil)}})
}

func (ts *Types) tuple(t *types.Tuple, e env) (list []*rt.Type) {
	for v := range t.Variables() {
		list = append(list, ts.of(v.Type(), e))
	}
	return list
}

func (ts *Types) list(l *types.TypeList, e env) (list []*rt.Type) {
	for t := range l.Types() {
		list = append(list, ts.of(t, e))
	}
	return list
}

func memberID(obj types.Object) string {
	if obj.Exported() {
		return obj.Name()
	}
	return rt.MemberID(obj.Pkg().Path(), obj.Name())
}

func (ts *Types) named(t *types.Named, e env) *rt.Type {
	origin, args := t.Origin(), ts.list(t.TypeArgs(), e)
	obj := origin.Obj()
	if obj.Pkg() == nil { // error, or comparable, which no value has
		return rt.NativeOf[error](ts.Universe)
	}
	path, local := obj.Pkg().Path(), obj.Parent() != nil && obj.Parent() != obj.Pkg().Scope()
	if compiled, ok := stdlib.Type(path, obj.Name()); ok && !local {
		return ts.Native(compiled)
	}
	if len(args) < origin.TypeParams().Len() { // a generic type names itself without arguments
		for param := range origin.TypeParams().TypeParams() {
			args = append(args, e.params[param])
		}
	}
	shape := check.Shape(origin)
	key := shape + rt.IDs(args)
	if local {
		key += fmt.Sprintf(" at %d in %s", obj.Pos(), rt.IDs(e.args))
	} else {
		e = env{}
	}
	return ts.Declared(key, func(self *rt.Type) (*rt.Named, func() *rt.Type) {
		named := &rt.Named{Path: path, Package: obj.Pkg().Name(), Name: obj.Name(), Args: args}
		if local {
			named.Args = slices.Concat(e.args, args)
		}
		var mu sync.Mutex
		latest := origin
		named.Methods = func() map[string]*rt.Method {
			mu.Lock()
			defer mu.Unlock()
			if path == check.MainPath && !local {
				if now := ts.linker.Declaration(obj.Name()); now != nil && check.Shape(now) == shape {
					latest = now
				}
			}
			return ts.methods(self, latest)
		}
		return named, func() *rt.Type {
			inner := e.bind(origin.TypeParams(), args)
			inner.args = e.args
			return ts.of(origin.Underlying(), inner).Underlying()
		}
	})
}

// methods returns the methods that decl declares for t.
func (ts *Types) methods(t *rt.Type, decl *types.Named) map[string]*rt.Method {
	methods, n := map[string]*rt.Method{}, t.Named()
	for m := range decl.Methods() {
		sig := m.Signature()
		_, byPointer := types.Unalias(sig.Recv().Type()).(*types.Pointer)
		method := &rt.Method{ByPointer: byPointer}
		method.Signature = sync.OnceValue(func() *rt.Type { return ts.of(sig, bindSignature(sig, n.Args)) })
		method.Code = sync.OnceValue(func() reflect.Value { return ts.code(methodRef(t, m.Name(), method)) })
		methods[memberID(m)] = method
	}
	return methods
}

func methodRef(owner *rt.Type, name string, m *rt.Method) Ref {
	n, sig, receiver := owner.Named(), m.Signature(), owner
	if m.ByPointer {
		receiver = owner.Pointer()
	}
	return Ref{Path: n.Path, Name: n.Name + "." + name, Args: n.Args, Type: sig.WithReceiver(receiver)}
}

// describe reads a compiled type of searchlab's from its source, since
// reflection cannot take apart the generic types that it mentions.
func (ts *Types) describe(t *rt.Type) (*rt.Type, map[string]*rt.Method) {
	n := t.Named()
	if !strings.HasPrefix(n.Path, "searchlab/search") || isPlainInterface(t.Storage()) {
		return nil, nil
	}
	pkg, err := stdlib.Import(n.Path)
	if err != nil || pkg.Scope().Lookup(n.Name) == nil {
		return nil, nil
	}
	decl := pkg.Scope().Lookup(n.Name).Type().(*types.Named)
	return ts.Of(decl.Underlying()), ts.methods(t, decl)
}

// isPlainInterface reports whether t is an interface whose methods take and
// return no generic type, so that displaying a value need not load a package's source.
func isPlainInterface(t reflect.Type) bool {
	if t.Kind() != reflect.Interface {
		return false
	}
	for m := range t.Methods() {
		if strings.Contains(m.Type.String(), "[") {
			return false
		}
	}
	return true
}

// code returns a function to call: the compiled one if that suits, or else the variable of an interpreted one.
func (ts *Types) code(ref Ref) reflect.Value {
	if fn, ok := compiled(ref); ok {
		return fn
	}
	return ts.linker.Function(ref)
}

// Value returns a function as a cell sees it where it is not called.
func (ts *Types) Value(ref Ref) reflect.Value {
	if fn, ok := compiled(ref); ok {
		return fn
	}
	return ts.linker.Value(ref)
}

func compiled(ref Ref) (fn reflect.Value, ok bool) {
	if ref.Path == check.MainPath || len(ref.Args) > 0 {
		return fn, false
	}
	fn, ok = rt.Override(ref.Path, ref.Name)
	if _, method, isMethod := strings.Cut(ref.Name, "."); !ok && isMethod && ref.Type.In()[0].IsNative() {
		var m reflect.Method
		m, ok = ref.Type.In()[0].Storage().MethodByName(method)
		fn = m.Func
	}
	if !ok || !rt.Fits(ref.Type, fn.Type()) {
		return fn, false
	}
	return rt.Reinterpret(fn, ref.Type.Storage()), true
}
