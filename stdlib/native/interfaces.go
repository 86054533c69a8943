package native

// The standard library looks for these methods through unnamed or private
// interfaces. Naming them here gets each a proxy, so that adapters can too.
type (
	// A Wrapper is an error that wraps another.
	Wrapper interface{ Unwrap() error }
	// A MultiWrapper is an error that wraps several.
	MultiWrapper interface{ Unwrap() []error }
	// A Matcher is an error that answers errors.Is itself.
	Matcher interface{ Is(error) bool }
	// A Caster is an error that answers errors.As itself.
	Caster interface{ As(any) bool }
	// A Zeroer tells encoding/json whether omitzero leaves it out.
	Zeroer interface{ IsZero() bool }
)
