//go:build unix

package kernel

import (
	"os"
	"time"
)

// watchParent calls gone when this process is orphaned. The parent may be a
// wrapper rather than Jupyter itself, so its ID is not compared.
func watchParent(_ int, gone func()) {
	for parent := os.Getppid(); os.Getppid() == parent; {
		time.Sleep(time.Second)
	}
	gone()
}
