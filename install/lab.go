package install

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const labRequirement = "jupyterlab>=4"

func (p Place) labEnvironment() string { return filepath.Join(p.Data, "lab") }

// programIn returns the path of a program in a Python environment.
func programIn(environment, name string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(environment, "Scripts", executable(name))
	}
	return filepath.Join(environment, "bin", name)
}

// findLab returns a working jupyter-lab, the one on the PATH or else the private one, and its version.
func (p Place) findLab() (command, version string) {
	for _, name := range []string{"jupyter-lab", programIn(p.labEnvironment(), "jupyter-lab")} {
		if path, err := exec.LookPath(name); err == nil {
			if out, err := exec.Command(path, "--version").Output(); err == nil {
				return path, strings.TrimSpace(string(out))
			}
		}
	}
	return "", ""
}

// Lab returns the command that opens JupyterLab on a folder, with this place's kernel.
// If there is no JupyterLab, it installs a private one, and writes the progress to log.
func (p Place) Lab(folder string, args []string, log io.Writer) (*exec.Cmd, error) {
	command, _ := p.findLab()
	if command == "" {
		if err := p.installLab(log); err != nil {
			return nil, err
		}
		command = programIn(p.labEnvironment(), "jupyter-lab")
	}
	if os.Geteuid() == 0 {
		args = append([]string{"--allow-root"}, args...)
	}
	cmd := exec.Command(command, args...)
	cmd.Dir = folder
	search := append([]string{p.JupyterData}, filepath.SplitList(os.Getenv("JUPYTER_PATH"))...)
	cmd.Env = append(cmd.Environ(), "JUPYTER_PATH="+strings.Join(search, string(os.PathListSeparator)))
	return cmd, nil
}

// installLab tries each installer that is at hand, until one succeeds.
func (p Place) installLab(log io.Writer) error {
	env := p.labEnvironment()
	python, _ := findPython()
	installers := [][][]string{
		{{"uv", "venv", "--quiet", "--no-project", env}, {"uv", "pip", "install", "--quiet", "--python", programIn(env, "python"), labRequirement}},
		{{python, "-m", "venv", env}, {programIn(env, "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", labRequirement}},
		{{"micromamba", "create", "--yes", "--quiet", "--prefix", env, "--channel", "conda-forge", labRequirement}},
	}
	failures := []error{errors.New("cannot install JupyterLab: that takes a network, and uv, Python with venv, or micromamba")}
	for _, steps := range installers {
		installer := steps[0][0]
		if _, err := exec.LookPath(installer); err != nil {
			continue
		}
		_, _ = fmt.Fprintf(log, "Installing JupyterLab into %s with %s. This takes a minute.\n", env, filepath.Base(installer))
		err := errors.Join(os.RemoveAll(env), os.MkdirAll(p.Data, 0o755))
		for _, step := range steps {
			if err == nil {
				cmd := exec.Command(step[0], step[1:]...)
				cmd.Stdout, cmd.Stderr = log, log
				err = cmd.Run()
			}
		}
		if err == nil {
			return nil
		}
		failures = append(failures, fmt.Errorf("%s: %w", installer, err))
	}
	return errors.Join(append(failures, os.RemoveAll(env))...)
}
