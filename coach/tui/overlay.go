package tui

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// An overlay draws one more layer of meaning on a board, and explains it under the page's text.
type overlay struct {
	name  string
	about string // a few words for the list
	// draw runs in the background, again whenever the position changes.
	draw func(ctx context.Context, g engine.Game) layer
}

// A layer is what an overlay shows for one position.
type layer struct {
	marks marks
	text  text
}

// overlaysFor lists the overlays that suit a game with this start.
func (a *App) overlaysFor(start engine.Puzzle) []overlay {
	return slices.Concat(playOverlays(a.coach(start.Board)), a.theoryOverlays(start))
}

// An overlayOffer lets a board show overlays.
type overlayOffer struct {
	game     engine.Game // ends in the position on the board
	onChoose func()      // optional
}

// overlayState is the overlay that a screen has on.
type overlayState struct {
	chosen *overlay
	board  *engine.Board // that it was chosen for
	puzzle engine.Puzzle // the position that layer, or the job, is for
	layer  layer
	job    job
}

func (s *overlayState) forget() {
	s.job.stop()
	s.puzzle, s.layer = engine.Puzzle{}, layer{}
}

// withOverlay adds the o key and the chosen overlay to a page whose board offers them.
func (a *App) withOverlay(f *frame, p page) page {
	offer, s := p.board.overlays, &f.overlay
	if offer == nil {
		return p
	}
	if s.board != p.board.puzzle.Board {
		s.forget()
		s.board, s.chosen = p.board.puzzle.Board, nil
	}
	if _, placed := p.key("o"); !placed {
		p.keys = append(p.keys, a.overlayKey())
	}
	if s.chosen == nil {
		return p
	}
	if s.puzzle != p.board.puzzle {
		s.forget()
		s.puzzle = p.board.puzzle
		chosen := *s.chosen
		background(a, &s.job, func(ctx context.Context) layer { return chosen.draw(ctx, offer.game) }, func(l layer) { s.layer = l })
	}
	board := *p.board
	board.marks = s.layer.marks.under(board.marks)
	t := slices.Clone(p.text)
	t.gap()
	t.line(styled(toneAccent|toneBold, s.chosen.name), plain("  "), link(toneDim, "(o to change)", a.overlayKey().do))
	if s.job.busy() {
		t.say(toneDim, stillThinking)
	}
	p.board, p.text = &board, append(t, s.layer.text...)
	return p
}

// overlayOn reports whether the top screen has an overlay on.
func (a *App) overlayOn() bool { return a.top().overlay.chosen != nil }

// overlayKey is the o key. The shell adds it last, unless the screen gives it a place.
func (a *App) overlayKey() key {
	return key{name: "o", label: "overlays", help: "draw flags, winning jumps, blocks, colourings or counts on the board", do: a.listOverlays}
}

func (a *App) listOverlays() {
	f := a.top()
	board := f.screen.view().board
	if board == nil || board.overlays == nil {
		return
	}
	choose := func(o *overlay) func() {
		return a.closing(func() {
			f.overlay.forget()
			f.overlay.board = board.puzzle.Board // the screen may have moved on while the list was open
			if f.overlay.chosen = o; o != nil && board.overlays.onChoose != nil {
				board.overlays.onChoose()
			}
		})
	}
	list := &menu{items: []menuItem{{label: "None", do: choose(nil)}}}
	for _, o := range a.overlaysFor(board.overlays.game.Puzzle) {
		if f.overlay.chosen != nil && f.overlay.chosen.name == o.name {
			list.selected = len(list.items)
		}
		list.items = append(list.items, menuItem{label: o.name, note: o.about, do: choose(&o)})
	}
	f.panel = func(under page) page {
		p := under.frozen()
		p.text, p.menu = nil, list
		p.text.heading("Draw on the board")
		p.keys = []key{
			{name: "o", label: "next", do: func() { list.selected = (list.selected + 1) % len(list.items) }},
			list.enterKey(),
			{name: "q", label: "close", do: a.closing(nil)},
		}
		return p
	}
}
