package main

import (
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

// markerPrinter is the markers command.
type markerPrinter struct {
	*app
	flags   *printFlags
	markers *markerFlags
	flip    *fieldFlag
	offset  string
	faces   bool
}

func (a *app) markersCommand() *cobra.Command {
	c := &markerPrinter{app: a}
	command := &cobra.Command{
		Use:   "markers [FLEET...]",
		Short: "Print the markers that fleets need, or a general sheet",
		Example: "  fleetsheet markers fleet.yaml\n" +
			"  fleetsheet markers fleet.yaml --kind ships --size 25mm --sides fold\n" +
			"  fleetsheet markers --shape round --bleed 1mm -o markers.svg\n" +
			"  fleetsheet markers fleet.yaml --kind all --faces -o token.png",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 0, anyNumber)
	c.flags = addPrintFlags(command, packs.PageFormats()...)
	c.flags.selection = addSelectionFlags(command)
	gameFlag(command, &c.flags.game, "the game of a general sheet")
	c.markers = addMarkerFlags(command, markers.Single, markers.Fold, markers.Duplex)
	c.flip = choiceFlag(command, "flip", "the edge that a duplex printer turns the paper on (default long)",
		spec.Options("long", "short"))
	command.Flags().StringVar(&c.offset, "offset", "", "move duplex backs right and down by `X,Y` millimetres")
	command.Flags().BoolVar(&c.faces, "faces", false, "write one file for each face, as NAME-face.svg or .png")
	return command
}

func (c *markerPrinter) run(paths []string) error {
	isDuplex := c.markers.sides.text == string(markers.Duplex)
	if !isDuplex && (c.flip.text != "" || c.offset != "") {
		return usagef("--flip and --offset go with --sides duplex")
	}
	offset, err := parseOffset(c.offset)
	if err != nil {
		return err
	}
	job, err := c.startJob(c.flags, paths, "markers")
	if err != nil {
		return err
	}
	options, err := c.markers.options(job.options.Game)
	if err != nil {
		return err
	}
	options.ShortEdge = c.flip.text == "short"
	options.Offset = offset
	job.options.Markers = options
	switch {
	case c.faces:
		return job.writeFaces()
	case len(paths) == 0:
		return job.finish(packs.LayOutSupply(job.options))
	}
	return job.printParts(packs.PartMarkers)
}

func parseOffset(typed string) (draw.Point, error) {
	const farthest = markers.FarthestOffset
	if typed == "" {
		return draw.Point{}, nil
	}
	across, down, _ := strings.Cut(strings.NewReplacer("mm", "", " ", "").Replace(typed), ",")
	x, errX := strconv.ParseFloat(across, 64)
	y, errY := strconv.ParseFloat(down, 64)
	isWithin := math.Abs(x) <= farthest && math.Abs(y) <= farthest
	if errX != nil || errY != nil || !isWithin {
		return draw.Point{}, usagef("--offset takes two distances of at most %dmm, as 0.5,-1", farthest)
	}
	return draw.XY(draw.Length(x), draw.Length(y)), nil
}

func (j *job) writeFaces() error {
	if j.to.path == standardOutput || !j.to.hasFileForEachPage() {
		return usagef("--faces writes many SVG or PNG files; give -o NAME.svg or -o NAME.png")
	}
	faces, err := packs.LayOutFaces(j.battle, j.options)
	if err != nil {
		return err
	}
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = face.Title
	}
	j.encoding.Transparent = true
	j.encoding.Progress = nil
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
