package rcr

import (
	"slices"

	"fleetsheet/rules"
)

// markerKind is a family of the game's markers. To add a marker, add a face below, or a kind to markerKinds.
// Its icon is drawn in internal/icons, and its label needs a translation in each file of languages.
// If it goes on a record in Play, add it to Tokens in standing.go too.
type markerKind struct {
	name  string
	faces []rules.Face
	// inGeneralSupply is how many of each face there are on a sheet that is for no fleet.
	inGeneralSupply int
	// share is how many of each face one unit calls for.
	share func(u *unit) rules.Share
}

const fighterKind = "fighter"

// markerKinds are in the order that they print.
var markerKinds = []markerKind{
	{
		name: "shield", faces: shieldFaces, inGeneralSupply: 16,
		share: oneForEvery(3, func(u *unit) bool { return u.Shields > 0 }),
	},
	{
		name: "turning", faces: turningFaces, inGeneralSupply: 12,
		share: oneForEvery(4, func(u *unit) bool { return u.Movement > 0 }),
	},
	{
		name: "bridge-hit", faces: []rules.Face{bridgeHitFace}, inGeneralSupply: 16,
		share: oneForEvery(3, func(*unit) bool { return true }),
	},
	{
		// A fleet's squadrons have markers with their names in place of these; see fighterMarkers.
		name: fighterKind, faces: []rules.Face{blankFighterFace}, inGeneralSupply: 24,
		share: func(*unit) rules.Share { return 0 },
	},
	{
		name: "carrier-damage", faces: []rules.Face{carrierDamageFace}, inGeneralSupply: 20,
		share: func(u *unit) rules.Share { return rules.Share(u.deckBoxes()) * rules.OneMarker },
	},
}

// oneForEvery calls for one marker for every so many of the ships that can need it. Craft need none.
func oneForEvery(ships rules.Share, canNeed func(*unit) bool) func(*unit) rules.Share {
	return func(u *unit) rules.Share {
		if u.Type.IsCraft() || !canNeed(u) {
			return 0
		}
		return rules.OneMarker / ships
	}
}

var (
	shieldFaces = []rules.Face{
		{Name: "shield-front", Icon: "shield-front", Label: "Front only", Sign: true},
		{Name: "shield-rear", Icon: "shield-rear", Label: "Rear only", Sign: true},
		{Name: "shield-none", Icon: "shield-none", Label: "No shields", Sign: true},
	}
	turningFaces = []rules.Face{
		{Name: "no-left-turn", Icon: "no-left-turn", Label: "No left turn", Sign: true},
		{Name: "no-right-turn", Icon: "no-right-turn", Label: "No right turn", Sign: true},
		{Name: "no-turns", Icon: "no-turns", Label: "No turns", Sign: true},
		{Name: "jammed-left", Icon: "jammed-left", Label: "Jammed left", Sign: true},
		{Name: "jammed-right", Icon: "jammed-right", Label: "Jammed right", Sign: true},
	}
	bridgeHitFace     = rules.Face{Name: "bridge-hit", Icon: "repeat", Label: "Bridge hit", Sign: true}
	blankFighterFace  = rules.Face{Name: "fighter", Icon: "squadron", WriteIn: true}
	carrierDamageFace = rules.Face{Name: "carrier-damage", Icon: "deck-hit", Label: "−4 fighters", Sign: true}
)

// MarkerKinds implements rules.Game.
func (Game) MarkerKinds() []rules.MarkerKind {
	var kinds []rules.MarkerKind
	for _, kind := range markerKinds {
		kinds = append(kinds, rules.MarkerKind{Name: kind.name, Default: true})
	}
	return append(kinds,
		rules.MarkerKind{Name: rules.ShipCounters},
		rules.MarkerKind{Name: "range-rule", Default: true},
		rules.MarkerKind{Name: "arc-gauge", Default: true},
	)
}

// Markers implements rules.Game.
func (Game) Markers(force *rules.Force) []rules.Marker {
	if force == nil {
		return generalSupply()
	}
	var markers []rules.Marker
	for _, kind := range markerKinds {
		if kind.name == fighterKind {
			markers = append(markers, fighterMarkers(force)...)
		} else {
			markers = append(markers, kind.markers(force.MarkersNeeded(kind.name))...)
		}
	}
	return slices.Concat(markers, gauges(longestRange(force)), force.Counters())
}

func generalSupply() (markers []rules.Marker) {
	const usualLongestRange = 36
	for _, kind := range markerKinds {
		markers = append(markers, kind.markers(kind.inGeneralSupply)...)
	}
	return append(markers, gauges(usualLongestRange)...)
}

// markers returns so many of each of the kind's faces.
func (k markerKind) markers(count int) (markers []rules.Marker) {
	if count == 0 {
		return nil
	}
	for _, face := range k.faces {
		markers = append(markers, rules.Marker{Kind: k.name, Count: count, Face: face})
	}
	return markers
}

// fighterMarkers returns a marker with the name of each squadron, and a few spare ones to write on.
func fighterMarkers(force *rules.Force) (markers []rules.Marker) {
	const spare = 2
	for listed := range rules.UnitsThatFight(force) {
		if unitOf(listed).Type == Squadron {
			face := rules.Face{Name: "fighter " + listed.Name, Icon: blankFighterFace.Icon, Label: listed.Name}
			markers = append(markers, rules.Marker{Kind: fighterKind, Count: 1, Face: face})
		}
	}
	if markers == nil {
		return nil
	}
	return append(markers, rules.Marker{Kind: fighterKind, Count: spare, Face: blankFighterFace})
}

// longestRange is how far a force's weapons reach, in whole inches.
func longestRange(force *rules.Force) (longest int) {
	for listed := range rules.UnitsThatFight(force) {
		for _, battery := range unitOf(listed).Batteries() {
			longest = max(longest, int(battery.Range.Ceil().Float()))
		}
	}
	return longest
}

// gauges returns the tools for measuring arcs and ranges. A force with no weapons needs neither.
func gauges(inches int) []rules.Marker {
	if inches == 0 {
		return nil
	}
	return []rules.Marker{
		{Kind: "arc-gauge", Count: 1, Gauge: &rules.Gauge{Sweep: 180}},
		{Kind: "range-rule", Count: 1, Gauge: &rules.Gauge{Inches: inches}},
	}
}

// MarkerShare implements rules.UnitRules.
func (u *unit) MarkerShare(kind string) rules.Share {
	at := slices.IndexFunc(markerKinds, func(k markerKind) bool { return k.name == kind })
	return markerKinds[at].share(u)
}

// Counter implements rules.UnitRules.
func (u *unit) Counter(face rules.Face) rules.Marker {
	if u.role() == "target" {
		face.Icon = "sight"
	} else {
		face.Icon = u.Type.info().silhouette
		face.Arcs = true
	}
	// A monster's parts have no miniatures of their own, so their counters print without being asked for.
	return rules.Marker{Face: face, Usual: u.monster != nil}
}
