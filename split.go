package fleetsheet

import (
	"cmp"
	"errors"
	"slices"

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
func PrintSplit(battle []*Fleet, options PrintOptions, encoding EncodeOptions) ([]Handout, error) {
	battle, err := together(battle)
	if err != nil {
		return nil, err
	}
	shares, names := [][]*Fleet{battle}, []string{"host"}
	for i, fleet := range battle {
		part := new(*fleet)
		part.whole, part.among = fleet.entire(), cmp.Or(fleet.among, &seat{i, battle})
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
	var handouts []Handout
	for i, name := range markers.FileNames(names) {
		document, err := LayOut(shares[i], options)
		if i > 0 && (errors.Is(err, ErrNoOpponent) || errors.Is(err, markers.ErrNothing)) { // none of the parts is theirs
			continue
		} else if err != nil {
			return nil, err
		}
		encoding.Format = "pdf"
		files, err := document.Encode(encoding)
		if err != nil {
			return nil, err
		}
		handouts = append(handouts, Handout{name + ".pdf", files[0]})
	}
	return handouts, nil
}
