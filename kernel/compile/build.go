package compile

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Builder turns programs into executables. It does nothing until it is first used.
type Builder struct {
	start    sync.Once
	cancel   context.CancelFunc
	found    chan struct{} // closed when only a warm-up can still be under way
	prepared chan struct{} // closed when the fields below are set

	err       error
	toolchain *toolchain
	work      *scratch

	mu     sync.Mutex
	serial int
	recent []executable // the latest last
}

type executable struct{ source, file string }

// keptExecutables is how many unchanged cells can run again without a build.
const keptExecutables = 8

// ErrCold reports that the one-time warm-up is still under way.
var ErrCold = errors.New("the compiler is still warming up")

// Prepare starts looking for the toolchain, and warms it up if the install did not.
func (b *Builder) Prepare() {
	b.start.Do(func() {
		var ctx context.Context
		ctx, b.cancel = context.WithCancel(context.Background())
		b.found, b.prepared = make(chan struct{}), make(chan struct{})
		go func() {
			found := sync.OnceFunc(func() { close(b.found) })
			b.err = b.prepare(ctx, found)
			close(b.prepared)
			found()
		}()
	})
}

func (b *Builder) prepare(ctx context.Context, cold func()) error {
	t, err := findToolchain(ctx)
	if err != nil {
		return err
	}
	packages := t.findArchives()
	if packages == nil {
		cold()
		if packages, err = t.archives(ctx); err != nil {
			return err
		}
	}
	if b.work, err = newScratch(); err != nil {
		return err
	}
	b.toolchain = t
	var config strings.Builder
	for _, path := range slices.Sorted(maps.Keys(packages)) {
		fmt.Fprintf(&config, "packagefile %s=%s\n", path, packages[path])
	}
	return os.WriteFile(filepath.Join(b.work.dir, "importcfg"), []byte(config.String()), 0o600)
}

// Ready returns why nothing can be built, or nil. Unless patient, it returns
// [ErrCold] rather than wait for a warm-up.
func (b *Builder) Ready(ctx context.Context, patient bool) error {
	b.Prepare()
	until := b.found
	if patient {
		until = b.prepared
	}
	select {
	case <-until:
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-b.prepared:
		return b.err
	default:
		return ErrCold
	}
}

// The compiler's flags. Two of them pin what Go leaves open, so that the engines
// agree: spare capacity on the stack for append, and fused multiply-add.
var compileFlags = []string{"-p=main", "-lang=go" + GoRelease, "-complete", "-pack", "-dwarf=false", "-nolocalimports", "-d=variablemakehash=qn,fmahash=qn"}

// Build returns the executable of a main package. The builder must be [Builder.Ready].
func (b *Builder) Build(ctx context.Context, source string) (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if i := slices.IndexFunc(b.recent, func(e executable) bool { return e.source == source }); i >= 0 {
		return b.recent[i].file, nil
	}
	if err := os.WriteFile(filepath.Join(b.work.dir, "main.go"), []byte(source), 0o600); err != nil {
		return "", err
	}
	b.serial++
	file := filepath.Join(b.work.dir, "cell"+strconv.Itoa(b.serial)+".exe")
	err := b.tool(ctx, "compile", append(slices.Clone(compileFlags), "-c="+strconv.Itoa(min(runtime.GOMAXPROCS(0), 4)), "-importcfg=importcfg", "-o=main.a", "main.go")...)
	if err == nil {
		err = b.tool(ctx, "link", "-s", "-w", "-importcfg=importcfg", "-o="+file, "main.a")
	}
	if err != nil {
		_ = os.Remove(file)
		return "", err
	}
	if b.recent = append(b.recent, executable{source, file}); len(b.recent) > keptExecutables {
		_ = os.Remove(b.recent[0].file)
		b.recent = b.recent[1:]
	}
	return file, nil
}

// tool runs the compiler or the linker directly, which saves the go command's
// look at every package.
func (b *Builder) tool(ctx context.Context, name string, args ...string) error {
	cmd := b.work.adopt(exec.CommandContext(ctx, filepath.Join(b.toolchain.tools, name), args...))
	cmd.Dir = b.work.dir
	cmd.Env = append(slices.Clone(b.toolchain.env), "GOGC=off", "GOMEMLIMIT=1GiB")
	if _, err := output(cmd); err != nil {
		return fmt.Errorf("go tool %s failed on it\n%w", name, err) // only the first line is for the user
	}
	return nil
}

// Close ends the builder's processes and removes its files.
func (b *Builder) Close() error {
	b.start.Do(func() {})
	if b.cancel == nil {
		return nil
	}
	b.cancel()
	<-b.prepared
	if b.work == nil {
		return nil
	}
	return b.work.Close()
}
