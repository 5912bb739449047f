// Package library brings files into the browser's library, describes them, and takes them out again: new files,
// dropped files, spreadsheets, links and backups. The page does the storing, so each call only says what to store.
package library

import (
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/bundles"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/gamedraft"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/folder"
)

// About is a file's line in the library.
type About struct {
	// Kind is fleet, battle, navy, tables, template, language, font, picture, game or draft, which is a game that is
	// being written.
	Kind    string `json:"kind"`
	Title   string `json:"title"`
	Game    string `json:"game"`
	Summary string `json:"summary"`
	// Types holds the first few types among its units.
	Types []string `json:"types"`
	workspace.Usage
	// IsStranded is set for a fleet that prints only in a battle, since it has craft aboard an ally's carrier.
	IsStranded bool `json:"isStranded"`
	// Borrows names the included designs that its units are of.
	Borrows []string `json:"borrows"`
	// FileName suits its title. It is the name that it has, or else a free one.
	FileName string `json:"fileName"`
}

// DescribeRequest brings the file to describe. One that is not text comes without its contents.
type DescribeRequest struct{ workspace.Subject }

// Describe returns a file's line in the library.
func Describe(w *workspace.Workspace, request DescribeRequest) (About, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return About{}, err
	}
	about := describe(source)
	ending := ".yaml"
	if workspace.IsBinary(source.Path) {
		ending = strings.ToLower(filepath.Ext(source.Path))
	}
	wanted := workspace.StemFor(about.Title) + ending
	about.FileName = request.Name
	if !bundles.IsLike(request.Name, wanted) {
		about.FileName = w.Library.FreeName(wanted)
	}
	return about, nil
}

// describe starts from the line of a fleet that cannot be read, and fills in what it can make out.
func describe(source workspace.Source) About {
	about := About{
		Kind:    "fleet",
		Title:   fleets.Stem(source.Path),
		Summary: "Has errors",
		Types:   []string{},
		Usage:   workspace.Usage{Uses: []string{}, IsWhole: true},
		Borrows: []string{},
	}
	switch {
	case limits.IsFont(source.Path):
		about.Kind = "font"
		about.Summary = "TrueType font"
	case limits.IsPicture(source.Path):
		about.Kind = "picture"
		about.Summary = "Picture"
	case limits.IsZip(source.Path):
		about.describeGame(source)
	case gamedraft.IsDraft(source.Text):
		about.describeDraft(source)
	default:
		about.describeText(source)
	}
	return about
}

func (a *About) describeGame(source workspace.Source) {
	a.Kind = "game"
	if game, _ := folder.Open(source.Files, source.Path); game != nil {
		a.Title = game.Format().Title
		a.Summary = "A game of your own"
		if _, wrong := game.Check(); len(wrong) > 0 {
			a.Summary += ", with " + diag.Count(len(wrong), "mistake") + "; open it to see"
		}
	}
}

func (a *About) describeDraft(source workspace.Source) {
	a.Kind = "draft"
	if draft, err := gamedraft.Parse(source.Text); err == nil {
		a.Title = draft.Title()
		a.Summary = "A game that you are writing"
	}
}

func (a *About) describeText(source workspace.Source) {
	reading := source.Read()
	// Most files are fleets, so a text is tried as something else only if it does not read as one.
	if reading.HasErrors() && source.IsLanguage() {
		a.describeLanguage(source)
		return
	}
	if reading.HasErrors() && source.IsTemplate() {
		a.describeTemplate(source)
		return
	}
	a.Usage = reading.Usage(source.Workspace.Library)
	if !a.IsWhole {
		a.AddNamesIn(source.Text, source.Workspace.Library)
	}
	switch {
	case reading.Fleet != nil:
		a.describeFleet(reading)
	case reading.IsBattleFile():
		a.describeBattle(reading)
	}
}

func (a *About) describeLanguage(source workspace.Source) {
	a.Kind = "language"
	reader := battles.Reader{AnyText: true}
	if language, err := reader.ReadLanguage(source.Path, []byte(source.Text)); err == nil {
		a.Title = language.Name
		a.Summary = diag.Count(len(language.Phrases), "phrase")
	}
}

