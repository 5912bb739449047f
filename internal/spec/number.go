package spec

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fleetsheet/internal/diag"
)

// decimalPlaces is enough for a sixty-fourth of an inch.
const decimalPlaces = 6

var (
	// groupedNumber matches 1,000 and 1 000, whose marks set thousands apart.
	groupedNumber = lazyPattern(`^-?[1-9]\d{0,2}([, _'’]\d{3})+(\.0+)?$`)
	// dottedNumber matches 1.000, which is a thousand in some countries and one in others.
	dottedNumber = lazyPattern(`^[1-9]\d{0,2}(\.\d{3})+$`)
	// plainNumber matches 36, 36.5 and 1e3. It bounds the digits, so that no number takes long to read.
	plainNumber = lazyPattern(`^[-+]?(\d{1,15}\.?\d{0,20}|\.\d{1,20})([eE][-+]?\d{1,2})?$`)
	// mixedFraction matches 1/2 and 36 1/2.
	mixedFraction = lazyPattern(`^(?:(\d{1,6}) +)?(\d{1,3})[/⁄]([1-9]\d{0,2})$`)
)

// lazyPattern puts off compiling a pattern, which most runs never need, until it is used.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// plainDigits writes wide digits as narrow ones, and 36⅛ as 36 1⁄8. Superscripts stay, to be refused.
func plainDigits(typed string) string {
	var text strings.Builder
	for _, r := range typed {
		plain := norm.NFKC.String(string(r))
		isFractionOrSuperscript := unicode.Is(unicode.No, r)
		switch {
		case r == '−':
			text.WriteByte('-')
		case !isFractionOrSuperscript:
			text.WriteString(plain)
		case strings.Contains(plain, "⁄"):
			text.WriteString(" " + plain)
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

// units lists what may follow a number of the field.
func (f *Field) units() []string {
	switch f.Unit {
	case "in":
		return []string{`"`, "′′", "''", "”", "“", "’’", "inches", "inch", "in.", "in"}
	case "+":
		return []string{"+"}
	case "points":
		return []string{"points", "pts.", "pts", "pt"}
	}
	return nil
}

// bareNumber returns a typed number in plain digits, and without the field's unit.
func (f *Field) bareNumber(typed string) string {
	text := strings.ToLower(strings.TrimSpace(plainDigits(typed)))
	for _, unit := range f.units() {
		if number, ok := strings.CutSuffix(text, unit); ok {
			return strings.TrimSpace(number)
		}
	}
	return text
}

// parseRational reads 36, 36.5, 36,5 and 36 1/2.
func parseRational(text string) (*big.Rat, bool) {
	if parts := mixedFraction().FindStringSubmatch(text); parts != nil {
		// The pattern lets only digits through, and a whole part that is left out reads as 0.
		whole, _ := strconv.ParseInt(parts[1], 10, 64)
		numerator, _ := strconv.ParseInt(parts[2], 10, 64)
		denominator, _ := strconv.ParseInt(parts[3], 10, 64)
		return big.NewRat(whole*denominator+numerator, denominator), true
	}
	text = strings.Replace(text, ",", ".", 1)
	if !plainNumber().MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func (f *Field) parseWhole(typed string) (int, error) {
	if n, err := strconv.Atoi(typed); err == nil && n >= f.Min && n <= f.Max {
		return n, nil
	}
	text := f.bareNumber(typed)
	couldBeThousands := f.Max >= 1000 || strings.HasSuffix(text, ".000")
	if couldBeThousands && dottedNumber().MatchString(text) {
		return 0, ambiguousWhole(typed, text)
	}
	if groupedNumber().MatchString(text) {
		text = strings.NewReplacer(",", "", " ", "", "_", "", "'", "", "’", "").Replace(text)
	}
	number, ok := parseRational(text)
	if !ok {
		allowed := append([]string{"a whole number in digits"}, f.OptionValues()...)
		return 0, fmt.Errorf("%s is not a number; write %s", diag.Quote(typed), diag.Join(allowed, "or"))
	}
	if err := f.checkBounds(number, typed); err != nil {
		return 0, err
	}
	whole := int(new(big.Int).Quo(number.Num(), number.Denom()).Int64())
	if !number.IsInt() {
		return 0, fmt.Errorf("%s is not a whole number; write %d or %d", typed, whole, whole+1)
	}
	return whole, nil
}

// ambiguous offers both readings of a number such as 1.000, since either alone might change the meaning.
func ambiguous(typed, text, separator string) error {
	thousands := strings.ReplaceAll(text, separator, "")
	if fraction, ok := parseRational(text); ok {
		return fmt.Errorf("%s could be thousands or a fraction; write %s or %s, whichever you mean",
			typed, thousands, formatDecimal(fraction))
	}
	return fmt.Errorf("%s has separators; write it with none, as %s", typed, thousands)
}

// ambiguousWhole offers both readings where a whole number is wanted. It rounds the fraction, which would otherwise be
// refused in its turn.
func ambiguousWhole(typed, text string) error {
	fraction, ok := parseRational(text)
	if !ok || fraction.IsInt() {
		return ambiguous(typed, text, ".")
	}
	return fmt.Errorf("%s could be thousands or a fraction; write %s if it is thousands, or else round it to %s",
		typed, strings.ReplaceAll(text, ".", ""), fraction.FloatString(0))
}

// parseDecimal returns the number as formatDecimal writes it.
func (f *Field) parseDecimal(typed string) (string, error) {
	if n, err := strconv.Atoi(typed); err == nil && n >= f.Min && n <= f.Max {
		return strconv.Itoa(n), nil
	}
	text := f.bareNumber(typed)
	// A comma is a decimal mark here, as in 36,125. But 1,500 is as likely to be meant as thousands.
	if groupedNumber().MatchString(text) && strings.Contains(text, ",") && strings.HasSuffix(text, "00") {
		return "", ambiguous(typed, text, ",")
	}
	number, ok := parseRational(text)
	if !ok {
		return "", fmt.Errorf("%s is not a number; write one such as 36 or 36.5", diag.Quote(typed))
	}
	if err := f.checkBounds(number, typed); err != nil {
		return "", err
	}
	if places, exact := number.FloatPrec(); !exact || places > decimalPlaces {
		return "", fmt.Errorf("%s has more than %d decimal places; round it, as %s",
			typed, decimalPlaces, number.FloatString(2))
	}
	return formatDecimal(number), nil
}

// formatDecimal writes a number with as many decimal places as it needs.
func formatDecimal(number *big.Rat) string {
	// Nearly all numbers are small and whole, and this way is quicker for them.
	if number.IsInt() && number.Num().IsInt64() {
		return strconv.FormatInt(number.Num().Int64(), 10)
	}
	places, _ := number.FloatPrec()
	return number.FloatString(places)
}

// checkBounds refuses a number below Min or above Max, and gives the reason for a bound that has one.
func (f *Field) checkBounds(number *big.Rat, typed string) error {
	unit := ""
	if f.Kind == Length {
		unit = f.Unit
	}
	switch {
	case number.Sign() < 0:
		return fmt.Errorf("%s is negative; the least is %d%s", typed, f.Min, unit)
	case number.Cmp(big.NewRat(int64(f.Min), 1)) < 0:
		return fmt.Errorf("%s is too small; the least is %d%s%s", typed, f.Min, unit, inParentheses(f.TooLittle))
	case number.Cmp(big.NewRat(int64(f.Max), 1)) > 0:
		return fmt.Errorf("%s is over the limit of %s%s%s", typed, diag.Thousands(f.Max), unit, inParentheses(f.TooMuch))
	}
	return nil
}

func inParentheses(reason string) string {
	if reason == "" {
		return ""
	}
	return " (" + reason + ")"
}
