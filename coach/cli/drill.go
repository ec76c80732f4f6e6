package cli

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/tui"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const mostPrinted = 1000

type drillFlags struct {
	board, kind, theme string
	pegs, count        int
	seed               int64
	asJSON             bool
}

func drillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drill",
		Short: "Practise endgames at your own level, or print a worksheet",
		Example: `  pegcoach drill                             drills that adapt to you
  pegcoach drill --theme outward
  pegcoach drill --kind only-jump --pegs 9
  pegcoach drill --print 12 > sheet.txt      a worksheet, answers at the end`,
		Args:              atMost(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var f drillFlags
	boardFlag(cmd, &f.board)
	cmd.Flags().StringVar(&f.kind, "kind", "", "only this `KIND`: "+strings.Join(spelt(drill.Kinds()), ", "))
	cmd.Flags().StringVar(&f.theme, "theme", "", "only this `THEME`: "+strings.Join(spelt(drill.Themes()), ", "))
	cmd.Flags().IntVar(&f.pegs, "pegs", 0, "exactly `N` pegs")
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "a `NUMBER` that gives the same drills each time")
	cmd.Flags().IntVar(&f.count, "print", 0, "print a worksheet of `COUNT` drills")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "with --print, print JSON")
	completeWords(cmd, "kind", func() []string { return spelt(drill.Kinds()) })
	completeWords(cmd, "theme", func() []string { return spelt(drill.Themes()) })
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		request, err := f.request(cmd)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			f.seed = rand.Int64N(1_000_000)
		}
		b, err := notation.LoadBoard(f.board)
		if err != nil {
			return err
		}
		if f.count > 0 {
			return f.print(cmd, coach.New(b), request)
		}
		if request != (drill.Request{}) {
			// A request that cannot be met is better refused here than on a screen.
			if _, err := drill.NewGenerator(coach.New(b), uint64(f.seed)).Series(cmd.Context(), request, 1); err != nil {
				return err
			}
		}
		given := cmd.Flags().Changed
		return tui.Run(cmd.Context(), store.Default(), tui.Drills(tui.DrillOptions{
			Board: b, Request: request, Seed: uint64(f.seed), Repeatable: given("seed"),
			FreshOnly: request != drill.Request{} || given("seed") || given("board"),
		}))
	}
	return cmd
}

func spelt[Word ~string](words []Word) []string {
	spellings := make([]string, len(words))
	for i, word := range words {
		spellings[i] = string(word)
	}
	return spellings
}

func (f drillFlags) request(cmd *cobra.Command) (drill.Request, error) {
	r := drill.Request{Kind: drill.Kind(strings.ToLower(f.kind)), Theme: drill.Theme(strings.ToLower(f.theme)), Pegs: f.pegs}
	switch given := cmd.Flags().Changed; {
	case given("kind") && !slices.Contains(drill.Kinds(), r.Kind):
		return r, usagef("there is no --kind %q; the kinds are %s", f.kind, strings.Join(spelt(drill.Kinds()), ", "))
	case given("theme") && !slices.Contains(drill.Themes(), r.Theme):
		return r, usagef("there is no --theme %q; the themes are %s", f.theme, strings.Join(spelt(drill.Themes()), ", "))
	case given("pegs") && (f.pegs < drill.MinPegs || f.pegs > drill.MaxPegs):
		return r, usagef("there are no drills of --pegs %d; a drill has from %d to %d pegs", f.pegs, drill.MinPegs, drill.MaxPegs)
	case given("print") && (f.count < 1 || f.count > mostPrinted):
		return r, usagef("--print takes a number from 1 to %d, not %d", mostPrinted, f.count)
	case f.asJSON && !given("print"):
		return r, usagef("--json needs --print, as in --print 10 --json")
	}
	return r, nil
}

// print writes as many of the drills as there are. It fails only if there are none.
func (f drillFlags) print(cmd *cobra.Command, c *coach.Coach, r drill.Request) error {
	drills, err := drill.NewGenerator(c, uint64(f.seed)).Series(cmd.Context(), r, f.count)
	if len(drills) == 0 {
		return err
	}
	if shortage, ok := errors.AsType[*drill.Shortage](err); ok {
		defer warn(shortage)
	}
	sheet := report.Worksheet{Seed: f.seed, Drills: drills}
	if f.asJSON {
		return writeJSON(cmd.OutOrStdout(), sheet.JSON())
	}
	return sheet.Text(cmd.Context(), c, cmd.OutOrStdout())
}
