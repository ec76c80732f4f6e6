package tui

import (
	"context"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// An orderScreen has a person, or the coach, play a set of jumps by the real rules.
type orderScreen struct {
	app  *App
	set  []engine.Jump
	game engine.Game
	said span
	job  job
}

func (s *orderScreen) enter() {}

func (s *orderScreen) show(line []engine.Jump) {
	s.job.stop()
	s.game.Jumps, s.said = line, span{}
}

func (s *orderScreen) play(j engine.Jump) { s.show(s.game.Play(j).Jumps) }

// ask looks for an order that carries on from the jumps played and, failing that, for any order.
func (s *orderScreen) ask(playIt bool) {
	start, made := s.game.Puzzle, s.game.Jumps
	left, _ := invariant.Without(s.set, made)
	type findings struct{ onward, afresh finding }
	background(s.app, &s.job, func(ctx context.Context) (f findings) {
		if f.onward = findingOf(invariant.Order(ctx, start.After(made...), left)); f.onward.outcome == invariant.None {
			f.afresh = findingOf(invariant.Order(ctx, start, slices.Concat(made, left)))
		}
		return f
	}, func(f findings) {
		switch {
		case f.onward.outcome == invariant.Found && playIt:
			s.show(slices.Concat(made, f.onward.jumps))
		case f.onward.outcome == invariant.Found:
			s.said = styled(toneGood, "✓ The rest can be put in a legal order.")
		case f.afresh.outcome == invariant.Found && playIt:
			s.show(f.afresh.jumps)
		case f.afresh.outcome == invariant.Found:
			s.said = styled(toneWarn, "✗ Not from here, but another beginning works. Undo.")
		case f.afresh.outcome == invariant.None:
			s.said = styled(toneBad, "✗ No order of these jumps works: the coach has tried them all. Another set of jumps may still work.")
		default:
			s.said = styled(toneWarn, "? Undecided: there are too many orders to try.")
		}
	})
}

func (s *orderScreen) view() page {
	now, b := s.game.Now(), s.game.Puzzle.Board
	left, _ := invariant.Without(s.set, s.game.Jumps)
	p := page{title: "Workbench: find a legal order", status: b.Name}
	p.board = &boardPane{puzzle: now, onJump: s.play, overlays: &overlayOffer{game: s.game},
		score: fmt.Sprintf("jumps %d of %d", len(s.game.Jumps), len(s.set))}
	p.board.rule = func(from, to engine.Hole) (engine.Jump, error) {
		j, err := b.Jump(now.Pegs, from, to)
		if err == nil && !slices.Contains(left, j) {
			err = fmt.Errorf("%s is not among the jumps that are left", b.JumpName(j))
		}
		return j, err
	}
	if s.job.busy() {
		p.text.say(toneDim, stillThinking)
	}
	p.text.say(s.said.tone, s.said.text)
	switch {
	case now.SurvivorTaken:
		p.text.say(toneBad, "✗ This order takes the peg that has to survive. Undo.")
	case len(left) == 0:
		p.text.say(toneGood|toneBold, "✓ Every jump is placed, and all are legal.")
		p.text.say(tonePlain, spellJumps(b, s.game.Jumps))
	default:
		l := jumpsToPlace(now, left, s.play)
		p.text.say(tonePlain, "Now play the same jumps by the real rules, in any order that works.")
		p.text, p.board.marks = append(p.text, l.text...), l.marks
	}
	p.keys = []key{
		{name: "u", label: "undo", do: func() { s.show(s.game.Jumps[:max(0, len(s.game.Jumps)-1)]) }},
		{name: "s", label: "any order?", help: "ask whether a legal order exists", do: func() { s.ask(false) }},
		{name: "S", label: "coach's order", help: "let the coach put the jumps in order", do: func() { s.ask(true) }},
		{name: "y", label: "record", help: "show the jumps as a record", do: func() { s.app.showGameText(s.game) }},
	}
	return p
}
