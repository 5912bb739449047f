package battles

// This file reads and checks what only printing needs: the form, font, template and language that a file's print key
// names, and whether the fonts have every character of its text.

import (
	"errors"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// readPrintKeys fills in a member's Font, Template, Language and Pictures.
func (r Reader) readPrintKeys(member *Member, problems *diag.List) {
	printing := member.Fleet.Values.Get("print")
	checkForm(member.Game, printing.Get("form"), problems)
	if !r.AnyText {
		member.Pictures = r.readPictures(member.Force, problems)
		member.Font = r.namedFont(printing.Get("font"), problems)
		r.Fonts = r.Fonts.StartingWith(member.Font)
		member.Template = r.namedTemplate(member.Game, printing.Get("template"), problems)
		member.Fleet.EachText(textChecker(r.Fonts, problems))
	}
	member.Language = r.namedLanguage(printing.Get("lang"), problems)
}

// readBattlesOwnKeys is readPrintKeys for the battle file itself.
func (r Reader) readBattlesOwnKeys(battle *Battle, problems *diag.List) {
	values := battle.File.Values
	printing := values.Get("print")
	if len(battle.Members) > 0 {
		checkForm(battle.Members[0].Game, printing.Get("form"), problems)
	}
	r.Fonts = battle.Fonts(r.Fonts)
	if language := r.namedLanguage(printing.Get("lang"), problems); language != nil {
		for _, member := range battle.Members {
			member.Language = language
		}
	}
	if r.AnyText {
		return
	}
	check := textChecker(r.Fonts, problems)
	if values.Str("battle") == "" {
		check(battle.File.Name, values)
	}
	values.Walk(func(value *spec.Value) {
		if value.Field.IsText() && !value.Field.IsPath && value.Parent.Key != "fleets" {
			check(value.Text, value)
		}
	})
}

func checkForm(game rules.Game, form *spec.Value, problems *diag.List) {
	if !form.OK() {
		return
	}
	if _, err := templates.Resolve(game, form.Text); err != nil {
		problems.Errorf(form.Place(), "form: %v", err)
	}
}

// textChecker returns a function that reports text which the fonts cannot print.
func textChecker(choice *fonts.Choice, problems *diag.List) func(text string, from *spec.Value) {
	return func(text string, from *spec.Value) {
		if err := choice.Check(text); err != nil {
			problems.Errorf(from.Place(), "%s: %v", diag.Quote(text), err)
		}
	}
}

// CheckNamedFont refuses text that cannot be printed because a fleet names a font. That font is then used for the whole
// document, and the later fleets have not been held to it.
func (b *Battle) CheckNamedFont(chosen *fonts.Choice) error {
	var problems diag.List
	check := textChecker(b.Fonts(chosen), &problems)
	isNamed := false
	for _, member := range b.Members {
		if isNamed {
			member.Fleet.EachText(check)
		}
		isNamed = isNamed || member.Font != nil && !chosen.IsOwn()
	}
	return problems.Err()
}

func namesAFile(key *spec.Value) bool { return key.OK() && key.Text != "" }

// pathOf is the path that a key means, which it gives relative to the file that it is in.
func pathOf(key *spec.Value) string { return fleets.Beside(key.Pos.File, key.Text) }

// fetch returns the contents of the file that a key names.
func (r Reader) fetch(key *spec.Value) ([]byte, error) {
	if r.Files == nil {
		return nil, errors.New("this fleet was given no other files")
	}
	data, _, err := r.Files.Read(pathOf(key))
	return data, err
}

// report puts the error of a named file at the key that names it, unless it has places of its own in that file.
func report(key *spec.Value, err error, problems *diag.List) {
	if located, ok := errors.AsType[diag.List](err); ok {
		*problems = append(*problems, located...)
	} else if err != nil {
		problems.Errorf(key.Place(), "%s: %v", key.Key, err)
	}
}

// namedFont reads nothing if a font was chosen for the whole job, since that wins.
func (r Reader) namedFont(key *spec.Value, problems *diag.List) *fonts.Face {
	if !namesAFile(key) || r.Fonts.IsOwn() {
		return nil
	}
	if !limits.IsFont(pathOf(key)) {
		report(key, errors.New("name a TrueType file, ending in .ttf"), problems)
		return nil
	}
	face, err := r.Cache.font.read(r, key, nil, func(_ string, data []byte) (*fonts.Face, error) {
		return fonts.Load(data)
	})
	if err == nil {
		err = face.Unembeddable
	}
	report(key, err, problems)
	return face
}

func (r Reader) namedTemplate(game rules.Game, key *spec.Value, problems *diag.List) *templates.Template {
	if !namesAFile(key) {
		return nil
	}
	r.Games = r.Games.With(game)
	template, err := r.Cache.template.read(r, key, game.Format(), r.ReadTemplate)
	if err == nil && !template.Game.Format().IsSameGame(game.Format()) {
		err = errors.New("it is for " + template.Game.Format().Title + ", not " + game.Format().Title)
	}
	report(key, err, problems)
	return template
}

func (r Reader) namedLanguage(key *spec.Value, problems *diag.List) (language *languages.Language) {
	if !namesAFile(key) {
		return nil
	}
	var err error
	if languages.IsFile(key.Text) {
		language, err = r.Cache.language.read(r, key, nil, r.ReadLanguage)
	} else {
		language, err = languages.BuiltIn(key.Text)
	}
	report(key, err, problems)
	return language
}

// ReadTemplate reads a form of the player's own, and holds its text to the fonts.
func (r Reader) ReadTemplate(path string, data []byte) (*templates.Template, error) {
	r = r.withDefaults()
	template, err := templates.Load(r.Games, path, data)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	check := textChecker(r.Fonts, &problems)
	check(template.Name, template.Values)
	template.Values.Walk(func(value *spec.Value) {
		if value.Field.IsText() && value.Key != "name" {
			check(value.Text, value)
		}
	})
	return template, problems.Err()
}

// ReadLanguage reads a language file of the player's own, and holds its text to the fonts.
func (r Reader) ReadLanguage(path string, data []byte) (*languages.Language, error) {
	if r.AnyText {
		return languages.Load(path, data, func(string) error { return nil })
	}
	return languages.Load(path, data, r.Fonts.OrBuiltIn().Check)
}
