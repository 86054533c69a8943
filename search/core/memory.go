package core

import (
	"io/fs"
	"os"
	"path"
	"runtime/debug"
	"strconv"
	"strings"
)

const (
	leastMemoryLimit = 8 << 20
	mostMemoryLimit  = 1_000_000_000
)

// defaultMemoryLimit returns the bytes that a search may hold unless told
// otherwise: a quarter of what is free, which leaves room for garbage and for
// tables that are growing, and at most 1 GB.
func defaultMemoryLimit() int {
	free := min(FreeMemory(), debug.SetMemoryLimit(-1))
	return int(min(max(free/4, leastMemoryLimit), mostMemoryLimit))
}

// FreeMemory returns the least that Linux reports free for the machine, the
// address space and each enclosing control group. Elsewhere it is Unlimited.
func FreeMemory() int64 { return freeMemory(os.DirFS("/")) }

func freeMemory(root fs.FS) int64 {
	free := int64(Unlimited)
	number := func(file, label string) (int64, bool) {
		text, _ := fs.ReadFile(root, file)
		_, rest, _ := strings.Cut(string(text), label)
		for word := range strings.FieldsSeq(rest) {
			n, err := strconv.ParseInt(word, 10, 64)
			return n, err == nil
		}
		return 0, false
	}
	if kB, ok := number("proc/meminfo", "MemAvailable:"); ok {
		free = kB << 10
	}
	if limit, ok := number("proc/self/limits", "Max address space"); ok {
		kB, _ := number("proc/self/status", "VmSize:")
		free = min(free, limit-kB<<10)
	}
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		mount, limitFile, usedLabel := "sys/fs/cgroup", "memory.max", "anon "
		_, group, ok := strings.Cut(line, "0::")
		if !ok {
			mount, limitFile, usedLabel = "sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss "
			_, group, ok = strings.Cut(line, ":memory:")
		}
		for dir := path.Join(mount, strings.TrimSpace(group)); ok && strings.HasPrefix(dir, mount); dir = path.Dir(dir) {
			if limit, ok := number(path.Join(dir, limitFile), ""); ok {
				used, _ := number(path.Join(dir, "memory.stat"), usedLabel)
				free = min(free, limit-used)
			}
		}
	}
	return free
}
