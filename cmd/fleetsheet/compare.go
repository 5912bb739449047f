package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/packs"
)

// comparer is the compare command.
type comparer struct {
	*app
	flags *printFlags
}

func (a *app) compareCommand() *cobra.Command {
	c := &comparer{app: a}
	command := &cobra.Command{
		Use:     "compare FLEET FLEET... | BATTLE",
		Short:   "Show how even a battle is",
		Example: "  fleetsheet compare red.yaml blue.yaml\n  fleetsheet compare battle.yaml -o sides.pdf",
		RunE:    a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	c.flags = addPrintFlags(command, append([]string{"text"}, packs.PageFormats()...)...)
	return command
}

func (c *comparer) run(paths []string) error {
	to, err := c.flags.resolve("")
	if err != nil {
		return err
	}
	if len(paths) == 1 && c.isFleetFile(paths[0]) {
		return usagef("name at least 2 fleet files, or a battle file")
	}
	if to.format == "text" {
		return c.writeText(paths, to)
	}
	job, err := c.newJob(c.flags, paths, to)
	if err != nil {
		return err
	}
	return job.printParts(packs.PartCompare)
}

func (c *comparer) isFleetFile(path string) bool {
	data, _, err := c.inputs.Read(path)
	return err == nil && !fleets.IsBattle(path, data)
}

func (c *comparer) writeText(paths []string, to destination) error {
	battle, err := c.readAndAdvise(paths, nil)
	if err != nil {
		return err
	}
	language, err := c.readLanguage(c.flags.lang, nil)
	if err != nil {
		return err
	}
	comparison, err := battle.Compare(language)
	if err != nil {
		return err
	}
	return c.deliver(to, [][]byte{[]byte(comparison.String())}, diag.Count(len(battle.Members), "fleet"))
}
