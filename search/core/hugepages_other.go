//go:build !linux

package core

func newSlots(count int) []uint64 { return make([]uint64, count) }
