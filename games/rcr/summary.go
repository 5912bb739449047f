package rcr

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

func (d *Design) badge() string { return cmp.Or(d.MadeUp, string(d.Type)) }

func speedFields(speeds []int) rules.Fields {
	return rules.Fields{{Key: "speed_after_hits", Value: speeds}}
}

// summary describes the design for rosters.
func (d *Design) summary(breakdown []CostItem) *rules.Design {
	s := &rules.Design{
		Name:     d.Name,
		Type:     d.badge(),
		Notes:    d.source.Values.Str("notes"),
		Values:   d.fields(),
		Computed: speedFields(d.Speeds()),
		Carried:  d.Type.IsCraft(),
		Cost:     d.Cost,
		Rules:    d,
	}
	stat := func(label string, value int) rules.Stat { return rules.Stat{Label: label, Text: strconv.Itoa(value)} }
	s.Stats = []rules.Stat{
		stat("Crew", d.Crew),
		stat("Prop", d.Propulsion),
		stat("Targ", d.Targeting),
		stat("Shields", d.Shields),
		stat("Move", d.Movement),
		stat("CAG", d.CAG),
		stat("Hangar", d.Hangar),
	}
	for _, beam := range d.Beams {
		s.Weapons = append(s.Weapons, beam.describe("Beam"))
	}
	if d.Torpedoes != nil {
		s.Weapons = append(s.Weapons, d.Torpedoes.describe("Torp"))
	}
	switch d.Type {
	case Missile:
		s.Weapons = []rules.Text{words.Of("Missiles ×{}, warheads ×{} each", d.Craft, d.Warheads)}
	case Boarding:
		s.Weapons = []rules.Text{words.Of("Boarding torpedoes ×{}", d.Craft)}
	}
	s.Breakdown = make([]rules.Stat, 0, len(breakdown))
	for _, item := range breakdown {
		s.Breakdown = append(s.Breakdown, rules.Stat{Label: item.Label, Text: item.Points.String()})
	}
	if d.source.Values.Get("cost") != nil {
		s.Breakdown = append(s.Breakdown, rules.StatedCost(Total(breakdown), d.Cost)...)
	}
	return s
}

// unlikeTheirKeys gives the names of the tracks that are not just their damage keys with a capital.
var unlikeTheirKeys = map[string]string{
	"beam_1":    "Beam",
	"torpedoes": "Torps",
	"cag":       "CAG",
	"fighters":  "Fighter",
	"missiles":  "Missile",
	"pods":      "Torpedo",
}

// TrackName implements rules.DesignRules.
func (d *Design) TrackName(key string) rules.Text {
	if number, isBeam := strings.CutPrefix(key, "beam_"); isBeam && len(d.Beams) > 1 {
		return words.Of("{} {}", words.Of("Beam"), number)
	}
	return words.Of(cmp.Or(unlikeTheirKeys[key], spec.Capital(key)))
}

func (b Battery) describe(kind string) rules.Text {
	bearing := b.Bearing
	if bearing == "360" {
		bearing += "°"
	}
	return words.Of("{} {} {}″ ≤{} ×{}", words.Of(kind), words.Of(bearing),
		words.Figure(b.Range.String()), b.ToHit, b.Dice)
}

// fields writes the design under the keys of the fleet file.
func (d *Design) fields() rules.Fields {
	fields := make(rules.Fields, 0, 12)
	add := func(key string, value any, present bool) {
		if present {
			fields = append(fields, rules.Field{Key: key, Value: value})
		}
	}
	add("type", d.badge(), true)
	add("like", string(d.Type), d.MadeUp != "")
	add("size", d.Size, d.Size != "")
	if d.Type.IsCraft() {
		add(d.Type.craftKey(), d.Craft, true)
	}
	add("warheads", d.Warheads, d.Type == Missile)
	add("crew", d.Crew, true)
	add("propulsion", d.Propulsion, true)
	add("targeting", d.Targeting, true)
	add("shields", d.Shields, true)
	add("movement", d.Movement, true)
	add("cag", d.CAG, true)
	beams := make([]rules.Fields, len(d.Beams))
	for i, beam := range d.Beams {
		beams[i] = beam.fields("dice")
	}
	add("beams", beams, true)
	if d.Torpedoes != nil {
		add("torpedoes", d.Torpedoes.fields("count"), true)
	}
	add("hangar", d.Hangar, true)
	add("cost", d.Cost, true)
	return fields
}

func (b Battery) fields(amountKey string) rules.Fields {
	return rules.Fields{
		{Key: "bearing", Value: b.Bearing},
		{Key: "range", Value: json.Number(b.Range.String())},
		{Key: "to_hit", Value: b.ToHit},
		{Key: amountKey, Value: b.Dice},
	}
}
