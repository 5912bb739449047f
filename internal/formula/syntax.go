package formula

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/expr-lang/expr/file"

	"fleetsheet/internal/diag"
)

const percentAdvice = "write 10% as 10 / 100"

// slips are the common ways to write a formula that cannot be parsed, mostly habits from spreadsheets or from paper.
// They are tried in this order.
var slips = []struct{ pattern, advice string }{
	{`^\s*=`, "leave out the = at its start"},
	{`[²³]`, "write a power with ^, as hull ^ 2"},
	{`\b(NOT|AND|OR)\b`, "write not, and and or in small letters"},
	{`^[^(\[]*\d,\d[^,]*$`, "write a decimal with a point, as 1.5, or a list inside [ ]"},
	{`^[^(\["']*,`, "write a list inside [ ]"},
	{`(^|[^=!<>])=($|[^=])`, "to compare, write =="},
	{`<>`, `for "is not", write !=`},
	{`\bif ?\(`, "write IF(test, value, other value), in capitals"},
	{`[×÷−–—]|\w x \w`, "write * to multiply, / to divide and - to take away"},
	{`[“”‘’]`, "use straight quotes"},
	{`\d ?%\s*($|of\b|[*)])`, percentAdvice},
}

// explainSyntax turns the parser's error into one that says what to change.
func explainSyntax(source string, err error) error {
	for _, slip := range slips {
		if regexp.MustCompile(slip.pattern).MatchString(source) {
			return errors.New(slip.advice)
		}
	}
	located, ok := errors.AsType[*file.Error](err)
	if !ok {
		return err
	}
	runes := []rune(source)
	before := string(runes[:min(located.From, len(runes))])
	return fmt.Errorf("the formula goes wrong after %s (%s); check its brackets, signs and quotes",
		diag.Quote(before), located.Message)
}
