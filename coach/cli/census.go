package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func censusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "census",
		Short: "Count the positions after each jump, and the solutions",
		Example: `  pegcoach census --board triangle15
  pegcoach census --winning          the winnable positions of the central game`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags := addPuzzleFlags(cmd, 0)
	winning := cmd.Flags().Bool("winning", false, "count only the positions that can still be won")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, cancel := flags.within(cmd.Context())
		defer cancel()
		p, err := flags.puzzle()
		if err != nil {
			return err
		}
		census, err := takeCensus(ctx, p, *winning)
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			return fmt.Errorf("the census did not finish within its --budget of %v; give it more, or leave --budget out", flags.budget)
		case errors.Is(err, solver.ErrOutOfMemory):
			return fmt.Errorf("this census is too large: %w; try fewer pegs or a smaller board", err)
		case err != nil:
			return err
		case *asJSON:
			return writeJSON(cmd.OutOrStdout(), report.NewCensusJSON(census, *winning))
		}
		return report.CensusText(cmd.OutOrStdout(), p, census, *winning)
	}
	return cmd
}

// takeCensus stops on Ctrl-C, and shows its progress if standard error is a terminal.
func takeCensus(ctx context.Context, p engine.Puzzle, winning bool) (solver.CensusResult, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	opts := solver.CensusOptions{Winning: winning}
	if isTerminal(os.Stderr) {
		progress := mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(40))
		bar := progress.AddBar(0,
			mpb.PrependDecorators(decor.Name("Counting")),
			mpb.AppendDecorators(decor.CountersNoUnit("step %d of %d; Ctrl-C stops")))
		defer progress.Wait()
		defer bar.Abort(true)
		opts.Progress = func(done, total int) {
			bar.SetTotal(int64(total), false)
			bar.SetCurrent(int64(done))
		}
	}
	return solver.Census(ctx, p, opts)
}
