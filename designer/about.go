package designer

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/templates"
)

// about is a file's line in the library.
type about struct {
	Kind     string   `json:"kind"` // fleet, navy, tables, template or font
	Title    string   `json:"title"`
	Game     string   `json:"game"`
	Summary  string   `json:"summary"`
	Types    []string `json:"types"`
	Uses     []string `json:"uses"`     // the names of the files that it needs
	FileName string   `json:"fileName"` // a free name that suits its title
}

func (c *call) describe() (any, error) {
	a := c.describeText(c.Text)
	a.FileName = c.library.freeName(stemOf(a.Title)+map[bool]string{true: ".ttf", false: ".yaml"}[a.Kind == "font"], c.Name)
	return a, nil
}

func (c *call) describeText(text string) about {
	a := about{Kind: "fleet", Title: fleets.Stem(c.path), Summary: "Has errors", Types: []string{}, Uses: []string{}}
	if limits.IsFont(c.path) {
		a.Kind, a.Summary = "font", "TrueType font"
		return a
	}
	r := c.read(text)
	if r.problems.Err() != nil && templates.IsTemplate(c.path, []byte(text)) {
		a.Kind = "template"
		if template, err := fleetsheet.ReadTemplate(c.path, []byte(text), c.loadOptions()); err == nil {
			a.Title, a.Game, a.Summary = template.Name, template.Game.Format().ID, "A form of your own"
		}
		return a
	}
	for _, used := range r.used {
		a.Uses = append(a.Uses, cmp.Or(c.library.find(used.path), baseName(used.path)))
	}
	if r.fleet == nil {
		return a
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
	if r.problems.Err() == nil {
		a.Summary = summary
	}
	return a
}

// retitle gives a fleet or a template another name.
func (c *call) retitle() (any, error) {
	name, _, err := fleets.NameField("", "", "").Parse(c.Choice)
	if err != nil {
		return nil, errors.New("the name " + err.Error())
	} else if strings.TrimSpace(name) == "" {
		return nil, errors.New("it needs a name")
	}
	format := templates.Format(c.Games)
	if r := c.read(c.Text); r.fleet != nil && !templates.IsTemplate(c.path, []byte(c.Text)) {
		format = r.fleet.Fleet.Values.Field
	}
	text, err := withValues(c.path, c.Text, format, []setting{{[]string{"name"}, name}})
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
	editor, err := yamlfile.Edit(name, []byte(text), format)
	if err != nil {
		return "", err
	}
	e := &editing{editor: editor}
	for _, s := range settings {
		e.set(s.path, s.value)
	}
	data, err := editor.Bytes()
	return string(data), cmp.Or(e.err, err)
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
		if other.path = fleets.Beside(c.path, name); baseName(other.path) == baseName(c.path) && filepath.Dir(other.path) == filepath.Dir(c.path) {
			continue
		}
		var data []byte
		if !limits.IsFont(name) {
			data, _, _ = c.files.Read(other.path) // one that cannot be read is listed as having errors
		}
		text, _ := yamlfile.Decode(data)
		found = append(found, candidate{other.describeText(text), name})
	}
	return found, nil
}
