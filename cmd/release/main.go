// Release builds the archives that users download. Run it at the root of the repository:
//
//	go run ./cmd/release [-out dist] [linux/amd64 ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"searchlab"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	if flag.NArg() > 0 {
		platforms = flag.Args()
	}
	if err := os.MkdirAll(*out, 0o755); err != nil {
		log.Fatal(err)
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		name, archive, err := build(platform)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, name), archive, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", platform, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(*out, name))
	}
	if err := os.WriteFile(filepath.Join(*out, "SHA256SUMS"), sums.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// build returns a platform's archive: one folder with the command, the manual and the licences.
func build(platform string) (name string, archive []byte, err error) {
	system, arch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("want a platform such as linux/amd64")
	}
	stage, err := os.MkdirTemp("", "searchlab-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	name = fmt.Sprintf("searchlab-%s-%s-%s", searchlab.Version, system, arch)
	dir := filepath.Join(stage, name)

	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir+"/", "./cmd/searchlab")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := cmd.Run(); err != nil {
		return "", nil, err
	}
	if err := addPapers(dir); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = packZip(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = packTar(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// addPapers adds the manual, and the licence of each module in the command.
func addPapers(dir string) error {
	modules, err := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}go {{.Root}}{{end}}", "./cmd/searchlab").Output()
	if err != nil {
		return err
	}
	var licences bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(modules)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		text, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if err != nil {
			return err
		}
		fmt.Fprintf(&licences, "==== %s\n\n%s\n", module, text)
	}
	err = errors.Join(os.WriteFile(filepath.Join(dir, "THIRD-PARTY-LICENSES"), licences.Bytes(), 0o644), os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")))
	for _, name := range []string{"README.md", "LICENSE"} {
		text, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, name), text, 0o644))
	}
	return err
}

func packZip(files fs.FS) ([]byte, error) {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	err := errors.Join(w.AddFS(files), w.Close())
	return buf.Bytes(), err
}

func packTar(files fs.FS) ([]byte, error) {
	var buf bytes.Buffer
	compressed := gzip.NewWriter(&buf)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return buf.Bytes(), err
}
