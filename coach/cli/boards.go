package cli

import (
	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func boardsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "boards [NAME|FILE]",
		Short: "List the boards, or draw one",
		Example: `  pegcoach boards
  pegcoach boards triangle15
  pegcoach boards mine.board     check a board file of your own`,
		Args:              atMost(1),
		ValidArgsFunction: completeBoards,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				b, err := notation.LoadBoard(args[0])
				if err != nil {
					return err
				}
				return report.BoardText(cmd.OutOrStdout(), b)
			}
			var boards []*engine.Board
			for _, name := range notation.BoardNames() {
				b, err := notation.Board(name)
				if err != nil {
					return err
				}
				boards = append(boards, b)
			}
			return report.BoardListText(cmd.OutOrStdout(), boards)
		},
	}
}
