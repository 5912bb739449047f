package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/packs"
	"fleetsheet/rules/catalog"
)

// checker is the check command, which gathers a verdict on each file.
type checker struct {
	*app
	strict bool
	font   string

	report      []byte
	adviceCount int
}

func (a *app) checkCommand() *cobra.Command {
	c := &checker{app: a}
	command := &cobra.Command{
		Use:     "check FLEET...",
		Short:   "Report the errors and advice of a fleet, a battle or a game's folder",
		Example: "  fleetsheet check fleet.yaml\n  fleetsheet check --strict red.yaml blue.yaml",
		RunE:    a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	command.Flags().BoolVar(&c.strict, "strict", false, "fail on advice too")
	command.Flags().StringVar(&c.font, "font", "", "check names against the TrueType font in `FILE` too")
	return command
}

func (c *checker) run(paths []string) error {
	choice, err := c.readFonts(c.font)
	if err != nil {
		return err
	}
	if err := choice.CheckPDF(); err != nil {
		return err
	}
	var fleetPaths []string
	for _, path := range paths {
		if !isGame(path) {
			fleetPaths = append(fleetPaths, path)
		} else if err := c.checkGame(path, choice); err != nil {
			return err
		}
	}
	if err := c.checkFleets(fleetPaths, choice); err != nil {
		return err
	}
	if err := c.print(c.report); err != nil {
		return err
	}
	if c.strict && c.adviceCount > 0 {
		return fmt.Errorf("--strict fails on %s of advice", diag.Count(c.adviceCount, "piece"))
	}
	return nil
}

func (c *checker) checkGame(path string, choice *fonts.Choice) error {
	game, err := catalog.OpenNamed(&c.inputs, path)
	if err != nil {
		return err
	}
	figures, err := packs.TryGame(game, choice)
	if err != nil {
		return err
	}
	format := game.Format()
	c.showAdvice(format.Advice)
	c.addVerdict(path, len(format.Advice), format.Title+", "+diag.Count(figures, "worked figure"))
	return nil
}

// checkFleets takes each fleet file for a battle by itself, since they need not be meant to meet.
func (c *checker) checkFleets(paths []string, choice *fonts.Choice) error {
	each, err := c.readEach(paths, choice)
	if err != nil {
		return err
	}
	c.showAdvice(c.problems.Advice())
	for _, battle := range each {
		if err := packs.TryDiagrams(battle, choice); err != nil {
			return err
		}
		battlesAdvice := battle.Advice()
		c.showAdvice(battlesAdvice)
		for _, member := range battle.Members {
			count := len(member.Advice) + len(member.Fleet.Format.Advice)
			if battle.File == nil {
				count += len(battlesAdvice)
			}
			c.addVerdict(member.Fleet.File, count, member.Summary())
		}
		if battle.File != nil {
			c.addVerdict(battle.File.File, c.adviceCount, strings.Join(battle.Summaries(), "; "))
		}
	}
	return nil
}

func (c *checker) showAdvice(advice diag.List) {
	c.advise(advice)
	c.adviceCount += len(advice)
}

func (c *checker) addVerdict(path string, adviceCount int, about string) {
	verdict := "OK"
	if adviceCount > 0 {
		verdict = "no errors, " + diag.Count(adviceCount, "piece") + " of advice"
	}
	c.report = fmt.Appendf(c.report, "%s: %s (%s)\n", path, verdict, about)
}
