package classroom

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/ipynb"
)

// A lesson is the lecturer's notebook, ready to take a student's answers.
type lesson struct {
	file      string
	cells     []*ipynb.Cell
	handedOut []string                // each cell's source in the students' copy, squeezed
	outlines  map[*ipynb.Cell]outline // of each cell
	needed    map[string]bool         // the names that its checks use, and that are not the student's
	data      Handout                 // the files that its cells may read
	dir       string                  // the notebook's place among those
}

// readLessons reads a notebook, or those in a folder. Their data is the folder's
// other files or, for a lone notebook, those beside it that it names.
func readLessons(from string) (lessons []*lesson, err error) {
	files, err := Find([]string{from})
	if err != nil {
		return nil, err
	}
	root, alone := from, files[0] == from
	if alone {
		root = filepath.Dir(from)
	}
	for _, file := range files {
		l, err := readLesson(root, file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		lessons = append(lessons, l)
	}
	entries, err := os.ReadDir(root)
	var data Handout
	for _, entry := range entries {
		if name := entry.Name(); err == nil && (!alone || lessons[0].names(name)) {
			err = walk(os.DirFS(root), name, func(name string) error { return data.addData(os.DirFS(root), name) })
		}
	}
	for _, l := range lessons {
		l.data = data
	}
	return lessons, err
}

func readLesson(root, file string) (*lesson, error) {
	nb, _, err := Read(file)
	if err != nil {
		return nil, err
	}
	l := &lesson{file: file, cells: nb.Cells, outlines: map[*ipynb.Cell]outline{}}
	for i, c := range nb.Cells {
		source, err := studentSource(c)
		if err != nil {
			return nil, fmt.Errorf("cell %d: %w", i+1, err)
		}
		l.handedOut = append(l.handedOut, squeeze(source))
		l.outlines[c] = outlineOf(c.Source())
	}
	l.needed = l.checksNeed()
	l.dir, err = filepath.Rel(root, filepath.Dir(file))
	return l, err
}

// names reports whether a string in the lesson's code starts with the name of a file or folder.
func (l *lesson) names(name string) bool {
	return slices.ContainsFunc(l.cells, func(c *ipynb.Cell) bool {
		return c.IsCode() && strings.Contains(strings.NewReplacer("`", `"`, `"./`, `"`).Replace(c.Source()), `"`+name)
	})
}

func (h *Handout) addData(files fs.FS, name string) error {
	if isNotebook(name) {
		return nil
	}
	return h.add(files, name, false)
}

// lessonFor returns the lesson of the submission's name or, failing one, that with the most cells in common.
func lessonFor(file string, nb *ipynb.Notebook, lessons []*lesson) (*lesson, error) {
	if named := slices.DeleteFunc(slices.Clone(lessons), func(l *lesson) bool { return !sameName(l.file, file) }); len(named) > 0 {
		lessons = named
	}
	var best []*lesson
	most := 0
	for _, l := range lessons {
		common := 0
		for _, c := range nb.Cells {
			if text := squeeze(c.Source()); text != "" && slices.Contains(l.handedOut, text) {
				common++
			}
		}
		if common > most {
			best, most = nil, common
		}
		if common == most {
			best = append(best, l)
		}
	}
	if len(best) > 1 {
		return nil, errors.New("neither its name nor its cells tell which lesson it answers")
	}
	return best[0], nil
}

func sameName(a, b string) bool { return strings.EqualFold(filepath.Base(a), filepath.Base(b)) }

// squeeze removes the spaces and line ends, which editors change.
func squeeze(source string) string { return strings.Join(strings.Fields(source), "") }

// merge returns the lesson's cells with the student's in place of the solutions. A cell that the student added
// follows its neighbour above. One that the student gave new definitions comes before the lesson's version.
// The numbers are those that Run All gives the cells in the submission.
func (l *lesson) merge(nb *ipynb.Notebook) (merged []*ipynb.Cell, numbers numbering) {
	// gaps[i] holds the student's cells that go before the lesson's cell i.
	gaps := make([][]*ipynb.Cell, len(l.cells)+1)
	next := 0
	numbers = numberCells(nb.Cells)
	for _, c := range nb.Cells {
		i := l.find(c, next)
		if i < 0 {
			gaps[next] = append(gaps[next], c)
			continue
		}
		numbers[l.cells[i]] = numbers[c]
		if next = i + 1; hasSolution(l.cells[i]) || addsNames(c, l.outlines[l.cells[i]]) {
			gaps[i] = append(gaps[i], c)
		}
	}
	for i, c := range l.cells {
		if merged = append(merged, gaps[i]...); !hasSolution(c) {
			merged = append(merged, c)
		}
	}
	return append(merged, gaps[len(l.cells)]...), numbers
}

func addsNames(edited *ipynb.Cell, original outline) bool {
	now, before := outlineOf(edited.Source()).defined(), original.defined()
	return slices.ContainsFunc(now, func(name string) bool { return !slices.Contains(before, name) })
}

// find returns the index of the lesson's cell that a student's cell stems from, or -1.
// Some editors lose the IDs, so the same text will do, the first from a given index on.
func (l *lesson) find(c *ipynb.Cell, from int) int {
	if i := slices.IndexFunc(l.cells, func(own *ipynb.Cell) bool { return own.ID() == c.ID() }); i >= 0 && c.ID() != "" {
		return i
	}
	text := squeeze(c.Source())
	if i := slices.Index(l.handedOut[from:], text); i >= 0 && text != "" {
		return from + i
	}
	return -1
}
