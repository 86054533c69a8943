package cmp

import "cmp"

type Ordered = cmp.Ordered
