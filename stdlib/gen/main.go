// Command gen writes the packages under stdlib/bind. It runs in stdlib/, and
// imports nothing that it writes, so stale output cannot stop it.
//
// The output depends only on exported API, which is the same in every patch
// release of Go and, for the chosen packages, on every operating system.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if a file is stale")
	flag.Parse()
	files, err := generate()
	if err == nil {
		err = update(files, *check)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

// generate returns the contents of every generated file, by path.
func generate() (map[string][]byte, error) {
	loaded, err := load(append(strings.Fields(standard), native, library+"/..."))
	if err != nil {
		return nil, err
	}
	api := newAPI(loaded)
	files := map[string][]byte{}
	for _, pkg := range loaded {
		dir, declarations := "library", ""
		if !inLibrary(pkg) {
			shimmed, err := shimmedNames(pkg.Path())
			if err != nil {
				return nil, err
			}
			dir, declarations = "std", api.declarations(pkg, shimmed)
		}
		name := strings.ReplaceAll(strings.TrimPrefix(pkg.Path(), "searchlab/"), "/", "-") + ".go"
		if files[filepath.Join("bind", dir, name)], err = api.bindings(pkg, dir, declarations); err != nil {
			return nil, fmt.Errorf("%s: %w", pkg.Path(), err)
		}
	}
	return files, nil
}

func load(patterns []string) ([]*types.Package, error) {
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.NeedName | packages.NeedTypes,
		Env:  append(os.Environ(), "GOOS=linux", "GOARCH=amd64"),
	}, patterns...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the packages to bind do not compile")
	}
	var importable []*types.Package
	for _, pkg := range loaded {
		if pkg.Name != "main" && !strings.Contains(pkg.PkgPath+"/", "/internal/") && pkg.Types.Scope().Len() > 0 {
			importable = append(importable, pkg.Types)
		}
	}
	return importable, nil
}

// update makes the generated directories hold exactly the given files.
func update(files map[string][]byte, onlyCheck bool) error {
	present, err := filepath.Glob(filepath.Join("bind", "*", "*.go"))
	if err != nil {
		return err
	}
	for _, path := range present {
		if _, wanted := files[path]; !wanted {
			files[path] = nil
		}
	}
	var failures []error
	for path, want := range files {
		have, _ := os.ReadFile(path) // a missing file differs like any other
		switch {
		case bytes.Equal(bytes.ReplaceAll(have, []byte("\r\n"), []byte("\n")), want):
		case onlyCheck:
			failures = append(failures, fmt.Errorf("stdlib/%s is stale: run go generate ./stdlib", path))
		case want == nil:
			failures = append(failures, os.Remove(path))
		default:
			failures = append(failures, os.WriteFile(path, want, 0o644))
		}
	}
	return errors.Join(failures...)
}
