package compile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// WarmUp compiles, once, the packages that heavy cells are linked with. Its error
// says why this machine cannot compile cells; they are then interpreted.
//
// A command installed as PREFIX/bin/searchlab beside PREFIX/share/jupyter keeps the
// result in PREFIX/share/searchlab, where other users can read it but not write.
// Otherwise it goes to the user's own cache folder.
func WarmUp(ctx context.Context) error {
	t, err := findToolchain(ctx)
	if err != nil {
		return err
	}
	if shared := sharedCache(); shared != "" && os.MkdirAll(shared, 0o755) == nil {
		if _, err := t.warm(ctx, shared); !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	_, err = t.archives(ctx)
	return err
}

// Status returns the release of Go that compiles cells, and whether [WarmUp] has
// been done. Its error says why no cell can be compiled.
func Status(ctx context.Context) (release string, warm bool, err error) {
	t, err := findToolchain(ctx)
	if err != nil {
		return "", false, err
	}
	return t.version, t.findArchives() != nil, nil
}

// RemoveCache removes what [WarmUp] has made.
func RemoveCache() (err error) {
	for _, cache := range caches() {
		err = errors.Join(err, os.RemoveAll(cache))
		_ = os.Remove(filepath.Dir(cache)) // if nothing else is in it
	}
	return err
}

// caches returns the folders that may hold archives.
func caches() []string {
	user, _ := userCache()
	return slices.DeleteFunc([]string{sharedCache(), user}, func(dir string) bool { return !filepath.IsAbs(dir) })
}

func sharedCache() string {
	command, err := os.Executable()
	share := filepath.Join(filepath.Dir(command), "..", "share")
	if err != nil || filepath.Base(filepath.Dir(command)) != "bin" {
		return ""
	}
	if _, err := os.Stat(filepath.Join(share, "jupyter")); err != nil {
		return ""
	}
	return filepath.Join(share, "searchlab", "compiled")
}

func userCache() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "searchlab", "compiled"), err
}

// archives maps import paths to compiled packages.
type archives map[string]string

// A set of archives is a folder named by its key. Its index is written last.
const indexFile = "packages"

// key identifies all that goes into a set of archives.
func (t *toolchain) key() string {
	sum := sha256.New()
	_, _ = fmt.Fprintln(sum, t.version, t.experiments, t.root, plainEnv, noDebugInfo, listedPackages(), string(sourceSum()))
	return fmt.Sprintf("%x", sum.Sum(nil)[:10])
}

// findArchives returns the archives of an earlier warm-up, or nil.
func (t *toolchain) findArchives() archives {
	for _, cache := range caches() {
		if found := readArchives(filepath.Join(cache, t.key())); found != nil {
			return found
		}
	}
	return nil
}

// archives returns the archives, compiling them if need be.
func (t *toolchain) archives(ctx context.Context) (archives, error) {
	if found := t.findArchives(); found != nil {
		return found, nil
	}
	cache, err := userCache()
	if err == nil {
		err = os.MkdirAll(cache, 0o700)
	}
	if err != nil {
		return nil, err
	}
	return t.warm(ctx, cache)
}

// readArchives returns the set in dir, or nil if any of it is missing or cut short.
func readArchives(dir string) archives {
	index, err := os.ReadFile(filepath.Join(dir, indexFile))
	if err != nil || len(index) == 0 {
		return nil
	}
	found := archives{}
	for line := range strings.Lines(string(index)) {
		path, size, _ := strings.Cut(strings.TrimSpace(line), " ")
		found[path] = archiveFile(dir, path)
		if info, err := os.Stat(found[path]); err != nil || fmt.Sprint(info.Size()) != size {
			return nil
		}
	}
	now := time.Now()
	_ = os.Chtimes(dir, now, now) // spares it from prune; a shared set is read-only
	return found
}

func archiveFile(dir, path string) string {
	return filepath.Join(dir, strings.ReplaceAll(path, "/", "+")+".a")
}

// warm makes the set of archives in cache. Several kernels may do so at once.
func (t *toolchain) warm(ctx context.Context, cache string) (archives, error) {
	dir := filepath.Join(cache, t.key())
	if found := readArchives(dir); found != nil {
		return found, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	built, err := t.buildPackages(ctx)
	if err != nil {
		return nil, err
	}
	// The go command trims its own cache, so the archives are copied out of it.
	var index strings.Builder
	for _, path := range slices.Sorted(maps.Keys(built)) {
		from, err := os.Open(built[path])
		if err != nil {
			return nil, err
		}
		size, err := overwrite(archiveFile(dir, path), from)
		if err = errors.Join(err, from.Close(), ctx.Err()); err != nil {
			return nil, err
		}
		fmt.Fprintln(&index, path, size)
	}
	if _, err := overwrite(filepath.Join(dir, indexFile), strings.NewReader(index.String())); err != nil {
		return nil, err
	}
	prune(cache)
	if found := readArchives(dir); found != nil {
		return found, nil
	}
	return nil, errors.New(dir + " changed while it was being written")
}

// The linker reads debug information even when it writes none.
const noDebugInfo = "-gcflags=all=-dwarf=false"

func (t *toolchain) buildPackages(ctx context.Context) (_ archives, err error) {
	work, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, work.Close()) }()
	module := filepath.Join(work.dir, "searchlab")
	if err := writeModule(module); err != nil {
		return nil, err
	}
	args := []string{"list", "-trimpath", noDebugInfo, "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}", "./..."}
	cmd := work.adopt(t.command(ctx, append(args, listedPackages()...)...))
	cmd.Dir, cmd.Env = module, append(slices.Clone(cmd.Env), "GOTMPDIR="+work.dir)
	out, err := output(cmd)
	if err != nil {
		return nil, fmt.Errorf("%s cannot build the library: %w", t.goCommand, err)
	}
	built := archives{}
	for line := range strings.Lines(out) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		built[path] = file
	}
	return built, nil
}

// overwrite writes a file without emptying it first. Builds are reproducible, so
// kernels that warm up together write the same bytes and disturb no reader.
func overwrite(name string, content io.Reader) (size int64, err error) {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return 0, err
	}
	size, err = io.Copy(f, content)
	return size, errors.Join(err, f.Truncate(size), f.Close())
}

// prune removes all but the most recently used sets, which other installed
// releases of the kernel may still need.
func prune(cache string) {
	const kept = 4
	entries, _ := os.ReadDir(cache)
	var sets []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			sets = append(sets, info)
		}
	}
	slices.SortFunc(sets, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, set := range sets[min(kept, len(sets)):] {
		if time.Since(set.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(cache, set.Name()))
		}
	}
}
