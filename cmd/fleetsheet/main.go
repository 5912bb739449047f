// Fleetsheet prints record sheets, markers and rosters for tabletop starship games from a YAML fleet file.
//
// This package has only flags, files and exit codes. Each command is in the file of its name, as a type that holds its
// flags and has a run method, and rootCommand lists them. They read with inputs.go and write with output.go.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
)

// version is set by .ci/release.
var version = "0.1.0-dev"

var builtInGames = games.All()

const (
	// exitFailure is for bad input or a failed write.
	exitFailure = 1
	exitUsage   = 2
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// app is one run of the program.
type app struct {
	stdout, stderr io.Writer
	inputs         disk.Inputs
	// problems holds the errors and advice of all the fleets that have been read.
	problems diag.List
	// allowsBreaches is set by a command that changes fleets.
	allowsBreaches bool
	progress       progress
	// started is set once the arguments have been accepted. An error before that is one of usage.
	started bool
}

// usageError is a fault in the command line that only a command can see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func run(args []string, stdout, stderr io.Writer) int {
	a := &app{stdout: stdout, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	refuseUnknownTopics(root)
	command, err := root.ExecuteC()
	a.progress.stop()

	var problems diag.List
	switch {
	case err == nil:
		return 0
	case !a.started || errors.As(err, new(usageError)):
		a.say("fleetsheet: %v\nRun '%s --help' for usage.", err, command.CommandPath())
		return exitUsage
	case errors.As(err, &problems):
		a.say("%v", problems)
	default:
		a.say("fleetsheet: %v", err)
	}
	return exitFailure
}

// say writes a line to standard error, where there is nothing to do about a failure.
func (a *app) say(format string, args ...any) {
	a.progress.pause(func() { _, _ = fmt.Fprintf(a.stderr, format+"\n", args...) })
}

func (a *app) print(data []byte) error {
	a.progress.stop()
	if _, err := a.stdout.Write(data); err != nil {
		return fmt.Errorf("cannot write to standard output: %w", err)
	}
	return nil
}

// does adapts a command's work to cobra.
func (a *app) does(work func(args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		a.started = true
		setCollector(args)
		return work(args)
	}
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "fleetsheet",
		Short: "Print record sheets, markers and rosters for tabletop starship games",
		Long: "Fleetsheet prints record sheets, markers and rosters for tabletop starship games " +
			"from one YAML fleet file.\n" +
			"It exits with 0 when done, 1 on bad input or a failed write, and 2 on bad usage.",
		Example: "  fleetsheet new my-fleet.yaml     a commented fleet to edit\n" +
			"  fleetsheet pack my-fleet.yaml    everything for a game, as one PDF\n" +
			"  fleetsheet serve                 build a fleet in the browser",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		a.packCommand(),
		a.sheetsCommand(),
		a.markersCommand(),
		a.rosterCommand(),
		a.mapCommand(),
		a.serveCommand(),
		a.checkCommand(),
		a.newCommand(),
		a.workbookCommand(),
		a.importCommand(),
		a.bundleCommand(),
		a.fitCommand(),
		a.compareCommand(),
		a.recordCommand(),
		a.repairCommand(),
		a.templateCommand(),
		a.languageCommand(),
		a.gameCommand(),
		a.schemaCommand(),
	)
	return root
}

// refuseUnknownTopics makes cobra's own two commands fail on a word that they do not know.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, words []string) error {
				found, rest, err := root.Find(words)
				if err == nil && len(rest) > 0 {
					err = fmt.Errorf("%q has no topic %q", found.CommandPath(), rest[0])
				}
				return err
			}
		case "completion":
			// Cobra checks the arguments only of a command that runs.
			command.RunE = func(*cobra.Command, []string) error { return command.Help() }
		}
	}
}
