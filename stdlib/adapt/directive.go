package adapt

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"searchlab/search/mirror"
)

// A directive is one parsed %-sequence of a format.
type directive struct {
	sharp, plus, minus, space, zero bool
	// goSyntax and fieldNames are %#v and %+v, which do not set sharp and plus.
	goSyntax, fieldNames bool
	width, precision     int // or absent
	verb                 rune
}

const absent = -1

var plainV = directive{width: absent, precision: absent, verb: 'v'}

func directiveOf(f fmt.State, verb rune) directive {
	d := plainV
	d.sharp, d.plus, d.minus, d.space, d.zero = f.Flag('#'), f.Flag('+'), f.Flag('-'), f.Flag(' '), f.Flag('0')
	if width, ok := f.Width(); ok {
		d.width = width
	}
	if precision, ok := f.Precision(); ok {
		d.precision = precision
	}
	d.setVerb(verb)
	return d
}

func (d *directive) setVerb(verb rune) {
	d.verb = verb
	if verb == 'v' || verb == 'w' {
		d.goSyntax, d.fieldNames, d.sharp, d.plus = d.sharp, d.plus, false, false
	}
}

// with returns the directive as a format, with the given verb in place of its own.
func (d directive) with(verb rune) string {
	if d == plainV && verb == 'v' {
		return "%v"
	}
	b := []byte{'%'}
	for i, set := range [...]bool{d.sharp || d.goSyntax && verb == 'v', d.plus || d.fieldNames && verb == 'v', d.minus, d.space, d.zero} {
		if set {
			b = append(b, "#+- 0"[i])
		}
	}
	if d.width > 0 {
		b = strconv.AppendInt(b, int64(d.width), 10)
	}
	if d.precision != absent {
		b = strconv.AppendInt(append(b, '.'), int64(d.precision), 10)
	}
	return string(utf8.AppendRune(b, verb))
}

// A formatter runs one format. Package fmt cannot be left to do it, because it
// answers %T, %p, %w and '*' and reports mistakes without asking the argument.
type formatter struct {
	printer
	format string // what is left of it
	args   []any
	next   int // the index of the next argument

	indexed  bool // this directive has an argument index
	badIndex bool // and it is wrong

	wraps   bool  // %w is allowed
	wrapped []int // the arguments that it took
}

// maxNumber is the greatest width or precision that fmt accepts.
const maxNumber = 1_000_000

func (f *formatter) run() {
	for f.format != "" {
		text, rest, found := strings.Cut(f.format, "%")
		f.write(text)
		if f.format = rest; found {
			f.parseAndPrint()
		}
	}
	if f.indexed || f.next >= len(f.args) {
		return
	}
	f.directive = plainV
	separator := "%!(EXTRA "
	for _, arg := range f.args[f.next:] {
		if f.write(separator); arg != nil {
			f.write(typeName(arg), "=")
		}
		f.argument(arg)
		separator = ", "
	}
	f.write(")")
}

func (f *formatter) parseAndPrint() {
	f.directive, f.badIndex = plainV, false
	f.parseFlags()
	f.parseWidthAndPrecision()
	verb, size := utf8.DecodeRuneInString(f.format)
	f.format = f.format[size:]
	switch {
	case size == 0:
		f.write("%!(NOVERB)")
	case verb == '%':
		f.write("%")
	case f.badIndex:
		f.write("%!", string(verb), "(BADINDEX)")
	case f.next >= len(f.args):
		f.write("%!", string(verb), "(MISSING)")
	default:
		f.setVerb(verb)
		if verb == 'w' {
			f.wrapped = append(f.wrapped, f.next)
			if _, isError := mirror.As[error](f.args[f.next]); isError && f.wraps {
				f.verb = 'v'
			}
		}
		f.argument(f.args[f.next])
		f.next++
	}
}

func (f *formatter) skip(prefix string) (found bool) {
	f.format, found = strings.CutPrefix(f.format, prefix)
	return found
}

func (f *formatter) parseFlags() {
	rest := strings.TrimLeft(f.format, "#+- 0")
	has := func(flag string) bool { return strings.Contains(f.format[:len(f.format)-len(rest)], flag) }
	f.sharp, f.plus, f.minus, f.space, f.zero = has("#"), has("+"), has("-"), has(" "), has("0")
	f.format = rest
}

// parseWidthAndPrecision also reads the argument indices around them. An index
// belongs before a '*' or the verb.
func (f *formatter) parseWidthAndPrecision() {
	afterIndex := f.parseIndex()
	if f.skip("*") {
		afterIndex = false
		if n, ok := f.starArgument(); !ok {
			f.write("%!(BADWIDTH)")
		} else if f.width = max(n, -n); n < 0 {
			f.minus, f.zero = true, false
		}
	} else if f.width = f.parseNumber(); f.width != absent && afterIndex {
		f.badIndex = true
	}
	if f.format != "." && f.skip(".") {
		f.badIndex = f.badIndex || afterIndex
		if afterIndex = f.parseIndex(); !f.skip("*") {
			f.precision = max(f.parseNumber(), 0)
		} else if n, ok := f.starArgument(); ok && n >= 0 {
			f.precision, afterIndex = n, false
		} else {
			f.write("%!(BADPREC)")
			afterIndex = false
		}
	}
	if !afterIndex {
		f.parseIndex()
	}
}

func (f *formatter) parseNumber() int {
	n := absent
	for ; f.format != "" && '0' <= f.format[0] && f.format[0] <= '9'; f.format = f.format[1:] {
		if n > maxNumber {
			f.format = ""
			return absent
		}
		n = max(n, 0)*10 + int(f.format[0]-'0')
	}
	return n
}

// parseIndex reads "[n]", and reports whether it was there and well formed.
func (f *formatter) parseIndex() bool {
	if !f.skip("[") {
		return false
	}
	f.indexed = true
	digits, rest, closed := strings.Cut(f.format, "]")
	if !closed || len(f.format) < len("1]") {
		f.badIndex = true
		return false
	}
	f.format = rest
	n, err := strconv.ParseUint(digits, 10, 24)
	if err != nil || n < 1 || int(n) > len(f.args) {
		f.badIndex = true
	} else {
		f.next = int(n) - 1
	}
	return err == nil
}

func (f *formatter) starArgument() (int, bool) {
	if f.next >= len(f.args) {
		return 0, false
	}
	data := mirror.Of(f.args[f.next]).Data
	f.next++
	switch {
	case data.CanInt() && -maxNumber <= data.Int() && data.Int() <= maxNumber:
		return int(data.Int()), true
	case data.CanUint() && data.Uint() <= maxNumber:
		return int(data.Uint()), true
	}
	return 0, false
}
