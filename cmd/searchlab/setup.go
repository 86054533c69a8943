package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"searchlab/install"
	"searchlab/kernel/cell"
	"searchlab/kernel/compile"
	"searchlab/search/frontend"
)

// parsePlace reads the flags that choose a place, and at most the given number of operands.
// With no flag, the place is where this command is installed, or else the user's.
func parsePlace(in *invocation, most int) (place install.Place, operands []string, err error) {
	user := in.Bool("user", false, "for every Jupyter of this user")
	sysPrefix := in.Bool("sys-prefix", false, "in the environment of the Python on the PATH")
	prefix := in.String("prefix", "", "in `DIR`/bin and DIR/share")
	operands = in.parse(0, most)
	own, installed := install.Own()
	switch {
	case in.NFlag() > 1:
		err = errors.New("give only one of --user, --sys-prefix and --prefix")
	case *sysPrefix:
		place, err = install.SysPrefix()
	case *prefix != "":
		place, err = install.Prefix(*prefix)
	case in.NFlag() == 1 && !*user:
		err = errors.New("--prefix needs a folder")
	case installed && !*user:
		place = own
	default:
		place, err = install.User()
	}
	return place, operands, err
}

func installCommand(in *invocation) error {
	place, _, err := parsePlace(in, 0)
	if err != nil {
		return err
	}
	return installAt(place)
}

func installAt(place install.Place) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if err := place.Install(self); err != nil {
		return err
	}
	fmt.Printf("Installed %s\nRegistered the kernel searchlab in %s\n", place.Command, place.Spec())
	if onPath, _ := exec.LookPath("searchlab"); onPath != place.Command {
		fmt.Printf("To run it as `searchlab`, put %s first on your PATH.\n", filepath.Dir(place.Command))
	}
	// The installed command warms up, since its location decides where the result goes.
	return attached(exec.Command(place.Command, "warm-up")).Run()
}

func whereCommand(in *invocation) error {
	place, _, err := parsePlace(in, 0)
	if err == nil {
		fmt.Println(place.Command)
	}
	return err
}

func warmUpCommand(*invocation) error {
	ctx, stop := interruptible()
	defer stop()
	if _, warm, err := compile.Status(ctx); err == nil && !warm {
		fmt.Println("Preparing the compiler for heavy cells.")
	}
	if err := compile.WarmUp(ctx); err != nil {
		fmt.Println("Heavy cells will be interpreted, which is slower:", err)
	}
	return nil
}

func uninstallCommand(in *invocation) error {
	place, _, err := parsePlace(in, 0)
	if err != nil {
		return err
	}
	if self, _ := os.Executable(); self == place.Command {
		err = compile.RemoveCache() // which may be outside the place
	}
	if err := errors.Join(err, place.Uninstall()); err != nil {
		return err
	}
	fmt.Printf("Removed %s and %s\n", place.Command, place.Spec())
	return nil
}

func labCommand(in *invocation) error {
	var forJupyter []string
	if i := slices.Index(in.args, "--"); i >= 0 {
		in.args, forJupyter = in.args[:i], in.args[i+1:]
	}
	place, operands, err := parsePlace(in, 1)
	if err != nil {
		return err
	}
	if self, _ := os.Executable(); self != place.Command || !place.IsRegistered() {
		if err := installAt(place); err != nil {
			return err
		}
	}
	folder, err := unpackCourse(operands, false)
	if err != nil {
		return err
	}
	lab, err := place.Lab(folder, forJupyter, os.Stderr)
	if err != nil {
		return err
	}
	// The terminal sends Ctrl-C to JupyterLab itself, which asks before it quits.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if err := attached(lab).Start(); err != nil {
		return err
	}
	go func() {
		for s := range signals {
			if s != os.Interrupt {
				_ = lab.Process.Signal(s)
			}
		}
	}()
	return lab.Wait()
}

func doctorCommand(in *invocation) error {
	place, _, err := parsePlace(in, 0)
	if err != nil {
		return err
	}
	fmt.Println(versionLine())
	doctor := install.Doctor{Place: place, Version: versionLine(), RunCell: runTrialCell, Compiler: compile.Status}
	if doctor.Examine(context.Background(), os.Stdout) > 0 {
		return errReported
	}
	return nil
}

func runTrialCell(ctx context.Context, command string) error {
	engine, err := startWorker(command, "")
	if err != nil {
		return err
	}
	result, err := engine.Execute(ctx, cell.Cell{Source: "6 * 7", Number: 1}, frontend.Terminal)
	if err == nil && result["text/plain"] != "42" {
		err = fmt.Errorf("6 * 7 gave %q", result["text/plain"])
	}
	return errors.Join(err, engine.Close())
}

func attached(cmd *exec.Cmd) *exec.Cmd {
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd
}

func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
