package folder

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

const (
	typeKey  = "type"
	partsKey = "parts"
	partKey  = "part"
	countKey = "count"
)

// key is one that the game adds to the fleet file.
type key struct {
	*spec.Field
	source *spec.Value
	id     int // of its name
}

// words lists the arcs of a ring, which its default may name.
func (k *key) words() []string {
	if k.IsRing {
		return k.Ring()
	}
	return nil
}

func fieldsOf(keys []*key) (fields []*spec.Field) {
	for _, k := range keys {
		fields = append(fields, k.Field)
	}
	return fields
}

var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\p{Ll}[\p{Ll}\d_]*$`) })

// isName reports whether a formula could use a word as a name, and says so if not.
func (l *loader) isName(word string, at *spec.Value) bool {
	reserved := []string{"and", "or", "not", "in", "if", "else", "let", "nil", "true", "false", "it", "matches", "contains"}
	if !namePattern().MatchString(word) || slices.Contains(reserved, word) {
		l.refuse(at, "%s cannot be a name; use small letters, digits and _, as in hull_points, and no word that formulas use", diag.Quote(word))
		return false
	}
	return true
}

func optionsOf(entries *spec.Value, plurals bool) (options []spec.Option) {
	for _, entry := range entries.All() {
		option := spec.Option{Value: entry.Key, Name: entry.Str("label"), Also: entry.Get("also").Strings()}
		if option.Name != "" {
			option.Also = append(option.Also, option.Name)
		}
		if plurals {
			option.Also = append(option.Also, entry.Key+"s")
		}
		options = append(options, option)
	}
	return options
}

func (l *loader) typeEntries() *spec.Value {
	return cmp.Or(l.values.Get("built_in"), l.values.Get("types"))
}

func (l *loader) declareKeys() {
	l.inherits = l.values.Get("built_in") != nil
	shared := &fleets.GameFormat{ID: "game", FleetKeys: []*spec.Field{fleets.BudgetField()}, DesignKeys: []*spec.Field{fleets.CostField(), {Key: typeKey}, {Key: partsKey}, {Key: "icon"}, {Key: "also"}}}
	for _, place := range []struct {
		key   string
		level level
		taken *spec.Field
	}{
		{"fleet", fleetLevel, shared.FileField([]*fleets.GameFormat{shared})}, {"design", designLevel, shared.DesignField()},
		{"unit", stateLevel, shared.ShipField()}, {"part", partLevel, object("", "", word(partKey, ""), word(countKey, ""))},
	} {
		for _, v := range l.values.Get("keys").Get(place.key).All() {
			if place.taken.Find(v.Key) != nil {
				l.refuse(v, "fleetsheet has a key of this name already; choose another")
			} else if v.Sound() && l.isName(v.Key, v) {
				l.keys[place.level] = append(l.keys[place.level], l.readKey(v, place.level))
				place.taken.Fields = append(place.taken.Fields, l.keys[place.level][len(l.keys[place.level])-1].Field)
			}
		}
	}
}

func (l *loader) readKey(v *spec.Value, at level) *key {
	f := &spec.Field{Key: v.Key, Label: cmp.Or(v.Str("label"), spec.Capital(v.Key)), Also: v.Get("also").Strings(), Unit: v.Str("suffix"),
		Kind: spec.Kind(cmp.Or(v.Str("kind"), "whole")), Min: v.Num("least"), Max: v.NumOr("most", fleets.MaxBoxes)}
	f.Doc = cmp.Or(v.Str("about"), f.Label+".")
	options := spec.Options(v.Get("options").Strings()...)
	switch {
	case f.Kind == "arcs" && (len(options) < 2 || len(options) > MaxArcs):
		l.refuse(v, "list from 2 to %d arcs under options, clockwise from the bow", MaxArcs)
		fallthrough
	case f.Kind == "arcs":
		f.Kind, f.IsRing, f.Max = spec.List, true, MaxArcs
		f.Item = &spec.Field{Kind: spec.Choice, Options: append(options, spec.Option{Value: spec.WholeRing})}
	case len(options) > 0:
		f.Kind, f.Options = spec.Choice, options
	case f.Kind == spec.Text:
		f.Max = fleets.NameField("", "", "").Max
	case f.Min > f.Max || f.Max == 0:
		l.refuse(v, "no number is from %d to %d; make most larger", f.Min, f.Max)
	case len(v.Get("or").All()) > 0:
		words := v.Get("or").Strings()
		f.Options = []spec.Option{{Value: words[0], Also: words[1:]}}
	}
	owners := &spec.Field{Options: optionsOf(l.typeEntries(), false)}
	if at == partLevel {
		owners.Options = optionsOf(l.values.Get(partsKey), false)
	}
	for _, owner := range v.Get("for").All() {
		name, known := owners.Option(owner.Text)
		if f.For = append(f.For, name); !known || at == fleetLevel {
			l.refuse(owner, "there is no type or part %s that could have this key; %s", diag.Quote(owner.Text), diag.Suggest(owner.Text, owners.OptionValues()))
		}
	}
	k := &key{Field: f, source: v}
	k.IsNeeded = v.Get("default") == nil && f.Kind != spec.Flag && f.Kind != spec.Text && (at == designLevel || at == partLevel)
	f.Derived = at == designLevel && (l.inherits || !k.IsNeeded)
	if literal, _, err := f.Parse(v.Str("default")); err == nil && f.IsScalar() {
		f.Default = literal
	}
	return k
}

// statedKeys are what a type or a worked figure may state.
func (l *loader) statedKeys() []*spec.Field {
	fields := l.designKeys()
	if len(l.typeEntries().All()) > 0 {
		fields[0] = new(*fields[0])
		fields[0].Required = false
	}
	return fields
}

func (l *loader) designKeys() (fields []*spec.Field) {
	if types := optionsOf(l.typeEntries(), l.inherits); l.inherits && len(types) > 0 {
		fields = append(fields, &spec.Field{Key: typeKey, Label: "Type", Kind: spec.Choice, Required: true, Options: types, Doc: "The unit whose values it starts from."})
	} else if len(types) > 0 {
		fields = append(fields, fleets.NameField(typeKey, "Type", "What kind of unit it is: one of the game's types, or your own words."))
		fields[0].Options = types
	} else {
		fields = append(fields, fleets.NameField(typeKey, "Type", "What kind of unit it is, in your own words."))
	}
	fields = append(fields, fieldsOf(l.keys[designLevel])...)
	if catalogue := optionsOf(l.values.Get(partsKey), false); catalogue != nil {
		fields = append(fields, &spec.Field{Key: partsKey, Label: "Parts", Kind: spec.List, Max: MaxParts, IsCatalogue: true, Doc: "What it is fitted with.",
			Item: &spec.Field{Kind: spec.Object, Label: "Part", Doc: "A part, or several alike.", Fields: slices.Concat(
				[]*spec.Field{{Key: partKey, Label: "Part", Kind: spec.Choice, Required: true, Options: catalogue, Doc: "Which part it is."}},
				fieldsOf(l.keys[partLevel]),
				[]*spec.Field{{Key: countKey, Label: "Count", Kind: spec.Whole, Min: 1, Max: 99, Default: "1", Doc: "How many of it."}})}})
	}
	return fields
}

func (l *loader) readTypes() {
	l.types = map[string]*spec.Value{}
	if l.inherits && l.values.Get("types") != nil {
		l.refuse(l.values.Get("types"), "a game has types or built_in, not both; move these under built_in")
	}
	for _, t := range l.typeEntries().All() {
		l.types[t.Key] = t
		l.icon(t.Get("icon"))
		for _, k := range l.keys[designLevel] {
			if l.inherits && k.IsNeeded && k.IsFor(t.Key) && t.Get(k.Key) == nil {
				l.refuse(t, "it has no %s; add that, or give the key a default", k.Key)
			}
		}
	}
}

// valueOf gives what a file states as a formula sees it, or for nil the key's nought.
func (k *key) valueOf(v *spec.Value) formula.Value {
	typed := ""
	if v != nil {
		typed = v.Text
	}
	switch k.Kind {
	case spec.List:
		arcs, stated := formula.List{}, v.Strings()
		for _, arc := range k.Ring() {
			if slices.Contains(stated, arc) || slices.Contains(stated, spec.WholeRing) {
				arcs = append(arcs, arc)
			}
		}
		return fromFirstArc(arcs, k.Ring())
	case spec.Flag:
		return typed == "true"
	case spec.Whole, spec.Decimal:
		if whole, err := strconv.Atoi(cmp.Or(typed, "0")); err == nil {
			return formula.Whole(whole)
		} else if number, ok := formula.Decimal(typed); ok {
			return number
		}
	}
	return typed
}

// fromFirstArc turns arcs so that a run over the bow reads in one sweep, as FP F FS.
func fromFirstArc(arcs formula.List, ring []string) formula.List {
	start := len(arcs)
	for start > 0 && arcs[start-1] == ring[len(ring)-len(arcs)+start-1] {
		start--
	}
	return slices.Concat(arcs[start:], arcs[:start])
}

// exported gives a value as the roster has it.
func exported(v formula.Value) any {
	switch v := v.(type) {
	case formula.Typed:
		return v.Text
	case formula.Number:
		if whole, err := strconv.Atoi(v.String()); err == nil {
			return whole
		}
		return json.Number(strconv.FormatFloat(v.Float(), 'f', -1, 64))
	case formula.List:
		words := make([]string, len(v))
		for i, item := range v {
			words[i] = formula.Print(item)
		}
		return words
	}
	return v
}

// plain gives a stated value as the roster has it.
func plain(v *spec.Value) any {
	switch {
	case v.Field.IsCatalogue:
		parts := make([]rules.Fields, len(v.Items))
		for i, item := range v.Items {
			for _, child := range item.Items {
				parts[i] = append(parts[i], rules.Field{Key: child.Key, Value: plain(child)})
			}
		}
		return parts
	case v.Field.Kind == spec.List:
		return v.Strings()
	}
	return exported((&key{Field: v.Field}).valueOf(v))
}
