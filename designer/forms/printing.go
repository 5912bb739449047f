package forms

import (
	"cmp"
	"strconv"

	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// addPrinting adds a control for each key of a file's print key, under that key's name.
func (m *controlMaker) addPrinting(controls map[string]Control) {
	for _, item := range m.controlFor("print", m.version.Values(), place{}).Items {
		controls[item.Path[1]] = item
	}
	controls["lang"] = withLanguages(controls["lang"])
	if members := m.version.Battle.Members; len(members) > 0 {
		controls["form"] = m.withForms(controls["form"], members[0].Game)
	}
}

// withLanguages offers the built-in languages.
func withLanguages(control Control) Control {
	if code, err := languages.Code(control.Value); err == nil {
		control.Value = code
	}
	for _, language := range languages.Options() {
		control.Options = append(control.Options, Option{Value: language.Value, Words: language.Name})
	}
	return control
}

// withForms offers a game's own forms.
func (m *controlMaker) withForms(control Control, game rules.Game) Control {
	isLeftToEachFleet := control.Value == "" && m.version.IsBattleFile()
	if !isLeftToEachFleet {
		// An unknown form is among the problems already.
		resolved, _ := templates.Resolve(game, control.Value)
		control.Value = cmp.Or(resolved, control.Value)
	}
	for _, name := range templates.Names(game) {
		if template, err := templates.BuiltIn(game, name); err == nil {
			control.Options = append(control.Options, Option{Value: name, Words: formWords(name, template)})
		}
	}
	return control
}

// formWords names a form, with how many records it has on a page if that is fixed.
func formWords(name string, template *templates.Template) string {
	if template.Page.Card.W != 0 || template.Page.Flow {
		return spec.Capital(name)
	}
	records := template.Page.Columns * (template.Page.Rows - template.Tables.Rows)
	return spec.Capital(name) + ": " + strconv.Itoa(records) + " a page"
}
