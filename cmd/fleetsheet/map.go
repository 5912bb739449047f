package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/markers"
	"fleetsheet/packs"
)

// mapPrinter is the map command.
type mapPrinter struct {
	*app
	flags                    *printFlags
	columns, rows, size, hex *fieldFlag
	landscape                bool
}

func (a *app) mapCommand() *cobra.Command {
	c := &mapPrinter{app: a}
	command := &cobra.Command{
		Use:   "map",
		Short: "Print a numbered hex map, on one page or tiled over several",
		Example: "  fleetsheet map\n" +
			"  fleetsheet map --columns 30 --rows 20 --paper a4\n" +
			"  fleetsheet map --size 20mm -o map.svg",
		Args: cobra.NoArgs,
		RunE: a.does(c.run),
	}
	c.flags = addPrintFlags(command, packs.PageFormats()...)
	c.columns = wholeFlag(command, "columns", "hexes across (default: as many as fit a page)", 1, markers.MaxMapSide)
	c.rows = wholeFlag(command, "rows", "hexes down (default: as many as fit a page)", 1, markers.MaxMapSide)
	c.size = lengthFlag(command, "size", "the size of the counters that a hex must hold (default 15mm)",
		markers.SmallestSize, markers.LargestSize)
	c.hex = lengthFlag(command, "hex", "the size of a hex from side to side, in place of --size",
		markers.SmallestHex, markers.LargestHex)
	command.MarkFlagsMutuallyExclusive("size", "hex")
	command.Flags().BoolVar(&c.landscape, "landscape", false, "turn the paper on its side")
	return command
}

func (c *mapPrinter) run([]string) error {
	job, err := c.startJob(c.flags, nil, "map")
	if err != nil {
		return err
	}
	hexForCounters := markers.HexFor(c.size.length(markers.DefaultSize))
	hexes := markers.Map{
		Hex:       c.hex.length(hexForCounters),
		Columns:   c.columns.number,
		Rows:      c.rows.number,
		Landscape: c.landscape,
	}
	return job.finish(packs.LayOutMap(hexes, job.options))
}
