package compile

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"searchlab/kernel/check"
	"searchlab/stdlib"
)

// listed holds the standard packages that a repeatable cell may use, and for each
// the functions and variables that leave no trace outside the process. "*" is all
// of them but those marked "-". Types, constants, error values and methods need
// no listing, since a value that writes a file comes from a function that is not here.
var listed = map[string]string{
	"bufio":           "*",
	"bytes":           "*",
	"cmp":             "*",
	"container/heap":  "*",
	"container/list":  "*",
	"container/ring":  "*",
	"context":         "* -AfterFunc",
	"encoding":        "",
	"encoding/base64": "*",
	"encoding/binary": "*",
	"encoding/csv":    "*",
	"encoding/hex":    "*",
	"encoding/json":   "*",
	"encoding/xml":    "*",
	"errors":          "*",
	"fmt":             "* -Scan -Scanf -Scanln",
	"hash":            "",
	"hash/crc32":      "*",
	"hash/fnv":        "*",
	"hash/maphash":    "*",
	"image":           "* -RegisterFormat -Decode -DecodeConfig",
	"image/color":     "*",
	"image/draw":      "*",
	"image/png":       "*",
	"io":              "*",
	"io/fs":           "",
	"iter":            "*",
	"log":             "Fatal Fatalf Fatalln Panic Panicf Panicln Print Printf Println",
	"maps":            "*",
	"math":            "*",
	"math/big":        "*",
	"math/bits":       "*",
	"math/cmplx":      "*",
	"math/rand":       "* -Seed",
	"math/rand/v2":    "*",
	"os":              "Exit Getenv Getwd IsNotExist LookupEnv Open ReadDir ReadFile Stat Stderr Stdout",
	"path":            "*",
	"path/filepath":   "*",
	"reflect":         "*",
	"regexp":          "*",
	"runtime":         "GC Gosched KeepAlive NumCPU ReadMemStats",
	"slices":          "*",
	"sort":            "*",
	"strconv":         "*",
	"strings":         "*",
	"sync":            "* -NewCond",
	"sync/atomic":     "*",
	"text/tabwriter":  "*",
	"text/template":   "*",
	"time":            "* -After -AfterFunc -NewTicker -NewTimer -Tick",
	"unicode":         "*",
	"unicode/utf16":   "*",
	"unicode/utf8":    "*",
}

// unlistedMethods can change a file that was opened for reading.
var unlistedMethods = []string{"(*os.File).Chdir", "(*os.File).Chmod", "(*os.File).Chown", "(*os.File).Fd", "(*os.File).SyscallConn"}

func listedPackages() []string { return slices.Sorted(maps.Keys(listed)) }

func isLibrary(pkg *types.Package) bool { return strings.HasPrefix(pkg.Path(), "searchlab/") }

// isListed reports whether a repeatable cell may use an imported object.
func isListed(object types.Object) bool {
	if isLibrary(object.Pkg()) {
		return object.Name() != "SetHost" && object.Name() != "Terminal"
	}
	if f, ok := object.(*types.Func); ok && f.Signature().Recv() != nil {
		return !slices.Contains(unlistedMethods, f.FullName())
	}
	if object.Parent() != object.Pkg().Scope() { // a field
		return true
	}
	list, ok := listed[object.Pkg().Path()]
	switch object.(type) {
	case *types.TypeName, *types.Const:
		return ok
	}
	names := strings.Fields(list)
	return ok && isErrorValue(object) || slices.Contains(names, object.Name()) ||
		slices.Contains(names, "*") && !slices.Contains(names, "-"+object.Name())
}

// isErrorValue reports whether an object is a variable such as io.EOF.
func isErrorValue(object types.Object) bool {
	_, ok := object.(*types.Var)
	return ok && object.Exported() && object.Type() == types.Universe.Lookup("error").Type()
}

// unlisted returns an error that names the first imported thing in code which a
// repeatable cell may not use.
func unlisted(code ast.Node, info *types.Info) error {
	changed := map[types.Object]bool{}
	for node := range ast.Preorder(code) {
		for _, target := range targets(node) {
			changed[rootOf(target, info)] = true
		}
		id, _ := node.(*ast.Ident)
		object := info.Uses[id]
		if !check.IsImported(object) {
			continue
		}
		switch name := object.Pkg().Name() + "." + object.Name(); {
		case changed[object]:
			return errors.New("it changes " + name)
		case !isListed(object):
			return errors.New("it uses " + name)
		case isRedirected(object):
			return errors.New("the output of " + name + " has been redirected")
		}
	}
	return nil
}

// targets returns the expressions that a node may change.
func targets(node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			return []ast.Expr{n.X}
		}
	}
	return nil
}

// changes reports whether code may change a variable.
func changes(code ast.Node, v types.Object, info *types.Info) bool {
	for node := range ast.Preorder(code) {
		if slices.ContainsFunc(targets(node), func(e ast.Expr) bool { return rootOf(e, info) == v }) {
			return true
		}
	}
	return false
}

// rootOf returns the variable of which an expression is a part, or nil.
func rootOf(e ast.Expr, info *types.Info) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return info.Uses[e]
	case *ast.IndexExpr:
		return rootOf(e.X, info)
	case *ast.StarExpr:
		return rootOf(e.X, info)
	case *ast.SelectorExpr:
		if info.Selections[e] == nil {
			return info.Uses[e.Sel]
		}
		return rootOf(e.X, info)
	}
	return nil
}

// isRedirected reports whether an object prints, and an earlier cell has sent that output elsewhere.
func isRedirected(object types.Object) bool {
	differs := func(name string, file *os.File) bool {
		now, _ := stdlib.Symbol("os", name)
		return now.Interface() != file
	}
	switch qualified(object) {
	case "fmt.Print", "fmt.Printf", "fmt.Println", "os.Stdout":
		return differs("Stdout", stdout)
	case "os.Stderr":
		return differs("Stderr", stderr)
	}
	if object.Pkg().Path() == "log" {
		stream, _ := stdlib.Stream(stderr)
		return logger().Writer() != stream || logger().Flags()&(log.Lshortfile|log.Llongfile) != 0
	}
	return false
}

var stdout, stderr = os.Stdout, os.Stderr

// logger returns what package log means in a cell.
func logger() *log.Logger {
	f, _ := stdlib.Symbol("log", "Default")
	return f.Interface().(func() *log.Logger)()
}

// qualified returns "path.F" or "path.T.m" for an imported object.
func qualified(object types.Object) string {
	if !check.IsImported(object) {
		return ""
	}
	return object.Pkg().Path() + "." + check.MemberName(object)
}
