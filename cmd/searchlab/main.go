// Searchlab is a Jupyter kernel for state-space search in Go, and the tools around it.
// Run "searchlab help" for the commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"searchlab"
)

type command struct {
	name, arguments, summary string
	run                      func(*invocation) error
}

// A command with no summary is for searchlab itself and install.sh.
var commands = []command{
	{"install", "[--user | --sys-prefix | --prefix DIR]", "register the kernel with Jupyter", installCommand},
	{"lab", "[FOLDER] [-- JUPYTER-FLAGS]", "open JupyterLab on the course, installing what is missing", labCommand},
	{"notebooks", "[--solutions] [FOLDER]", "unpack the course, keeping edited files", notebooksCommand},
	{"run", "[FLAGS] NOTEBOOK-OR-FOLDER...", "run notebooks, save their output and check the exercises", runCommand},
	{"student", "NOTEBOOK-OR-FOLDER TO-FOLDER", "make the students' copies, without solutions", studentCommand},
	{"export", "NOTEBOOK TO-FOLDER", "turn a notebook into a Go module that prints the same results", exportCommand},
	{"doctor", "", "look for faults in the set-up", doctorCommand},
	{"uninstall", "[--user | --sys-prefix | --prefix DIR]", "remove the kernel, and keep the notebooks", uninstallCommand},
	{"version", "", "print the version", versionCommand},
	{"kernel", "CONNECTION-FILE", "be the kernel (Jupyter runs this)", kernelCommand},
	{"worker", "", "", workerCommand},
	{"where", "", "", whereCommand},
	{"warm-up", "", "", warmUpCommand},
}

// errReported is a failure that the command's output has already explained.
var errReported = errors.New("failed")

func main() {
	log.SetFlags(0)
	log.SetPrefix("searchlab: ")
	if len(os.Args) < 2 {
		fmt.Fprint(os.Stderr, usage())
		os.Exit(2)
	}
	name, args := os.Args[1], os.Args[2:]
	switch name {
	case "--version":
		name = "version"
	case "help", "--help", "-h":
		if len(args) == 0 {
			fmt.Print(usage())
			return
		}
		name, args = args[0], []string{"--help"}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if i < 0 {
		log.Printf("there is no command %q\n\n%s", name, usage())
		os.Exit(2)
	}
	err := commands[i].run(newInvocation(commands[i], args))
	if err != nil && !errors.Is(err, errReported) {
		log.Print(err)
	}
	if err != nil {
		os.Exit(1)
	}
}

func usage() string {
	var text strings.Builder
	text.WriteString("usage: searchlab COMMAND [--help]\n\n")
	for _, c := range commands {
		if c.summary != "" {
			fmt.Fprintf(&text, "  %-10s %s\n", c.name, c.summary)
		}
	}
	return text.String()
}

// An invocation is a command's flags and arguments.
type invocation struct {
	*flag.FlagSet
	args []string
}

func newInvocation(c command, args []string) *invocation {
	flags := flag.NewFlagSet(c.name, flag.ExitOnError)
	flags.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: searchlab %s %s\n%s\n", c.name, c.arguments, c.summary)
		flags.PrintDefaults()
	}
	return &invocation{flags, args}
}

// parse reads the flags, wherever they stand, and returns the other arguments.
// It exits unless there are between least and most of those.
func (in *invocation) parse(least, most int) (operands []string) {
	for rest := in.args; len(rest) > 0; {
		_ = in.Parse(rest) // exits on a fault
		if rest = in.Args(); len(rest) > 0 {
			operands, rest = append(operands, rest[0]), rest[1:]
		}
	}
	if len(operands) < least || len(operands) > most {
		if len(operands) < least {
			log.Print("an argument is missing")
		} else {
			log.Printf("%q is one argument too many", operands[most])
		}
		in.Usage()
		os.Exit(2)
	}
	return operands
}

func versionLine() string {
	return fmt.Sprintf("searchlab %s (%s, %s/%s)", searchlab.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand(in *invocation) error {
	in.parse(0, 0)
	fmt.Println(versionLine())
	return nil
}
