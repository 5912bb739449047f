package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/packs"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// printFlags are what every printing command takes, with the form flags of those that print records.
type printFlags struct {
	*outputFlags
	paper, dpi *fieldFlag
	mono       func() *bool
	font, lang string
	// selection is nil for a command that prints every unit.
	selection *selectionFlags

	game, form, template string
	tables, noTables     func() *bool
}

func addPrintFlags(command *cobra.Command, formats ...string) *printFlags {
	notGiven := func() *bool { return nil }
	f := &printFlags{
		outputFlags: addOutputFlags(command, formats...),
		paper:       choiceFlag(command, "paper", "the paper size (default letter)", fleets.Papers),
		mono:        switchFlag(command, "mono", "print in black and white"),
		dpi:         &fieldFlag{},
		tables:      notGiven,
		noTables:    notGiven,
	}
	command.Flags().StringVar(&f.font, "font", "",
		"print with the TrueType font in `FILE`; the built-in fonts fill in what it lacks")
	builtIn := strings.Join(spec.ValuesOf(languages.Options()), ", ")
	command.Flags().StringVar(&f.lang, "lang", "", "print in `LANGUAGE`: "+builtIn+", or a language file (default en)")
	if slices.Contains(formats, "png") {
		f.dpi = wholeFlag(command, "dpi", "the resolution of PNG files (default 300)", packs.LeastDPI, packs.MostDPI)
	}
	return f
}

func (f *printFlags) addFormFlags(command *cobra.Command) {
	// The help lists only the default game's forms, since the other games are not read until they are used.
	forms := templates.Names(builtInGames[0])
	usage := fmt.Sprintf("the built-in form by `NAME`: %s (default %s); for other games, standard or packed",
		strings.Join(forms, ", "), builtInGames[0].DefaultForm())
	command.Flags().StringVar(&f.form, "form", "", usage)
	complete(command, "form", forms)
	command.Flags().StringVar(&f.template, "template", "", "print with your own form in `FILE`; see the template command")
	f.noTables = switchFlag(command, "no-tables", "leave the reference tables off the record sheets")
	f.tables = switchFlag(command, "tables", "print the tables even if the fleet file says not to")
	command.MarkFlagsMutuallyExclusive("form", "template")
	command.MarkFlagsMutuallyExclusive("tables", "no-tables")
}

// wantsTables is nil if neither flag was given.
func (f *printFlags) wantsTables() *bool {
	if off := f.noTables(); off != nil {
		return new(!*off)
	}
	return f.tables()
}

// job is a printing command with its input read.
type job struct {
	*app
	battle   *battles.Battle
	options  packs.Options
	to       destination
	encoding packs.EncodeOptions
}

// startJob is newJob for a command whose file is named after its fleets, unless -o names it.
func (a *app) startJob(flags *printFlags, paths []string, command string) (*job, error) {
	to, err := flags.resolve(defaultStem(paths, command))
	if err != nil {
		return nil, err
	}
	return a.newJob(flags, paths, to)
}

// newJob reads all that a printing command's flags and arguments name.
func (a *app) newJob(flags *printFlags, paths []string, to destination) (*job, error) {
	date, err := sourceDate()
	if err != nil {
		return nil, err
	}
	choice, err := a.readFonts(flags.font)
	if err != nil {
		return nil, err
	}
	whole, err := a.readAndAdvise(paths, choice)
	if err != nil {
		return nil, err
	}
	battle, err := flags.selection.apply(whole)
	if err != nil {
		return nil, err
	}
	options, err := a.printOptions(flags, battle, choice)
	if err != nil {
		return nil, err
	}
	encoding := packs.EncodeOptions{
		Format:   to.format,
		Date:     date,
		DPI:      flags.dpi.number,
		Progress: func(done, total int) { a.step("Drawing page %d of %d", done, total) },
	}
	a.advise(battle.Advice())
	a.step("Laying out the pages")
	return &job{app: a, battle: battle, options: options, to: to, encoding: encoding}, nil
}

// printOptions reads the language, the game and the template that the flags name.
func (a *app) printOptions(flags *printFlags, battle *battles.Battle, choice *fonts.Choice) (packs.Options, error) {
	options := packs.Options{
		Paper:  flags.paper.text,
		Mono:   flags.mono(),
		Form:   flags.form,
		Tables: flags.wantsTables(),
		Fonts:  choice,
	}
	printedIn := battle.Fonts(choice)
	var err error
	if options.Language, err = a.readLanguage(flags.lang, printedIn); err != nil {
		return options, err
	}
	if options.Game, err = a.gameOf(battle, flags.game); err != nil {
		return options, err
	}
	if options.Template, err = a.readTemplate(flags.template, options.Game, printedIn); err != nil {
		return options, err
	}
	if options.Template != nil && len(battle.Members) == 0 && flags.game == "" {
		options.Game = options.Template.Game
	}
	if _, err := templates.Resolve(options.Game, flags.form); err != nil {
		return options, usagef("--form: %w", err)
	}
	return options, nil
}

// gameOf returns the fleets' game, or with no fleets the one that --game names.
func (a *app) gameOf(battle *battles.Battle, typed string) (rules.Game, error) {
	if len(battle.Members) == 0 {
		return a.readGame(typed)
	}
	first := battle.Members[0]
	if typed == "" {
		return first.Game, nil
	}
	named, err := a.readGame(typed)
	if err != nil {
		return nil, err
	}
	if !first.Fleet.Format.IsSameGame(named.Format()) {
		return nil, usagef("--game %s disagrees with %s, which is for %s; leave out --game",
			typed, first.Fleet.File, first.Fleet.Format.Title)
	}
	return named, nil
}

// printParts writes some parts of the pack, or with none all of it.
func (j *job) printParts(parts ...packs.Part) error {
	j.options.Parts = parts
	return j.finish(packs.LayOut(j.battle, j.options))
}

// finish takes the result of laying a document out, and writes it.
func (j *job) finish(document *packs.Document, err error) error {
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
	// So many bits of seconds keep the year to the four digits that a PDF's date has.
	const bits = 37
	typed := os.Getenv("SOURCE_DATE_EPOCH")
	if typed == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseUint(typed, 10, bits)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q; set it to a number of seconds since 1970, or unset it",
			typed)
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}
