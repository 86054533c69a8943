// Package install puts searchlab where Jupyter finds it, takes it away again,
// finds or sets up JupyterLab, and diagnoses a set-up.
package install

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Place says where an installation's files are. Its paths are absolute.
type Place struct {
	Command     string // the executable
	JupyterData string // the folder that holds kernels/searchlab
	Data        string // what searchlab keeps for itself
}

// Spec returns the folder of the kernel's description.
func (p Place) Spec() string { return filepath.Join(p.JupyterData, "kernels", "searchlab") }

// IsRegistered reports whether the kernel's description is there.
func (p Place) IsRegistered() bool { return exists(p.specFile()) }

// Prefix returns the place under a folder such as /usr/local.
func Prefix(dir string) (Place, error) {
	dir, err := filepath.Abs(dir)
	return Place{
		Command:     filepath.Join(dir, "bin", executable("searchlab")),
		JupyterData: filepath.Join(dir, "share", "jupyter"),
		Data:        filepath.Join(dir, "share", "searchlab"),
	}, err
}

// SysPrefix returns the place in the environment of the Python on the PATH.
func SysPrefix() (Place, error) {
	python, err := findPython()
	if err != nil {
		return Place{}, err
	}
	out, err := exec.Command(python, "-X", "utf8", "-c", "import sys; print(sys.prefix)").Output()
	if err != nil {
		return Place{}, fmt.Errorf("%s does not say where its environment is: %w", python, err)
	}
	return Prefix(strings.TrimRight(string(out), "\r\n"))
}

// User returns the place that every Jupyter of this user searches. It follows jupyter_core.paths.
func User() (Place, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Place{}, err
	}
	p, err := Prefix(filepath.Join(home, ".local"))
	if err != nil {
		return p, err
	}
	platformDirs := jupyterFlag("JUPYTER_PLATFORM_DIRS")
	switch {
	case runtime.GOOS == "darwin" && platformDirs:
		p.JupyterData = filepath.Join(home, "Library", "Application Support", "Jupyter")
	case runtime.GOOS == "darwin":
		p.JupyterData = filepath.Join(home, "Library", "Jupyter")
	case runtime.GOOS == "windows" && platformDirs:
		p.JupyterData = filepath.Join(os.Getenv("LOCALAPPDATA"), "Jupyter")
	case runtime.GOOS == "windows":
		p.JupyterData = filepath.Join(os.Getenv("APPDATA"), "jupyter")
	case os.Getenv("XDG_DATA_HOME") != "":
		p.JupyterData = filepath.Join(os.Getenv("XDG_DATA_HOME"), "jupyter")
	}
	p.JupyterData, err = filepath.Abs(cmp.Or(os.Getenv("JUPYTER_DATA_DIR"), p.JupyterData))
	return p, err
}

// Own returns the place of the running command, if it was installed under a prefix.
func Own() (Place, bool) {
	command, err := os.Executable()
	if err != nil {
		return Place{}, false
	}
	p, err := Prefix(filepath.Dir(filepath.Dir(command)))
	return p, err == nil && p.Command == command && p.IsRegistered()
}

func jupyterFlag(name string) bool {
	value, set := os.LookupEnv(name)
	return set && !slices.Contains([]string{"no", "n", "false", "off", "0", "0.0"}, strings.ToLower(value))
}

func findPython() (string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 is often only an advertisement
		names = []string{"python", "py"}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("there is no Python on the PATH")
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
