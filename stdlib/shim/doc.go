// Package shim holds, in its subpackages, versions of the standard library's
// generic code for the interpreter, which cannot call the compiled ones.
//
// Each shim.go is embedded, and checked as one package with the generated
// declarations of the standard package of the same path. A host.go beside it
// supplies those declarations when the shim is compiled, for the tests.
package shim
