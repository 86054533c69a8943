package states

import (
	"syscall"
	"unsafe"
)

// newSlots returns a zeroed table, on huge pages if it is large. A table is read
// at random, and on small pages finding the page takes longer than reading it.
func newSlots(count int) []uint64 {
	const hugePage = 2 << 20 / 8 // in slots
	if count < hugePage {
		return make([]uint64, count)
	}
	slots := make([]uint64, count+hugePage)
	slots = slots[-uintptr(unsafe.Pointer(&slots[0]))/8%hugePage:][:count]
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&slots[0])), 8*count), syscall.MADV_HUGEPAGE) // only a hint
	return slots
}
