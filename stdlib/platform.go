package stdlib

import (
	"fmt"
	"os"
	"runtime"
)

// platformConstants declares the constants that differ between operating
// systems, which the generated declarations leave out.
func platformConstants(path string) string {
	switch path {
	case "os":
		return fmt.Sprintf(`const PathSeparator, PathListSeparator, DevNull = %q, %q, %q
const O_RDONLY, O_WRONLY, O_RDWR, O_APPEND, O_CREATE, O_EXCL, O_SYNC, O_TRUNC int = %d, %d, %d, %d, %d, %d, %d, %d`,
			os.PathSeparator, os.PathListSeparator, os.DevNull,
			os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_APPEND, os.O_CREATE, os.O_EXCL, os.O_SYNC, os.O_TRUNC)
	case "path/filepath":
		return fmt.Sprintf("const Separator, ListSeparator = %q, %q", os.PathSeparator, os.PathListSeparator)
	case "runtime":
		return fmt.Sprintf("const GOOS, GOARCH string = %q, %q\nconst Compiler = %q", runtime.GOOS, runtime.GOARCH, runtime.Compiler)
	}
	return ""
}