func (a *About) describeTemplate(source workspace.Source) {
	a.Kind = "template"
	if template, err := source.Workspace.ReadTemplate(source.Path, source.Text); err == nil {
		a.Title = template.Name
		a.Game = template.Game.Format().ID
		a.Summary = "A form of your own"
	}
}

func (a *About) describeBattle(reading *workspace.Reading) {
	a.Kind = "battle"
	a.Title = reading.Title()
	if !reading.HasErrors() {
		a.Summary = forms.BattleSummary(reading.Battle)
	}
}

func (a *About) describeFleet(reading *workspace.Reading) {
	fleet := reading.FleetFile()
	a.Title = fleet.Name
	a.Game = fleet.Format.ID
	a.Types = firstTypes(fleet)
	for _, ship := range fleet.Ships {
		isBorrowed := ship.Design != nil && ship.Design.Origin == fleets.Included
		if isBorrowed && !slices.Contains(a.Borrows, ship.Design.Name) {
			a.Borrows = append(a.Borrows, ship.Design.Name)
		}
	}
	var summary string
	a.Kind, summary = kindAndSummary(reading.Fleet)
	errorCount := len(reading.Problems.Errors())
	isOnlyStranded := errorCount == len(reading.StrandedEntries())
	switch {
	case errorCount == 0 && reading.CheckPrintable() != nil:
		a.Summary = summary + "; breaks a limit of its list"
	case errorCount == 0:
		a.Summary = summary
	case isOnlyStranded:
		a.IsStranded = true
		a.Summary = summary + "; has craft that need an ally's carrier, or another place"
	}
}

// kindAndSummary tells a fleet from a file that has no units, and is there to be included.
func kindAndSummary(member *battles.Member) (kind, summary string) {
	hasUnits := len(member.Fleet.Ships) > 0
	if designs := len(member.Fleet.Values.Get("designs").All()); designs > 0 && !hasUnits {
		return "navy", diag.Count(designs, "design")
	}
	if tables := len(member.Fleet.Values.Get("tables").All()); tables > 0 && !hasUnits {
		return "tables", diag.Count(tables, "table")
	}
	return "fleet", member.Summary()
}

// firstTypes lists the first few types among a fleet's units.
func firstTypes(fleet *fleets.Fleet) []string {
	const most = 4
	types := []string{}
	for _, ship := range fleet.Ships {
		if len(types) == most {
			break
		}
		if ship.Design == nil {
			continue
		}
		if designType := fleet.Format.BaseType(ship.Design); !slices.Contains(types, designType) {
			types = append(types, designType)
		}
	}
	return types
}

// CandidatesRequest brings the file that is to use another.
type CandidatesRequest struct{ workspace.Subject }

// Candidates lists the files that could be used.
type Candidates []Candidate

// Candidate is one such file.
type Candidate struct {
	About
	// Name is the path to name it by.
	Name string `json:"name"`
}

// ListCandidates describes the library's other files, or under serve those beside the file on disk.
func ListCandidates(w *workspace.Workspace, request CandidatesRequest) (Candidates, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return nil, err
	}
	names := w.Library.Names()
	if request.Served != "" {
		names = w.Disk.Neighbours()
	}
	candidates := Candidates{}
	for _, name := range names {
		other := workspace.Source{Workspace: w, Path: fleets.Beside(source.Path, name), Files: source.Files}
		isSameFolder := filepath.Dir(other.Path) == filepath.Dir(source.Path)
		if isSameFolder && bundles.BaseName(other.Path) == bundles.BaseName(source.Path) {
			continue
		}
		if !workspace.IsBinary(name) {
			// A file that cannot be read is listed as having errors.
			data, _, _ := source.Files.Read(other.Path)
			other.Text, _ = yamlfile.Decode(data)
		}
		candidates = append(candidates, Candidate{About: describe(other), Name: name})
	}
	return candidates, nil
}
