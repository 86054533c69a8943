// Package reflect is the interpreter's version of the standard one's generic code.
package reflect

func TypeFor[T any]() Type { return TypeOf(new(T)).Elem() }
