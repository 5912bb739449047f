package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/limits"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
)

func (a *app) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE.csv|.tsv|.xlsx|.json",
		Short: "Turn a spreadsheet, or Full Thrust ships from ftLibShip, into a fleet file",
		Long:  "Turn a spreadsheet with a unit or a design to a row into a fleet file, NAME.yaml unless -o says otherwise.",
		Example: "  fleetsheet import ships.xlsx\n" +
			"  fleetsheet import ships.csv -o fleet.yaml\n" +
			"  fleetsheet import --blank ships.xlsx",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"csv", "tsv", "txt", "xlsx", "json"}, cobra.ShellCompDirectiveFilterFileExt),
	}
	options := imports.Options{Games: games, Files: &a.inputs}
	output := command.Flags().StringP("output", "o", "", "write to `FILE`; - is standard output")
	force := forceFlag(command)
	blank := command.Flags().Bool("blank", false, "write an empty workbook to fill in")
	gameName := gameFlag(command, "the game, if the headings do not tell")
	command.Flags().StringVar(&options.Sheet, "sheet", "", "read the workbook's sheet called `NAME`")
	command.Flags().StringVar(&options.Fleet, "fleet", "", "read only the rows whose Fleet is `NAME`")
	command.Flags().StringVar(&options.Encoding, "encoding", "", "the file's encoding by `NAME`, such as windows-1251 or shift_jis, if it is not Unicode or Western")

	command.RunE = a.does(func(paths []string) error {
		game, err := a.game(*gameName)
		if err != nil {
			return err
		}
		if *blank {
			path := cmp.Or(*output, cmp.Or(paths...), "fleet.xlsx")
			if path != standardOutput && !strings.EqualFold(filepath.Ext(path), ".xlsx") {
				return usagef("--blank writes a workbook; end its name in .xlsx")
			}
			workbook, err := spreadsheet.Blank(game)
			if err != nil {
				return err
			}
			return a.create(path, workbook, *force, "fill it in, then run: fleetsheet import "+path)
		}
		if len(paths) == 0 {
			return usagef("name a spreadsheet, or ask for an empty one with --blank")
		}
		if *gameName != "" {
			options.Game, options.Games = game, games.With(game)
		}
		to := cmp.Or(*output, fleets.Stem(paths[0])+".yaml")
		if game.Format().Source != nil {
			options.GamePaths = map[*fleets.GameFormat]string{game.Format(): gameFrom(to, *gameName)}
		}
		a.step("Reading %s", paths[0])
		data, err := a.inputs.ReadUpTo(paths[0], limits.SheetBytes)
		if err != nil {
			return err
		}
		imported, err := imports.Read(paths[0], data, options)
		if err != nil {
			return err
		}
		for _, notice := range imported.Notices {
			a.say("%s: %s", paths[0], notice)
		}
		return a.createYAML(to, imported.YAML, *force, roster.Summary(imported.Force).String())
	})
	return command
}
