package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/press"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

// markerFlags choose markers and how they are cut, for markers and pack.
type markerFlags struct {
	kinds, counts             []string
	size, shape, bleed, sides *fieldFlag
}

func addMarkerFlags(command *cobra.Command, sides ...markers.Sides) *markerFlags {
	var kinds, sideNames []string
	for _, game := range games.All {
		kinds = append(kinds, markers.Kinds(game)...)
	}
	kinds = append(slices.Compact(slices.Sorted(slices.Values(kinds))), "all")
	for _, side := range sides {
		sideNames = append(sideNames, string(side))
	}
	f := &markerFlags{}
	command.Flags().StringSliceVar(&f.kinds, "kind", nil, "print only these `KINDS` of marker: "+strings.Join(kinds, ", "))
	complete(command, "kind", kinds)
	command.Flags().StringSliceVar(&f.counts, "count", nil, "how many of each face: `N` for every kind, or KIND=N")
	f.size = lengthFlag(command, "size", "the size of markers (default 15mm)", markers.SmallestSize, markers.LargestSize)
	f.shape = choiceFlag(command, "shape", "the shape of markers (default square)", spec.Options(string(markers.Square), string(markers.Round), string(markers.Hex)))
	f.bleed = lengthFlag(command, "bleed", "spread the colour this far past each cut, and print crop marks", 0, 5)
	f.sides = choiceFlag(command, "sides", "how markers get a back (default single)", spec.Options(sideNames...))
	return f
}

func (f *markerFlags) options(game rules.Game) (press.MarkerOptions, error) {
	o := press.MarkerOptions{Options: markers.Defaults()}
	o.Size, o.Bleed = f.size.length(o.Size), f.bleed.length(0)
	o.Shape, o.Sides = cmp.Or(markers.Shape(f.shape.text), o.Shape), cmp.Or(markers.Sides(f.sides.text), o.Sides)
	var err error
	if o.Kinds, err = choices("kind", f.kinds, append(markers.Kinds(game), "all")); err != nil {
		return o, err
	}
	if slices.Contains(o.Kinds, "all") {
		o.Kinds = markers.Kinds(game)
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
		if _, o.Counts[kind], err = (&spec.Field{Kind: spec.Whole, Max: limits.Boxes}).Parse(number); err != nil {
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
	flags := addPrintFlags(command, press.PageFormats...)
	flags.game = gameFlag(command, "the game of a general sheet")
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
		options, err := markerFlags.options(job.Game)
		options.ShortEdge, options.Offset = flip.text == "short", shift
		switch {
		case err != nil:
			return err
		case *faces:
			return job.writeFaces(options)
		case len(paths) == 0:
			return job.finish(job.GeneralMarkers(options))
		}
		return job.finish(job.Print([]string{press.Markers}, options))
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

func (j *job) writeFaces(options press.MarkerOptions) error {
	if j.to.path == standardOutput || j.to.format == "pdf" {
		return usagef("--faces writes many SVG or PNG files; give -o NAME.svg or -o NAME.png")
	}
	faces, err := j.Faces(options)
	if err != nil {
		return err
	}
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = face.Name
	}
	j.encoding.Transparent, j.encoding.Progress = true, nil
	files := make([]disk.File, len(faces))
	for i, name := range markers.FileNames(names) {
		j.step("Drawing face %d of %d", i+1, len(faces))
		contents, err := j.Encode(draw.Document{Title: faces[i].Name, Pages: []draw.Page{faces[i].Page}}, j.encoding)
		if err != nil {
			return err
		}
		files[i] = disk.File{Path: withSuffix(j.to.path, name), Data: contents[0]}
	}
	return j.write(files, diag.Count(len(files), "face"))
}
