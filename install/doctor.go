package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Doctor looks for the usual faults of a set-up.
type Doctor struct {
	// Place is where the kernel is expected, if Jupyter does not find one elsewhere.
	Place Place
	// Version is what "searchlab version" prints for this build.
	Version string
	// RunCell runs a small cell with the given searchlab command.
	RunCell func(ctx context.Context, command string) error
	// Compiler returns the Go release that compiles heavy cells, and whether it is warmed up.
	Compiler func(ctx context.Context) (release string, warm bool, err error)

	out    io.Writer
	faults int
}

// Examine prints one line a check, with the cure for each fault, and returns the number of faults.
func (d Doctor) Examine(ctx context.Context, out io.Writer) (faults int) {
	d.out = out
	if command := d.checkKernel(d.checkJupyter()); command != "" {
		if err := d.RunCell(ctx, command); err != nil {
			d.fault("a cell does not run: %v", err)
		} else {
			d.say("ok", "a cell runs")
		}
	}
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err != nil {
		d.fault("the kernel cannot listen on 127.0.0.1: %v", err)
	} else if err := listener.Close(); err == nil {
		d.say("ok", "the kernel can listen on 127.0.0.1")
	}
	if dir, err := os.MkdirTemp("", "searchlab"); err != nil {
		d.fault("temporary files cannot be written: %v. Set TMPDIR to a folder of yours.", err)
	} else {
		_ = os.Remove(dir)
	}
	switch release, warm, err := d.Compiler(ctx); {
	case err != nil:
		d.say("note", "heavy cells will be interpreted, which is slower: %v", err)
	case !warm:
		d.say("note", "%s compiles heavy cells, after a first warm-up. `searchlab install` does that now.", release)
	default:
		d.say("ok", "%s compiles heavy cells", release)
	}
	return d.faults
}

func (d *Doctor) say(verdict, format string, args ...any) {
	_, _ = fmt.Fprintf(d.out, "%-6s %s\n", verdict, fmt.Sprintf(format, args...))
}

func (d *Doctor) fault(format string, args ...any) {
	d.faults++
	d.say("FAULT", format, args...)
}

// checkJupyter returns the folders in which Jupyter looks for kernels, in its order.
func (d *Doctor) checkJupyter() (folders []string) {
	lab, version := d.Place.findLab()
	jupyter := "jupyter"
	if lab == "" {
		d.say("note", "no working JupyterLab was found. `searchlab lab` installs one.")
	} else {
		d.say("ok", "JupyterLab %s is %s", version, lab)
		jupyter = filepath.Join(filepath.Dir(lab), executable(jupyter))
	}
	var paths struct{ Data []string }
	if out, err := exec.Command(jupyter, "--paths", "--json").Output(); err != nil || json.Unmarshal(out, &paths) != nil {
		return []string{d.Place.JupyterData}
	}
	if d.Place.IsRegistered() && !slices.ContainsFunc(paths.Data, d.Place.isJupyterData) {
		d.fault("Jupyter does not look in %s. Start it with `searchlab lab`, or add that folder to JUPYTER_PATH.", d.Place.JupyterData)
		return append(paths.Data, d.Place.JupyterData)
	}
	return paths.Data
}

func (p Place) isJupyterData(folder string) bool {
	a, errA := os.Stat(folder)
	b, errB := os.Stat(p.JupyterData)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

// checkKernel returns the command that Jupyter would start, if that works.
func (d *Doctor) checkKernel(folders []string) string {
	var found []string
	for _, folder := range folders {
		if file := (Place{JupyterData: folder}).specFile(); exists(file) && !slices.Contains(found, file) {
			found = append(found, file)
		}
	}
	if len(found) == 0 {
		d.fault("the kernel is not registered. Run `searchlab install`.")
		return ""
	}
	for _, hidden := range found[1:] {
		d.say("note", "%s is hidden by %s", hidden, found[0])
	}
	command, version, err := registeredCommand(found[0])
	switch {
	case err != nil:
		d.fault("%s: %v. Run `searchlab install` again.", found[0], err)
		return ""
	case version != d.Version:
		d.fault("the registered kernel is %q, and this command is %q. Run `searchlab install` again.", version, d.Version)
		return ""
	}
	d.say("ok", "%s starts %s", found[0], command)
	return command
}

func registeredCommand(specFile string) (command, version string, err error) {
	data, err := os.ReadFile(specFile)
	if err != nil {
		return "", "", err
	}
	var spec struct{ Argv []string }
	if err := json.Unmarshal(data, &spec); err != nil {
		return "", "", fmt.Errorf("it is damaged: %w", err)
	}
	if len(spec.Argv) == 0 {
		return "", "", errors.New("it names no command")
	}
	out, err := exec.Command(spec.Argv[0], "version").Output()
	if err != nil {
		return "", "", fmt.Errorf("its command does not start: %w", err)
	}
	return spec.Argv[0], strings.TrimSpace(string(out)), nil
}
