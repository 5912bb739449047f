package playing

import (
	"fmt"
	"maps"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/play"
)

// TallyRequest brings a battle in play.
type TallyRequest struct {
	workspace.Envelope
	Text string `json:"text"`
}

// Tallies says how each side has fared.
type Tallies []play.Tally

// Tally counts each side's losses so far.
func Tally(w *workspace.Workspace, request TallyRequest) (Tallies, error) {
	session, err := Resume(w, request.Text)
	if err != nil {
		return nil, err
	}
	return session.Tallies(), nil
}

// SettleRequest brings a battle that is over. Its subject is the file that the battle was started from, as it is today.
type SettleRequest struct {
	workspace.Subject
	// Play is the text of the battle in play.
	Play   string         `json:"play"`
	Ending battles.Ending `json:"ending"`
}

// Settled is the fleets' files after a battle, and what to tell the player of them.
type Settled struct {
	Files []Rewritten `json:"files"`
	Said  string      `json:"said"`
}

// Rewritten is a file with new contents.
type Rewritten struct {
	// Name is the file's name in the library, or its path on disk. It is empty for the request's own file.
	Name string `json:"name"`
	Text string `json:"text"`
	// Was is the text that it replaces.
	Was string `json:"was"`
}

// Settle writes a battle's damage, its losses and a line of history to the fleets.
func Settle(w *workspace.Workspace, request SettleRequest) (Settled, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Settled{}, err
	}
	session, err := Resume(w, request.Play)
	if err != nil {
		return Settled{}, err
	}
	current := source.Read()
	if err := current.CheckPrintable(); err != nil {
		return Settled{}, fmt.Errorf("%s: %w", current.Title(), err)
	}
	settlement, err := session.Settle(current.Battle.Whole(), request.Ending)
	if err != nil {
		return Settled{}, err
	}
	settled := Settled{Files: []Rewritten{}, Said: newsOf(settlement)}
	for _, path := range slices.Sorted(maps.Keys(settlement.Sources)) {
		file := rewritten(source, path, settlement.Sources[path])
		if request.Served != "" && file.Name != "" {
			file.Name = path
		}
		settled.Files = append(settled.Files, file)
	}
	return settled, nil
}

// rewritten cannot fail to read or decode the file, since that has just been done.
func rewritten(source workspace.Source, path string, contents []byte) Rewritten {
	var file Rewritten
	was := []byte(source.Text)
	if path != source.Path {
		was, file.Name, _ = source.Files.Read(path)
	}
	file.Was, _ = yamlfile.Text(path, was)
	file.Text, _ = yamlfile.Text(path, contents)
	return file
}

func newsOf(settlement battles.Settlement) string {
	news := "Wrote the damage, the losses and a line of history."
	tell := func(what string, units []string) {
		if units != nil {
			news += " " + what + ": " + diag.Some(units) + "."
		}
	}
	tell("No longer in their fleets, so not written", settlement.Missing)
	tell("Changed since the battle began, so they keep the worse damage", settlement.Merged)
	tell("Unloaded, for want of a carrier with room", settlement.Unloaded)
	return news
}
