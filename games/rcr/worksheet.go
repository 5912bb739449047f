package rcr

import (
	"cmp"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// Worksheet implements rules.Calculator. A test has a spreadsheet program work it out, and compares.
func (Game) Worksheet() rules.Worksheet {
	fighters := `IF({=type}="Ftr",IF({fighters}="",N({crew}),N({fighters})),N({%s}))`
	return rules.Worksheet{
		Terms: worksheetTerms(),
		Implied: map[string]rules.Formula{
			"crew": fmt.Sprintf(fighters, "crew"), "propulsion": fmt.Sprintf(fighters, "propulsion"),
			"cag": fmt.Sprintf(`IF(AND({=type}="Boarding",{cag}=""),IF(N({crew})>0,{crew},%d*N({pods})),N({cag}))`, usualCAGPerPod),
		},
		Workings: workings(), Breaches: breaches(), GroundRules: groundRules(), Work: work,
	}
}

// rowOf is the value that a term is shown beside, or its battery.
func rowOf(t term) string {
	path := t.factors[0].path()
	return strings.Join(path[:max(1, len(path)-1)], ".")
}

// worksheetTerms reads the cost formula off a fully armed design of each type.
func worksheetTerms() (all []rules.Term) {
	armed := func(t Type, bearing string) []term {
		b := *battery(bearing, 1, 1)
		return (&Design{Type: t, Beams: slices.Repeat([]Battery{b}, mostBeams), Torpedoes: &b}).terms()
	}
	for _, info := range types {
		allRound := armed(info.id, "360")
		for i, t := range armed(info.id, "front") {
			listed := rules.Term{Row: rowOf(t), Points: t.points, Rates: t.rates}
			for _, f := range t.factors {
				listed.Factors = append(listed.Factors, strings.Join(f.path(), "."))
			}
			for _, rate := range allRound[i].rates[len(t.rates):] {
				listed.Surcharges = append(listed.Surcharges, rules.Surcharge{Path: listed.Row + ".bearing", Option: "360", Rate: rate})
			}
			same := slices.IndexFunc(all, func(other rules.Term) bool {
				other.Types = nil
				return reflect.DeepEqual(other, listed)
			})
			if same < 0 {
				same, all = len(all), append(all, listed)
			}
			all[same].Types = append(all[same].Types, string(info.id))
		}
	}
	return all
}

var ceilingKeys = []string{"crew", "propulsion", "shields", "movement", "cag"}

func (top ceiling) figures() (figures []any) {
	for _, figure := range []int{top.crew, top.propulsion, top.shields, top.movement, top.cag} {
		if figures = append(figures, figure); figure == unlimited {
			figures[len(figures)-1] = "any"
		}
	}
	return figures
}

func groundRules() [][]any {
	table := [][]any{{"Type and size", "Crew", "Propulsion", "Shields", "Movement", "CAG"}}
	for _, info := range types {
		for _, size := range append(slices.Clone(sizesOf[info.id]), "")[:max(1, len(sizesOf[info.id]))] {
			d := Design{Type: info.id, Size: size, Craft: unlimited}
			table = append(table, append([]any{strings.TrimSpace(string(info.id) + " " + size)}, d.top().figures()...))
		}
	}
	return table
}

// batteries lists the path of each battery, and the key of its dice or torpedoes.
func batteries() (paths [][2]string) {
	for i := range mostBeams {
		paths = append(paths, [2]string{fmt.Sprint("beams.", i), "dice"})
	}
	return append(paths, [2]string{"torpedoes", "count"})
}

func dearest(t Type) rules.Formula {
	return fmt.Sprintf(`SUMPRODUCT(MAX(({*type}="%s")*{*cost}))`, t)
}

func navyHas(t Type) rules.Formula { return fmt.Sprintf(`COUNTIF({*type},"%s")>0`, t) }

var sizeByCost = fmt.Sprintf(`IF(AND(%s,{=cost}>%s),"super",IF(AND(%s,{=cost}<=%s),"light","standard"))`, navyHas(Battleship), dearest(Battleship), navyHas(LightCruiser), dearest(LightCruiser))

// statedSize is that of the size cell, or of a type such as light carrier.
func statedSize() rules.Formula {
	formula := `LOWER(TRIM({size}))`
	for _, size := range slices.Concat(carrierSizes, stationSizes) {
		for name, named := range sizeInName {
			if named == size {
				formula = fmt.Sprintf(`IF(SUBSTITUTE(SUBSTITUTE(LOWER(IF({like}="",{type},{like}))," ",""),"-","")="%s","%s",%s)`, name, size, formula)
			}
		}
	}
	return formula
}

func workings() []rules.Working {
	station := `"large"`
	for i, as := range slices.Backward(stationsAs[:len(stationsAs)-1]) {
		top := as.info().top
		station = fmt.Sprintf(`IF(AND(N({crew})<=%d,N({propulsion})<=%d,N({shields})<=%d,N({cag})<=%d),"%s",%s)`, top.crew+crewLeeway, top.propulsion+crewLeeway, top.shields, top.cag, stationSizes[i], station)
	}
	all := []rules.Working{
		{Key: "size", Label: "Counts as size", Formula: fmt.Sprintf(`IF(%s<>"",%[1]s,IF({=type}="CV",%s,IF({=type}="Stn",%s,"")))`, statedSize(), sizeByCost, station)},
		{Key: "reach", Label: "Longest beam", Formula: "MAX(0,{beams.0.range},{beams.1.range},{beams.2.range},{beams.3.range})"},
		{Key: "torpedoes", Label: "Torpedoes carried", Formula: "N({torpedoes.count})"},
	}
	for i, key := range ceilingKeys {
		formula := fmt.Sprintf(`IFERROR(VLOOKUP(TRIM({=type}&" "&{=size}),{rules},%d,FALSE),"")`, i+2)
		if key == "cag" {
			formula = `IF({=type}="Ftr",IF({fighters}="",N({crew}),N({fighters})),` + formula + ")"
		}
		all = append(all, rules.Working{Key: "top_" + key, Formula: formula, Beside: key})
	}
	return all
}

func breaches() (all []rules.Breach) {
	add := func(path, formula string, args ...any) {
		all = append(all, rules.Breach{Path: path, Formula: fmt.Sprintf(formula, args...)})
	}
	leeway := map[string]string{"crew": fmt.Sprint(crewLeeway), "propulsion": fmt.Sprint(crewLeeway), "movement": fmt.Sprintf(`IF({=type}="Stn",0,%d)`, movementLeeway)}
	for _, key := range ceilingKeys {
		add(key, `AND(ISNUMBER({=top_%s}),N({%[1]s})>N({=top_%[1]s})+%s)`, key, cmp.Or(leeway[key], "0"))
	}
	fighters := `MAX(1,IF({fighters}="",N({crew}),N({fighters})))`
	add("fighters", `AND({=type}="Ftr",OR(%s<3,%[1]s>5))`, fighters)
	bears := map[string][]string{}
	for _, b := range batteries() {
		path, amount := b[0], b[0]+"."+b[1]
		for _, bearing := range []string{"front", "rear", "left", "right", "360"} {
			bears[bearing] = append(bears[bearing], fmt.Sprintf(`AND(LOWER({%s.bearing}&"")="%s",N({%s})>0)`, path, bearing, amount))
		}
		add(path+".to_hit", `AND({%s.to_hit}<>"",OR(N({%[1]s.to_hit})<%d,N({%[1]s.to_hit})>%[3]d))`, path, leastUsualToHit, mostUsualToHit)
		add(path+".bearing", `AND({=type}="Stn",{%s.bearing}<>"",{%[1]s.bearing}&""<>"360")`, path)
		add(amount, `AND({=type}="Ftr",MOD(N({%s}),%s)>0)`, amount, fighters)
		if b[1] == "dice" {
			add(path+".range", `AND({=type}="CV",{%s.range}<>"",%s>0,N({%[1]s.range})>%[2]s-%d)`, path, `SUMPRODUCT(MAX(({*type}="CA")*{*reach}))`, carrierBeamShorter)
		}
	}
	has := func(bearing string) string { return "OR(" + strings.Join(bears[bearing], ",") + ")" }
	add("beams.0.bearing", `AND({=type}<>"Stn",{=type}<>"Ftr",{=type}<>"Missile",{=type}<>"Boarding",NOT(OR(%s,AND(%s,%s),AND(%s,%s))))`, has("360"), has("front"), has("rear"), has("left"), has("right"))
	add("torpedoes.count", `AND({=type}="CV",%s,{=torpedoes}>SUMPRODUCT(MAX(({*type}="CA")*{*torpedoes})))`, navyHas(HeavyCruiser))
	add("size", `AND({=type}="CV",%s<>{=size},NOT(AND(%[1]s="standard",OR(AND({=size}="light",NOT(%s)),AND({=size}="super",NOT(%s))))))`, sizeByCost, navyHas(LightCruiser), navyHas(Battleship))
	return all
}

func work(force *rules.Force, source *fleets.Design) (workings map[string]any, points map[string]float64, breached bool) {
	d := designOf(force, source)
	m := d.evaluation
	longest := new(big.Rat)
	for _, beam := range d.Beams {
		if beam.Range.Cmp(longest) > 0 {
			longest = beam.Range
		}
	}
	reach, _ := longest.Float64()
	workings, points = map[string]any{"size": d.Size, "reach": reach, "torpedoes": d.torpedoCount()}, map[string]float64{}
	for i, figure := range d.top().figures() {
		workings["top_"+ceilingKeys[i]] = figure
	}
	for _, t := range d.terms() {
		points[rowOf(t)], _ = m.rates.product(t).Float64()
	}
	return workings, points, len(m.navy.advise(d)) > 0
}
