package main

import (
	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/draw"
	"fleetsheet/markers"
)

func (a *app) mapCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "map",
		Short:   "Print a numbered hex map, on one page or tiled over several",
		Example: "  fleetsheet map\n  fleetsheet map --columns 30 --rows 20 --paper a4\n  fleetsheet map --size 20mm -o map.svg",
		Args:    cobra.NoArgs,
	}
	flags := addPrintFlags(command, fleetsheet.PageFormats()...)
	columns := wholeFlag(command, "columns", "hexes across (default: as many as fit a page)", 1, markers.MaxMapSide)
	rows := wholeFlag(command, "rows", "hexes down (default: as many as fit a page)", 1, markers.MaxMapSide)
	size := lengthFlag(command, "size", "the size of the counters that a hex must hold (default 15mm)", markers.SmallestSize, markers.LargestSize)
	hex := lengthFlag(command, "hex", "the size of a hex from side to side, in place of --size", 10*draw.MM, 110*draw.MM)
	command.MarkFlagsMutuallyExclusive("size", "hex")
	landscape := command.Flags().Bool("landscape", false, "turn the paper on its side")

	command.RunE = a.does(func([]string) error {
		job, err := a.startJob(flags, nil, "map")
		if err != nil {
			return err
		}
		return job.finish(fleetsheet.LayOutMap(markers.Map{
			Hex: hex.length(markers.HexFor(size.length(markers.DefaultSize))), Columns: columns.number, Rows: rows.number, Landscape: *landscape,
		}, job.options))
	})
	return command
}
