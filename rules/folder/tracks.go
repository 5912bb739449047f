package folder

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// track is how one of a record's tracks is worked out. Its formulas and phrases are named for their keys in game.yaml.
type track struct {
	id     string
	stated *spec.Value
	// The damageKey is "" for a track that has no boxes of its own.
	damageKey string
	// The label is empty if the track has the label that is named for its ID. Either way, labelWords is what that says.
	label      rules.Phrase
	labelWords string

	when     *formula.Formula
	optional *formula.Formula
	inPlay   *formula.Formula
	detail   phrase
	hint     phrase
	// hasNoHint means that it has none, though another track of its name does.
	hasNoHint bool

	// A track has just one of these, unless it is a diagram or shows parts.
	boxes   *formula.Formula
	rows    *formula.Formula
	shows   phrase
	writeIn []phrase
	stats   []phrase
	// The headings are those of the stats, or of a table's columns.
	headings []rules.Phrase

	// These are for a track of parts, and are worked out for each.
	partTest, sort, tally *formula.Formula
	// The heading stands over its icons.
	heading rules.Phrase
	// The icons are what stands in place of each of a list of boxes.
	icons []*rules.Symbol

	// These add to the boxes or the rows.
	crossed    *formula.Formula
	under      *formula.Formula
	underLabel phrase
	stars      *formula.Formula
	rowNotes   *formula.Formula

	// These are what Play says when boxes go, or whole rows.
	boxPrompt *formula.Text
	rowPrompt *formula.Text
	// These give the roll that loses a system when rows go, and say which of a track's parts or icons make it.
	failsOn, rolls, rollModifier *formula.Formula
	nextTurn                     *turnRules
}

func (t *track) showsParts() bool { return t.stated.Get(partsKey) != nil }

func (t *track) isDiagram() bool { return t.stated.Get(fleets.DiagramKey) != nil }

// needsWidth reports whether the track is of a kind that is drawn across a whole record.
func (t *track) needsWidth() bool {
	return t.isDiagram() || t.headings != nil || t.stated.Get("turns") != nil
}

// isInRow reports whether, on a shared record, the track is in each craft's row even if they all show the same.
func (t *track) isInRow() bool {
	return t.damageKey != "" || (isSet(t.stated, "in_row") && t.writeIn == nil)
}

// distinctTracks returns the first track of each ID, among those of records and then those of blank forms.
func (r *recordRules) distinctTracks() []track {
	var distinct []track
	for _, t := range slices.Concat(r.tracks, r.blankShip, r.blankCraft) {
		if !slices.ContainsFunc(distinct, func(other track) bool { return other.id == t.id }) {
			distinct = append(distinct, t)
		}
	}
	return distinct
}

// Tracks implements rules.Game.
func (g *Game) Tracks() []string {
	g.ensureLoaded()
	var ids []string
	for _, t := range g.record.distinctTracks() {
		ids = append(ids, t.id)
	}
	if g.hasCraftTrack() {
		ids = append(ids, craftTrack)
	}
	return ids
}

func (l *loader) readTracks() {
	record := &l.game.record
	record.tracks = l.readTrackList(l.section("tracks"), l.game.names)
	for i, t := range record.tracks {
		l.readSymbols(&record.tracks[i])
		record.tracks[i].nextTurn = l.readNextTurn(t.stated)
		hasHint := func(other track) bool { return other.id == t.id && other.hint.text != nil }
		record.tracks[i].hasNoHint = t.hint.text == nil && slices.ContainsFunc(record.tracks, hasHint)
	}

	// A blank form has no design. Its tracks can read only the number of boxes that the form asks for, and write_in.
	blankNames := newVocabulary(l.game.names.table).withGiven("boxes")
	blankNames.ids[writeInName] = l.game.names.ids[writeInName]
	record.blankShip = l.readTrackList(l.section("blank").Get("ship"), blankNames)
	record.blankCraft = l.readTrackList(l.section("blank").Get("craft"), blankNames)

	l.declareDamageKeys()
	l.checkAnyOrder()
}

