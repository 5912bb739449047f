package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// markerFlags choose markers and how they are cut, for markers and pack.
type markerFlags struct {
	kinds, counts             []string
	size, shape, bleed, sides *fieldFlag
}

func addMarkerFlags(command *cobra.Command, sides ...markers.Sides) *markerFlags {
	var sideNames []string
	kinds := append(markers.Kinds(games[0]), markers.All) // the other games are not read until they are used
	for _, side := range sides {
		sideNames = append(sideNames, string(side))
	}
	f := &markerFlags{}
	command.Flags().StringSliceVar(&f.kinds, "kind", nil, "print only these `KINDS` of marker: "+strings.Join(kinds, ", ")+", or another game's own")
	complete(command, "kind", kinds)
	command.Flags().StringSliceVar(&f.counts, "count", nil, "how many of each face: `N` for every kind, or KIND=N")
	f.size = lengthFlag(command, "size", "the size of markers (default 15mm)", markers.SmallestSize, markers.LargestSize)
	f.shape = choiceFlag(command, "shape", "the shape of markers (default square)", spec.Options(string(markers.Square), string(markers.Round), string(markers.Hex)))
	f.bleed = lengthFlag(command, "bleed", "spread the colour this far past each cut, and print crop marks", 0, markers.MostBleed)
	f.sides = choiceFlag(command, "sides", "how markers get a back (default single)", spec.Options(sideNames...))
	return f
}

func (f *markerFlags) options(game rules.Game) (fleetsheet.MarkerOptions, error) {
	var o fleetsheet.MarkerOptions
	o.Size, o.Bleed = f.size.length(0), f.bleed.length(0)
	o.Shape, o.Sides = markers.Shape(f.shape.text), markers.Sides(f.sides.text)
	var err error
	if o.Kinds, err = choices("kind", f.kinds, append(markers.Kinds(game), markers.All)); err != nil {
		return o, err
	}
	o.Counts = map[string]int{}
	for _, typed := range f.counts {
		kind, number, named := strings.Cut(typed, "=")
		if !named {
			kind, number = "", typed
		} else if kinds, err := choices("count", []string{kind}, markers.Kinds(game)); err != nil {
			return o, err
		} else {
			kind = kinds[0]
		}
		if _, o.Counts[kind], err = (&spec.Field{Kind: spec.Whole, Max: fleets.MaxBoxes}).Parse(number); err != nil {
			return o, usagef("--count: %w", err)
		}
	}
	return o, nil
}

func (a *app) markersCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "markers [FLEET...]",
		Short: "Print the markers that fleets need, or a general sheet",
		Example: "  fleetsheet markers fleet.yaml\n" +
			"  fleetsheet markers fleet.yaml --kind ships --size 25mm --sides fold\n" +
			"  fleetsheet markers --shape round --bleed 1mm -o markers.svg\n" +
			"  fleetsheet markers fleet.yaml --kind all --faces -o token.png",
	}
	fleetArgs(command, 0, -1)
	flags := addPrintFlags(command, fleetsheet.PageFormats()...)
	flags.game, flags.selection = gameFlag(command, "the game of a general sheet"), addSelectionFlags(command)
	markerFlags := addMarkerFlags(command, markers.Single, markers.Fold, markers.Duplex)
	flip := choiceFlag(command, "flip", "the edge that a duplex printer turns the paper on (default long)", spec.Options("long", "short"))
	offset := command.Flags().String("offset", "", "move duplex backs right and down by `X,Y` millimetres")
	faces := command.Flags().Bool("faces", false, "write one file for each face, as NAME-face.svg or .png")

	command.RunE = a.does(func(paths []string) error {
		if (flip.text != "" || *offset != "") && markerFlags.sides.text != string(markers.Duplex) {
			return usagef("--flip and --offset go with --sides duplex")
		}
		shift, err := parseOffset(*offset)
		if err != nil {
			return err
		}
		job, err := a.startJob(flags, paths, "markers")
		if err != nil {
			return err
		}
		job.options.Markers, err = markerFlags.options(job.options.Game)
		job.options.Markers.ShortEdge, job.options.Markers.Offset = flip.text == "short", shift
		switch {
		case err != nil:
			return err
		case *faces:
			return job.writeFaces()
		case len(paths) == 0:
			return job.finish(fleetsheet.LayOutSupply(job.options))
		}
		return job.printParts(fleetsheet.PartMarkers)
	})
	return command
}

func parseOffset(typed string) (draw.Point, error) {
	const farthest = 10
	if typed == "" {
		return draw.Point{}, nil
	}
	across, down, _ := strings.Cut(strings.NewReplacer("mm", "", " ", "").Replace(typed), ",")
	x, errX := strconv.ParseFloat(across, 64)
	y, errY := strconv.ParseFloat(down, 64)
	if within := max(x, -x, y, -y) <= farthest; errX != nil || errY != nil || !within {
		return draw.Point{}, usagef("--offset takes two distances of at most %dmm, as 0.5,-1", farthest)
	}
	return draw.XY(draw.Length(x), draw.Length(y)), nil
}

func (j *job) writeFaces() error {
	if j.to.path == standardOutput || j.to.format == "pdf" {
		return usagef("--faces writes many SVG or PNG files; give -o NAME.svg or -o NAME.png")
	}
	faces, err := fleetsheet.LayOutFaces(j.battle, j.options)
	if err != nil {
		return err
	}
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = face.Title
	}
	j.encoding.Transparent, j.encoding.Progress = true, nil
	files := make([]disk.File, len(faces))
	for i, name := range markers.FileNames(names) {
		j.step("Drawing face %d of %d", i+1, len(faces))
		contents, err := faces[i].Encode(j.encoding)
		if err != nil {
			return err
		}
		files[i] = disk.File{Path: withSuffix(j.to.path, name), Data: contents[0]}
	}
	return j.write(files, diag.Count(len(files), "face"))
}
