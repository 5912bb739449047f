// Package markers draws the faces of markers and counters, arranges them on pages to be cut out, and draws hex maps
// for them. It knows no game: the rules say what is on each face, and this package only draws it.
//
// # Adding a marker
//
// A new kind of marker usually needs no change here. It is added to its game:
//
//   - In Red Chicken Rising, add it to markerKinds in games/rcr/markers.go. To offer it in Play as well, add it to
//     Tokens in games/rcr/standing.go.
//   - In a game that is a folder, add it under markers in game.yaml. With condition: true, Play offers it.
//
// The marker's rules.Face gives its icon and its words. A new icon is drawn in internal/icons, and the caption of a
// sign is translated in languages. The kind can then be chosen by its name, and is printed in every shape and size.
// The tests say which pages of the manual should list it, and docs/images/make draws the manual's pictures again.
//
// Come here only for something that no face has yet. Give rules.Face a field for it, find it room in face_layout.go,
// and draw it in face.go. A new measuring tool is a field of rules.Gauge, and is drawn in gauges.go.
//
// # The way through
//
// A Selection picks markers from a game's supply (supply.go). A painter draws each different face once (face*.go).
// A Sheet sets the faces out in rows, with their backs, the lines to cut along, and a ruler (sheet*.go). Faces gives
// each a page of its own instead (facepages.go). A Map is by itself (hexmap*.go). Lengths are in millimetres.
package markers
