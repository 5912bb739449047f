package fleetsheet

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/markers"
)

// Handout is the pack for one person.
type Handout struct {
	Name string // of its file
	PDF  []byte
}

// PrintSplit returns a pack for the host, which has everything, and then one for each player. A player's has
// their own units, the briefing and their side's order of battle, and only the names of the other sides.
// A pack that a selection leaves incomplete has that in its name, so that it never replaces a whole one.
func PrintSplit(battle []*Fleet, options PrintOptions, encoding EncodeOptions) ([]Handout, error) {
	battle, err := together(battle)
	if err != nil {
		return nil, err
	}
	shares, names := [][]*Fleet{battle}, []string{"host"}
	for i, fleet := range battle {
		part := new(*fleet)
		part.whole, part.among = fleet.entire(), cmp.Or(fleet.among, &seat{index: i, all: battle})
		at := 1 + slices.IndexFunc(shares[1:], func(share []*Fleet) bool {
			other := share[0].Fleet
			return other.Side != nil && other.Side == fleet.Fleet.Side && other.Player != "" && spec.FoldName(other.Player) == spec.FoldName(fleet.Fleet.Player)
		})
		if at == 0 {
			at, shares, names = len(shares), append(shares, nil), append(names, cmp.Or(fleet.Fleet.Player, fleet.Name()))
		}
		shares[at] = append(shares[at], part)
	}
	uses := map[string]int{}
	for _, name := range names {
		uses[spec.FoldName(name)]++
	}
	for i, share := range shares[1:] {
		if side := share[0].Fleet.Side; side != nil && uses[spec.FoldName(names[i+1])] > 1 { // or the host might hand over the enemy's secrets
			names[i+1] += " " + share[0].SideName()
		}
	}
	if len(battle) > 0 && battle[0].among != nil {
		addSelection(names, battle[0].among.selection)
	}
	var handouts []Handout
	for i, name := range markers.FileNames(names) {
		document, err := LayOut(shares[i], options)
		if i > 0 && (errors.Is(err, ErrNoOpponent) || errors.Is(err, markers.ErrNothing)) { // none of the parts is theirs
			continue
		} else if err != nil {
			return nil, err
		}
		document.Keywords = handoutKeywords
		encoding.Format = "pdf"
		files, err := document.Encode(encoding)
		if err != nil {
			return nil, err
		}
		handouts = append(handouts, Handout{name + ".pdf", files[0]})
	}
	return handouts, nil
}

// addSelection takes the host's name, and then the players'. Choosing sides or players leaves each player's pack whole.
func addSelection(names []string, s Selection) {
	for i := range names {
		chosen := slices.Concat(s.Groups, s.Units)
		if i == 0 {
			chosen = slices.Concat(s.Sides, s.Players, chosen)
		}
		names[i] = strings.Join(append([]string{names[i]}, chosen...), " ")
	}
}

const handoutKeywords = "fleetsheet handout"

// IsHandout reports whether a file is one that PrintSplit made.
func IsHandout(pdf []byte) bool {
	return bytes.Contains(pdf, []byte("/Keywords ("+handoutKeywords+")"))
}
