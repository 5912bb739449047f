package designer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// control is one field of a form, or a group of them. An edit names it by Of and Path.
type control struct {
	Of       int       `json:"of"`
	Path     []string  `json:"path"`
	Kind     spec.Kind `json:"kind"`
	Label    string    `json:"label"`
	Doc      string    `json:"doc,omitempty"`
	Value    string    `json:"value"`
	Blank    string    `json:"blank,omitempty"` // what holds while it is empty
	Required bool      `json:"required,omitempty"`
	Options  []option  `json:"options,omitempty"`
	Items    []control `json:"items,omitempty"` // an object's fields, or a list's items
	Adds     string    `json:"adds,omitempty"`  // what can be added, if there is room
	Problems []problem `json:"problems,omitempty"`
}

// fileKind is that of a control which names a file.
const fileKind spec.Kind = "file"

type option struct {
	Value string `json:"value"`
	Words string `json:"words"`
	On    bool   `json:"on,omitempty"` // in a list of choices
}

func optionsOf(values []string) []option {
	options := make([]option, len(values))
	for i, value := range values {
		options[i] = option{Value: value, Words: value}
	}
	return options
}

// former makes the controls of one thing.
type former struct {
	*register
	unplaced
	facts     rules.TypeFacts
	derived   rules.Fields
	partNotes []string
}

// place is where a control is: under the thing that edits name, and under the one that has the problems.
type place struct {
	of         int
	path, full []string
}

func (p place) under(key string) place {
	return place{p.of, append(slices.Clip(p.path), key), append(slices.Clip(p.full), key)}
}

// controls makes those of an object's fields, but for the ones that its type lacks and it does not state.
func (f *former) controls(fields []*spec.Field, values *spec.Value, at place) []control {
	controls := []control{}
	for _, field := range fields {
		if value := values.Get(field.Key); value != nil || len(at.full) > 0 || !slices.Contains(f.facts.Lacks, field.Key) {
			controls = append(controls, f.control(field, value, at.under(field.Key)))
		}
	}
	return controls
}

func (f *former) control(field *spec.Field, value *spec.Value, at place) control {
	c := control{Of: at.of, Path: append([]string{}, at.path...), Kind: field.Kind, Label: labelOf(field), Doc: field.Doc, Blank: field.Default, Required: field.Required}
	switch {
	case field.Kind == spec.Object && value == nil && slices.ContainsFunc(field.Fields, func(child *spec.Field) bool { return child.Required }):
		c.Adds = c.Label
	case field.Kind == spec.Object:
		c.Items = f.controls(field.Fields, value, at)
	case field.IsRing:
		f.ring(&c, field, value)
	case field.IsCatalogue:
		f.catalogue(&c, field, value, at)
	case field.Kind == spec.List && field.Item.Kind == spec.Choice:
		for _, o := range field.Item.Options {
			c.Options = append(c.Options, option{o.Value, spec.Capital(strings.ReplaceAll(o.Words(), "-", " ")), slices.Contains(value.Strings(), o.Value)})
		}
	case field.Kind == spec.List:
		f.addItems(&c, field, value, at)
	default:
		if f.fill(&c, field, value, at); field.IsPath {
			c.Kind = fileKind
		}
	}
	c.Problems = f.take(at.full...)
	return c
}

func (f *former) addItems(c *control, field *spec.Field, list *spec.Value, at place) {
	word := cmp.Or(field.Item.Label, strings.TrimSuffix(c.Label, "s"))
	for i, value := range list.All() {
		item := f.control(field.Item, value, place{of: f.byValue[value], full: at.under(value.Key).full})
		item.Label = word + " " + strconv.Itoa(i+1)
		c.Items = append(c.Items, item)
	}
	if len(list.All()) < field.Max {
		c.Adds = word
	}
}

func (f *former) fill(c *control, field *spec.Field, value *spec.Value, at place) {
	if value != nil {
		c.Value = value.Text
	}
	if derived := f.derived.Get(field.Key); derived != nil && len(at.full) == 1 {
		c.Blank = fmt.Sprint(derived)
	}
	if narrowed, ok := f.facts.Options[field.Key]; ok {
		c.Options = optionsOf(narrowed)
	} else if field.Kind == spec.Choice {
		c.Options = optionsOf(field.OptionValues())
	}
}

// tableForm is one of the player's own tables.
type tableForm struct {
	ID       int        `json:"id"`
	Title    control    `json:"title"`
	Size     string     `json:"size"`
	Columns  []tableRun `json:"columns"` // nil unless it is open; each has its heading as its one cell
	Rows     []tableRun `json:"rows"`
	Problems []problem  `json:"problems,omitempty"`
}

type tableRun struct {
	ID    int      `json:"id"`
	Cells []string `json:"cells"`
}

func (f *former) table(table *spec.Value, open []int) tableForm {
	id, at, width := f.byValue[table], table.Place().Path, tableWidth(table)
	form := tableForm{ID: id, Size: diag.Count(len(table.Get(rowsKey).All()), "row"), Rows: []tableRun{},
		Title: f.control(table.Field.Find("title"), table.Get("title"), place{of: id, full: at}.under("title"))}
	if form.Problems = f.take(at...); !slices.Contains(open, id) {
		return form
	}
	for i, heading := range padded(table.Get(columnsKey), width) {
		form.Columns = append(form.Columns, tableRun{f.at(listGroup(id, columnsKey), i), []string{heading}})
	}
	for _, row := range table.Get(rowsKey).All() {
		form.Rows = append(form.Rows, tableRun{f.byValue[row], padded(row, width)})
	}
	return form
}

// addPrinting adds a control for each key of print. Its forms are those of the fleets' game.
func (f *former) addPrinting(controls map[string]control, file *spec.Value, battle []*battles.Member) {
	for _, item := range f.control(file.Field.Find("print"), file.Get("print"), place{}.under("print")).Items {
		controls[item.Path[1]] = item
	}
	lang := controls["lang"]
	if code, err := languages.Code(lang.Value); err == nil {
		lang.Value = code
	}
	for _, known := range languages.Options() {
		lang.Options = append(lang.Options, option{Value: known.Value, Words: known.Name})
	}
	if controls["lang"] = lang; len(battle) == 0 {
		return
	}
	form, game := controls["form"], battle[0].Game
	if form.Value != "" || file.Field.Find("sides") == nil { // a battle may leave it to each fleet
		resolved, _ := templates.Resolve(game, form.Value) // an unknown one is among the problems
		form.Value = cmp.Or(resolved, form.Value)
	}
	for _, name := range templates.Names(game) {
		if template, err := templates.BuiltIn(game, name); err == nil {
			words := spec.Capital(name)
			if slots := template.Page.Columns * (template.Page.Rows - template.Tables.Rows); template.Page.Card.W == 0 && !template.Page.Flow {
				words += ": " + strconv.Itoa(slots) + " a page"
			}
			form.Options = append(form.Options, option{Value: name, Words: words})
		}
	}
	controls["form"] = form
}
