package folder

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// formulaValue gives what a file states for a key as a formula sees it. For nil it gives 0, false or nothing.
func formulaValue(field *spec.Field, stated *spec.Value) formula.Value {
	text := ""
	if stated != nil {
		text = stated.Text
	}
	if field.Series != nil {
		return seriesValue(field, text)
	}
	switch field.Kind {
	case spec.List:
		return arcsValue(field.Ring(), stated.Strings())
	case spec.Flag:
		return text == "true"
	case spec.Whole, spec.Decimal:
		return numberOrWord(text)
	case spec.Choice:
		// An option such as 45 is a number too.
		if number, isNumber := formula.Decimal(text); isNumber {
			return formula.Typed{Number: number, Text: text}
		}
	}
	return text
}

func seriesValue(field *spec.Field, text string) formula.List {
	// The text has been read once already.
	series, _ := field.ParseSeries(text)
	numbers := formula.List{}
	for _, number := range series.Numbers {
		numbers = append(numbers, formula.Whole(number))
	}
	return numbers
}

// numberOrWord reads the text of a key that holds a number, for which the game may let a word stand.
func numberOrWord(text string) formula.Value {
	if whole, err := strconv.Atoi(cmp.Or(text, "0")); err == nil {
		return formula.Whole(whole)
	}
	if number, isNumber := formula.Decimal(text); isNumber {
		return number
	}
	return text
}

// arcsValue lists the chosen arcs of a ring clockwise, so that a run over the bow reads in one sweep.
//
// Of the ring F FS AS A AP FP, the arcs F, FS and FP are in that order. Those that end the ring move to the front,
// which gives FP F FS.
func arcsValue(ring, chosen []string) formula.List {
	isAll := slices.Contains(chosen, spec.WholeRing)
	var arcs formula.List
	for _, arc := range ring {
		if isAll || slices.Contains(chosen, arc) {
			arcs = append(arcs, arc)
		}
	}
	atEnd := 0
	for atEnd < len(arcs) && arcs[len(arcs)-1-atEnd] == ring[len(ring)-1-atEnd] {
		atEnd++
	}
	start := len(arcs) - atEnd
	return slices.Concat(arcs[start:], arcs[:start])
}

// forRosterUnder is forRoster for the value of a key.
func forRosterUnder(field *spec.Field, value formula.Value) any {
	if field.Series == nil {
		return forRoster(value)
	}
	items, isList := value.(formula.List)
	if !isList {
		items = formula.List{value}
	}
	var series spec.Series
	for _, item := range items {
		series.Numbers = append(series.Numbers, formula.AsWhole(item, 0, field.Series.Max))
	}
	return series
}

// forRoster gives a formula's value as a roster or a fleet file holds it.
func forRoster(value formula.Value) any {
	switch value := value.(type) {
	case formula.Typed:
		return value.Text
	case formula.Number:
		if whole, err := strconv.Atoi(value.String()); err == nil {
			return whole
		}
		return json.Number(strconv.FormatFloat(value.Float(), 'f', -1, 64))
	case formula.List:
		words := make([]string, len(value))
		for i, item := range value {
			words[i] = formula.Print(item)
		}
		return words
	}
	return value
}

// statedForRoster is forRoster for a value that a file states.
func statedForRoster(stated *spec.Value) any {
	switch {
	case stated.Field.IsCatalogue:
		parts := make([]rules.Fields, len(stated.Items))
		for i, entry := range stated.Items {
			for _, value := range entry.Items {
				parts[i] = append(parts[i], rules.Field{Key: value.Key, Value: statedForRoster(value)})
			}
		}
		return parts
	case stated.Field.Kind == spec.List:
		return stated.Strings()
	}
	return forRosterUnder(stated.Field, formulaValue(stated.Field, stated))
}
