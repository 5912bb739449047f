package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
)

// fieldFlag is a flag read as a fleet file's values are, so both take the same spellings.
type fieldFlag struct {
	field  *spec.Field
	kind   string
	text   string
	number int
}

func (f *fieldFlag) String() string { return f.text }
func (f *fieldFlag) Type() string   { return f.kind }

func (f *fieldFlag) Set(typed string) (err error) {
	f.text, f.number, err = f.field.Parse(typed)
	return err
}

// length returns a length flag's value, or fallback if it was not given.
func (f *fieldFlag) length(fallback draw.Length) draw.Length {
	if millimetres, err := strconv.ParseFloat(f.text, 64); err == nil {
		return draw.Length(millimetres)
	}
	return fallback
}

func complete(command *cobra.Command, flag string, values []string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func choiceFlag(command *cobra.Command, name, usage string, options []spec.Option) *fieldFlag {
	flag := &fieldFlag{field: &spec.Field{Kind: spec.Choice, Options: options}}
	flag.kind = strings.Join(flag.field.OptionValues(), "|")
	command.Flags().Var(flag, name, usage)
	complete(command, name, flag.field.OptionValues())
	return flag
}

func wholeFlag(command *cobra.Command, name, usage string, least, most int) *fieldFlag {
	flag := &fieldFlag{field: &spec.Field{Kind: spec.Whole, Min: least, Max: most}, kind: "N"}
	command.Flags().Var(flag, name, usage)
	return flag
}

func lengthFlag(command *cobra.Command, name, usage string, least, most draw.Length) *fieldFlag {
	flag := &fieldFlag{field: &spec.Field{Kind: spec.Length, Unit: "mm", Min: int(least), Max: int(most)}, kind: "LENGTH"}
	command.Flags().Var(flag, name, usage)
	return flag
}

// switchFlag returns a function that gives the flag's value, or nil if it was not given.
func switchFlag(command *cobra.Command, name, usage string) func() *bool {
	value := command.Flags().Bool(name, false, usage)
	return func() *bool {
		if !command.Flags().Changed(name) {
			return nil
		}
		return value
	}
}

// choices checks each word of a list flag.
func choices(flag string, typed, valid []string) ([]string, error) {
	field := &spec.Field{Kind: spec.Choice, Options: spec.Options(valid...)}
	var words []string
	for _, word := range typed {
		value, _, err := field.Parse(word)
		if err != nil {
			return nil, usagef("--%s: %w", flag, err)
		}
		words = append(words, value)
	}
	return words, nil
}

// fleetArgs accepts between least and most fleet files; most is -1 for any number.
func fleetArgs(command *cobra.Command, least, most int) {
	command.ValidArgsFunction = cobra.FixedCompletions([]string{"yaml", "yml", "csv", "tsv", "xlsx"}, cobra.ShellCompDirectiveFilterFileExt)
	command.Args = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return errors.New("name a fleet file")
		case most >= 0 && len(args) > most:
			return errors.New("name only one file")
		}
		return nil
	}
}
