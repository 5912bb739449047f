package folder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// track is how one of a record's tracks is worked out.
type track struct {
	id, damage string
	source     *spec.Value
	label      rules.Phrase // empty if it has the label of its id
	labelWords string

	when, boxes, crossed, optional, under, rows, stars, rowNotes *formula.Formula
	detail, underLabel, shows, hint                              phrase
	writeIn                                                      []phrase
}

// phrase is a text for a record. Its words, if it has any, are a label, so that templates and languages can change them.
type phrase struct {
	*formula.Text
	label string
}

func (l *loader) phrase(label string, v *spec.Value, names *vocabulary, most level) phrase {
	p := phrase{Text: l.text(v, names, most)}
	if p.Text != nil && strings.ContainsFunc(p.Pattern, unicode.IsLetter) {
		p.label = l.freeLabel(label, p.Pattern, v)
	}
	return p
}

// freeLabel adds a label, under a longer name if other words have that one.
func (l *loader) freeLabel(name, words string, at *spec.Value) string {
	for l.labels.Get(name) != nil && l.labels.Get(name) != words {
		name += "_2"
	}
	l.addLabel(name, words, at)
	return name
}

// readLabel lets tracks of one name have different labels. The first that states one gives it to those that state none.
func (l *loader) readLabel(t *track, earlier []track) {
	stated := t.source.Get("label")
	held, isHeld := l.labels.Get(t.id).(string)
	isForOtherUse := rules.UsualLabels().Get(t.id) != nil || strings.Contains(held, "{}")
	isTaken := slices.ContainsFunc(earlier, func(other track) bool { return other.id == t.id && other.source.Get("label") != nil })
	switch {
	case stated != nil:
		t.labelWords = stated.Text
	case isHeld && !isForOtherUse:
		t.labelWords = held
	default:
		t.labelWords = spec.Capital(t.id)
	}
	if t.labelWords != held && (isForOtherUse || isTaken) {
		t.label = rules.Say(l.freeLabel(t.id+"_label", t.labelWords, t.source))
		return
	}
	l.addLabel(t.id, t.labelWords, t.source)
	if stated != nil && t.source.Get(partsKey) != nil { // icons have no label unless they ask for one
		t.label = rules.Say(t.id)
	}
}

// readHint takes a hint's braces for words unless they hold formulas, as in "roll {d6}".
func (l *loader) readHint(t *track, names *vocabulary) {
	stated := t.source.Get("hint")
	if stated == nil {
		return
	}
	t.hint.Text = &formula.Text{Pattern: stated.Text}
	if _, err := formula.CompileText(stated.Text, stated.Place(), names); err == nil {
		t.hint.Text = l.text(stated, names, stateLevel)
	} else if formula.SeemsToHoldOne(stated.Text, names) {
		l.problems.Advisef(stated.Place(), "hint: it prints as it is typed, since its formula has a mistake: %v", err)
	}
	t.hint.label = l.freeLabel(t.id+"_hint", t.hint.Pattern, stated)
}

// adviseOnIdleKeys points out what would not be printed on this kind of track.
func (l *loader) adviseOnIdleKeys(track *spec.Value) {
	for _, rule := range [][2]string{{"under", "boxes"}, {"under_label", "under"}, {"stars", "rows"}, {"row_notes", "rows"}} {
		if key, needs := rule[0], rule[1]; track.Get(key) != nil && track.Get(needs) == nil {
			l.problems.Advisef(track.At(key), "%s: this prints only on a track that has %s; add that, or remove this", key, needs)
		}
	}
}

func phraseOf(v formula.Value) rules.Phrase {
	switch v := v.(type) {
	case formula.Said:
		return rules.Say(v.Label, v.Args...)
	case formula.Number, bool: // each language has its own way to write these
		return rules.Figure(formula.Print(v))
	}
	if v == "" {
		return rules.Phrase{}
	}
	return rules.Literal(formula.Print(v))
}

func (p phrase) all(s *scope) []rules.Phrase {
	switch {
	case p.Text == nil:
		return nil
	case p.label != "":
		return []rules.Phrase{rules.Say(p.label, p.Args(s)...)}
	case p.Pattern == "{}":
		return formula.Items(p.Parts[0], s, phraseOf)
	}
	return []rules.Phrase{phraseOf(p.Print(s))}
}

