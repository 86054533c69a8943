package rt

import "fmt"

// Both engines report these failures, in the same words.

// Exited returns the failure of a cell that called os.Exit with the given code.
func Exited(code string) *Failure {
	return &Failure{Name: "exit", Message: fmt.Sprintf("the cell called os.Exit(%s)", code), SkipsDefers: true}
}

// TooDeep returns the failure of endless recursion in a function, which may be unknown.
func TooDeep(function string) *Failure {
	f := &Failure{Name: "stack overflow", Message: "endless recursion"}
	if function != "" {
		f.Message += " in " + function
	}
	return f
}

// SharedMap returns the failure of two goroutines that met in a map.
func SharedMap() *Failure {
	return &Failure{Name: "fatal error", Message: "concurrent map access: one goroutine used a map while another was writing to it",
		Details: []string{"Guard the map with a sync.Mutex, or give each goroutine its own."}}
}

// Crowded returns the failure of a cell that has passed [MaxGoroutines].
func Crowded() *Failure {
	return &Failure{Name: "out of memory", Message: fmt.Sprintf("the cell was stopped when it had more than %d goroutines at once", MaxGoroutines())}
}

// CannotAllocate returns the failure of one allocation past [MaxAllocation].
func CannotAllocate(megabytes string) *Failure {
	return &Failure{Name: "out of memory", Message: fmt.Sprintf("cannot allocate %s MB; the limit is %d MB", megabytes, MaxAllocation>>20)}
}
