// Package maphash is the interpreter's version of the standard one's generic code.
package maphash

import "searchlab/stdlib/native"

func Comparable[T comparable](seed Seed, v T) uint64 { return native.Hash(seed, v) }

func WriteComparable[T comparable](h *Hash, x T) { native.WriteHash(h, x) }
