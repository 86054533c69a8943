package rt

import (
	"fmt"
	"math"
)

// MaxAllocation is the most bytes that one make may ask for. Set it before any run starts.
var MaxAllocation = math.MaxInt

// MaxGoroutines is how many a cell may have at once. Their stacks are no part of the heap that is watched.
func MaxGoroutines() int { return MaxAllocation / (16 << 10) }

// affordable returns count, or ends the run if so many values of the given size cannot fit in memory.
func affordable(count, size int) int {
	if size > 0 && count > MaxAllocation/size {
		End(CannotAllocate(fmt.Sprintf("%.0f", float64(count)*float64(size)/(1<<20))))
	}
	return count
}

// A TooLarge is the panic of [CheckSize].
type TooLarge struct{ Type *Type }

func (e TooLarge) Error() string {
	return fmt.Sprintf("a value of type %v takes %d MB; the limit is %d MB", e.Type, e.Type.Storage().Size()>>20, MaxAllocation>>20)
}

// CheckSize panics with a [TooLarge] if one value of type t cannot fit in memory.
func CheckSize(t *Type) {
	if t.Storage().Size() > uintptr(MaxAllocation) {
		panic(TooLarge{t})
	}
}
