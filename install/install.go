package install

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"searchlab/internal/atomicfile"
	"searchlab/kernel/wire"
)

//go:embed logo.svg
var logo []byte

func (p Place) specFile() string { return filepath.Join(p.Spec(), "kernel.json") }

// Install copies the given executable to the place, and registers it as the kernel searchlab.
// It is safe to repeat, also while kernels run.
func (p Place) Install(executable string) error {
	program, err := os.ReadFile(executable)
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(p.Command); err != nil || !bytes.Equal(old, program) {
		if err := atomicfile.Write(p.Command, program, 0o755); err != nil {
			return err
		}
	}
	if err := os.Chmod(p.Command, 0o755); err != nil {
		return err
	}
	description, err := p.description()
	if err != nil {
		return err
	}
	return errors.Join(
		atomicfile.Write(filepath.Join(p.Spec(), "logo-svg.svg"), logo, 0o644),
		atomicfile.Write(p.specFile(), description, 0o644),
	)
}

// description returns the new kernel.json. It keeps the keys that the user added, such as env.
func (p Place) description() ([]byte, error) {
	var keys map[string]any
	if old, err := os.ReadFile(p.specFile()); err != nil || json.Unmarshal(old, &keys) != nil || keys == nil {
		keys = map[string]any{"display_name": "Go (searchlab)", "metadata": map[string]any{"debugger": false}}
	}
	keys["argv"] = []string{p.Command, "kernel", "{connection_file}"}
	keys["language"], keys["interrupt_mode"], keys["kernel_protocol_version"] = "go", "message", wire.ProtocolVersion
	data, err := json.MarshalIndent(keys, "", " ")
	return append(data, '\n'), err
}

// Uninstall removes the kernel, the command and its data. It leaves every notebook.
func (p Place) Uninstall() error {
	if !exists(p.Spec()) && !exists(p.Command) {
		return fmt.Errorf("searchlab is not installed in %s", p.JupyterData)
	}
	err := os.Remove(p.Command)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return errors.Join(err, os.RemoveAll(p.Spec()), os.RemoveAll(filepath.Join(p.Data, "compiled")), os.RemoveAll(p.labEnvironment()))
}
