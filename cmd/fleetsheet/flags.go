package main

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
)

// fieldFlag is a flag that is read as a fleet file's values are, so that both take the same spellings.
type fieldFlag struct {
	field *spec.Field
	// kind is what the help shows in place of the flag's value.
	kind string
	// text is the value in its usual spelling, and is empty if the flag was not given.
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

// complete has the shell offer some values for a flag.
func complete(command *cobra.Command, flag string, values []string) {
	completion := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, completion))
}

// completeFiles has the shell offer the files with some endings as a command's arguments.
func completeFiles(command *cobra.Command, endings ...string) {
	command.ValidArgsFunction = cobra.FixedCompletions(endings, cobra.ShellCompDirectiveFilterFileExt)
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
	field := &spec.Field{Kind: spec.Length, Unit: "mm", Min: int(least), Max: int(most)}
	flag := &fieldFlag{field: field, kind: "LENGTH"}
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

func gameFlag(command *cobra.Command, typed *string, usage string) {
	ids := fleets.GameField(builtInGames.Formats()).OptionValues()
	command.Flags().StringVar(typed, "game", "", usage+": "+strings.Join(ids, ", ")+", or the path of a `GAME`'s folder")
	complete(command, "game", ids)
}

func forceFlag(command *cobra.Command, force *bool) {
	command.Flags().BoolVar(force, "force", false, "replace the file if it exists")
}

const anyNumber = math.MaxInt

// fleetArgs accepts between least and most fleet files.
func fleetArgs(command *cobra.Command, least, most int) {
	completeFiles(command, "yaml", "yml", "csv", "tsv", "xlsx", "zip")
	command.Args = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return errors.New("name a fleet file")
		case len(args) > most:
			return errors.New("name only one file")
		}
		return nil
	}
}

// onlyArgument returns the argument of a command that takes one at most, or "".
func onlyArgument(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
