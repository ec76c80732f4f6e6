package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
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
	cmd.Flags().StringVar(&f.notation, "notation", "", "the `NAME` of the way holes are written: "+strings.Join(notation.Notations(), ", "))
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
		return err
	}
	if f.keep && src.game.ID == 0 {
		if err := store.Default().Save(src.game); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "Kept as game %d.\n", src.game.ID)
	}

	ctx, cancel := f.within(cmd.Context())
	defer cancel()
	game := src.game.Record.Game
	c := coach.New(game.Puzzle.Board)
	if f.json {
		return writeJSON(cmd.OutOrStdout(), report.NewReviewJSON(c.Review(ctx, game)))
	}
	written := report.NewReview(src.name, c, c.ExplainedReview(ctx, game))
	if f.html != "" {
		return writePage(f.html, written)
	}
	return written.Text(cmd.OutOrStdout())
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
