package tui

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func finalBoard(g engine.Game) *boardPane {
	return &boardPane{puzzle: g.Now(), score: notation.Amount(g.Now().Pegs.Count(), "peg") + " after " + notation.Amount(len(g.Jumps), "jump")}
}

// An importedScreen shows what was read, and offers to keep it.
type importedScreen struct {
	game *store.Game
	menu menu
}

func newImportedScreen(a *App, r notation.Record) *importedScreen {
	s := &importedScreen{game: &store.Game{Record: r}}
	leave := func() { // this screen and the import screen under it
		a.frames = slices.Delete(a.frames, len(a.frames)-2, len(a.frames)-1)
		a.back()
	}
	keep := func(then func()) func() {
		return func() {
			if err := a.store.Save(s.game); err != nil {
				a.complain(err)
				return
			}
			leave()
			then()
		}
	}
	s.menu.items = []menuItem{
		{label: "Keep it and review it", do: keep(func() { a.openReview(s.game) })},
		{label: "Review it without keeping it", do: func() { a.openReview(s.game) }},
		{label: "Just keep it", do: keep(func() { a.notify(toneGood, fmt.Sprintf("Kept as game %d.", s.game.ID)) })},
	}
	return s
}

func (s *importedScreen) enter() {}

func (s *importedScreen) view() page {
	g := s.game.Record.Game
	p := page{title: "Import a game", status: store.IDOf(g.Puzzle).Label, menu: &s.menu, board: finalBoard(g)}
	p.text.line(styled(toneGood|toneBold, "✓ Read "+notation.Amount(len(g.Jumps), "jump")))
	p.text.say(toneDim, spellJumps(g.Puzzle.Board, g.Jumps))
	p.text.gap()
	p.keys = []key{s.menu.enterKey()}
	return p
}
