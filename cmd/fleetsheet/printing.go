package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// printFlags are what every printing command takes, and the form flags of those that print records.
type printFlags struct {
	*outputFlags
	paper, dpi *fieldFlag
	mono       func() *bool
	font, lang string
	selection  *selectionFlags // nil for a command that prints every unit

	game             *string
	form, template   string
	tables, noTables func() *bool
}

func addPrintFlags(command *cobra.Command, formats ...string) *printFlags {
	unset := func() *bool { return nil }
	f := &printFlags{outputFlags: addOutputFlags(command, formats...), game: new(""), dpi: &fieldFlag{}, tables: unset, noTables: unset}
	f.paper = choiceFlag(command, "paper", "the paper size (default letter)", fleets.Papers)
	f.mono = switchFlag(command, "mono", "print in black and white")
	command.Flags().StringVar(&f.font, "font", "", "print with the TrueType font in `FILE`; the built-in fonts fill in what it lacks")
	command.Flags().StringVar(&f.lang, "lang", "", "print in `LANGUAGE`: "+strings.Join(spec.ValuesOf(languages.Options()), ", ")+", or a language file (default en)")
	if slices.Contains(formats, "png") {
		f.dpi = wholeFlag(command, "dpi", "the resolution of PNG files (default 300)", packs.LeastDPI, packs.MostDPI)
	}
	return f
}

func (f *printFlags) addFormFlags(command *cobra.Command) {
	command.Flags().StringVar(&f.form, "form", "", "the built-in form by `NAME`: "+strings.Join(templates.Names(games[0]), ", ")+" (default "+games[0].DefaultForm()+"); for other games, standard or packed")
	complete(command, "form", templates.Names(games[0]))
	command.Flags().StringVar(&f.template, "template", "", "print with your own form in `FILE`; see the template command")
	f.noTables = switchFlag(command, "no-tables", "leave the reference tables off the record sheets")
	f.tables = switchFlag(command, "tables", "print the tables even if the fleet file says not to")
	command.MarkFlagsMutuallyExclusive("form", "template")
	command.MarkFlagsMutuallyExclusive("tables", "no-tables")
}

// job is a printing command with its input read.
type job struct {
	*app
	battle   []*fleetsheet.Fleet
	options  fleetsheet.PrintOptions
	to       destination
	encoding fleetsheet.EncodeOptions
}

// newJob reads a printing command's fonts, fleets and template.
func (a *app) newJob(f *printFlags, paths []string, to destination) (*job, error) {
	date, err := sourceDate()
	if err != nil {
		return nil, err
	}
	j := &job{app: a, to: to, options: fleetsheet.PrintOptions{Paper: f.paper.text, Mono: f.mono(), Form: f.form, Tables: f.tables()},
		encoding: fleetsheet.EncodeOptions{Format: to.format, Date: date, DPI: f.dpi.number, Progress: func(done, total int) { a.step("Drawing page %d of %d", done, total) }}}
	if off := f.noTables(); off != nil {
		j.options.Tables = new(!*off)
	}
	// Most jobs print on this form, which takes as long to read as a fleet does. Any error is met again below.
	go templates.BuiltIn(games[0], f.form) //nolint:errcheck
	if j.options.Fonts, err = a.loadFonts(f.font); err != nil {
		return nil, err
	}
	if j.battle, err = a.loadFleets(paths, j.options.Fonts); err != nil {
		return nil, err
	} else if j.battle, err = f.selection.apply(j.battle); err != nil {
		return nil, err
	}
	textFonts := fleetsheet.FontsOf(j.battle, j.options.Fonts)
	if j.options.Language, err = a.loadLanguage(f.lang, textFonts); err != nil {
		return nil, err
	}
	named, err := a.game(*f.game)
	if err != nil {
		return nil, err
	} else if len(j.battle) > 0 && *f.game == "" {
		named = j.battle[0].Game
	}
	if f.template != "" {
		data, _, err := a.inputs.Read(f.template)
		if err != nil {
			return nil, err
		}
		if j.options.Template, err = fleetsheet.ReadTemplate(f.template, data, fleetsheet.LoadOptions{Games: games.With(named), Fonts: textFonts}); err != nil {
			return nil, err
		}
	}
	if j.options.Game, err = j.gameOf(named, *f.game); err != nil {
		return nil, err
	} else if _, err := templates.Resolve(j.options.Game, f.form); err != nil {
		return nil, usagef("--form: %w", err)
	}
	a.advise(fleetsheet.BattleAdvice(j.battle...))
	a.step("Laying out the pages")
	return j, nil
}

// gameOf is the fleets' game, or else the one named by --game or the template.
func (j *job) gameOf(named rules.Game, typed string) (rules.Game, error) {
	switch {
	case len(j.battle) > 0 && !j.battle[0].Game.Format().IsSameGame(named.Format()):
		return nil, usagef("--game %s disagrees with %s, which is for %s; leave out --game", typed, j.battle[0].Fleet.File, j.battle[0].Game.Format().Title)
	case len(j.battle) == 0 && typed == "" && j.options.Template != nil:
		return j.options.Template.Game, nil
	}
	return named, nil
}

// startJob is newJob for a command whose file is named after its fleets.
func (a *app) startJob(f *printFlags, paths []string, command string) (*job, error) {
	to, err := f.resolve(defaultStem(paths, command))
	if err != nil {
		return nil, err
	}
	return a.newJob(f, paths, to)
}

// printParts writes some parts of the pack, or with none all of it.
func (j *job) printParts(parts ...fleetsheet.Part) error {
	j.options.Parts = parts
	return j.finish(fleetsheet.LayOut(j.battle, j.options))
}

// finish takes the result of laying a document out, and writes it.
func (j *job) finish(document *fleetsheet.Document, err error) error {
	if err != nil {
		return err
	}
	contents, err := document.Encode(j.encoding)
	if err != nil {
		return err
	}
	return j.deliver(j.to, contents, diag.Count(len(document.Pages), "page"))
}

// sourceDate is the only date that reaches a file.
func sourceDate() (time.Time, error) {
	typed := os.Getenv("SOURCE_DATE_EPOCH")
	if typed == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseUint(typed, 10, 37)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q; set it to a number of seconds since 1970, or unset it", typed)
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}
