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
	groupedNumber = lazyPattern(`^-?[1-9]\d{0,2}([, _'’]\d{3})+(\.0+)?$`)
	dottedNumber  = lazyPattern(`^[1-9]\d{0,2}(\.\d{3})+$`)
	plainNumber   = lazyPattern(`^[-+]?(\d{1,15}\.?\d{0,20}|\.\d{1,20})([eE][-+]?\d{1,2})?$`)
	mixedFraction = lazyPattern(`^(?:(\d{1,6}) +)?(\d{1,3})[/⁄]([1-9]\d{0,2})$`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// plainDigits writes wide digits as narrow ones, and 36⅛ as 36 1⁄8. Superscripts stay, to be refused.
func plainDigits(typed string) string {
	var text strings.Builder
	for _, r := range typed {
		switch plain := norm.NFKC.String(string(r)); {
		case r == '−':
			text.WriteByte('-')
		case !unicode.Is(unicode.No, r):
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

// bare strips a number of its dress: wide digits, and the field's unit.
func (f *Field) bare(typed string) string {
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
	text := f.bare(typed)
	if dottedNumber().MatchString(text) && (f.Max >= 1000 || strings.HasSuffix(text, ".000")) {
		return 0, ambiguousWhole(typed, text)
	}
	if groupedNumber().MatchString(text) {
		text = strings.NewReplacer(",", "", " ", "", "_", "", "'", "", "’", "").Replace(text)
	}
	number, ok := parseRational(text)
	if !ok {
		return 0, fmt.Errorf("%s is not a number; write %s", diag.Quote(typed),
			diag.Join(append([]string{"a whole number in digits"}, f.OptionValues()...), "or"))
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
		return fmt.Errorf("%s could be thousands or a fraction; write %s or %s, whichever you mean", typed, thousands, FormatDecimal(fraction))
	}
	return fmt.Errorf("%s has separators; write it with none, as %s", typed, thousands)
}

// ambiguousWhole is ambiguous for a whole number, where a fraction must be rounded or it would be refused again.
func ambiguousWhole(typed, text string) error {
	fraction, ok := parseRational(text)
	if !ok || fraction.IsInt() {
		return ambiguous(typed, text, ".")
	}
	return fmt.Errorf("%s could be thousands or a fraction; write %s if it is thousands, or else round it to %s",
		typed, strings.ReplaceAll(text, ".", ""), fraction.FloatString(0))
}

func (f *Field) parseDecimal(typed string) (string, error) {
	if n, err := strconv.Atoi(typed); err == nil && n >= f.Min && n <= f.Max {
		return strconv.Itoa(n), nil
	}
	text := f.bare(typed)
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
		return "", fmt.Errorf("%s has more than %d decimal places; round it, as %s", typed, decimalPlaces, number.FloatString(2))
	}
	return FormatDecimal(number), nil
}

// FormatDecimal writes a number with as many decimal places as it needs.
func FormatDecimal(number *big.Rat) string {
	if number.IsInt() && number.Num().IsInt64() { // as nearly all are
		return strconv.FormatInt(number.Num().Int64(), 10)
	}
	places, _ := number.FloatPrec()
	return number.FloatString(places)
}

var millimetresPer = map[string]float64{"mm": 1, "cm": 10, "in": 25.4, `"`: 25.4, "pt": 25.4 / 72}

// parseLength returns millimetres. A bare number is in the field's unit.
func (f *Field) parseLength(typed string) (string, error) {
	text := strings.ToLower(typed)
	digits := strings.TrimRight(text, `abcdefghijklmnopqrstuvwxyz"`)
	unit := text[len(digits):]
	if unit == "" {
		unit = f.Unit
	}
	number, ok := parseRational(strings.TrimSpace(digits))
	if !ok || millimetresPer[unit] == 0 {
		return "", fmt.Errorf("%s is not a length; write a number with mm, cm, in or pt", diag.Quote(typed))
	}
	amount, _ := number.Float64()
	inOwnUnit := new(big.Rat).SetFloat64(amount * (millimetresPer[unit] / millimetresPer[f.Unit]))
	return strconv.FormatFloat(amount*millimetresPer[unit], 'f', -1, 64), f.checkBounds(inOwnUnit, typed)
}

// Millimetres returns a Length child, or fallback.
func (v *Value) Millimetres(key string, fallback float64) float64 {
	if length, err := strconv.ParseFloat(v.Str(key), 64); err == nil {
		return length
	}
	return fallback
}

func (f *Field) checkBounds(number *big.Rat, typed string) error {
	unit := ""
	if f.Kind == Length {
		unit = f.Unit
	}
	because := func(reason string) string {
		if reason == "" {
			return unit
		}
		return unit + " (" + reason + ")"
	}
	switch {
	case number.Sign() < 0:
		return fmt.Errorf("%s is negative; the least is %d%s", typed, f.Min, unit)
	case number.Cmp(big.NewRat(int64(f.Min), 1)) < 0:
		return fmt.Errorf("%s is too small; the least is %d%s", typed, f.Min, because(f.TooLittle))
	case number.Cmp(big.NewRat(int64(f.Max), 1)) > 0:
		return fmt.Errorf("%s is over the limit of %s%s", typed, diag.Thousands(f.Max), because(f.TooMuch))
	}
	return nil
}
