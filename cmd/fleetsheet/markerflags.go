package main

import (
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules"
)

// markerFlags choose markers and how they are cut, for the markers and pack commands.
type markerFlags struct {
	kinds, counts             []string
	size, shape, bleed, sides *fieldFlag
}

func addMarkerFlags(command *cobra.Command, sides ...markers.Sides) *markerFlags {
	f := &markerFlags{}
	// The help lists only the default game's kinds, since the other games are not read until they are used.
	kinds := append(markers.Kinds(builtInGames[0]), markers.All)
	command.Flags().StringSliceVar(&f.kinds, "kind", nil,
		"print only these `KINDS` of marker: "+strings.Join(kinds, ", ")+", or another game's own")
	complete(command, "kind", kinds)
	command.Flags().StringSliceVar(&f.counts, "count", nil, "how many of each face: `N` for every kind, or KIND=N")
	f.size = lengthFlag(command, "size", "the size of markers (default 15mm)", markers.SmallestSize, markers.LargestSize)
	f.bleed = lengthFlag(command, "bleed", "spread the colour this far past each cut, and print crop marks",
		0, markers.MostBleed)
	shapes := optionsOf(markers.Square, markers.Round, markers.Hex)
	f.shape = choiceFlag(command, "shape", "the shape of markers (default square)", shapes)
	f.sides = choiceFlag(command, "sides", "how markers get a back (default single)", optionsOf(sides...))
	return f
}

func optionsOf[Word ~string](values ...Word) (options []spec.Option) {
	for _, value := range values {
		options = append(options, spec.Option{Value: string(value)})
	}
	return options
}

func (f *markerFlags) options(game rules.Game) (packs.MarkerOptions, error) {
	kinds, err := choices("kind", f.kinds, append(markers.Kinds(game), markers.All))
	if err != nil {
		return packs.MarkerOptions{}, err
	}
	counts := map[string]int{}
	for _, typed := range f.counts {
		kind, count, err := parseCount(typed, game)
		if err != nil {
			return packs.MarkerOptions{}, err
		}
		counts[kind] = count
	}
	return packs.MarkerOptions{
		Selection: markers.Selection{Kinds: kinds, Counts: counts},
		Options: markers.Options{
			Size:  f.size.length(0),
			Bleed: f.bleed.length(0),
			Shape: markers.Shape(f.shape.text),
			Sides: markers.Sides(f.sides.text),
		},
		NoBleed: f.bleed.text != "" && f.bleed.length(0) == 0,
	}, nil
}

// parseCount reads KIND=N, or N alone, for which the kind is "".
func parseCount(typed string, game rules.Game) (kind string, count int, err error) {
	number := typed
	if typedKind, after, isNamed := strings.Cut(typed, "="); isNamed {
		kinds, err := choices("count", []string{typedKind}, markers.Kinds(game))
		if err != nil {
			return "", 0, err
		}
		kind, number = kinds[0], after
	}
	_, count, err = (&spec.Field{Kind: spec.Whole, Max: fleets.MaxBoxes}).Parse(number)
	if err != nil {
		return "", 0, usagef("--count: %w", err)
	}
	return kind, count, nil
}
