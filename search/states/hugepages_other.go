//go:build !linux

package states

func newSlots(count int) []uint64 { return make([]uint64, count) }
