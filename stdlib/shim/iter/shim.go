// Package iter is the interpreter's version of the standard one.
package iter

import "searchlab/stdlib/native"

func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	var value, zero V
	resume, stop := native.Coroutine(func(pause func() bool) {
		seq(func(v V) bool {
			value = v
			return pause()
		})
	})
	next = func() (V, bool) {
		if resume() {
			return value, true
		}
		return zero, false
	}
	return next, stop
}

func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	var key, noKey K
	var value, noValue V
	resume, stop := native.Coroutine(func(pause func() bool) {
		seq(func(k K, v V) bool {
			key, value = k, v
			return pause()
		})
	})
	next = func() (K, V, bool) {
		if resume() {
			return key, value, true
		}
		return noKey, noValue, false
	}
	return next, stop
}
