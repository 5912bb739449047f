// Package playing runs a battle on the screen: it starts one, makes the players' moves, shows the board, and writes the
// result to the fleets. The rules of play are in package rules/play.
package playing

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// saved is a battle in play as the page keeps it: one text, which moves change and undo takes back. It holds its own
// copy of every file, so that nothing done to a fleet meanwhile can disturb it.
type saved struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	// Path names the file that the battle is read from, which is among the Files.
	Path  string            `json:"path"`
	Files map[string]string `json:"files"`
	// Games holds each game of the player's own as a zip.
	Games map[string][]byte `json:"games,omitempty"`
	State play.State        `json:"state"`
	// WasFirstVersion means that it may have been ended before battles had IDs.
	WasFirstVersion bool `json:"wasFirstVersion,omitempty"`
}

// In the first version all the damage under a key was one count, and a battle had no ID.
const (
	firstVersion = 1
	savedVersion = 2
)

// savedFiles gives a saved battle's copies of its files. Fonts are too large to copy, so they come from the library.
type savedFiles struct {
	texts map[string]string
	games map[string][]byte
	fonts fleets.Files
}

// Read implements fleets.Files.
func (f savedFiles) Read(path string) ([]byte, string, error) {
	if text, isKept := f.texts[path]; isKept {
		return []byte(text), path, nil
	}
	if zip := f.games[path]; zip != nil {
		return zip, path, nil
	}
	if limits.IsFont(path) {
		return f.fonts.Read(path)
	}
	return nil, "", fmt.Errorf("the battle has no copy of %s", path)
}

// StartPlayRequest brings the fleet or the battle to play.
type StartPlayRequest struct {
	workspace.Subject
	// WasOnPaper asks for a battle that has been fought already, and has only its outcome to be entered.
	WasOnPaper bool `json:"wasOnPaper,omitempty"`
	// Earlier is the text of a battle that has been started from the same file, if there is one.
	Earlier string `json:"earlier,omitempty"`
	// Fleet is the name of the file of the fleet that the player has in view, if that is one of the battle's.
	Fleet string `json:"fleet,omitempty"`
}

// Started is a battle to go on with.
type Started struct {
	// Its text is the earlier battle's if any move has been made in that, and otherwise has the fleets as they are now.
	workspace.TextFile
	// Side is the index of the side that has the request's Fleet.
	Side int `json:"side"`
}

// Start returns a battle that is about to begin, or one that has.
func Start(w *workspace.Workspace, request StartPlayRequest) (Started, error) {
	text := request.Earlier
	var earlier saved
	if err := json.Unmarshal([]byte(text), &earlier); err != nil || !earlier.State.HasBegun() {
		text, err = begin(w, request)
		if err != nil {
			return Started{}, err
		}
	}
	session, err := Resume(w, text)
	if err != nil {
		return Started{}, err
	}
	hasFleet := func(side []*rules.Force) bool {
		return slices.ContainsFunc(side, func(force *rules.Force) bool {
			return strings.EqualFold(path.Base(force.Fleet.File), request.Fleet)
		})
	}
	side := max(0, slices.IndexFunc(session.Sides(), hasFleet))
	return Started{TextFile: workspace.TextFile{Name: session.Title(), Text: text}, Side: side}, nil
}

// begin returns the text of a new battle.
func begin(w *workspace.Workspace, request StartPlayRequest) (string, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return "", err
	}
	reading := source.Read()
	if err := reading.CheckPrintable(); err != nil {
		return "", err
	}
	canFight := func(member *battles.Member) bool { return member.FightingCount() > 0 }
	if !slices.ContainsFunc(reading.Battle.Members, canFight) {
		return "", errors.New("there is no active unit to play with")
	}
	battle := saved{Version: savedVersion, Title: reading.Title(), Path: reading.TopPath}
	battle.State.WasOnPaper = request.WasOnPaper
	if err := battle.copyFiles(source, reading); err != nil {
		return "", err
	}
	battle.dropFonts(source)
	text, err := json.Marshal(battle)
	return string(text), err
}

// copyFiles takes a copy of the source and all that it uses, but for fonts and pictures.
func (s *saved) copyFiles(source workspace.Source, reading *workspace.Reading) error {
	s.Files = map[string]string{}
	s.Games = map[string][]byte{}
	for _, file := range append(library.UsedFiles(reading), workspace.File{Name: source.Path, Text: source.Text}) {
		if limits.IsZip(file.Name) {
			s.Games[file.Name] = file.Data
		}
		if workspace.IsBinary(file.Name) {
			continue
		}
		// The file has been decoded once already, so this cannot fail.
		text, _ := yamlfile.Decode(file.Bytes())
		text, err := library.WithoutMentions(source, workspace.File{Name: file.Name, Text: text}, limits.IsPicture)
		if err != nil {
			return err
		}
		s.Files[file.Name] = text
	}
	return nil
}

// dropFonts frees the battle from the fleets' own fonts, unless a name needs them.
func (s *saved) dropFonts(source workspace.Source) {
	bare := savedFiles{texts: map[string]string{}, fonts: source.Workspace.Library}
	for path, text := range s.Files {
		// Reading the result finds any failure.
		bare.texts[path], _ = library.WithoutMentions(source, workspace.File{Name: path, Text: text}, limits.IsFont)
	}
	if _, problems := source.Workspace.Reader(bare).Read(s.Path); problems.Err() == nil {
		s.Files = bare.texts
	}
}

// Session is a battle in play, taken up for one call.
type Session struct {
	*battles.Play
	saved saved
	// The fonts are those that whatever is written must be printable in.
	fonts *fonts.Choice
}

// Resume reads the text of a battle in play.
func Resume(w *workspace.Workspace, text string) (*Session, error) {
	var battle saved
	if err := json.Unmarshal([]byte(text), &battle); err != nil || !battle.isOfKnownVersion() {
		return nil, errors.New("this battle was kept by another version of fleetsheet, or is damaged")
	}
	files := savedFiles{texts: battle.Files, games: battle.Games, fonts: w.Library}
	reading := workspace.Source{Workspace: w, Path: battle.Path, Text: battle.Files[battle.Path], Files: files}.Read()
	if err := reading.CheckSound(); err != nil {
		return nil, err
	}
	started, err := reading.Battle.StartPlay(battle.State)
	if err != nil {
		return nil, err
	}
	if battle.Version == firstVersion {
		started.SpreadCounts()
		battle.Version = savedVersion
		battle.WasFirstVersion = true
	}
	started.MayBeWritten = battle.WasFirstVersion
	return &Session{Play: started, saved: battle, fonts: reading.Battle.Fonts(w.Fonts())}, nil
}

func (s *saved) isOfKnownVersion() bool {
	return s.Version == firstVersion || s.Version == savedVersion
}

// Title is the name of the fleet or the battle that the session was started from.
func (s *Session) Title() string { return s.saved.Title }

// Text returns the battle as it stands, for the page to keep.
func (s *Session) Text() (string, error) {
	s.saved.State = s.State
	text, err := json.Marshal(s.saved)
	return string(text), err
}

// NearestSide returns the index that the page asked for, or the nearest that a side has.
func (s *Session) NearestSide(index int) int { return max(0, min(index, len(s.Sides())-1)) }
