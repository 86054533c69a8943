package frontend

import (
	"sync/atomic"
	"time"
)

var discounted atomic.Int64

// Now reads the clock that times a search. It stands still during a host's own work.
func Now() time.Time { return time.Now().Add(-time.Duration(discounted.Load())) }

// Discount tells that the host has spent d on work that is no part of any
// search, such as translating a function at its first call.
func Discount(d time.Duration) { discounted.Add(int64(d)) }
