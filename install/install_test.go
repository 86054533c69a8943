//go:build unix

package install

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func script(dir, name, body string) string {
	path := filepath.Join(dir, name)
	check(os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o755))
	return path
}

func installed(t *testing.T) Place {
	p := must(Prefix(filepath.Join(t.TempDir(), "Žluťoučký kůň")))
	check(p.Install(script(t.TempDir(), "built", "echo v1")))
	return p
}

func TestInstallAgainKeepsSettingsAndUninstallKeepsTheRest(t *testing.T) {
	p := installed(t)
	check(os.WriteFile(p.specFile(), []byte(`{"argv": ["old"], "env": {"SEARCHLAB_ENGINE": "interpret"}}`), 0o644))
	check(p.Install(p.Command))
	if command, version, err := registeredCommand(p.specFile()); command != p.Command || version != "v1" {
		t.Errorf("registered %q, %q, %v", command, version, err)
	}
	if spec := string(must(os.ReadFile(p.specFile()))); !strings.Contains(spec, "SEARCHLAB_ENGINE") {
		t.Errorf("kernel.json is %s", spec)
	}
	other := script(filepath.Dir(p.Command), "other", "")
	check(p.Uninstall())
	if exists(p.Command) || exists(p.Spec()) || !exists(other) || p.Uninstall() == nil {
		t.Error("the wrong files are left")
	}
}

func TestUserPlaceFollowsJupyter(t *testing.T) {
	t.Setenv("JUPYTER_DATA_DIR", "/data")
	if got := must(User()).Spec(); got != "/data/kernels/searchlab" {
		t.Errorf("got %s", got)
	}
}

func TestLabFallsBackToTheNextInstaller(t *testing.T) {
	p, tools := installed(t), t.TempDir()
	t.Setenv("PATH", tools)
	if _, err := p.Lab(".", nil, io.Discard); err == nil || !strings.Contains(err.Error(), "micromamba") {
		t.Errorf("with no installer: %v", err)
	}
	script(tools, "uv", "exit 1")
	script(tools, "micromamba", `PATH=/bin:/usr/bin; mkdir -p "$5/bin"; echo '#!/bin/sh' >"$5/bin/jupyter-lab"; echo 'echo "$JUPYTER_PATH"' >>"$5/bin/jupyter-lab"; chmod +x "$5/bin/jupyter-lab"`)
	if got := string(must(must(p.Lab(".", nil, io.Discard)).Output())); !strings.HasPrefix(got, p.JupyterData) {
		t.Errorf("JupyterLab searches %q", got)
	}
	own := script(tools, "jupyter-lab", "")
	if got := must(p.Lab(".", nil, io.Discard)).Path; got != own {
		t.Errorf("it starts %s", got)
	}
}

func TestDoctorNamesEachFault(t *testing.T) {
	for want, spoil := range map[string]func(d *Doctor, tools string){
		"":                 func(*Doctor, string) {},
		"not registered":   func(d *Doctor, _ string) { check(os.RemoveAll(d.Place.Spec())) },
		"is damaged":       func(d *Doctor, _ string) { check(os.WriteFile(d.Place.specFile(), nil, 0o644)) },
		"does not start":   func(d *Doctor, _ string) { check(os.Remove(d.Place.Command)) },
		`is "v1"`:          func(d *Doctor, _ string) { d.Version = "v2" },
		"does not look in": func(_ *Doctor, tools string) { script(tools, "jupyter", `echo '{"data": ["/nowhere"]}'`) },
		"does not run: why": func(d *Doctor, _ string) {
			d.RunCell = func(context.Context, string) error { return errors.New("why") }
		},
	} {
		tools := t.TempDir()
		t.Setenv("PATH", tools)
		d := Doctor{
			Place: installed(t), Version: "v1",
			RunCell:  func(context.Context, string) error { return nil },
			Compiler: func(context.Context) (string, bool, error) { return "", false, errors.New("no go") },
		}
		spoil(&d, tools)
		var out strings.Builder
		if faults := d.Examine(t.Context(), &out); faults != min(len(want), 1) || !strings.Contains(out.String(), want) {
			t.Errorf("want %q, got %d faults:\n%s", want, faults, &out)
		}
	}
}
