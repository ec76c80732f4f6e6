package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const defaultBudget = 10 * time.Second

// puzzleFlags are the flags that name a puzzle and the time to spend on it.
type puzzleFlags struct {
	setup  notation.Setup
	budget time.Duration // zero for no limit
	given  func(flag string) bool
}

// addPuzzleFlags gives a command the puzzle flags, ahead of its own in the help.
func addPuzzleFlags(cmd *cobra.Command, budget time.Duration) *puzzleFlags {
	f, flags := &puzzleFlags{given: cmd.Flags().Changed}, cmd.Flags()
	flags.SortFlags = false
	boardFlag(cmd, &f.setup.Board)
	flags.StringVar(&f.setup.Vacant, "vacant", "", "the `HOLES` that start empty, as in d4 or c3,e3")
	flags.StringVar(&f.setup.Pegs, "pegs", "", "or else the `HOLES` that start with a peg")
	flags.StringVar(&f.setup.Goal, "goal", "", "the `HOLES` to finish on, or any for one peg anywhere")
	flags.StringVar(&f.setup.Survivor, "survivor", "", "the starting `HOLE` of a peg that has to last")
	flags.DurationVar(&f.budget, "budget", budget, "the most `TIME` to think, as in 500ms or 2m")
	for _, name := range []string{"vacant", "pegs", "goal", "survivor", "budget"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions))
	}
	cmd.PreRunE = f.check
	return f
}

func (f *puzzleFlags) check(cmd *cobra.Command, _ []string) error {
	if f.given("budget") && f.budget <= 0 {
		return usagef("--budget has to be more than zero, as in --budget 2s")
	}
	for _, name := range []string{"board", "vacant", "pegs", "goal", "survivor"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return usagef("--%s is empty; give it a value or leave it out", name)
		}
	}
	return exclusive(cmd, "vacant", "pegs")
}

// puzzle builds the puzzle that the flags name.
func (f *puzzleFlags) puzzle() (engine.Puzzle, error) {
	p, err := f.setup.Puzzle()
	return p, f.blame(err)
}

// blame names the flag that caused an error, if one did.
func (f *puzzleFlags) blame(err error) error {
	if err == nil {
		return nil
	}
	if _, err := notation.LoadBoard(f.setup.Board); err != nil {
		return fmt.Errorf("--board: %w", err)
	}
	if wrong, ok := errors.AsType[*notation.SetupError](err); ok && f.given(wrong.Key) {
		return fmt.Errorf("--%w", wrong)
	}
	return err
}

// within returns a context that ends when the budget runs out.
func (f *puzzleFlags) within(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.budget == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.budget)
}
