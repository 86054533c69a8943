package compile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestUnusableToolchains(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins for go are shell scripts")
	}
	for script, want := range map[string]string{
		"":                                     "no go command",
		"echo oops >&2; exit 1":                "does not work: oops",
		"echo hello":                           "does not say which release",
		"echo go1.19.2; echo; echo /; echo /x": "is go1.19.2, and the kernel needs go1.",
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		if script != "" {
			if err := os.WriteFile(filepath.Join(dir, "go"), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		if err := WarmUp(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", script, err, want)
		}
	}
}

func TestDamagedArchivesAreNotUsed(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{indexFile: "math/bits 3\n", "math+bits.a": "abc"} {
		if err := writeFile(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	if readArchives(dir)["math/bits"] == "" {
		t.Error("a whole set was not found")
	}
	if err := os.Truncate(filepath.Join(dir, "math+bits.a"), 1); err != nil || readArchives(dir) != nil {
		t.Errorf("a damaged set was found (%v)", err)
	}
}

func readyBuilder(t testing.TB) *Builder {
	b := new(Builder)
	t.Cleanup(func() {
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	if err := b.Ready(context.Background(), true); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestScratchIsPrivateAndGoesWithItsOwner(t *testing.T) {
	s, err := newScratch()
	if err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(s.dir); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
	_ = s.leash.Close() // as the owner's death does
	_ = s.janitor.Wait()
	if _, err := os.Stat(s.dir); !os.IsNotExist(err) {
		t.Errorf("%s is still there", s.dir)
	}
}

func BenchmarkBuild(b *testing.B) {
	builder := readyBuilder(b)
	for name, imports := range map[string]string{"runtime": "", "library": `; import _ "searchlab/search/show"`} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				source := fmt.Sprintf(`package main; import "searchlab/kernel/compile/child"%s
					func main() { child.Main(&child.Program{Cell: func() { child.Println(%d) }}) }`, imports, i)
				if _, err := builder.Build(b.Context(), source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
