package maphash

import "hash/maphash"

type (
	Seed = maphash.Seed
	Hash = maphash.Hash
)
