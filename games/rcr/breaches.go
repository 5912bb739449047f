package rcr

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fleetsheet/rules"
)

// This file is advice.go as a spreadsheet's formulas, each of which colours a cell of the design workbook.

// breachList gathers them.
type breachList []rules.Breach

func (l *breachList) add(path, formula string, args ...any) {
	*l = append(*l, rules.Breach{Path: path, Formula: fmt.Sprintf(formula, args...)})
}

// squadronSize is never 0, so that it can be divided by.
const squadronSize = "MAX(1," + statedFighters + ")"

func breaches() []rules.Breach {
	var list breachList
	list.addCeilings()
	list.add("fighters", `AND({=type}="Ftr",OR(%s<3,%[1]s>5))`, squadronSize)
	for _, battery := range batteryCells() {
		list.addBattery(battery)
	}
	list.addBlindArcs()
	list.addCarrier()
	return list
}

func (l *breachList) addCeilings() {
	leeway := map[string]string{
		"crew":       strconv.Itoa(crewLeeway),
		"propulsion": strconv.Itoa(crewLeeway),
		"movement":   fmt.Sprintf(`IF({=type}="Stn",0,%d)`, movementLeeway),
	}
	for _, key := range ceilingKeys {
		l.add(key, `AND(ISNUMBER({=top_%s}),N({%[1]s})>N({=top_%[1]s})+%s)`, key, cmp.Or(leeway[key], "0"))
	}
}

// batteryCell names one battery's cells.
type batteryCell struct {
	path string
	// amount is the path of its dice or torpedoes.
	amount string
	isBeam bool
}

func batteryCells() (cells []batteryCell) {
	for i := range mostBeams {
		path := "beams." + strconv.Itoa(i)
		cells = append(cells, batteryCell{path: path, amount: path + ".dice", isBeam: true})
	}
	return append(cells, batteryCell{path: "torpedoes", amount: "torpedoes.count"})
}

func (l *breachList) addBattery(b batteryCell) {
	const longestCruiserBeam = `SUMPRODUCT(MAX(({*type}="CA")*{*reach}))`
	l.add(b.path+".to_hit", `AND({%s.to_hit}<>"",OR(N({%[1]s.to_hit})<%d,N({%[1]s.to_hit})>%[3]d))`,
		b.path, leastUsualToHit, mostUsualToHit)
	l.add(b.path+".bearing", `AND({=type}="Stn",{%s.bearing}<>"",{%[1]s.bearing}&""<>"360")`, b.path)
	l.add(b.amount, `AND({=type}="Ftr",MOD(N({%s}),%s)>0)`, b.amount, squadronSize)
	if b.isBeam {
		l.add(b.path+".range", `AND({=type}="CV",{%s.range}<>"",%s>0,N({%[1]s.range})>%[2]s-%d)`,
			b.path, longestCruiserBeam, carrierBeamShorter)
	}
}

// addBlindArcs uses the fact that a ship covers every arc only with a 360° battery, or with two that face apart.
func (l *breachList) addBlindArcs() {
	has := func(bearing string) rules.Formula {
		var tests []string
		for _, b := range batteryCells() {
			tests = append(tests, fmt.Sprintf(`AND(LOWER({%s.bearing}&"")="%s",N({%s})>0)`, b.path, bearing, b.amount))
		}
		return "OR(" + strings.Join(tests, ",") + ")"
	}
	const isShip = `{=type}<>"Stn",{=type}<>"Ftr",{=type}<>"Missile",{=type}<>"Boarding"`
	l.add("beams.0.bearing", `AND(%s,NOT(OR(%s,AND(%s,%s),AND(%s,%s))))`,
		isShip, has("360"), has("front"), has("rear"), has("left"), has("right"))
}

func (l *breachList) addCarrier() {
	const bestCruiserTorpedoes = `SUMPRODUCT(MAX(({*type}="CA")*{*torpedoes}))`
	l.add("torpedoes.count", `AND({=type}="CV",%s,{=torpedoes}>%s)`, navyHas(HeavyCruiser), bestCruiserTorpedoes)
	hasNoMeasure := fmt.Sprintf(`OR(AND({=size}="light",NOT(%s)),AND({=size}="super",NOT(%s)))`,
		navyHas(LightCruiser), navyHas(Battleship))
	l.add("size", `AND({=type}="CV",%s<>{=size},NOT(AND(%[1]s="standard",%s)))`, carrierSizeByCost(), hasNoMeasure)
}
