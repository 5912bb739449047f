package designer

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/play"
)

// game is a battle in play, as the page keeps it: one text, which moves change and undo takes back.
// It holds its own copy of every file, so that nothing done to a fleet meanwhile can disturb it.
type game struct {
	Version int               `json:"version"`
	Title   string            `json:"title"`
	Path    string            `json:"path"`
	Files   map[string]string `json:"files"`
	Games   map[string][]byte `json:"games,omitempty"` // each as a zip
	State   play.State        `json:"state"`

	fonts fleets.Files
}

const gameVersion = 1

// Read implements fleets.Files.
func (g *game) Read(path string) ([]byte, string, error) {
	if text, kept := g.Files[path]; kept {
		return []byte(text), path, nil
	} else if packed := g.Games[path]; packed != nil {
		return packed, path, nil
	} else if limits.IsFont(path) {
		return g.fonts.Read(path)
	}
	return nil, "", fmt.Errorf("the battle has no copy of %s", path)
}

func (g *game) text() (string, error) {
	data, err := json.Marshal(g)
	return string(data), err
}

// startPlay returns the text of a battle that is about to begin.
func (c *call) startPlay() (any, error) {
	r := c.read(c.Text)
	battle, err := r.sound()
	if err != nil {
		return nil, err
	} else if !slices.ContainsFunc(battle.Members, func(fleet *battles.Member) bool { return len(fleet.Fighting()) > 0 }) {
		return nil, errors.New("there is no active unit to play with")
	}
	g := &game{Version: gameVersion, Title: r.title(), Path: r.top, Files: map[string]string{}, Games: map[string][]byte{}}
	for _, used := range append(c.usedFiles(r), file{Name: c.path, Text: c.Text}) {
		if limits.IsZip(used.Name) {
			g.Games[used.Name] = used.Data
		}
		if isBinary(used.Name) {
			continue
		}
		text, _ := yamlfile.Decode(used.bytes()) // it has been read once already
		if g.Files[used.Name], err = c.without(file{Name: used.Name, Text: text}, limits.IsPicture); err != nil {
			return nil, err
		}
	}
	g.dropFonts(c)
	text, err := g.text()
	return file{Name: g.Title, Text: text}, err
}

// dropFonts frees the battle from the fleets' own fonts, which are too large to copy, unless a name needs them.
func (g *game) dropFonts(c *call) {
	bare := &game{Files: map[string]string{}, fonts: c.library}
	for path, text := range g.Files {
		bare.Files[path], _ = c.without(file{Name: path, Text: text}, limits.IsFont) // checked below
	}
	if _, problems := c.reader(bare).Read(g.Path); problems.Err() == nil {
		g.Files = bare.Files
	}
}

// resume reads a battle in play.
func (c *call) resume(text string) (*game, *battles.Play, error) {
	g := &game{fonts: c.library}
	if err := json.Unmarshal([]byte(text), g); err != nil || g.Version != gameVersion {
		return nil, nil, errors.New("this battle was kept by another version of fleetsheet, or is damaged")
	}
	copied := *c
	copied.path, copied.files, copied.Within = g.Path, g, within{}
	battle, err := copied.read(g.Files[g.Path]).sound()
	if err != nil {
		return nil, nil, err
	}
	table, err := battle.StartPlay(g.State)
	return g, table, err
}

// move makes an edit to a battle in play, and returns the rules' advice or news.
func move(table *battles.Play, change edit) (string, error) {
	switch change.Op {
	case "tap":
		return "", table.Tap(change.Code, change.Value, change.Index)
	case "mark":
		return "", table.Mark(change.Code, change.Value, change.On)
	case "launch":
		return table.Launch(change.Code)
	case "land":
		return table.Land(change.Code, change.Value)
	case "endTurn":
		if change.Index != table.Turn() { // a second press, made before the first was answered
			return "", nil
		}
		return table.EndTurn(), nil
	}
	return "", fmt.Errorf("there is no move %q", change.Op)
}

func (c *call) viewPlay(v view) (view, error) {
	g, table, err := c.resume(c.Text)
	if err != nil {
		return v, err
	}
	if c.Edit != nil {
		if v.Said, err = move(table, *c.Edit); err != nil {
			v.Refused = err.Error()
		}
		g.State = table.State
		if v.Text, err = g.text(); err != nil {
			return v, err
		}
	}
	if side := table.Sides()[0][0].Fleet.Side; side != nil {
		v.BattleName = side.Battle.Name
	}
	v.Title, v.Problems = g.Title, []problem{}
	v.Play, err = c.boardOf(table)
	return v, err
}

// tally says how each side has fared.
func (c *call) tally() (any, error) {
	_, table, err := c.resume(c.Text)
	if err != nil {
		return nil, err
	}
	return table.Tallies(), nil
}

// rewritten is a file with new contents, and the text that they replace.
type rewritten struct {
	file
	Was string `json:"was"`
}

func newsOf(settled battles.Settlement) string {
	news := "Wrote the damage, the losses and a line of history."
	for i, names := range [][]string{settled.Missing, settled.Merged, settled.Unloaded} {
		if names != nil {
			news += " " + []string{"No longer in their fleets, so not written: ", "Changed since the battle began, so they keep the worse damage: ",
				"Unloaded, for want of a carrier with room: "}[i] + diag.Some(names) + "."
		}
	}
	return news
}

// settle returns the fleets' files after the battle in Choice. The request's own file is what it was started from.
func (c *call) settle() (any, error) {
	_, table, err := c.resume(c.Choice)
	if err != nil {
		return nil, err
	}
	r := c.read(c.Text)
	current, err := r.sound()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.title(), err)
	}
	settled, err := table.Settle(current.Whole(), c.Ending)
	reply := struct {
		Files []rewritten `json:"files"`
		Said  string      `json:"said"`
	}{[]rewritten{}, newsOf(settled)}
	for _, path := range slices.Sorted(maps.Keys(settled.Sources)) {
		was, name := []byte(c.Text), ""
		if path != c.path { // which has no name in the reply
			was, name, _ = c.files.Read(path) // it has just been read
		}
		before, _ := yamlfile.Text(path, was)
		after, _ := yamlfile.Text(path, settled.Sources[path])
		if c.Served != "" && name != "" {
			name = path
		}
		reply.Files = append(reply.Files, rewritten{file{Name: name, Text: after}, before})
	}
	return reply, err
}
