package core

import (
	"testing"
	"testing/fstest"
)

func TestFreeMemoryIsTheTightestBound(t *testing.T) {
	const machine = "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n"
	for want, files := range map[int64]map[string]string{
		Unlimited:  {},
		8000 << 10: {"proc/meminfo": machine, "proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n", "proc/self/limits": "Max address space  unlimited  unlimited  bytes\n"},
		4000: {"proc/meminfo": machine, "proc/self/cgroup": "0::/class/ada\n", "sys/fs/cgroup/class/ada/memory.max": "max\n",
			"sys/fs/cgroup/class/memory.max": "5000\n", "sys/fs/cgroup/class/memory.stat": "anon 1000\nfile 3000\n"},
		700:  {"proc/meminfo": machine, "proc/self/cgroup": "5:cpu:/x\n4:memory:/docker/x\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "700\n"},
		1024: {"proc/self/limits": "Max address space  3072  3072  bytes\n", "proc/self/status": "VmSize:\t 2 kB\n"},
	} {
		root := fstest.MapFS{}
		for name, text := range files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := freeMemory(root); got != want {
			t.Errorf("%v: %d bytes free, want %d", files, got, want)
		}
	}
}
