package cli

import (
	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Say whether a position can be won, and how",
		Example: `  pegcoach solve                                     the central game
  pegcoach solve --pegs d2,c3,d3,e3,d4,d5 --goal d4 --jumps
  pegcoach solve --board french --vacant d4 --why    see why it is impossible
  pegcoach solve --board triangle15 --shortest --json`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags := addPuzzleFlags(cmd, defaultBudget)
	var ask coach.Questions
	cmd.Flags().BoolVar(&ask.Jumps, "jumps", false, "judge every legal jump")
	cmd.Flags().BoolVar(&ask.Why, "why", false, "give the reason for a loss")
	cmd.Flags().BoolVar(&ask.Shortest, "shortest", false, "find the fewest moves (runs of jumps by one peg)")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, cancel := flags.within(cmd.Context())
		defer cancel()
		p, err := flags.puzzle()
		if err != nil {
			return err
		}
		analysis := coach.New(p.Board).Solve(ctx, p, ask)
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), report.NewAnalysisJSON(analysis))
		}
		return report.AnalysisText(cmd.OutOrStdout(), analysis)
	}
	return cmd
}
