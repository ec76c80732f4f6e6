package cli

import (
	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/tui"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play a puzzle with the coach beside you",
		Long: "Play a puzzle with the coach beside you. The game is saved after every jump.\n" +
			"--budget is the most time that the coach spends on one question.",
		Example: `  pegcoach play
  pegcoach play --board triangle15
  pegcoach play --vacant c3 --goal c3`,
		Args: atMost(0),
	}
	flags := addPuzzleFlags(cmd, defaultBudget)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, err := flags.puzzle()
		if err != nil {
			return err
		}
		return tui.Run(cmd.Context(), store.Default(), tui.Play(p).Within(flags.budget))
	}
	return cmd
}

func openHome(cmd *cobra.Command, _ []string) error {
	return tui.Run(cmd.Context(), store.Default(), tui.Home)
}