// declareDamageKeys tells the fleet format what a unit's damage can be to: tracks, and entries of its design's parts.
func (l *loader) declareDamageKeys() {
	damage := &spec.Field{}
	showsParts := false
	for _, t := range l.game.record.tracks {
		if key := cmp.Or(t.damageKey, t.tallyKey()); key != "" && damage.Find(key) == nil {
			damage.Fields = append(damage.Fields, fleets.BoxesField(key, "", "What is lost on this track."))
		}
		showsParts = showsParts || t.showsParts()
	}
	format := l.game.format
	format.DamageKeys = damage.Fields

	if len(l.game.parts) == 0 {
		// After another error, the boxes may only seem to be lacking.
		if len(format.DamageKeys) == 0 && l.problems.Err() == nil {
			l.refuse(l.section("tracks"),
				"a record needs something to cross off; add a track with boxes, as {track: hull, boxes: 6}")
		}
		return
	}
	if !showsParts {
		l.refuse(l.section("tracks"), "no track shows the parts; add one, as {track: systems, parts: true}")
	}
	partKeys := make([]string, MaxParts)
	for i := range partKeys {
		partKeys[i] = partDamageKey(i)
		field := fleets.BoxesField(partKeys[i], "", "Icons or boxes lost of this entry of the design's parts.")
		format.DamageKeys = append(format.DamageKeys, field)
	}
	format.WeaponTracks = map[string][]string{partsKey: partKeys}
}

// isInAnyOrder reports whether each box under a damage key is crossed off by itself.
func (r *recordRules) isInAnyOrder(damageKey string) bool {
	return slices.ContainsFunc(r.tracks, func(t track) bool {
		return t.damageKey == damageKey && isSet(t.stated, "any_order")
	})
}

// checkAnyOrder refuses a count of crossed boxes on a track that has no order to count them in.
func (l *loader) checkAnyOrder() {
	record := &l.game.record
	for _, t := range record.tracks {
		if t.crossed != nil && record.isInAnyOrder(t.damageKey) {
			l.refuse(t.stated.Get("crossed"), "this counts boxes from the left, and the track has any_order; keep one")
		}
	}
}

func (l *loader) readTrackList(list *spec.Value, names *vocabulary) []track {
	var tracks []track
	for _, stated := range list.All() {
		t := l.compileTrack(stated, names)
		if !l.checkTrackNames(stated) {
			continue
		}
		if l.checkTrackKind(stated) && (t.boxes != nil || t.rows != nil) {
			t.damageKey = damageKeyOf(stated)
		}
		l.readTrackLabel(&t, slices.Concat(l.game.record.tracks, tracks))
		l.readHint(&t, names)
		l.adviseOnIdleKeys(stated)
		l.readTrackPhrases(&t, names)
		l.readPrompts(&t, names)
		l.checkCarried(stated)
		tracks = append(tracks, t)
	}
	return tracks
}

// damageKeyOf returns the key that a track's damage is under, if it has boxes.
func damageKeyOf(stated *spec.Value) string { return cmp.Or(stated.Str("damage"), stated.Str("track")) }

// compileTrack returns a track with its formulas, but with no words yet.
func (l *loader) compileTrack(stated *spec.Value, names *vocabulary) track {
	compile := func(key string) *formula.Formula { return l.compile(stated.Get(key), names, stateLevel) }
	return track{
		id:       stated.Str("track"),
		stated:   stated,
		when:     compile("when"),
		boxes:    compile("boxes"),
		crossed:  compile("crossed"),
		optional: compile("optional"),
		inPlay:   compile("in_play"),
		under:    compile("under"),
		rows:     compile("rows"),
		stars:    compile("stars"),
		rowNotes: compile("row_notes"),
	}
}

// checkTrackNames reports whether a formula could use the track's name and its damage key, and refuses one if not.
func (l *loader) checkTrackNames(stated *spec.Value) bool {
	if !l.checkName(stated.Str("track"), stated.Get("track")) {
		return false
	}
	damage := stated.Get("damage")
	return damage == nil || l.checkName(damage.Text, damage)
}

// checkTrackKind refuses a track that passes for one of fleetsheet's own, or is not of just one kind. It reports
// whether the track is sound.
func (l *loader) checkTrackKind(stated *spec.Value) bool {
	id := stated.Str("track")
	if id == craftTrack || id == partKey || strings.HasPrefix(damageKeyOf(stated), partDamagePrefix) {
		l.refuse(stated.Get("track"), "fleetsheet uses this name itself; choose another")
		return false
	}
	kinds := 0
	for _, key := range []string{"boxes", "rows", "shows", partsKey, "write_in", "stats", fleets.DiagramKey} {
		if stated.Get(key) != nil {
			kinds++
		}
	}
	if stated.Get("columns") != nil && stated.Get(partsKey) == nil {
		l.refuse(stated.Get("columns"), "a table has a row for each part; add parts: true, or a test for the parts")
		return false
	}
	if stats := stated.Get("stats"); stats != nil && len(stats.Items) == 0 {
		l.refuse(stats, `give each figure a label and a text, as {Speed: "{speed}"}`)
		return false
	}
	if kinds != 1 {
		l.refuse(stated, "a track needs just one of boxes, rows, shows, stats, parts, write_in or diagram")
		return false
	}
	return true
}

