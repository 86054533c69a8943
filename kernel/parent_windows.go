package kernel

import "syscall"

// watchParent calls gone when Jupyter ends. On Windows it passes a handle in place of its ID.
func watchParent(handle int, gone func()) {
	if event, _ := syscall.WaitForSingleObject(syscall.Handle(handle), syscall.INFINITE); event == syscall.WAIT_OBJECT_0 {
		gone()
	}
}
