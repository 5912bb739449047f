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
// A player's file has one name whoever else is printed for. A pack that is left incomplete, by a selection or by
// the options' Parts, has that in its name too, so that it never replaces a whole one.
func PrintSplit(battle []*Fleet, options PrintOptions, encoding EncodeOptions) ([]Handout, error) {
	battle, err := together(battle)
	if err != nil {
		return nil, err
	}
	seated := make([]*Fleet, len(battle))
	for i, fleet := range battle {
		seated[i] = new(*fleet)
		seated[i].whole, seated[i].among = fleet.entire(), cmp.Or(fleet.among, &seat{index: i, all: battle})
	}
	players := byPlayer(seated)
	shares := append([][]*Fleet{battle}, players...)
	var handouts []Handout
	for i, name := range handoutNames(players, options.Parts) {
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

// byPlayer gathers the fleets that one player has on one side. A fleet that names no player stands alone.
func byPlayer(battle []*Fleet) (players [][]*Fleet) {
	for _, fleet := range battle {
		at := slices.IndexFunc(players, func(theirs []*Fleet) bool {
			other := theirs[0].Fleet
			return other.Side != nil && other.Side == fleet.Fleet.Side && other.Player != "" && spec.FoldName(other.Player) == spec.FoldName(fleet.Fleet.Player)
		})
		if at < 0 {
			at, players = len(players), append(players, nil)
		}
		players[at] = append(players[at], fleet)
	}
	return players
}

const hostName = "host"

// wholeNames gives the host's file name and then each player's, for a battle that is printed whole.
func wholeNames(players [][]*Fleet) []string {
	names, uses := []string{hostName}, map[string]int{hostName: 1}
	for _, theirs := range players {
		name := cmp.Or(theirs[0].Fleet.Player, theirs[0].Name())
		names = append(names, name)
		uses[spec.FoldName(name)]++
	}
	for i, theirs := range players {
		if theirs[0].Fleet.Side != nil && uses[spec.FoldName(names[i+1])] > 1 { // or the host might hand over the enemy's secrets
			names[i+1] += " " + theirs[0].SideName()
		}
	}
	return markers.FileNames(names)
}

// handoutNames is wholeNames for the players that were chosen, with words for whatever each pack is limited to.
func handoutNames(players [][]*Fleet, parts []Part) []string {
	if len(players) == 0 {
		return []string{hostName}
	}
	everyone, chosen := players[0][0].among.all, players[0][0].among.selection
	allPlayers := byPlayer(everyone)
	whole := wholeNames(allPlayers)
	ofEveryPack := slices.Concat(chosen.Groups, chosen.Units)
	if slices.ContainsFunc(Parts(), func(part Part) bool { return !slices.Contains(parts, part) }) {
		for _, part := range parts {
			ofEveryPack = append(ofEveryPack, string(part))
		}
	}
	names := []string{limitedTo(hostName, slices.Concat(chosen.Sides, chosen.Players, ofEveryPack))}
	for _, theirs := range players {
		fleet := everyone[theirs[0].among.index]
		at := slices.IndexFunc(allPlayers, func(all []*Fleet) bool { return slices.Contains(all, fleet) })
		limits := ofEveryPack
		if len(theirs) < len(allPlayers[at]) { // one of their fleets was chosen by its name
			limits = slices.Concat(chosen.Players, limits)
		}
		names = append(names, limitedTo(whole[at+1], limits))
	}
	return markers.FileNames(names)
}

func limitedTo(name string, limits []string) string {
	if len(limits) == 0 {
		return name
	}
	return name + " only " + strings.Join(limits, " ")
}

const handoutKeywords = "fleetsheet handout"

// IsHandout reports whether a file is one that PrintSplit made.
func IsHandout(pdf []byte) bool {
	return bytes.Contains(pdf, []byte("/Keywords ("+handoutKeywords+")"))
}
