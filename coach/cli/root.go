// Package cli holds the commands: it reads flags and files, asks the coach, and
// hands the answers to a report or a screen. It judges nothing itself.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// Exit statuses. Any answer, a lost or undecided one too, is a success.
const (
	exitAnswered    = 0
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130 // as shells report Ctrl-C
)

// Main runs the command line of this process and returns its exit status.
func Main() int {
	tuneCollector()
	cmd, err := rootCommand().ExecuteC()
	if err == nil {
		return exitAnswered
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(os.Stderr, "pegcoach: stopped")
		return exitInterrupted
	}
	warn(err)
	if _, misused := errors.AsType[usageError](err); misused {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for its usage.\n", cmd.CommandPath())
		return exitBadUsage
	}
	return exitBadInput
}

// tuneCollector spares a short command any garbage collection, and still keeps
// a long search under 512 MiB.
func tuneCollector() {
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(448 << 20)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "pegcoach",
		Short: "Learn peg solitaire with a coach that never guesses",
		Long: "Learn peg solitaire with a coach that never guesses.\n\n" +
			"With no command, pegcoach opens its home screen.",
		Example: `  pegcoach learn                     take the next lesson
  pegcoach play                      play the 33-hole game with the coach
  pegcoach review                    see where your last game was lost
  pegcoach review game.txt           review a game typed from paper
  pegcoach solve --board triangle15  print a solution`,
		Version:                    version(),
		Args:                       noUnknownCommand,
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		RunE:                       openHome,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.AddCommand(
		learnCommand(),
		playCommand(),
		reviewCommand(),
		drillCommand(),
		solveCommand(),
		censusCommand(),
		gamesCommand(),
		boardsCommand(),
		lessonsCommand(),
		completionCommand(),
	)
	return root
}
