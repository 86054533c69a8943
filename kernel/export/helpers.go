package export

import (
	"path"
	"regexp"
	"strings"
)

// helpers holds what the program adds to the cells. A package's path stands in braces.
var helpers = map[string]string{
	"runCell": `// cellNumber is the cell that is running.
var cellNumber int

// runCell runs a cell. As in a notebook, a panic ends only that cell.
func runCell(number int, cell func()) {
	defer func() {
		if p := recover(); p != nil {
			{fmt}.Fprintf({os}.Stderr, "cell %d: panic: %v\n", number, p)
		}
	}()
	cellNumber = number
	cell()
}`,
	"display": `// display prints the plain text of a cell's last expression.
func display(values ...any) {
	var texts []string
	for _, value := range values {
		if shown := {searchlab/search/show}.Render(value); shown != nil {
			texts = append(texts, shown["text/plain"])
		}
	}
	if texts != nil {
		{fmt}.Println({strings}.TrimSuffix({strings}.Join(texts, " "), "\n"))
	}
}`,
	"displayCall": `// displayCall displays the results of a call, less a nil error.
func displayCall(values ...any) {
	if last := len(values) - 1; values[last] == nil {
		values = values[:last]
	}
	display(values...)
}`,
}

var helperPackage = regexp.MustCompile(`\{[a-z/]+\}\.`)

// qualify spells the packages in a helper's text.
func (n *notebook) qualify(source string) string {
	return helperPackage.ReplaceAllStringFunc(source, func(match string) string {
		importPath := strings.Trim(match, "{}.")
		return n.names.pkg(importPath, path.Base(importPath)) + "."
	})
}
