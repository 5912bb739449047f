package packs

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
)

// Handout is the pack for one person.
type Handout struct {
	// Name is the name of its file.
	Name string
	PDF  []byte
}

const (
	hostName = "host"
	// handoutKeywords marks a PDF as a handout, so that a later set may move it aside.
	handoutKeywords = "fleetsheet handout"
)

// IsHandout reports whether a file is one that Split made.
func IsHandout(pdf []byte) bool {
	return bytes.Contains(pdf, []byte("/Keywords ("+handoutKeywords+")"))
}

// Split returns a pack for the host, which has everything, and then one for each player. A player's has their own
// units, the briefing and their side's order of battle, and only the names of the other sides.
//
// A player's file has one name whoever else is printed for. A pack that is left incomplete, by a selection or by the
// options' Parts, has that in its name too, so that it never replaces a whole one.
func Split(battle *battles.Battle, options Options, encoding EncodeOptions) ([]Handout, error) {
	// They all come out of one printer, whatever paper each player's own file names.
	options.Paper = cmp.Or(options.Paper, firstPrintKey(battle, "paper"))
	names := handoutNames(battle, options.Parts)
	host, err := makeHandout(names[0], battle, options, encoding)
	if err != nil {
		return nil, err
	}
	handouts := []Handout{host}
	for i, theirs := range byPlayer(battle) {
		handout, err := makeHandout(names[i+1], battle.Only(theirs...), options, encoding)
		if noPartIsTheirs := errors.Is(err, battles.ErrNoOpponent) || errors.Is(err, markers.ErrNothing); noPartIsTheirs {
			continue
		}
		if err != nil {
			return nil, err
		}
		handouts = append(handouts, handout)
	}
	return handouts, nil
}

func makeHandout(name string, battle *battles.Battle, options Options, encoding EncodeOptions) (Handout, error) {
	options.StaysTogether = true
	document, err := LayOut(battle, options)
	if err != nil {
		return Handout{}, err
	}
	document.Keywords = handoutKeywords
	encoding.Format = "pdf"
	files, err := document.Encode(encoding)
	if err != nil {
		return Handout{}, err
	}
	return Handout{Name: name + ".pdf", PDF: files[0]}, nil
}

// player is the fleets that one person has on one side.
type player []*battles.Member

// byPlayer gathers each player's fleets. A fleet that names no player stands alone.
func byPlayer(battle *battles.Battle) (players []player) {
	for _, member := range battle.Members {
		name := spec.FoldName(member.Fleet.Player)
		at := slices.IndexFunc(players, func(theirs player) bool {
			return name != "" && name == spec.FoldName(theirs[0].Fleet.Player) && member.IsOnSideOf(theirs[0].Force)
		})
		if at < 0 {
			players = append(players, player{member})
		} else {
			players[at] = append(players[at], member)
		}
	}
	return players
}

// wholeNames gives each player's file name, for a battle that is printed whole. A name that two people have is followed
// by the side's, or the host might hand over the enemy's secrets.
func wholeNames(players []player) []string {
	nameOf := func(theirs player) string { return cmp.Or(theirs[0].Fleet.Player, theirs[0].Name()) }
	uses := map[string]int{hostName: 1}
	for _, theirs := range players {
		uses[spec.FoldName(nameOf(theirs))]++
	}
	names := []string{hostName}
	for _, theirs := range players {
		name := nameOf(theirs)
		if theirs[0].Fleet.Side != nil && uses[spec.FoldName(name)] > 1 {
			name += " " + theirs[0].SideName()
		}
		names = append(names, name)
	}
	return markers.FileNames(names)[1:]
}

// handoutNames gives the host's file name and then each player's, with words for whatever each pack is limited to.
func handoutNames(battle *battles.Battle, parts []Part) []string {
	chosen := battle.Selection()
	limitsOfAll := slices.Concat(chosen.Groups, chosen.Units)
	if slices.ContainsFunc(Parts(), func(part Part) bool { return !slices.Contains(parts, part) }) {
		for _, part := range parts {
			limitsOfAll = append(limitsOfAll, string(part))
		}
	}
	names := []string{limitedTo(hostName, slices.Concat(chosen.Sides, chosen.Players, limitsOfAll))}

	everyone := byPlayer(battle.Whole())
	everyonesNames := wholeNames(everyone)
	for _, theirs := range byPlayer(battle) {
		at := slices.IndexFunc(everyone, func(all player) bool { return slices.Contains(all, battle.Entire(theirs[0])) })
		limits := limitsOfAll
		// A player has only some of their fleets if one was chosen by its name.
		if len(theirs) < len(everyone[at]) {
			limits = slices.Concat(chosen.Players, limits)
		}
		names = append(names, limitedTo(everyonesNames[at], limits))
	}
	return markers.FileNames(names)
}

func limitedTo(name string, limits []string) string {
	if len(limits) == 0 {
		return name
	}
	return name + " only " + strings.Join(limits, " ")
}
