package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/tui"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

type reviewFlags struct {
	*puzzleFlags
	notation, html   string
	text, json, keep bool
}

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [FILE|-|ID]",
		Short: "Find where a game was lost, why, and what was better",
		Long: "Find where a game was lost, why, and what was better.\n\n" +
			"The game is a move list in a file or on standard input (-), a saved game's\n" +
			"number, or else your last game. Flags override a record's headers.",
		Example: `  pegcoach review                    step through your last game
  pegcoach review game.txt --keep    review a typed game, and save it
  pegcoach review 14 --html review.html
  echo 'd2-d4 d5-d3 b4-d4 d3-d5' | pegcoach review - --text`,
		Args: atMost(1),
	}
	f := reviewFlags{puzzleFlags: addPuzzleFlags(cmd, defaultBudget)}
	cmd.Flags().StringVar(&f.notation, "notation", "", "how holes are written, if that is ambiguous; `NAME` is one of\n"+strings.Join(notation.Notations(), ", "))
	completeWords(cmd, "notation", notation.Notations)
	cmd.Flags().BoolVar(&f.keep, "keep", false, "save the game in your library")
	cmd.Flags().BoolVar(&f.text, "text", false, "print the review, even on a terminal")
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	cmd.Flags().StringVar(&f.html, "html", "", "write the review as a web page to `FILE`")
	cmd.RunE = f.run
	return cmd
}

func (f *reviewFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.checkOutput(cmd, args); err != nil {
		return err
	}
	src, err := readSource(args, notation.ReadOptions{Setup: f.setup, Notation: f.notation})
	if err != nil {
		return f.blame(err)
	}
	if f.keep && src.game.ID == 0 {
		if err := store.Default().Save(src.game); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "Kept as game %d.\n", src.game.ID)
	}

	if !f.text && !f.json && f.html == "" && isTerminal(os.Stdout) {
		return tui.Run(cmd.Context(), store.Default(), tui.Review(src.game).Within(f.budget))
	}
	ctx, cancel := f.within(cmd.Context())
	defer cancel()
	return f.print(ctx, cmd.OutOrStdout(), src)
}

func (f *reviewFlags) print(ctx context.Context, w io.Writer, src source) error {
	game := src.game.Record.Game
	c := coach.New(game.Puzzle.Board)
	if f.json {
		return writeJSON(w, report.NewReviewJSON(c.Review(ctx, game)))
	}
	review := c.ExplainedReview(ctx, game)
	if id := src.game.ID; id != 0 {
		if err := store.Default().SetResult(id, game, store.ResultOf(review)); err != nil {
			warn(err)
		}
	}
	var hopeless coach.Reason
	if review.Start.Verdict == solver.Lost {
		hopeless = c.Why(ctx, game.Puzzle)
	}
	learnt, _ := store.Default().CourseProgress() // without it, the advice suits a beginner
	written := report.NewReview(src.name, review, c.Summary(review), hopeless, learnt)
	if f.html != "" {
		return writePage(f.html, written)
	}
	return written.Text(w)
}

func (f *reviewFlags) checkOutput(cmd *cobra.Command, args []string) error {
	if err := exclusive(cmd, "text", "json", "html"); err != nil {
		return err
	}
	if cmd.Flags().Changed("html") {
		return checkPagePath(f.html, append(args, f.setup.Board)...)
	}
	return nil
}
