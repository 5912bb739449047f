package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet/internal/spec"
	"fleetsheet/languages"
)

// languageWriter is the language command.
type languageWriter struct {
	*app
	output string
	force  bool
}

func (a *app) languageCommand() *cobra.Command {
	c := &languageWriter{app: a}
	command := &cobra.Command{
		Use:       "language [LANGUAGE]",
		Short:     "Write out every printed phrase as YAML, to translate or correct",
		Example:   "  fleetsheet language -o italian.yaml\n  fleetsheet language de -o our-german.yaml",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: spec.ValuesOf(languages.Options()),
		RunE:      a.does(c.run),
	}
	command.Flags().StringVarP(&c.output, "output", "o", "", "write to `FILE`, not standard output")
	forceFlag(command, &c.force)
	return command
}

func (c *languageWriter) run(args []string) error {
	source, err := languages.Source(onlyArgument(args))
	if err != nil {
		return usageError{err}
	}
	return c.createYAML(cmp.Or(c.output, standardOutput), source, c.force, "edit it, then print with --lang "+c.output)
}
