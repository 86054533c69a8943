package puzzles

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	largestSide = 4096     // rows or columns of any board
	largestFile = 64 << 20 // bytes
)

func mistake(format string, args ...any) error { return fmt.Errorf("puzzles: "+format, args...) }

// must is for puzzles typed into a program, where a mistake is the program's.
func must[T any](value T, err error) T {
	if err != nil {
		panic(mistake("%w", err))
	}
	return value
}

// read parses a file, and names it in any error.
func read[T any](path string, parse func(string) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	switch text := string(data); {
	case err != nil:
		return value, err
	case len(data) > largestFile:
		err = fmt.Errorf("the file is larger than %d MiB", largestFile>>20)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		err = fmt.Errorf("the file is not UTF-8 text; save it in that encoding")
	default:
		value, err = parse(text)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, err
}

const markdownFence = "\x60\x60\x60"

// lines splits text at any kind of line ending. Line n is at index n-1.
// Markdown's fences and Excel's "sep=" line become empty.
func lines(text string) []string {
	for _, change := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\ufeff", ""}, {"\u00a0", " "}} {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	all := strings.Split(text, "\n")
	for i, line := range all {
		if strings.HasPrefix(line, markdownFence) || i == 0 && strings.HasPrefix(line, "sep=") {
			all[i] = ""
		}
	}
	return all
}

// uncommented cuts off a comment, which begins with # at the start or after a space.
func uncommented(line string) string {
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t') {
			return line[:i]
		}
	}
	return line
}

// cellsOf splits a line that a spreadsheet saved, or returns nil for any other.
func cellsOf(line string) []string {
	inner := strings.Trim(line, "\t")
	for _, separator := range []byte("\t;,") {
		if strings.IndexByte(inner, separator) >= 0 {
			return splitCells(line, separator)
		}
	}
	return nil
}

// splitCells splits at separators outside quotes, and trims the cells.
func splitCells(line string, separator byte) []string {
	cells, start, quoted := make([]string, 0, 3), 0, false
	for i := 0; i <= len(line); i++ {
		if i == len(line) || !quoted && line[i] == separator {
			cells = append(cells, strings.Trim(line[start:i], "\" \t"))
			start = i + 1
		} else if line[i] == '"' {
			quoted = !quoted
		}
	}
	return cells
}

// blank tells whether a line holds nothing but a spreadsheet's separators.
func blank(line string) bool { return strings.Trim(line, " \t,;\"") == "" }

// countsFrom returns 0 or 1 if so many texts count up from that, and otherwise -1.
func countsFrom(count int, text func(i int) string) int {
	if count < 2 {
		return -1
	}
	first := slices.Index([]string{"0", "1"}, text(0))
	for i := range count {
		if first < 0 || text(i) != strconv.Itoa(first+i) {
			return -1
		}
	}
	return first
}

func abs(n int) int { return max(n, -n) }