// readTrackLabel gives a track its label, which is usually the one that is named for its ID.
//
// Tracks of one ID may have different labels. The first that states one gives it to those that state none, and a later
// one that states other words gets a label of its own. So does a track whose ID is the name of a label for something
// else, such as "points".
func (l *loader) readTrackLabel(t *track, earlier []track) {
	stated := t.stated.Get("label")
	wordsForID, idHasLabel := l.labels.Get(t.id).(string)
	isForOtherUse := rules.UsualLabels().Get(t.id) != nil || strings.Contains(wordsForID, "{}")
	switch {
	case stated != nil:
		t.labelWords = stated.Text
	case idHasLabel && !isForOtherUse:
		t.labelWords = wordsForID
	default:
		t.labelWords = spec.Capital(t.id)
	}

	statesLabelForID := func(other track) bool { return other.id == t.id && other.stated.Get("label") != nil }
	isTaken := isForOtherUse || slices.ContainsFunc(earlier, statesLabelForID)
	if isTaken && t.labelWords != wordsForID {
		t.label = rules.Say(l.addLabel(t.id+"_label", t.labelWords, t.stated))
		return
	}
	l.setLabel(t.id, t.labelWords, t.stated)
	// Icons, a profile and a diagram print no label unless they ask for one.
	hasNoLead := t.showsParts() || t.stated.Get("icons") != nil || t.isDiagram() || t.stated.Get("stats") != nil
	if stated != nil && hasNoLead {
		t.label = rules.Say(t.id)
	}
}

// readHint compiles a track's hint. Braces that hold no formula are taken as words, as in "roll {d6}".
func (l *loader) readHint(t *track, names *vocabulary) {
	stated := t.stated.Get("hint")
	if stated == nil {
		return
	}
	text := &formula.Text{Pattern: stated.Text}
	_, err := formula.CompileText(stated.Text, stated.Place(), names)
	switch {
	case err == nil:
		text = l.compileText(stated, names, stateLevel)
	case formula.SeemsToHoldFormula(stated.Text, names):
		l.problems.Advisef(stated.Place(), "hint: it prints as it is typed, since its formula has a mistake: %v", err)
	}
	t.hint = phrase{text: text, label: l.addLabel(t.id+"_hint", text.Pattern, stated)}
}

func (l *loader) readTrackPhrases(t *track, names *vocabulary) {
	compile := func(suffix string, stated *spec.Value) phrase {
		return l.compilePhrase(t.id+"_"+suffix, stated, names, stateLevel)
	}
	t.detail = compile("detail", t.stated.Get("detail"))
	t.underLabel = compile("under", t.stated.Get("under_label"))
	t.shows = compile("value", t.stated.Get("shows"))
	for i, row := range t.stated.Get("write_in").All() {
		t.writeIn = append(t.writeIn, compile(strconv.Itoa(i+1), row))
	}
	for _, stat := range t.stated.Get("stats").All() {
		l.adviseOnBareFormula(stat, names)
		t.stats = append(t.stats, compile(spec.FoldID(stat.Key)+"_cell", stat))
	}
	for _, cell := range slices.Concat(t.stated.Get("stats").All(), t.stated.Get("columns").All()) {
		t.headings = append(t.headings, rules.Say(l.addLabel(t.id+"_"+spec.FoldID(cell.Key), cell.Key, cell)))
	}
}

// adviseOnIdleKeys points out what would not be printed on this kind of track.
func (l *loader) adviseOnIdleKeys(stated *spec.Value) {
	advise := func(key, needs string) {
		if stated.Get(key) != nil && stated.Get(needs) == nil {
			l.problems.Advisef(stated.At(key),
				"%s: this prints only on a track that has %s; add that, or remove this", key, needs)
		}
	}
	advise("under", "boxes")
	advise("under_label", "under")
	advise("stars", "rows")
	advise("row_notes", "rows")
	advise("row_prompt", "rows")
	advise("turns", "write_in")
	advise("next_turn", "write_in")
	advise("fails_on", "rows")
	advise("sort", partsKey)
	advise("tally", partsKey)
}
