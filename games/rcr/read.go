package rcr

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// designReader turns a design's values into a Design, reporting what the rules forbid.
type designReader struct {
	*Design
	values   *spec.Value
	problems diag.List
}

// readDesign returns nil if the design has an error, found now or when the file was read.
func readDesign(source *fleets.Design, problems *diag.List) *Design {
	v := source.Values
	if v.Bad {
		return nil
	}
	r := designReader{values: v, Design: &Design{
		Name: source.Name, source: source, Size: v.Str("size"),
		Crew: v.Num("crew"), Propulsion: v.Num("propulsion"), Targeting: v.Num("targeting"),
		Shields: v.Num("shields"), Movement: v.Num("movement"), CAG: v.Num("cag"), Warheads: v.Num("warheads"),
	}}
	for _, beam := range v.Get("beams").All() {
		r.Beams = append(r.Beams, readBattery(beam, "dice"))
	}
	if torpedoes := v.Get("torpedoes"); torpedoes != nil {
		battery := readBattery(torpedoes, "count")
		r.Torpedoes = &battery
	}
	typed := r.readType()
	if typed {
		r.checkSize()
		r.checkValues()
	}
	*problems = append(*problems, r.problems...)
	if !typed || len(r.problems) > 0 || !v.Sound() {
		return nil
	}
	return r.Design
}

func readBattery(v *spec.Value, amount string) Battery {
	return Battery{Bearing: v.Str("bearing"), Range: decimal(v.Str("range")), ToHit: v.Num("to_hit"), Dice: v.Num(amount)}
}

// decimal reads a number that the fleet reader has already checked.
func decimal(text string) *big.Rat {
	if n, err := strconv.Atoi(text); err == nil {
		return rational(n)
	}
	number, _ := new(big.Rat).SetString(cmp.Or(text, "0"))
	return number
}

func (r *designReader) fail(key, format string, args ...any) {
	r.problems.Errorf(r.values.At(key), "%s: "+format, append([]any{r.Name}, args...)...)
}

func (r *designReader) readType() bool {
	typed, like := r.values.Str("type"), r.values.Get("like")
	if typed == "" || like != nil && like.Bad {
		return false
	}
	own, isKnown := typeField.Option(typed)
	key, named := "type", typed
	if like != nil {
		key, named = "like", like.Text
	}
	known, ok := typeField.Option(named)
	switch {
	case !ok:
		words := typeField.OptionValues()
		if near := diag.Nearest(named, slices.Concat(words, typeNames())); near != "" {
			words = []string{near}
		}
		r.fail(key, "there is no type %s; use %s. A made-up type names the one it is like, as like: CA", diag.Quote(named), diag.Join(words, "or"))
		return false
	case isKnown && own != known:
		r.fail("like", "%s is a type of the game, and like is for made-up ones; remove like, or give the type another name", typed)
		return false
	case !isKnown:
		r.MadeUp = typed
	}
	r.Type = Type(known)
	if size := cmp.Or(sizeInName[spec.FoldKey(named)], sizeInName[spec.FoldKey(typed)]); size != "" {
		if r.Size != "" && r.Size != size {
			r.fail("size", "a %s cannot be %s; remove size", named, r.Size)
		}
		r.Size = size
	}
	r.sizeStated = r.Size != ""
	return true
}

func typeNames() []string {
	var names []string
	for _, t := range types {
		names = append(names, t.names...)
	}
	return names
}

func (r *designReader) checkSize() {
	sizes := sizesOf[r.Type]
	switch {
	case r.Size == "" || slices.Contains(sizes, r.Size):
	case sizes == nil:
		r.fail("size", "only carriers and stations have a size; remove it")
	default:
		r.fail("size", "a %s's size is %s", r.Type.name(), diag.Join(sizes, "or"))
	}
}

