package classroom

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"searchlab/internal/atomicfile"
	"searchlab/ipynb"
)

// ledgerFile lists the checksums of what was handed out, to tell a stale copy from an edited one.
const ledgerFile = ".searchlab-handout.json"

// A Handout is a set of files for a folder.
type Handout []File

// A File is one file of a handout.
type File struct {
	Name    string
	Content []byte
}

// Collect returns a folder's files. Unless solutions is set, they are the students' copies.
func Collect(files fs.FS, solutions bool) (h Handout, err error) {
	err = walk(files, ".", func(name string) error { return h.add(files, name, !solutions) })
	return h, err
}

// CopyForStudents writes the student copy of a notebook, or of a folder with its
// other files, to another folder. It returns the edited files that it left there.
func CopyForStudents(from, to string) (kept []string, err error) {
	info, err := os.Stat(from)
	if err != nil {
		return nil, err
	}
	var h Handout
	if info.IsDir() {
		if isWithin(to, info) {
			return nil, fmt.Errorf("%s is within %s: the copies need a folder of their own", to, from)
		}
		h, err = Collect(os.DirFS(from), false)
	} else if !isNotebook(from) {
		err = fmt.Errorf("%s is neither an .ipynb file nor a folder", from)
	} else {
		err = h.add(os.DirFS(filepath.Dir(from)), filepath.Base(from), true)
	}
	if err != nil {
		return nil, err
	}
	for _, f := range h {
		if old, err := os.Stat(filepath.Join(to, f.Name)); err == nil && os.SameFile(old, info) {
			return nil, fmt.Errorf("the copy would replace %s itself: give another folder", from)
		}
	}
	if len(h) == 0 {
		return nil, fmt.Errorf("there is no file in %s", from)
	}
	return h.Unpack(to)
}

func isWithin(path string, folder fs.FileInfo) bool {
	for path, _ = filepath.Abs(path); path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, folder) {
			return true
		}
	}
	return false
}

func (h *Handout) add(files fs.FS, name string, strip bool) error {
	content, err := fs.ReadFile(files, name)
	if err == nil && strip {
		content, err = studentFile(name, content)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	*h = append(*h, File{name, content})
	return nil
}

// studentFile refuses a file that is no notebook but holds a solution, such as a backup or a web page made of one.
func studentFile(name string, content []byte) ([]byte, error) {
	if !isNotebook(name) {
		if found := findStray(string(content), !strings.HasSuffix(name, ".md")); found != "" {
			return nil, fmt.Errorf("it holds %q, which only a notebook can lose: move it out of the folder", found)
		}
		return content, nil
	}
	nb, err := ipynb.Parse(content)
	if err != nil {
		return nil, err
	}
	if err := studentCopy(nb); err != nil {
		return nil, err
	}
	return nb.Bytes(), nil
}

// Unpack writes the files to dir. It replaces a file only if that is still as an
// earlier Unpack left it and would lose no solution, and returns the names of the others that differ.
func (h Handout) Unpack(dir string) (kept []string, err error) {
	sum := func(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
	var ledger map[string]string
	if data, err := os.ReadFile(filepath.Join(dir, ledgerFile)); err != nil || json.Unmarshal(data, &ledger) != nil || ledger == nil {
		ledger = map[string]string{} // then every file counts as edited
	}
	for _, f := range h {
		path := filepath.Join(dir, f.Name)
		old, err := os.ReadFile(path)
		switch {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case err == nil && sum(old) == sum(f.Content):
		case err == nil && (sum(old) != ledger[f.Name] || strayMarker.Match(old) && !strayMarker.Match(f.Content)):
			kept = append(kept, f.Name)
			continue
		default:
			if err := atomicfile.Write(path, f.Content, 0o644); err != nil {
				return nil, err
			}
		}
		ledger[f.Name] = sum(f.Content)
	}
	data, err := json.MarshalIndent(ledger, "", " ")
	if err != nil {
		return nil, err
	}
	return kept, atomicfile.Write(filepath.Join(dir, ledgerFile), data, 0o644)
}
