package workbook

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/rules"
)

// placeholder matches a name between braces, which stands for a cell as rules.Worksheet describes.
var placeholder = regexp.MustCompile(`\{[^{}]+\}`)

// resolve turns a game's formula into one for the block at an index. So {crew} may become B12.
func (b *blocks) resolve(block int, formula rules.Formula) string {
	return placeholder.ReplaceAllStringFunc(formula, func(braced string) string {
		name := braced[1 : len(braced)-1]
		if name == "rules" {
			return "ground_rules"
		}
		if key, isOfNavy := strings.CutPrefix(name, "*"); isOfNavy {
			return "navy_" + key
		}
		return b.at(block, b.places[name]).Name()
	})
}

// rateName is what formulas call the cell of a rate.
func rateName(key string) string { return "rate_" + key }

// commonFormula gives the formula for one of commonWorkings.
func (b *blocks) commonFormula(key string) rules.Formula {
	switch key {
	case "cost":
		return b.costFormula()
	case "kept":
		return b.keptFormula()
	case "type":
		return b.typeFormula()
	}
	return ""
}

// costFormula gives the stated cost, or else the sum of the points, with a half rounded up.
func (b *blocks) costFormula() rules.Formula {
	// Rounding to nine places first takes out binary noise, which could tip a half.
	const sum = "INT(ROUND(SUM({points}:{points.last}),9)+0.5)"
	stated := b.writer.format.CostKey
	if stated == "" {
		return sum
	}
	return fmt.Sprintf("IF(ISNUMBER({%s}),{%[1]s},%s)", stated, sum)
}

// keptFormula says whether the ground rules are kept or broken.
func (b *blocks) keptFormula() rules.Formula {
	breaches := []string{"FALSE"}
	for _, breach := range b.writer.worksheet.Breaches {
		breaches = append(breaches, breach.Formula)
	}
	return "IF(" + anyOf(breaches) + `,"broken","kept")`
}

// typeFormula gives the game's type that the design is or is like, however that is spelt.
func (b *blocks) typeFormula() rules.Formula {
	format := b.writer.format
	typed := "{" + format.TypeKey + "}"
	if format.LikeKey != "" {
		typed = fmt.Sprintf(`IF({%s}="",%s,{%[1]s})`, format.LikeKey, typed)
	}
	return `IFERROR(VLOOKUP(SUBSTITUTE(SUBSTITUTE(` + typed + `," ",""),"-",""),type_names,2,FALSE),"")`
}

// pointsFormula gives the cost of the row with a path, by the type of the design. It is empty for a row that never
// costs anything. Each term of the row wraps those before it in one more IF.
func (b *blocks) pointsFormula(path string) rules.Formula {
	formula := ""
	for _, term := range b.writer.worksheet.Terms {
		if term.Row != path {
			continue
		}
		var isOfType []string
		for _, designType := range term.Types {
			isOfType = append(isOfType, `{=type}="`+designType+`"`)
		}
		otherwise := cmp.Or(formula, `""`)
		formula = fmt.Sprintf("IF(%s,%s,%s)", anyOf(isOfType), b.termFormula(term), otherwise)
	}
	return formula
}

// termFormula multiplies a term's points, rates, values and surcharges.
func (b *blocks) termFormula(term rules.Term) rules.Formula {
	var factors []string
	if term.Points != 1 {
		factors = append(factors, strconv.Itoa(term.Points))
	}
	for _, rate := range term.Rates {
		factors = append(factors, rateName(rate))
	}
	for _, path := range term.Factors {
		factors = append(factors, cmp.Or(b.writer.worksheet.Implied[path], "N({"+path+"})"))
	}
	for _, surcharge := range term.Surcharges {
		factors = append(factors, b.surchargeFormula(surcharge))
	}
	return strings.Join(factors, "*")
}

// surchargeFormula gives the rate while a cell holds the option in any of its spellings, and otherwise 1.
func (b *blocks) surchargeFormula(surcharge rules.Surcharge) rules.Formula {
	field := b.fields[surcharge.Path]
	option := field.Options[slices.Index(field.OptionValues(), surcharge.Option)]
	var holdsOption []string
	for _, spelling := range spellingsOf(option) {
		holdsOption = append(holdsOption, fmt.Sprintf(`LOWER(TRIM({%s}))="%s"`, surcharge.Path, spelling))
	}
	return fmt.Sprintf("IF(%s,%s,1)", anyOf(holdsOption), rateName(surcharge.Rate))
}
