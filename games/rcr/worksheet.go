package rcr

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// This file writes the cost formula and the ground rules again as a spreadsheet's formulas, for the design workbook.
// rules.Worksheet says what the names in braces stand for. A test has a spreadsheet program work them out, and
// compares.

// statedFighters is a squadron's fighters, which may be written as its crew.
const statedFighters = `IF({fighters}="",N({crew}),N({fighters}))`

// Worksheet implements rules.Calculator.
func (Game) Worksheet() rules.Worksheet {
	fightersOr := func(key string) rules.Formula {
		return fmt.Sprintf(`IF({=type}="Ftr",%s,N({%s}))`, statedFighters, key)
	}
	boardingCAG := fmt.Sprintf(`IF(N({crew})>0,{crew},%d*N({pods}))`, usualCAGPerPod)
	return rules.Worksheet{
		Terms: worksheetTerms(),
		Implied: map[string]rules.Formula{
			"crew":       fightersOr("crew"),
			"propulsion": fightersOr("propulsion"),
			"cag":        fmt.Sprintf(`IF(AND({=type}="Boarding",{cag}=""),%s,N({cag}))`, boardingCAG),
		},
		Workings:    workings(),
		Breaches:    breaches(),
		GroundRules: groundRules(),
		Work:        work,
	}
}

// rowOf is the value that a term is shown beside, or its battery.
func rowOf(t term) string {
	path := t.factors[0].path()
	return strings.Join(path[:max(1, len(path)-1)], ".")
}

// worksheetTerms reads the cost formula off a fully armed design of each type. Types that have a term alike share it.
func worksheetTerms() (all []rules.Term) {
	armed := func(t Type, bearing string) []term {
		b := *battery(bearing, 1, 1)
		return (&Design{Type: t, Beams: slices.Repeat([]Battery{b}, mostBeams), Torpedoes: &b}).terms()
	}
	for _, info := range types {
		allRound := armed(info.id, "360")
		for i, usual := range armed(info.id, "front") {
			listed := worksheetTerm(usual, allRound[i])
			same := slices.IndexFunc(all, func(other rules.Term) bool {
				other.Types = nil
				return reflect.DeepEqual(other, listed)
			})
			if same < 0 {
				same = len(all)
				all = append(all, listed)
			}
			all[same].Types = append(all[same].Types, string(info.id))
		}
	}
	return all
}

// worksheetTerm takes the rates that a term has only with a 360° bearing for surcharges.
func worksheetTerm(usual, allRound term) rules.Term {
	listed := rules.Term{Row: rowOf(usual), Points: usual.points, Rates: usual.rates}
	for _, f := range usual.factors {
		listed.Factors = append(listed.Factors, strings.Join(f.path(), "."))
	}
	for _, rate := range allRound.rates[len(usual.rates):] {
		surcharge := rules.Surcharge{Path: listed.Row + ".bearing", Option: "360", Rate: rate}
		listed.Surcharges = append(listed.Surcharges, surcharge)
	}
	return listed
}

var ceilingKeys = []string{"crew", "propulsion", "shields", "movement", "cag"}

// cells gives the ceiling's figures in the order of ceilingKeys.
func (top ceiling) cells() (cells []any) {
	for _, figure := range []int{top.crew, top.propulsion, top.shields, top.movement, top.cag} {
		if figure == unlimited {
			cells = append(cells, "any")
		} else {
			cells = append(cells, figure)
		}
	}
	return cells
}

func groundRules() [][]any {
	table := [][]any{{"Type and size", "Crew", "Propulsion", "Shields", "Movement", "CAG"}}
	for _, info := range types {
		sizes := sizesOf[info.id]
		if sizes == nil {
			sizes = []string{""}
		}
		for _, size := range sizes {
			d := Design{Type: info.id, Size: size, Craft: unlimited}
			name := strings.TrimSpace(string(info.id) + " " + size)
			table = append(table, append([]any{name}, d.top().cells()...))
		}
	}
	return table
}

