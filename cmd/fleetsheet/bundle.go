package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"fleetsheet/bundles"
	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
)

// bundler is the bundle command.
type bundler struct {
	*app
	output string
	force  bool
}

func (a *app) bundleCommand() *cobra.Command {
	c := &bundler{app: a}
	command := &cobra.Command{
		Use:   "bundle FLEET",
		Short: "Put a fleet or a battle in one zip, with all that it needs",
		Long: "Write one zip that holds a fleet or a battle with its includes, pictures, font, form, language and game. " +
			"The designer opens it, and every command takes it as its fleet.",
		Example: "  fleetsheet bundle fleet.yaml -o for-friday.zip\n  fleetsheet pack for-friday.zip",
		RunE:    a.does(c.run),
	}
	fleetArgs(command, 1, 1)
	command.Flags().StringVarP(&c.output, "output", "o", "", "write to `FILE`, which ends in .zip")
	forceFlag(command, &c.force)
	return command
}

func (c *bundler) run(paths []string) error {
	output := cmp.Or(c.output, defaultStem(paths, "bundle")+".zip")
	if !limits.IsZip(output) {
		return usagef("this writes a zip; end its name in .zip")
	}
	choice, err := c.readFonts("")
	if err != nil {
		return err
	}
	// A bundle that would not print is of no use to whoever gets it.
	if _, err := c.readAndAdvise(paths, choice); err != nil {
		return err
	}
	files, err := c.gather(paths[0])
	if err != nil {
		return err
	}
	if err := bundles.CheckLimits(files); err != nil {
		return fmt.Errorf("cannot write %s: %w", output, err)
	}
	data, err := bundles.Zip(files)
	if err != nil {
		return err
	}
	return c.create(output, data, c.force, diag.Count(len(files), "file"))
}

func (c *bundler) gather(typed string) ([]bundles.File, error) {
	place, path, err := c.locate(typed)
	if err != nil {
		return nil, err
	}
	files := &imports.Files{Files: place, Games: builtInGames}
	contents, _, err := files.Read(path)
	if err != nil {
		return nil, err
	}
	return bundles.Gatherer{Games: builtInGames, Files: files}.Gather(path, contents)
}

// locate returns the path of the fleet that an argument means, and the files that it is among. The argument may be a
// bundle, or a path that leads into one, such as backup.zip/raid.yaml.
func (a *app) locate(typed string) (files fleets.Files, path string, err error) {
	zip := zipFileOf(typed)
	if zip == "" {
		return &a.inputs, typed, nil
	}
	bundle, err := openBundle(&a.inputs, zip)
	if err != nil {
		return nil, "", err
	}
	if zip != typed {
		return bundle, typed, nil
	}
	path, err = bundle.Main(builtInGames)
	return bundle, path, err
}

// zipFileOf returns the zip that a path is or leads into, or "". A folder with a zip's name is still a folder.
func zipFileOf(path string) string {
	zip := bundles.ZipOf(path)
	if info, err := os.Stat(zip); err != nil || info.IsDir() {
		return ""
	}
	return zip
}

func openBundle(inputs *disk.Inputs, zip string) (*bundles.Bundle, error) {
	data, err := inputs.ReadUpTo(zip, limits.BackupBytes)
	if err != nil {
		return nil, err
	}
	return bundles.Open(zip, data)
}

// isBundle tells a zip of fleets from a game's zip.
func isBundle(zip string) bool {
	bundle, err := openBundle(new(disk.Inputs), zip)
	return err == nil && len(bundle.Tops(builtInGames)) > 0
}

// refuseBundle stops work that needs a fleet's own files on disk.
func refuseBundle(path, work string) error {
	if zip := zipFileOf(path); zip != "" {
		return fmt.Errorf("%s a fleet that is in a zip; unzip %s first", work, zip)
	}
	return nil
}
