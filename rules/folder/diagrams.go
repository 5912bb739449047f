package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/art"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// readDiagrams reads those that the game's tracks name, and then those of its types.
func (l *loader) readDiagrams() {
	game := l.game
	game.diagrams = map[string]*rules.Diagram{}
	var names []string
	for _, t := range game.record.distinctTracks() {
		names = append(names, t.id)
	}
	for _, t := range slices.Concat(game.record.tracks, game.record.blankShip) {
		l.readDiagram(t.stated.Get(fleets.DiagramKey), names)
	}
	if game.keys.has(designLevel, fleets.DiagramKey) {
		return
	}
	hasTrack := len(game.diagrams) > 0
	for _, stated := range l.typeEntries().All() {
		own := stated.Get(fleets.DiagramKey)
		if own != nil && !hasTrack {
			l.refuse(own, "this takes the place of a track's diagram; add a track, as {track: body, diagram: %s}", own.Text)
		}
		l.readDiagram(own, names)
	}
}

func (l *loader) readDiagram(stated *spec.Value, trackNames []string) {
	if stated == nil || l.game.diagrams[stated.Text] != nil {
		return
	}
	diagram := &rules.Diagram{File: stated.Text}
	l.game.diagrams[stated.Text] = diagram
	data, err := l.readFile(stated.Text)
	if err == nil {
		diagram.Diagram, err = art.ReadDiagram(data, trackNames)
	}
	if err != nil {
		l.refuse(stated, "cannot use %s: %v", stated.Text, err)
		return
	}
	l.adviseOnShapes(stated, diagram, trackNames)
}

// adviseOnShapes points out a shape that will stay empty, though it seems to be meant for a track.
func (l *loader) adviseOnShapes(stated *spec.Value, diagram *rules.Diagram, trackNames []string) {
	for _, t := range l.game.record.tracks {
		isPlain := t.boxes != nil && t.under == nil || t.shows.text != nil
		if diagram.Shape(t.id) != nil && !isPlain && !t.isDiagram() {
			l.problems.Advisef(stated.Place(),
				"diagram: a shape holds only plain boxes or a value, so the track %s prints outside %s", t.id, stated.Text)
		}
	}
	for _, slip := range diagram.Slips(stated.Text, trackNames) {
		l.problems.Advisef(stated.Place(), "diagram: %s", slip)
	}
}

// diagramFor returns the track's diagram, or nil if it is of another kind. A type's own takes the place of the game's
// first.
func (t *track) diagramFor(s *scope) *rules.Diagram {
	if !t.isDiagram() {
		return nil
	}
	game := s.game
	first := slices.IndexFunc(game.record.tracks, func(other track) bool { return other.isDiagram() })
	ofType := game.diagrams[game.types.byName[s.kind].Str(fleets.DiagramKey)]
	if ofType != nil && first >= 0 && game.record.tracks[first].id == t.id {
		return ofType
	}
	return game.diagrams[t.stated.Str(fleets.DiagramKey)]
}
