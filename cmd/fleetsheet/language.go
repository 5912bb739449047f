package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
)

func (a *app) languageCommand() *cobra.Command {
	command := &cobra.Command{
		Use:       "language [LANGUAGE]",
		Short:     "Write out every printed phrase as YAML, to translate or correct",
		Example:   "  fleetsheet language -o italian.yaml\n  fleetsheet language de -o our-german.yaml",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: spec.ValuesOf(languages.Options()),
	}
	output := command.Flags().StringP("output", "o", "", "write to `FILE`, not standard output")
	force := forceFlag(command)
	command.RunE = a.does(func(args []string) error {
		source, err := languages.Source(cmp.Or(args...))
		if err != nil {
			return usageError{err}
		}
		return a.createYAML(cmp.Or(*output, standardOutput), source, *force, "edit it, then print with --lang "+*output)
	})
	return command
}

// loadLanguage returns nil if none is named. With fonts it also checks that the words can be printed.
func (a *app) loadLanguage(typed string, fonts *fleetsheet.Fonts) (*languages.Language, error) {
	if typed == "" {
		return nil, nil
	} else if !languages.IsFile(typed) {
		language, err := languages.BuiltIn(typed)
		if err != nil {
			return nil, usagef("--lang: %w", err)
		}
		return language, nil
	}
	data, _, err := a.inputs.Read(typed)
	if err != nil {
		return nil, err
	}
	return fleetsheet.ReadLanguage(typed, data, fleetsheet.LoadOptions{Fonts: fonts, AnyText: fonts == nil})
}
