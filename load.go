package fleetsheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// LoadOptions say what a file is read against.
type LoadOptions struct {
	Games   rules.Games // nil for the built-in ones
	Fonts   *Fonts
	AnyText bool // for a fleet that is only to be listed: its text is not held to the fonts, nor its own font, template and pictures read
}

func (o LoadOptions) games() rules.Games {
	if len(o.Games) == 0 {
		return Games()
	}
	return o.Games
}

// Fleet is a fleet file with its game's rules applied: its units, points and advice. No call changes it, so
// goroutines may share one.
type Fleet struct {
	*rules.Force

	err      error // if it is only part of the file
	source   []byte
	includes fleets.Files
	options  LoadOptions
	font     *fonts.Face                              // if its print key names one; it is only ever copied
	template *templates.Template                      // or a template
	language *languages.Language                      // or a language
	reread   func(sources map[string][]byte) Problems // with other contents for some fleets' files

	battle *Battle // nil unless it is from a battle file
	whole  *Fleet  // if it is a part
	among  *seat   // if it was chosen from others
}

// Name is the fleet's name, or else its file's.
func (f *Fleet) Name() string { return f.Fleet.Name }

// Summary is a line on its size and cost.
func (f *Fleet) Summary() string { return roster.Summary(f.Force).String() }

// Load reads the fleet file at a path, with its includes. If the file has errors, the error is [Problems].
func Load(files fs.FS, path string, options LoadOptions) (*Fleet, error) {
	fleet, problems := open(files, path, options)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return fleet, nil
}

// Check returns the errors of the fleet file or battle file at a path, and then its advice. Their Err method gives an error or nil.
func Check(files fs.FS, path string, options LoadOptions) Problems {
	battle, problems := ReadAny(path, folder{files}, options)
	if problems.Err() == nil {
		problems = append(problems, BattleAdvice(battle...)...)
	}
	return append(problems.Errors(), problems.Advice()...)
}

// ReadAny reads a fleet file, or all the fleets of a battle file.
func ReadAny(path string, files fleets.Files, options LoadOptions) ([]*Fleet, Problems) {
	data, identity, err := files.Read(path)
	if located, ok := errors.AsType[Problems](err); ok { // in a spreadsheet's cells
		return nil, located
	} else if err != nil {
		return nil, diag.Errorf(diag.Pos{File: "fleetsheet"}, "%v", err)
	}
	fleet, problems := Read(path, data, files, options)
	if fleet != nil {
		fleet.Fleet.Identity = identity
		return []*Fleet{fleet}, problems
	} else if !IsBattle(path, data) {
		return nil, problems
	}
	battle, problems := ReadBattle(path, data, files, options)
	if battle == nil {
		return nil, problems
	} else if len(battle.Fleets) == 0 && problems.Err() == nil {
		problems.Errorf(battle.Values.At("sides"), "the battle has no fleets; list some under a side's fleets")
	}
	return battle.Fleets, problems
}

// Battle returns the battle file that the fleet was read from, or nil.
func (f *Fleet) Battle() *Battle { return f.battle }

func open(files fs.FS, path string, options LoadOptions) (*Fleet, Problems) {
	data, _, err := folder{files}.Read(path)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: "fleetsheet"}, "%v", err)
	}
	return Read(path, data, folder{files}, options)
}

// Read is Load for a file that is already in memory, as in an editor; includes is a [Folder], or nil for none.
// It returns as much of the fleet as it can make out, even with errors; such a fleet can be looked at, but
// not printed. It is nil if nothing can.
func Read(path string, data []byte, includes fleets.Files, options LoadOptions) (*Fleet, Problems) {
	if err := fleets.Validate(options.Games.Formats()); err != nil {
		return nil, diag.Errorf(diag.Pos{File: "fleetsheet"}, "%v", err)
	}
	force, problems := options.games().Load(includes, path, data)
	if force == nil {
		return nil, problems
	}
	fleet := newFleet(force, data, includes, options, &problems)
	fleet.reread = rereader(func(sources map[string][]byte) Problems {
		_, problems := Read(path, sources[path], includes, options)
		return problems
	})
	return fleet, problems
}

