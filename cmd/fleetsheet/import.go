package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/limits"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// importer is the import command.
type importer struct {
	*app
	options      imports.Options
	output, game string
	force, blank bool
}

func (a *app) importCommand() *cobra.Command {
	c := &importer{app: a, options: imports.Options{Games: builtInGames, Files: &a.inputs}}
	command := &cobra.Command{
		Use:   "import FILE.csv|.tsv|.xlsx|.json",
		Short: "Turn a spreadsheet, or Full Thrust ships from ftLibShip, into a fleet file",
		Long:  "Turn a spreadsheet with a unit or a design to a row into a fleet file, NAME.yaml unless -o says otherwise.",
		Example: "  fleetsheet import ships.xlsx\n" +
			"  fleetsheet import ships.csv -o fleet.yaml\n" +
			"  fleetsheet import --blank ships.xlsx",
		Args: cobra.MaximumNArgs(1),
		RunE: a.does(c.run),
	}
	completeFiles(command, "csv", "tsv", "txt", "xlsx", "json")
	flags := command.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "write to `FILE`; - is standard output")
	forceFlag(command, &c.force)
	flags.BoolVar(&c.blank, "blank", false, "write an empty workbook to fill in")
	gameFlag(command, &c.game, "the game, if the headings do not tell")
	flags.StringVar(&c.options.Sheet, "sheet", "", "read the workbook's sheet called `NAME`")
	flags.StringVar(&c.options.Fleet, "fleet", "", "read only the rows whose Fleet is `NAME`")
	flags.StringVar(&c.options.Encoding, "encoding", "",
		"the file's encoding by `NAME`, such as windows-1251 or shift_jis, if it is not Unicode or Western")
	return command
}

func (c *importer) run(paths []string) error {
	game, err := c.readGame(c.game)
	if err != nil {
		return err
	}
	path := onlyArgument(paths)
	if c.blank {
		return c.writeBlank(game, cmp.Or(c.output, path, "fleet.xlsx"))
	}
	if len(paths) == 0 {
		return usagef("name a spreadsheet, or ask for an empty one with --blank")
	}
	output := cmp.Or(c.output, fleets.Stem(path)+".yaml")
	if c.game != "" {
		c.options.Game = game
		c.options.Games = builtInGames.With(game)
	}
	if isPlayersOwn := game.Format().Source != nil; isPlayersOwn {
		c.options.GamePaths = map[*fleets.GameFormat]string{game.Format(): gameFrom(output, c.game)}
	}
	c.step("Reading %s", path)
	data, err := c.inputs.ReadUpTo(path, limits.SheetBytes)
	if err != nil {
		return err
	}
	imported, err := imports.Read(path, data, c.options)
	if err != nil {
		return err
	}
	for _, notice := range imported.Notices {
		c.say("%s: %s", path, notice)
	}
	return c.createYAML(output, imported.YAML, c.force, roster.Summary(imported.Force).String())
}

func (c *importer) writeBlank(game rules.Game, path string) error {
	if !suitsWorkbook(path) {
		return usagef("--blank writes a workbook; end its name in .xlsx")
	}
	workbook, err := spreadsheet.Blank(game)
	if err != nil {
		return err
	}
	return c.create(path, workbook, c.force, "fill it in, then run: fleetsheet import "+path)
}
