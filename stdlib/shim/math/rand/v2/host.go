package rand

import "math/rand/v2"

var Uint64N = rand.Uint64N
