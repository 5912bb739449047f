package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/disk"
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
	c := &importer{app: a}
	c.options.Games = builtInGames
	c.options.Files = &a.inputs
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
	flags.StringVar(&c.options.Fleet, "fleet", "", "read only the fleet called `NAME`, if the file has several")
	flags.BoolVar(&c.options.Skips, "skip", false, "leave out those of ftLibShip's ships that cannot be read")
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
	c.options.LeavesPictures = output == standardOutput
	imported, err := imports.Read(path, data, c.options)
	if err != nil {
		return err
	}
	for _, fault := range imported.LeftOut {
		c.say("%s: left out %s", path, fault)
	}
	for _, notice := range imported.Notices {
		c.say("%s: %s", path, notice)
	}
	if err := c.createYAML(output, imported.YAML, c.force, roster.Summary(imported.Force).String()); err != nil {
		return err
	}
	return c.writePictures(imported, filepath.Dir(output))
}

// writePictures leaves alone any that is there already. It is the same picture, unless the player has changed it.
func (c *importer) writePictures(imported imports.Imported, folder string) error {
	var files []disk.File
	for _, picture := range imported.Pictures {
		if path := filepath.Join(folder, picture.Name); !exists(path) {
			files = append(files, disk.File{Path: path, Data: picture.Data})
		}
	}
	if files == nil {
		return nil
	}
	return c.write(files, "keep with the fleet file")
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
