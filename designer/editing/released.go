package editing

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
)

// Version 1 of the designer stored a draft with the edits that Go had not yet answered. A browser may still hold one.

// FinishDraftRequest brings a version 1 draft.
type FinishDraftRequest struct {
	workspace.Subject
	Pending []ReleasedEdit `json:"pending,omitempty"`
}

// ReleasedEdit is an edit as a version 1 draft holds it. It names a unit by its index, and a design by its name.
type ReleasedEdit struct {
	Op      string           `json:"op"`
	Path    []string         `json:"path,omitempty"`
	Value   string           `json:"value,omitempty"`
	Values  []string         `json:"values,omitempty"`
	Design  string           `json:"design,omitempty"`
	Unit    int              `json:"unit,omitempty"`
	Index   int              `json:"index,omitempty"`
	Changes []ReleasedChange `json:"changes,omitempty"`
}

// ReleasedChange is one of the changes to a design that a version 1 fit makes.
type ReleasedChange struct {
	Path []string `json:"path"`
	To   string   `json:"to"`
}

// FinishDraft makes a draft's waiting edits, and returns its text. As in version 1, one that is refused is skipped.
func FinishDraft(w *workspace.Workspace, request FinishDraftRequest) (workspace.File, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.File{}, err
	}
	version := numbering.Match(source.Read(), numbering.Identities{})
	if version.Fleet == nil {
		return workspace.File{Text: version.Text}, nil
	}
	for _, old := range request.Pending {
		if outcome, err := old.apply(source, version); err == nil && outcome.Version.Fleet != nil {
			version = outcome.Version
		}
	}
	return workspace.File{Text: version.Text}, nil
}

var errTargetGone = errors.New("its unit or design has gone")

func (old ReleasedEdit) apply(source workspace.Source, version numbering.Version) (Outcome, error) {
	if old.Op == "setList" || old.Op == "applyFit" {
		return task{source: source}.then(version).rewrite(old.setDirectly)
	}
	sent, err := old.asSentToday(version)
	if err != nil {
		return Outcome{}, err
	}
	data, err := json.Marshal(sent)
	if err != nil {
		return Outcome{}, err
	}
	var edit Edit
	if err := json.Unmarshal(data, &edit); err != nil {
		return Outcome{}, err
	}
	return Apply(source, version, edit)
}

// setDirectly makes the two kinds of edit that have no like today.
func (old ReleasedEdit) setDirectly(c *change) {
	if old.Op == "setList" {
		c.Set(old.Path, slices.DeleteFunc(old.Values, func(value string) bool { return strings.TrimSpace(value) == "" }))
	}
	for _, changed := range old.Changes {
		c.Set(append([]string{"designs", old.Design}, changed.Path...), changed.To)
	}
}

// sentEdit is an edit as the page would send it, with every key that one from version 1 can need.
type sentEdit struct {
	Heading
	Path  []string `json:"path"`
	Value string   `json:"value"`
	Index int      `json:"index"`
	On    bool     `json:"on"`
}

func (old ReleasedEdit) asSentToday(version numbering.Version) (sentEdit, error) {
	sent := sentEdit{Heading: Heading{Op: old.Op}, Path: old.Path, Value: old.Value, Index: old.Index}
	switch {
	case old.Op == "set" || old.Op == "addDesign":
		sent.Typed = true
		return sent, nil
	case old.Op == "markBox" || strings.HasSuffix(old.Op, "Unit") && old.Op != "addUnit":
		return old.aimAtUnit(sent, version)
	}
	return old.aimAtDesign(sent, version)
}

func (old ReleasedEdit) aimAtUnit(sent sentEdit, version numbering.Version) (sentEdit, error) {
	ships := version.FleetFile().Ships
	if old.Unit < 0 || old.Unit >= len(ships) {
		return sent, errTargetGone
	}
	sent.Op = strings.TrimSuffix(old.Op, "Unit")
	sent.Of = version.NumberAt(numbering.Units, old.Unit)
	switch sent.Op {
	case "set":
		sent.Typed = true
	case "move":
		sent.Index = old.Index - old.Unit
	case "remove":
		if ships[old.Unit].Name != old.Value {
			return sent, errTargetGone
		}
	}
	return sent, nil
}

func (old ReleasedEdit) aimAtDesign(sent sentEdit, version numbering.Version) (sentEdit, error) {
	design := version.FleetFile().Design(old.Design)
	if design == nil {
		return sent, errTargetGone
	}
	sent.Op = strings.TrimSuffix(old.Op, "Design")
	sent.Of = version.NumberOf(design.Values)
	// In version 1 a new type always brought its typical values.
	sent.On = true
	switch {
	case old.Op == "addBattery":
		sent.Op = "add"
		sent.Path = []string{old.Value}
	case old.Op == "removeBattery" && len(old.Path) == 2:
		sent.Op = "remove"
		sent.Of = version.NumberOf(design.Values.Get(old.Path[0]).Get(old.Path[1]))
	case old.Op == "removeBattery":
		sent.Op = "clear"
	}
	if sent.Of == numbering.WholeFile {
		return sent, errTargetGone
	}
	return sent, nil
}
