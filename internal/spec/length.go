package spec

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
)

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
	millimetres := amount * millimetresPer[unit]
	// The units are divided first, so that a length in the field's own unit meets its bounds exactly.
	inOwnUnit := new(big.Rat).SetFloat64(amount * (millimetresPer[unit] / millimetresPer[f.Unit]))
	return strconv.FormatFloat(millimetres, 'f', -1, 64), f.checkBounds(inOwnUnit, typed)
}

// Millimetres returns a Length child, or fallback.
func (v *Value) Millimetres(key string, fallback float64) float64 {
	if length, err := strconv.ParseFloat(v.Str(key), 64); err == nil {
		return length
	}
	return fallback
}