// newFleet adds the checks that only printing needs.
func newFleet(force *rules.Force, source []byte, includes fleets.Files, options LoadOptions, problems *Problems) *Fleet {
	checkForm(force.Game, force.Fleet.Values, problems)
	*problems = append(*problems, force.Fleet.Format.Advice...) // which is for the game's author, and not for the roster
	nameTracksAsTheFormDoes(force)
	fleet := &Fleet{Force: force, source: source, includes: includes, options: options}
	var printedIn *Fonts
	if !options.AnyText {
		printedIn = fleet.readPrintFiles(options.Fonts.orBuiltIn(), problems)
		force.Fleet.EachText(printedIn.checker(problems))
	}
	fleet.language = namedFiles{includes, problems}.language(printDefaults(force), printedIn)
	fleet.err = problems.Err()
	return fleet
}

// nameTracksAsTheFormDoes is for a caller's game that does not say what its damage keys are called.
func nameTracksAsTheFormDoes(force *rules.Force) {
	name := func(key string) rules.Text {
		form, err := templates.BuiltIn(force.Game, "")
		if err != nil { // printing reports it
			return rules.Words(spec.Capital(key))
		}
		return rules.Words(form.Label(key))
	}
	for _, design := range force.Designs {
		if design.NameTrack == nil {
			design.NameTrack = name
		}
	}
}

func checkForm(game rules.Game, file *spec.Value, problems *Problems) {
	if form := file.Get("print").Get("form"); form.OK() {
		if _, err := templates.Resolve(game, form.Text); err != nil {
			problems.Errorf(form.Place(), "form: %v", err)
		}
	}
}

// edited returns the fleet's file with some changes. It refuses any that would give a sound fleet an error.
func (f *Fleet) edited(change func(*fleets.Editor)) ([]byte, error) {
	data, err := f.rewritten(change)
	if err != nil || bytes.Equal(data, f.source) {
		return data, err
	}
	if err := f.checkSources(map[string][]byte{f.Fleet.File: data}); err != nil {
		return nil, err
	}
	return data, nil
}

func (f *Fleet) rewritten(change func(*fleets.Editor)) ([]byte, error) {
	editor, err := fleets.Edit(f.Fleet.File, f.source, f.Fleet.Values.Field, f.entire().Fleet)
	if err != nil {
		return nil, err
	}
	change(editor)
	return editor.Bytes()
}

// checkSources refuses new contents for the fleet's file, and for others of its battle, that would give it an error.
func (f *Fleet) checkSources(sources map[string][]byte) error {
	if problems := f.reread(sources); problems.Err() != nil && f.err == nil {
		return fmt.Errorf("nothing was changed, because the fleet would then have an error: %s", problems.Errors()[0].Message)
	}
	return nil
}

// rereader makes the calls of a fleet's reread take turns, since they all measure text with the fonts that it was loaded with.
func rereader(read func(sources map[string][]byte) Problems) func(map[string][]byte) Problems {
	var turn sync.Mutex
	return func(sources map[string][]byte) Problems {
		turn.Lock()
		defer turn.Unlock()
		return read(sources)
	}
}

// ReadTemplate reads a form of one's own, for [PrintOptions].
func ReadTemplate(path string, data []byte, options LoadOptions) (*templates.Template, error) {
	template, err := templates.Load(options.games(), path, data)
	if err != nil {
		return nil, err
	}
	var problems Problems
	check := options.Fonts.orBuiltIn().checker(&problems)
	check(template.Name, template.Values)
	template.Values.Walk(func(value *spec.Value) {
		if value.Field.IsText() && value.Key != "name" {
			check(value.Text, value)
		}
	})
	return template, problems.Err()
}

// BattleAdvice returns advice on rules that depend on all the fleets of a battle.
func BattleAdvice(battle ...*Fleet) Problems {
	forces, _ := Forces(battle) // none if a fleet has errors, which printing reports
	if isOneGame := len(forces) > 0 && rules.OneGame(forces) == nil; !isOneGame {
		return nil
	}
	if battle[0].battle != nil {
		forces = forcesOf(battle[0].battle.Fleets)
	}
	_, advice := forces[0].Game.Reference(forces)
	return advice
}

// Forces returns the rules' results for fleets, as the packages below this one take them. It refuses a fleet
// that was read with errors.
func Forces(battle []*Fleet) ([]*rules.Force, error) {
	battle, err := together(battle)
	return forcesOf(battle), err
}
