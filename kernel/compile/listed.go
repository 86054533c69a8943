package compile

import (
	"go/types"
	"maps"
	"slices"
	"strings"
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
	"context":         "Background TODO WithCancel WithDeadline WithTimeout",
	"encoding/base64": "*",
	"encoding/binary": "*",
	"encoding/csv":    "*",
	"encoding/hex":    "*",
	"encoding/json":   "*",
	"errors":          "*",
	"fmt":             "* -Scan -Scanf -Scanln",
	"hash":            "",
	"hash/crc32":      "*",
	"hash/fnv":        "*",
	"hash/maphash":    "*",
	"image":           "* -RegisterFormat -Decode -DecodeConfig",
	"image/color":     "*",
	"image/draw":      "*",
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
	"reflect":         "DeepEqual",
	"regexp":          "*",
	"runtime":         "GC Gosched KeepAlive NumCPU ReadMemStats",
	"slices":          "*",
	"sort":            "*",
	"strconv":         "*",
	"strings":         "*",
	"sync":            "*",
	"sync/atomic":     "*",
	"text/tabwriter":  "*",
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
