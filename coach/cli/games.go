package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// catchUpTime is how long the list waits for the losing jumps of games not yet reviewed.
const catchUpTime = 3 * time.Second

func gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List your saved games, show one as text, or delete one",
		Example: `  pegcoach games
  pegcoach games show 14 > game.txt
  pegcoach games delete 14`,
		Args:                       noUnknownCommand,
		SuggestionsMinimumDistance: 2,
		RunE:                       listGames,
	}
	cmd.AddCommand(showGameCommand(), deleteGameCommand())
	return cmd
}

func listGames(cmd *cobra.Command, _ []string) error {
	s := store.Default()
	library, err := s.Library()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), catchUpTime)
	defer cancel()
	s.CatchUp(ctx, library.Entries)
	for _, err := range library.Unreadable {
		warn(err)
	}
	return report.GameListText(cmd.OutOrStdout(), library.Entries)
}

func showGameCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show ID",
		Short:             "Print a saved game as a record",
		Example:           "  pegcoach games show 14 > game.txt",
		Args:              atMost(1),
		ValidArgsFunction: completeGames,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := loadGame(store.Default(), args)
			if err != nil {
				return err
			}
			g.Record.Review = ""
			_, err = io.WriteString(cmd.OutOrStdout(), notation.WriteRecord(g.Record))
			return err
		},
	}
}

func deleteGameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "delete ID",
		Short:             "Delete a saved game, after asking",
		Example:           "  pegcoach games delete 14\n  pegcoach games delete 14 --yes",
		Args:              atMost(1),
		ValidArgsFunction: completeGames,
	}
	confirmed := cmd.Flags().Bool("yes", false, "do not ask")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s := store.Default()
		g, err := loadGame(s, args)
		if err != nil {
			return err
		}
		game := g.Record.Game
		question := fmt.Sprintf("Delete game %d (%s; jumps made: %d) for good?", g.ID, store.IDOf(game.Puzzle).Label, len(game.Jumps))
		if !*confirmed && !confirm(question) {
			return errors.New("nothing was deleted; answer y, or pass --yes")
		}
		if err := s.Delete(g.ID); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Deleted game %d.\n", g.ID)
		return nil
	}
	return cmd
}

func loadGame(s *store.Store, args []string) (*store.Game, error) {
	if len(args) == 0 {
		return nil, usagef("name a game by its number; 'pegcoach games' lists them")
	}
	id, err := strconv.Atoi(args[0])
	if err != nil {
		return nil, fmt.Errorf("%q is not a game's number; 'pegcoach games' lists them", args[0])
	}
	return s.Load(id)
}

// confirm asks a question on standard error. Only a clear yes is a yes.
func confirm(question string) bool {
	fmt.Fprint(os.Stderr, question, " [y/N] ")
	answer := bufio.NewScanner(os.Stdin)
	if !answer.Scan() || !isTerminal(os.Stdin) {
		fmt.Fprintln(os.Stderr)
	}
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer.Text())))
}

func completeGames(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	library, _ := store.Default().Library() // a shell has no place for an error
	var games []string
	for _, e := range library.Entries {
		games = append(games, cobra.CompletionWithDesc(strconv.Itoa(e.ID), e.Puzzle.Label+", "+e.Outcome()))
	}
	return games, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