func dearest(t Type) rules.Formula { return fmt.Sprintf(`SUMPRODUCT(MAX(({*type}="%s")*{*cost}))`, t) }

func navyHas(t Type) rules.Formula { return fmt.Sprintf(`COUNTIF({*type},"%s")>0`, t) }

func carrierSizeByCost() rules.Formula {
	isSuper := fmt.Sprintf(`AND(%s,{=cost}>%s)`, navyHas(Battleship), dearest(Battleship))
	isLight := fmt.Sprintf(`AND(%s,{=cost}<=%s)`, navyHas(LightCruiser), dearest(LightCruiser))
	return fmt.Sprintf(`IF(%s,"super",IF(%s,"light","standard"))`, isSuper, isLight)
}

func stationSizeByFigures() rules.Formula {
	formula := `"large"`
	for i, as := range slices.Backward(stationsAs[:len(stationsAs)-1]) {
		top := as.info().top
		holds := fmt.Sprintf(`AND(N({crew})<=%d,N({propulsion})<=%d,N({shields})<=%d,N({cag})<=%d)`,
			top.crew+crewLeeway, top.propulsion+crewLeeway, top.shields, top.cag)
		formula = fmt.Sprintf(`IF(%s,"%s",%s)`, holds, stationSizes[i], formula)
	}
	return formula
}

// statedSize is that of the size cell, or of a type such as light carrier.
func statedSize() rules.Formula {
	const foldedType = `SUBSTITUTE(SUBSTITUTE(LOWER(IF({like}="",{type},{like}))," ",""),"-","")`
	formula := `LOWER(TRIM({size}))`
	for _, size := range slices.Concat(carrierSizes, stationSizes) {
		for name, named := range sizeInName {
			if named == size {
				formula = fmt.Sprintf(`IF(%s="%s","%s",%s)`, foldedType, name, size, formula)
			}
		}
	}
	return formula
}

func workings() []rules.Working {
	size := fmt.Sprintf(`IF(%s<>"",%[1]s,IF({=type}="CV",%s,IF({=type}="Stn",%s,"")))`,
		statedSize(), carrierSizeByCost(), stationSizeByFigures())
	const reach = "MAX(0,{beams.0.range},{beams.1.range},{beams.2.range},{beams.3.range})"
	all := []rules.Working{
		{Key: "size", Label: "Counts as size", Formula: size},
		{Key: "reach", Label: "Longest beam", Formula: reach},
		{Key: "torpedoes", Label: "Torpedoes carried", Formula: "N({torpedoes.count})"},
	}
	for i, key := range ceilingKeys {
		// A lookup counts columns from 1, and the first holds the type.
		top := fmt.Sprintf(`IFERROR(VLOOKUP(TRIM({=type}&" "&{=size}),{rules},%d,FALSE),"")`, i+2)
		if key == "cag" {
			top = fmt.Sprintf(`IF({=type}="Ftr",%s,%s)`, statedFighters, top)
		}
		all = append(all, rules.Working{Key: "top_" + key, Formula: top, Beside: key})
	}
	return all
}

// work gives the figures that the formulas should come to, for a program that shows a workbook without working it out.
func work(force *rules.Force, source *fleets.Design) (_ map[string]any, points map[string]float64, breached bool) {
	d := designOf(force, source)
	reach := 0.0
	for _, beam := range d.Beams {
		reach = max(reach, beam.Range.Float())
	}
	workings := map[string]any{"size": d.Size, "reach": reach, "torpedoes": d.torpedoCount()}
	for i, figure := range d.top().cells() {
		workings["top_"+ceilingKeys[i]] = figure
	}
	points = map[string]float64{}
	for _, t := range d.terms() {
		points[rowOf(t)] = d.evaluation.rates.product(t).Float()
	}
	return workings, points, len(d.evaluation.navy.advise(d)) > 0
}
