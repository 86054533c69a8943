package iter

import "iter"

type (
	Seq[V any]     = iter.Seq[V]
	Seq2[K, V any] = iter.Seq2[K, V]
)
