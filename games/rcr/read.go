package rcr

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/exact"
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
		Name:       source.Name,
		source:     source,
		Size:       v.Str("size"),
		Crew:       v.Num("crew"),
		Propulsion: v.Num("propulsion"),
		Targeting:  v.Num("targeting"),
		Shields:    v.Num("shields"),
		Movement:   v.Num("movement"),
		CAG:        v.Num("cag"),
		Warheads:   v.Num("warheads"),
	}}
	for _, beam := range v.Get("beams").All() {
		r.Beams = append(r.Beams, readBattery(beam, "dice"))
	}
	if torpedoes := v.Get("torpedoes"); torpedoes != nil {
		battery := readBattery(torpedoes, "count")
		r.Torpedoes = &battery
	}
	hasType := r.readType()
	if hasType {
		r.checkSize()
		r.checkValues()
	}
	*problems = append(*problems, r.problems...)
	if !hasType || len(r.problems) > 0 || !v.Sound() {
		return nil
	}
	return r.Design
}

func readBattery(v *spec.Value, amountKey string) Battery {
	return Battery{
		Bearing: v.Str("bearing"),
		Range:   decimal(v.Str("range")),
		ToHit:   v.Num("to_hit"),
		Dice:    v.Num(amountKey),
	}
}

// decimal reads a number that the fleet reader has already checked. One that is missing or bad is 0.
func decimal(text string) exact.Number {
	number, _ := exact.Parse(text)
	return number
}

func (r *designReader) fail(key, format string, args ...any) {
	r.problems.Errorf(r.values.At(key), "%s: "+format, append([]any{r.Name}, args...)...)
}

// named is a design's key for a message, which in the forms is its label.
func named(key string) diag.Wording { return diag.Either(key, gameFormat.KeyLabel(key)) }

func missing(key string) diag.Wording {
	return diag.Wordf("%s %s", named(key), diag.Either("is missing; add it", "is empty; fill it in"))
}

func remove(key string) diag.Wording {
	return diag.Wordf("%s %s", diag.Either("remove", "clear"), named(key))
}

// readType settles which of the game's types the design is, or is like, and reports whether it could.
func (r *designReader) readType() bool {
	stated := r.values.Str("type")
	like := r.values.Get("like")
	if stated == "" || like != nil && like.Bad {
		return false
	}
	followedKey, followed := "type", stated
	if like != nil {
		followedKey, followed = "like", like.Text
	}
	followedType, isKnown := typeField.Option(followed)
	if !isKnown {
		howInFile := "use " + suggestType(followed) + ". A made-up type names the one it is like, as like: CA"
		how := diag.Either(howInFile, "choose one under Type")
		r.fail(followedKey, "there is no type %s; %s", diag.Quote(followed), how)
		return false
	}
	statedType, isTheGames := typeField.Option(stated)
	if isTheGames && statedType != followedType {
		r.fail("like", "%s is a type of the game%s give the type another name", stated,
			diag.Either(", and like is for made-up ones; remove like, or", " already;"))
		return false
	}
	if !isTheGames {
		r.MadeUp = stated
	}
	r.Type = Type(followedType)
	if size := cmp.Or(sizeInName[spec.FoldKey(followed)], sizeInName[spec.FoldKey(stated)]); size != "" {
		if r.Size != "" && r.Size != size {
			r.fail("size", "a %s cannot be %s; %s", followed, r.Size, remove("size"))
		}
		r.Size = size
	}
	r.sizeStated = r.Size != ""
	return true
}

// suggestType gives the type that is spelt nearest to a mistake, or else all of them.
func suggestType(typed string) string {
	spellings := typeField.OptionValues()
	for _, t := range types {
		spellings = append(spellings, t.names...)
	}
	// Someone who types "cruiser" means a kind of cruiser, and not a carrier.
	isOtherKind := func(name string) bool { return !strings.HasSuffix(name, " "+spec.FoldName(typed)) }
	if kinds := slices.DeleteFunc(slices.Clone(spellings), isOtherKind); len(kinds) > 0 {
		return diag.Join(kinds, "or")
	}
	return cmp.Or(diag.Nearest(typed, spellings), diag.Join(typeField.OptionValues(), "or"))
}

func (r *designReader) checkSize() {
	sizes := sizesOf[r.Type]
	switch {
	case r.Size == "" || slices.Contains(sizes, r.Size):
	case sizes == nil:
		r.fail("size", "only carriers and stations have a size; %s", diag.Either("remove it", "clear it"))
	default:
		r.fail("size", "a %s's size is %s", r.Type.name(), diag.Join(sizes, "or"))
	}
}

func (r *designReader) checkValues() {
	for _, only := range keysOfOneType {
		if r.Type != only.owner && r.values.Num(only.key) > 0 {
			r.fail(only.key, "%s is for %s; %s for what a ship carries", named(only.key),
				diag.Either("type "+string(only.owner), "a "+only.owner.name()),
				diag.Either("remove it, or write hangar", "clear it, or set Hangar"))
		}
	}
	r.need("targeting")
	r.forbid(forbidden[r.Type]...)
	if r.Type != Station && r.values.Get("movement") == nil {
		r.fail("movement", "%s, in inches a turn", missing("movement"))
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
			r.fail(key, "%s, with a value of 1 or more", missing(key))
		} else if value.OK() && value.Int == 0 {
			r.fail(key, "with no %s it would be out before the game starts; write 1 or more", named(key))
		}
	}
}

// forbid reports keys that the type cannot have, unless they are zero or empty.
func (r *designReader) forbid(keys ...string) {
	for _, key := range keys {
		if value := r.values.Get(key); value.OK() && (value.Int > 0 || len(value.Items) > 0) {
			r.fail(key, "a %s has no %s; remove it", r.Type.name(), named(key))
		}
	}
}

// follow returns a value that the rules tie to another, and reports a file that says otherwise.
func (r *designReader) follow(key string, value int, leader string) int {
	if stated := r.values.Get(key); stated.OK() && stated.Int != value && value > 0 {
		r.fail(key, "a %s's %s equals its %s, %d; %s", r.Type.name(), named(key), leader, value, remove(key))
	}
	return value
}

func (r *designReader) checkSquadron() {
	key := "fighters"
	// The game's original forms give a squadron's fighters as its crew.
	if r.values.Get(key) == nil && r.Crew > 0 {
		key = "crew"
	}
	r.Craft = r.values.Num(key)
	if r.Craft < 3 || r.Craft > 5 {
		if count := r.values.Get(key); count == nil || count.OK() {
			r.fail(key, "a squadron is 3, 4 or 5 fighters; write one of those for %s", named("fighters"))
		}
		return
	}
	r.Crew = r.follow("crew", r.Craft, "fighters")
	r.Propulsion = r.follow("propulsion", r.Craft, "fighters")
	for _, beam := range r.values.Get("beams").All() {
		r.checkEvenShare(beam.Get("dice"), "dice")
	}
	r.checkEvenShare(r.values.Get("torpedoes").Get("count"), "torpedoes")
}

// checkEvenShare reports a battery that a squadron's fighters cannot have equal parts of.
func (r *designReader) checkEvenShare(amount *spec.Value, what string) {
	if !amount.OK() || amount.Int%r.Craft == 0 {
		return
	}
	fewer := max(amount.Int/r.Craft, 1) * r.Craft
	r.problems.Errorf(amount.Place(), "%s: %d fighters cannot share %s %s evenly; write a multiple, such as %d or %d",
		r.Name, r.Craft, amount.Text, what, fewer, fewer+r.Craft)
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
