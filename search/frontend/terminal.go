package frontend

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
)

// Terminal is the front end of an ordinary program: it prints the plain text
// of every output, and reads standard input.
var Terminal Frontend = terminal{}

type terminal struct{}

var stdin = sync.OnceValue(func() *bufio.Reader { return bufio.NewReader(os.Stdin) })

func (terminal) Stdout() io.Writer { return os.Stdout }
func (terminal) Stderr() io.Writer { return os.Stderr }

func (terminal) Display(b Bundle, _ string) {
	fmt.Println(strings.TrimSuffix(b["text/plain"], "\n"))
}

func (t terminal) Update(b Bundle, id string) { t.Display(b, id) }

func (terminal) Input(prompt string) (string, error) {
	fmt.Print(prompt)
	line, err := stdin().ReadString('\n')
	if line == "" {
		return "", err
	}
	return strings.TrimRight(line, "\r\n"), nil
}