func (r *designReader) checkValues() {
	for _, only := range keysOfOneType {
		if r.Type != only.owner && r.values.Num(only.key) > 0 {
			r.fail(only.key, "%s is for type %s; remove it, or write hangar for what a ship carries", only.key, only.owner)
		}
	}
	r.need("targeting")
	r.forbid(forbidden[r.Type]...)
	if r.Type != Station && r.values.Get("movement") == nil {
		r.fail("movement", "movement is missing; add it, in inches a turn")
	}
	switch r.Type {
	case Squadron:
		r.checkSquadron()
	case Missile:
		r.need("missiles", "warheads")
		r.Craft = r.values.Num("missiles")
		r.Propulsion = r.follow("propulsion", r.Craft, "missiles")
		if r.Targeting > mostVolleyTargeting {
			r.fail("targeting", "a missile volley's targeting is at most %d", mostVolleyTargeting)
		}
	case Boarding:
		r.checkBoarding()
	default:
		r.need("crew", "propulsion")
	}
}

// need reports keys that are missing or zero.
func (r *designReader) need(keys ...string) {
	for _, key := range keys {
		if value := r.values.Get(key); value == nil {
			r.fail(key, "%s is missing; add it, with a value of 1 or more", key)
		} else if value.OK() && value.Int == 0 {
			r.fail(key, "with no %s it would be out before the game starts; write 1 or more", key)
		}
	}
}

func (r *designReader) forbid(keys ...string) {
	for _, key := range keys {
		if value := r.values.Get(key); value.OK() && (value.Int > 0 || len(value.Items) > 0) {
			r.fail(key, "a %s has no %s; remove it", r.Type.name(), key)
		}
	}
}

// follow returns a value that the rules tie to another, and reports a file that says otherwise.
func (r *designReader) follow(key string, value int, leader string) int {
	if stated := r.values.Get(key); stated.OK() && stated.Int != value && value > 0 {
		r.fail(key, "a %s's %s equals its %s, %d; remove %s", r.Type.name(), key, leader, value, key)
	}
	return value
}

func (r *designReader) checkSquadron() {
	key := "fighters"
	if r.values.Get(key) == nil && r.Crew > 0 {
		key = "crew" // as the original forms write a squadron
	}
	r.Craft = r.values.Num(key)
	if r.Craft < 3 || r.Craft > 5 {
		if count := r.values.Get(key); count == nil || count.OK() {
			r.fail(key, "a squadron is 3, 4 or 5 fighters; write one of those for fighters")
		}
		return
	}
	r.Crew = r.follow("crew", r.Craft, "fighters")
	r.Propulsion = r.follow("propulsion", r.Craft, "fighters")
	for _, battery := range append(slices.Clone(r.values.Get("beams").All()), r.values.Get("torpedoes")) {
		for _, amount := range []*spec.Value{battery.Get("dice"), battery.Get("count")} {
			if amount.OK() && amount.Int%r.Craft != 0 {
				fewer := max(amount.Int/r.Craft, 1) * r.Craft
				r.problems.Errorf(amount.Place(), "%s: %d fighters cannot share %s evenly; write a multiple, such as %d or %d", r.Name, r.Craft,
					strings.Replace(amount.Text+" "+amount.Key, "count", "torpedoes", 1), fewer, fewer+r.Craft)
			}
		}
	}
}

const (
	mostVolleyTargeting = 8
	mostBoardingShields = 2
	usualCAGPerPod      = 2
)

func (r *designReader) checkBoarding() {
	r.need("pods")
	r.Craft = r.values.Num("pods")
	if r.values.Get("cag") == nil {
		r.CAG = cmp.Or(r.Crew, usualCAGPerPod*r.Craft)
	} else {
		r.need("cag")
	}
	r.Crew = r.follow("crew", r.CAG, "CAG")
	r.Propulsion = r.follow("propulsion", r.Craft, "pods")
	if r.Shields > mostBoardingShields {
		r.fail("shields", "a boarding volley's shields are at most %d", mostBoardingShields)
	}
}