// one is all for a place that holds a single phrase. A list of plain values is run together.
func (p phrase) one(s *scope) rules.Phrase {
	phrases := p.all(s)
	if len(phrases) == 0 {
		return rules.Phrase{}
	}
	if len(phrases) == 1 || slices.ContainsFunc(phrases, func(p rules.Phrase) bool { return p.Word != "" && p.Word != rules.FigureWord }) {
		return phrases[0]
	}
	return rules.Literal(p.Print(s))
}

func (l *loader) readTracks() {
	l.tracks = l.tracksOf(l.values.Get("tracks"), &l.names)
	onBlank := (&vocabulary{all: l.names.all}).withGiven("boxes")
	onBlank.ids["write_in"] = l.names.ids["write_in"]
	l.blankShip, l.blankCraft = l.tracksOf(l.values.Get("blank").Get("ship"), onBlank), l.tracksOf(l.values.Get("blank").Get("craft"), onBlank)
	damage := &spec.Field{}
	for _, t := range l.tracks {
		if t.damage != "" && damage.Find(t.damage) == nil {
			damage.Fields = append(damage.Fields, fleets.BoxesField(t.damage, "", "Boxes lost on this track."))
		}
	}
	if len(damage.Fields)+len(l.parts) == 0 && l.problems.Err() == nil {
		l.refuse(l.values.Get("tracks"), "a record needs something to cross off; add a track with boxes, as {track: hull, boxes: 6}")
	}
	if len(l.parts) > 0 {
		if !slices.ContainsFunc(l.tracks, func(t track) bool { return t.source.Get(partsKey) != nil }) {
			l.refuse(l.values.Get("tracks"), "no track shows the parts; add one, as {track: systems, parts: true}")
		}
		keys := make([]string, MaxParts)
		for i := range keys {
			keys[i] = partDamageKey(i)
			damage.Fields = append(damage.Fields, fleets.BoxesField(keys[i], "", "Icons or boxes lost of this entry of the design's parts."))
		}
		l.format.WeaponTracks = map[string][]string{partsKey: keys}
	}
	l.format.DamageKeys = damage.Fields
}

func (l *loader) tracksOf(list *spec.Value, names *vocabulary) (tracks []track) {
	for _, v := range list.All() {
		compile := func(key string) *formula.Formula { return l.formula(v.Get(key), names, stateLevel) }
		t := track{id: v.Str("track"), source: v, when: compile("when"), boxes: compile("boxes"), crossed: compile("crossed"), optional: compile("optional"),
			under: compile("under"), rows: compile("rows"), stars: compile("stars"), rowNotes: compile("row_notes")}
		kinds := slices.DeleteFunc([]string{"boxes", "rows", "shows", partsKey, "write_in"}, func(key string) bool { return v.Get(key) == nil })
		switch {
		case !l.isName(t.id, v.Get("track")) || v.Get("damage") != nil && !l.isName(v.Str("damage"), v.Get("damage")):
			continue
		case t.id == craftTrack || t.id == partKey || strings.HasPrefix(cmp.Or(v.Str("damage"), t.id), "part_"):
			l.refuse(v.Get("track"), "fleetsheet uses this name itself; choose another")
		case len(kinds) != 1:
			l.refuse(v, "a track needs just one of boxes, rows, shows, parts or write_in")
		case t.boxes != nil || t.rows != nil:
			t.damage = cmp.Or(v.Str("damage"), t.id)
		}
		l.readLabel(&t, slices.Concat(l.tracks, tracks))
		l.readHint(&t, names)
		l.adviseOnIdleKeys(v)
		t.detail, t.underLabel = l.phrase(t.id+"_detail", v.Get("detail"), names, stateLevel), l.phrase(t.id+"_under", v.Get("under_label"), names, stateLevel)
		t.shows = l.phrase(t.id+"_value", v.Get("shows"), names, stateLevel)
		for i, row := range v.Get("write_in").All() {
			t.writeIn = append(t.writeIn, l.phrase(t.id+"_"+strconv.Itoa(i+1), row, names, stateLevel))
		}
		tracks = append(tracks, t)
	}
	return tracks
}

// The limits on a track.
const (
	MaxGridRows = 20
	MaxBoxLabel = 8 // characters
)

func inBox(v formula.Value) string {
	label := formula.Print(v)
	if len([]rune(label)) > MaxBoxLabel {
		formula.Fail("%s is too long for a box; keep to %d characters", diag.Quote(label), MaxBoxLabel)
	}
	return label
}

