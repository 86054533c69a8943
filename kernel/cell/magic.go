package cell

import "strings"

// A Magic is a command on one of a cell's first lines, such as "%forget max".
type Magic struct {
	Name      string
	Arguments []string
	Line      int // from 1
}

// CutMagics returns the commands that a source starts with, and the source with
// spaces in their place, so that every offset stays the same.
func CutMagics(source string) (magics []Magic, code string) {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		text, _, _ := strings.Cut(line, "//")
		words := strings.Fields(text)
		if len(words) == 0 {
			continue
		}
		if !strings.HasPrefix(words[0], "%") {
			break
		}
		magics, lines[i] = append(magics, Magic{words[0], words[1:], i + 1}), strings.Repeat(" ", len(line))
	}
	return magics, strings.Join(lines, "\n")
}
