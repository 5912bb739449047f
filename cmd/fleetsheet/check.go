package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check FLEET...",
		Short:   "Report the errors and advice of a fleet, a battle or a game's folder",
		Example: "  fleetsheet check fleet.yaml\n  fleetsheet check --strict red.yaml blue.yaml",
	}
	fleetArgs(command, 1, -1)
	strict := command.Flags().Bool("strict", false, "fail on advice too")
	font := command.Flags().String("font", "", "check names against the TrueType font in `FILE` too")

	command.RunE = a.does(func(paths []string) error {
		fonts, err := a.loadFonts(*font)
		if err != nil {
			return err
		}
		if err := fonts.CheckPDF(); err != nil {
			return err
		}
		var report []byte
		advised := 0
		verdict := func(path string, count int, about string) {
			words := "OK"
			if count > 0 {
				words = "no errors, " + diag.Count(count, "piece") + " of advice"
			}
			report = fmt.Appendf(report, "%s: %s (%s)\n", path, words, about)
		}
		finish := func() error {
			if err := a.print(report); err != nil || !*strict || advised == 0 {
				return err
			}
			return fmt.Errorf("--strict fails on %s of advice", diag.Count(advised, "piece"))
		}
		for _, path := range slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !isGame(path) }) {
			about, advice, err := a.checkGame(path, fonts)
			if err != nil {
				return err
			}
			a.advise(advice)
			advised += len(advice)
			verdict(path, len(advice), about)
		}
		if paths = slices.DeleteFunc(paths, isGame); len(paths) == 0 {
			return finish()
		}
		battle, err := a.loadFleets(paths, fonts)
		if err != nil {
			return err
		}
		advised += len(a.problems.Advice())
		whole := battle[0].Battle()
		for i, fleet := range battle {
			var advice diag.List
			if whole == nil || i == 0 { // a battle file's fleets are one battle, and any others each their own
				advice = fleetsheet.BattleAdvice(fleet)
			}
			a.advise(advice)
			if advised += len(advice); whole != nil {
				advice = nil
			}
			verdict(fleet.Fleet.File, len(advice)+len(fleet.Advice)+len(fleet.Fleet.Format.Advice), fleet.Summary())
		}
		if whole != nil {
			verdict(whole.File, advised, strings.Join(whole.Summaries(), "; "))
		}
		return finish()
	})
	return command
}
