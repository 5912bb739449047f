package designer

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/languages"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// about is a file's line in the library.
type about struct {
	Kind     string   `json:"kind"` // fleet, battle, navy, tables, template, language, font, picture or game
	Title    string   `json:"title"`
	Game     string   `json:"game"`
	Summary  string   `json:"summary"`
	Types    []string `json:"types"`
	Uses     []string `json:"uses"`     // the names of the files that it needs
	Borrows  []string `json:"borrows"`  // the included designs that its units are of
	FileName string   `json:"fileName"` // a free name that suits its title
}

func (c *call) describe() (any, error) {
	a := c.describeText(c.Text)
	ending := ".yaml"
	if isBinary(c.path) {
		ending = strings.ToLower(filepath.Ext(c.path))
	}
	a.FileName = c.library.freeName(stemOf(a.Title)+ending, c.Name)
	return a, nil
}

func (c *call) describeText(text string) about {
	a := about{Kind: "fleet", Title: fleets.Stem(c.path), Summary: "Has errors", Types: []string{}, Uses: []string{}, Borrows: []string{}}
	if limits.IsFont(c.path) {
		a.Kind, a.Summary = "font", "TrueType font"
		return a
	} else if limits.IsPicture(c.path) {
		a.Kind, a.Summary = "picture", "Picture"
		return a
	} else if limits.IsZip(c.path) {
		a.Kind = "game"
		if game, _ := catalog.Open(c.files, c.path); game != nil {
			a.Title, a.Summary = game.Format().Title, "A game of your own"
		}
		return a
	}
	r := c.read(text)
	if r.problems.Err() != nil && languages.IsLanguage(c.path, []byte(text)) {
		a.Kind = "language"
		if language, err := (battles.Reader{AnyText: true}).ReadLanguage(c.path, []byte(text)); err == nil {
			a.Title, a.Summary = language.Name, diag.Count(len(language.Phrases), "phrase")
		}
		return a
	}
	if r.problems.Err() != nil && templates.IsTemplate(c.path, []byte(text)) {
		a.Kind = "template"
		if template, err := c.templateReader().ReadTemplate(c.path, []byte(text)); err == nil {
			a.Title, a.Game, a.Summary = template.Name, template.Game.Format().ID, "A form of your own"
		}
		return a
	}
	for _, used := range r.used {
		if filepath.Base(used.path) == fleets.GameFile && used.err != nil { // its zip is asked for next
			continue
		}
		a.Uses = append(a.Uses, cmp.Or(c.library.find(used.path), baseName(used.path)))
	}
	if r.battle != nil {
		if a.Kind, a.Title = "battle", r.battle.Name; r.problems.Err() == nil {
			a.Summary = battleSummary(r.shown)
		}
	}
	if r.fleet == nil {
		return a
	}
	for _, ship := range r.fleet.Fleet.Ships {
		if ship.Design != nil && ship.Design.Origin == fleets.Included && !slices.Contains(a.Borrows, ship.Design.Name) {
			a.Borrows = append(a.Borrows, ship.Design.Name)
		}
	}
	file, summary := r.fleet.Fleet, r.fleet.Summary()
	a.Title, a.Game, a.Types = file.Name, file.Format.ID, typesIn(file)
	switch designs, tables := len(file.Values.Get("designs").All()), len(file.Values.Get("tables").All()); {
	case len(file.Ships) > 0:
	case designs > 0:
		a.Kind, summary = "navy", diag.Count(designs, "design")
	case tables > 0:
		a.Kind, summary = "tables", diag.Count(tables, "table")
	}
	if errs := r.problems.Errors(); len(errs) == 0 {
		a.Summary = summary
	} else if len(errs) == len(strandedEntries(r)) {
		a.Summary = summary + "; has craft that need an ally's carrier, or another place"
	}
	return a
}

// retitle gives a fleet, a template or a language another name.
func (c *call) retitle() (any, error) {
	name, _, err := fleets.NameField("", "", "").Parse(c.Choice)
	if err != nil {
		return nil, errors.New("the name " + err.Error())
	} else if strings.TrimSpace(name) == "" {
		return nil, errors.New("it needs a name")
	}
	format := templates.Format(c.templateReader().Games)
	if languages.IsLanguage(c.path, []byte(c.Text)) {
		format = languages.Format()
	} else if values := c.read(c.Text).values(); values != nil && !templates.IsTemplate(c.path, []byte(c.Text)) {
		format = values.Field
	}
	text, err := withValues(c.path, c.Text, format, []setting{{[]string{format.Find("name").Key}, name}})
	return c.newFile(name, text), err
}

// setting is a value for a path, or with none its removal.
type setting struct {
	path  []string
	value string
}

func withValues(name, text string, format *spec.Field, settings []setting) (string, error) {
	if len(settings) == 0 {
		return text, nil
	}
	editor, err := fleets.Edit(name, []byte(text), format, nil)
	if err != nil {
		return "", err
	}
	for _, s := range settings {
		editor.Set(s.path, s.value)
	}
	data, err := editor.Bytes()
	return string(data), err
}

type candidate struct {
	about
	Name string `json:"name"`
}

// candidates lists the other files that the fleet could use.
func (c *call) candidates() (any, error) {
	names := slices.Sorted(maps.Keys(c.Library))
	if c.Served != "" {
		names = c.Disk.Neighbours()
	}
	found := []candidate{}
	for _, name := range names {
		other := *c
		other.Within = within{}
		if other.path = fleets.Beside(c.path, name); baseName(other.path) == baseName(c.path) && filepath.Dir(other.path) == filepath.Dir(c.path) {
			continue
		}
		var data []byte
		if !isBinary(name) {
			data, _, _ = c.files.Read(other.path) // one that cannot be read is listed as having errors
		}
		text, _ := yamlfile.Decode(data)
		found = append(found, candidate{other.describeText(text), name})
	}
	return found, nil
}
