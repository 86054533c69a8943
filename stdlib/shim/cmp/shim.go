// Package cmp is the interpreter's version of the standard one.
package cmp

func Less[T Ordered](x, y T) bool { return x < y || x != x && y == y } //nolint:staticcheck // NaN comes first

func Compare[T Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return +1
	case x == y:
		return 0
	case Less(x, y):
		return -1
	case Less(y, x):
		return +1
	}
	return 0
}

func Or[T comparable](vals ...T) T {
	var zero T
	for _, v := range vals {
		if v != zero {
			return v
		}
	}
	return zero
}
