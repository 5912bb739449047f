package printtest

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// look is what tells one marker from another.
type look struct {
	words    string // with no spaces or hyphens, however they are broken into lines
	icon     string
	pictures int
}

func (l look) String() string {
	return fmt.Sprintf("%.60q with the icon %q and %d pictures", l.words, l.icon, l.pictures)
}

func bare(text string) string { return strings.ReplaceAll(squeezed(text), "-", "") }

// owedMarkers is the game's supply, the player's own markers, and one more for each condition that a unit starts with.
func (a *audit) owedMarkers(force *rules.Force) []rules.Marker {
	supply := slices.DeleteFunc(force.Game.Markers(force), func(m rules.Marker) bool { return m.Gauge != nil })
	for _, own := range force.Fleet.Values.Get("markers").All() {
		supply = append(supply, rules.Marker{Count: own.NumOr("count", 1), Face: rules.Face{Name: own.Str("label"), Label: own.Str("label")}})
	}
	known := slices.Concat(supply, force.Game.Markers(nil))
	for _, unit := range force.Fighting() {
		for _, condition := range unit.Conditions {
			shown := known[slices.IndexFunc(known, func(m rules.Marker) bool { return m.Kind != rules.ShipCounters && m.Face.Name == condition.Value })]
			shown.Count = 1
			supply = append(supply, shown)
		}
	}
	return supply
}

func (a *audit) lookOf(face rules.Face, force *rules.Force) look {
	if face.Sign {
		face.Label = a.language.Word(face.Label)
	}
	if unit := slices.IndexFunc(force.Units, func(u rules.Unit) bool { return u.Code == face.Code }); unit >= 0 {
		face.Picture, face.Emblem = cmp.Or(force.PictureOf(unit), face.Picture), force.Pictures.Emblem
	}
	l := look{words: bare(face.Code + face.Label + a.language.Figure(face.Figures)), icon: face.Icon}
	if face.Picture != nil {
		l.icon, l.pictures = "", 1
	}
	if face.Emblem != nil {
		l.pictures++
	}
	return l
}

// mayLackArt is the manual's one exception: a unit's counter that is too small for all keeps its code and words.
func (a *audit) mayLackArt(face rules.Face) bool {
	const roomy, shortName = 25, 12
	return face.Code != "" && (a.options.Markers.Size < roomy || len([]rune(face.Label)) > shortName)
}

func (a *audit) checkMarkers() {
	owed, whole := map[look]int{}, map[look]look{}
	for _, force := range a.forces {
		for _, marker := range a.owedMarkers(force) {
			sides := []rules.Face{marker.Face}
			if marker.Back != nil || a.options.Markers.Sides != markers.Single {
				sides = append(sides, *cmp.Or(marker.Back, &marker.Face))
			}
			for _, face := range sides {
				l := a.lookOf(face, force)
				owed[l] += marker.Count
				a.owed += marker.Count
				if a.mayLackArt(face) {
					whole[look{words: l.words}] = l
				}
			}
			if !a.all.has(a.language.Word(marker.Legend)) {
				a.faultf("the markers lack their legend %q", marker.Legend)
			}
		}
	}
	printed, key := map[look]int{}, a.readKey()
	for face, count := range a.faces {
		l := a.readFace(face, key)
		printed[cmp.Or(whole[l], l)] += count
	}
	for l, count := range owed {
		if printed[l] != count {
			a.faultf("%d markers are %v, and %d are owed", printed[l], l, count)
		}
	}
	for l, count := range printed {
		if owed[l] == 0 {
			a.faultf("%d markers are %v, and none is owed", count, l)
		}
	}
}

var keyNumber = regexp.MustCompile(`\[\d+\]`)

// readKey returns the words that each number on a marker stands for.
func (a *audit) readKey() map[string]string {
	const keySize = 8 * draw.Pt
	key, number := map[string]string{}, ""
	for _, mark := range a.loose {
		switch text := mark.Shape.(draw.Text); {
		case text.Size != keySize || text.Color != draw.Black:
		case text.Bold && keyNumber.FindString(text.Text) == text.Text:
			number = text.Text
		case number != "":
			key[number] += bare(text.Text)
		}
	}
	return key
}

func (a *audit) readFace(face *draw.Group, key map[string]string) (l look) {
	var texts []draw.Text
	code := ""
	for i, shape := range face.Shapes {
		switch shape := shape.(type) {
		case draw.Text:
			texts = append(texts, shape)
			if _, isOnTag := face.Shapes[i-1].(draw.Box); isOnTag {
				code = shape.Text
			}
		case draw.Picture:
			l.pictures++
		case draw.Use:
			if i > 0 { // the first is the ground
				l.icon = iconNamed(shape.Group.Shapes)
			}
		}
	}
	slices.SortFunc(texts, func(a, b draw.Text) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for _, text := range texts {
		l.words += bare(text.Text)
	}
	if number := keyNumber.FindString(l.words); number != "" {
		l.words = code + cmp.Or(key[number], "nothing in the key")
	}
	return l
}

// iconNamed knows an icon by its outlines, at any size. Shapes that are no icon, or none, have a name that no face asks for.
func iconNamed(shapes []draw.Shape) string {
	drawn := pointsOf(shapes)
	for _, name := range icons.Names() {
		isNear := func(a, b draw.Point) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 0.001 }
		if slices.EqualFunc(drawn, pointsOf(icons.Draw(name, draw.Point{}, 1, icons.Palette{})), isNear) {
			return name
		}
	}
	return "no known icon"
}

// pointsOf scales the points of some paths so that the farthest from the origin is 1 away.
func pointsOf(shapes []draw.Shape) (points []draw.Point) {
	var reach draw.Length
	for _, shape := range shapes {
		for _, point := range slices.Concat(shape.(draw.Path).Polylines(1)...) {
			points, reach = append(points, point), max(reach, point.X, -point.X, point.Y, -point.Y)
		}
	}
	for i := range points {
		points[i] = points[i].Scale(1 / reach)
	}
	return points
}
