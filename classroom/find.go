// Package classroom works on notebook files with no Jupyter: it runs and grades
// them, makes the students' copies, and hands out the course.
package classroom

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"searchlab/ipynb"
)

// Find returns the given files, and the notebooks below the given folders, each once.
func Find(paths []string) ([]string, error) {
	var found []string
	seen := map[string]bool{}
	add := func(file string) {
		if abs, _ := filepath.Abs(file); !seen[abs] {
			seen[abs], found = true, append(found, file)
		}
	}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			add(root)
			continue
		}
		empty := true
		err = walk(os.DirFS(root), ".", func(name string) error {
			if isNotebook(name) {
				empty = false
				add(filepath.Join(root, name))
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", root, err)
		}
		if empty {
			return nil, fmt.Errorf("there is no .ipynb file in %s", root)
		}
	}
	return found, nil
}

func isNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// walk visits all files under root but hidden ones, such as Jupyter's checkpoints, and the debris of a zip made on a Mac.
func walk(files fs.FS, root string, visit func(name string) error) error {
	return fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || err == nil && entry.IsDir():
			return nil
		case err != nil:
			return err
		}
		return visit(name)
	})
}

// Read reads a Go notebook, and returns the file's content too.
func Read(file string) (*ipynb.Notebook, []byte, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, nil, err
	}
	nb, err := ipynb.Parse(data)
	if err == nil && nb.Language != "" && nb.Language != "go" {
		return nil, nil, fmt.Errorf("the notebook's language is %s, not Go", nb.Language)
	}
	return nb, data, err
}
