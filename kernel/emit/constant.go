package emit

import (
	"fmt"
	"go/constant"
	"go/types"
	"strings"
)

// ConstantText returns a constant expression with the exact value and the type of c.
func ConstantText(c *types.Const, typeText func(types.Type) string) string {
	basic, value := c.Type().Underlying().(*types.Basic), c.Val()
	text := value.ExactString()
	switch {
	case basic.Kind() == types.UntypedRune:
		text = fmt.Sprintf(`('\x00' + %s)`, text)
	case basic.Info()&types.IsComplex != 0:
		text = fmt.Sprintf("(%s + %s*1i)", fraction(constant.Real(value)), fraction(constant.Imag(value)))
	case basic.Info()&types.IsFloat != 0:
		text = fraction(value)
	case strings.HasPrefix(text, "-"):
		text = "(" + text + ")"
	}
	if basic.Info()&types.IsUntyped != 0 {
		return text
	}
	return typeText(c.Type()) + "(" + text + ")"
}

// fraction spells a number as an untyped floating-point constant. Its exact form may be like 1/3.
func fraction(value constant.Value) string { return "(1.0 * " + value.ExactString() + ")" }