func (t *track) boxLabels(s *scope) []string {
	return formula.Take(t.boxes, s, func(v formula.Value) (labels []string) {
		items, isList := v.(formula.List)
		if !isList {
			return rules.SharedCountdown(formula.AsCount(v, fleets.MaxBoxes))
		}
		for _, item := range items[:formula.AsCount(formula.Whole(len(items)), fleets.MaxBoxes)] {
			labels = append(labels, inBox(item))
		}
		return labels
	})
}

// hasFixedLabels reports whether the track's boxes are a plain list that is the same for every unit.
func (t *track) hasFixedLabels() bool {
	return t.when == nil && len(t.source.Get("boxes").All()) > 0 && len(t.boxes.Uses) == 0
}

// build works a track out, with no damage. It has no symbols yet.
func (t *track) build(s *scope) rules.Track {
	built := rules.Track{ID: t.id, Label: t.label, Hint: t.hint.one(s), Value: t.shows.all(s), Optional: t.optional.Holds(s, false)}
	if detail := t.detail.all(s); len(detail) > 0 {
		built.Detail, built.More = detail[0], detail[1:]
	}
	if t.boxes != nil {
		built.Boxes = t.boxLabels(s)
	}
	if t.under != nil {
		values := formula.Items(t.under, s, inBox)
		built.SecondRow = &rules.SecondRow{Label: t.underLabel.one(s), Values: append(values, make([]string, len(built.Boxes))...)[:len(built.Boxes)]}
	}
	if t.rows != nil {
		total, rows := 0, 0
		grid := &rules.Grid{Notes: formula.Items(t.rowNotes, s, phraseOf), Rows: formula.Items(t.rows, s, func(v formula.Value) int {
			if rows++; rows > MaxGridRows {
				formula.Fail("a grid is over the limit of %d rows", MaxGridRows)
			}
			count := formula.AsCount(v, fleets.MaxBoxes)
			total = formula.AsCount(formula.Whole(total+count), fleets.MaxBoxes)
			return count
		})}
		built.Grid, built.Boxes, built.SecondRow, grid.Stars = grid, make([]string, total), nil, make([]int, total)
		for _, box := range formula.Items(t.stars, s, func(v formula.Value) int { return formula.AsCount(v, total) }) {
			if box > 0 {
				grid.Stars[box-1]++
			}
		}
	}
	for _, row := range t.writeIn {
		built.Log = append(built.Log, row.one(s))
	}
	return built
}

func (t *track) isInRow() bool {
	return t.damage != "" || t.source.Num("in_row") == 1 && t.writeIn == nil
}

func (st *state) setTracks(problems *diag.List) {
	s, boxes, shown := st.scope, map[string]int{}, map[int]bool{}
	for i := range s.tracks {
		t := &s.tracks[i]
		if !t.when.Holds(s, true) {
			continue
		}
		built := t.build(s)
		if t.source.Get(partsKey) != nil {
			if built.Symbols = s.symbols(t.source, shown); built.Symbols == nil {
				continue
			}
		} else if built.Damage = t.damage; t.damage != "" {
			built.FirstBox = boxes[t.damage] // tracks that share a key run on
			built.Lost = min(len(built.Boxes), max(s.ship.Lost(t.damage)-built.FirstBox, t.crossed.Count(s, fleets.MaxBoxes)))
		}
		for _, run := range append([]rules.Track{built}, built.Symbols...) {
			boxes[run.Damage], st.boxes = boxes[run.Damage]+len(run.Boxes), st.boxes+len(run.Boxes)
		}
		switch {
		case !st.design.sharesRecord():
			st.tracks = append(st.tracks, built)
		case t.isInRow() || built.Symbols != nil:
			st.cells = append(st.cells, asCells(built)...)
		default:
			st.tracks = append(st.tracks, built)
			st.origins = append(st.origins, i)
		}
	}
	st.tracks = slices.Clone(st.tracks) // with no room to spare
	for i, f := range s.parent.fitted() {
		if !shown[i] {
			problems.Errorf(diag.Place{Pos: s.values.At("tracks").Pos}, "no track shows the part %s of %s, so its record would lack it; add one, as {track: others, parts: true}", f.kind, st.design.summary.Name)
		}
	}
	rules.CheckDamage(s.ship, func(key string) int { return boxes[key] }, problems)
}
