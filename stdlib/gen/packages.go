package main

import (
	"go/types"
	"strings"
)

// standard lists the standard packages that a cell can import.
const standard = `
	archive/tar archive/zip bufio bytes cmp
	compress/bzip2 compress/flate compress/gzip compress/zlib
	container/heap container/list container/ring context
	crypto/md5 crypto/rand crypto/sha1 crypto/sha256 crypto/sha512
	encoding encoding/base32 encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json encoding/xml
	errors fmt
	hash hash/adler32 hash/crc32 hash/crc64 hash/fnv hash/maphash html
	image image/color image/color/palette image/draw image/gif image/jpeg image/png
	index/suffixarray io io/fs io/ioutil iter log maps
	math math/big math/bits math/cmplx math/rand math/rand/v2 net net/http net/url
	os os/exec path path/filepath reflect regexp runtime runtime/debug
	slices sort strconv strings sync sync/atomic testing
	text/scanner text/tabwriter text/template time
	unicode unicode/utf16 unicode/utf8 unique`

const (
	library = "searchlab/search"
	native  = "searchlab/stdlib/native"
)

func inLibrary(pkg *types.Package) bool { return strings.HasPrefix(pkg.Path()+"/", library+"/") }

// variesByPlatform reports whether a constant is left to stdlib/platform.go.
func variesByPlatform(c *types.Const) bool {
	switch c.Pkg().Path() {
	case "os":
		return !strings.HasPrefix(c.Name(), "Mode") && !strings.HasPrefix(c.Name(), "SEEK_")
	case "path/filepath", "runtime":
		return true
	}
	return false
}
