package playing

import (
	"fmt"
	"maps"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/designer/workspace"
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
	Play   KeptPlay       `json:"play"`
	Ending battles.Ending `json:"ending"`
	// Others are the library's other battles that have been ended.
	Others []KeptPlay `json:"others,omitempty"`
}

// KeptPlay is a battle as the page keeps it. What it has written is apart from its text, where Undo cannot reach.
type KeptPlay struct {
	Text    string        `json:"text"`
	Written *play.Written `json:"written,omitempty"`
}

func (k KeptPlay) resume(w *workspace.Workspace) (*Session, error) {
	session, err := Resume(w, k.Text)
	if err == nil {
		session.Written = k.Written
	}
	return session, err
}

// Settled is the fleets' files after a battle, and what the player should see before they are written.
type Settled struct {
	Files     []Rewritten            `json:"files"`
	Changes   []battles.FleetChanges `json:"changes" page:"nullable"`
	Questions []battles.Question     `json:"questions" page:"nullable"`
	// Written is for the page to keep with the battle, once it has written the files.
	Written play.Written `json:"written"`
}

// Rewritten is a file with new contents.
type Rewritten struct {
	// Name is the file's name in the library, or its path on disk. It is empty for the request's own file.
	Name string `json:"name"`
	Text string `json:"text"`
	// Was is the text that it replaces.
	Was string `json:"was"`
}

// Settle works out the fleets' files with a battle's damage, its losses and a line of history. It changes nothing.
func Settle(w *workspace.Workspace, request SettleRequest) (Settled, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return Settled{}, err
	}
	session, err := request.Play.resume(w)
	if err != nil {
		return Settled{}, err
	}
	current := source.Read()
	if err := current.CheckSound(); err != nil {
		return Settled{}, fmt.Errorf("%s: %w", current.Title(), err)
	}
	request.Ending.Others = session.writtenSince(current.Battle.Whole(), request.Others, w)
	settlement, err := session.Settle(current.Battle.Whole(), request.Ending)
	if err != nil {
		return Settled{}, err
	}
	settled := Settled{
		Files:     []Rewritten{},
		Changes:   settlement.Changes,
		Questions: settlement.Questions,
		Written:   *session.Written,
	}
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

// writtenSince resumes those of some battles that have been written to this one's fleets since it began.
func (s *Session) writtenSince(current *battles.Battle, kept []KeptPlay, w *workspace.Workspace) []*battles.Play {
	var others []*battles.Play
	for _, other := range kept {
		if slices.Equal(endingsIn(s.Battle, other.Written), endingsIn(current, other.Written)) {
			continue
		}
		// A battle that can no longer be read must not keep this one from being ended.
		if session, err := other.resume(w); err == nil {
			others = append(others, session.Play)
		}
	}
	return others
}

// endingsIn lists those of one battle's endings that the fleets of another have in their histories.
func endingsIn(battle *battles.Battle, written *play.Written) (endings []*play.Written) {
	for _, member := range battle.Members {
		if ending, _ := written.FoundIn(member.Fleet); ending != nil {
			endings = append(endings, ending)
		}
	}
	return endings
}
