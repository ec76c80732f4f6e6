package tui

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A finding is the result of a search among sets of jumps.
type finding struct {
	jumps   []engine.Jump
	outcome invariant.Outcome
}

func findingOf(jumps []engine.Jump, outcome invariant.Outcome) finding {
	return finding{jumps, outcome}
}

// A creditScreen plays a puzzle with virtual pegs.
type creditScreen struct {
	app     *App
	start   engine.Puzzle
	made    []engine.Jump
	earlier [][]engine.Jump // for undo, which takes back the coach's jumps all at once
	outlook invariant.Outcome
	judging job
	helping job
}

func (s *creditScreen) credit() invariant.Credit {
	return invariant.CreditOf(s.start.Board, s.start.Pegs).After(s.made...)
}

func (s *creditScreen) enter() {
	s.helping.stop()
	credit, p := s.credit(), s.start
	background(s.app, &s.judging, func(ctx context.Context) finding { return findingOf(credit.Finish(ctx, p)) },
		func(f finding) { s.outlook = f.outcome })
}

func (s *creditScreen) play(jumps ...engine.Jump) {
	s.earlier, s.made = append(s.earlier, s.made), slices.Concat(s.made, jumps)
	s.enter()
}

func (s *creditScreen) undo() {
	last := len(s.earlier) - 1
	if last < 0 {
		s.app.notify(toneWarn, "There is no jump to undo.")
		return
	}
	s.made, s.earlier = s.earlier[last], s.earlier[:last]
	s.enter()
}

// help makes the jumps that a search finds, or says why there are none.
func (s *creditScreen) help(search func(context.Context) ([]engine.Jump, invariant.Outcome), made, noJump string) {
	background(s.app, &s.helping, func(ctx context.Context) finding { return findingOf(search(ctx)) }, func(f finding) {
		switch {
		case len(f.jumps) > 0:
			s.play(f.jumps...)
			s.app.notify(tonePlain, made)
			if f.outcome == invariant.Undecided {
				s.app.notify(toneWarn, "The coach ran out of time; more jumps may be forced.")
			}
		case f.outcome == invariant.Found:
			s.app.notify(tonePlain, noJump)
		case f.outcome == invariant.None:
			s.app.notify(toneWarn, "No jumps reach the goal from here, even on credit.")
		default:
			s.app.notify(toneWarn, "The coach ran out of time.")
		}
	})
}

func (s *creditScreen) force() {
	credit, p := s.credit(), s.start
	s.help(func(ctx context.Context) ([]engine.Jump, invariant.Outcome) { return credit.Forced(ctx, p) },
		"Every solution makes these jumps at some time.", "No jump is forced here: each one can be done without.")
}

func (s *creditScreen) finish() {
	c, p, made := s.app.coach(s.start.Board), s.start, s.made
	s.help(func(ctx context.Context) ([]engine.Jump, invariant.Outcome) { return c.FinishOnCredit(ctx, p, made) },
		"The coach has made the rest.", "The goal is reached already.")
}

func (s *creditScreen) order() {
	if credit := s.credit(); len(s.made) == 0 {
		s.app.notify(toneWarn, "Make some jumps first.")
	} else if !credit.Is(credit.Pegs()) {
		s.app.notify(toneWarn, "Clear the debts and piles first: no order of these jumps changes them.")
	} else {
		s.app.push(&orderScreen{app: s.app, set: s.made, game: engine.Game{Puzzle: s.start}})
	}
}

func (s *creditScreen) view() page {
	p := page{title: "Workbench: play on credit", status: s.start.Board.Name}
	p.board = creditPane(s.start, s.made, func(j engine.Jump) { s.play(j) })
	p.text.say(tonePlain, "Make any jump, whether or not the pegs are there. A hole at -1 owes a peg; a 2 holds two.")
	switch {
	case s.credit().Solves(s.start):
		p.text.line(styled(toneGood|toneBold, "✓ The goal, with no debts."))
		p.text.offer("l", "put the jumps in a legal order", s.order)
		p.text.gap()
	case s.judging.busy() || s.helping.busy():
		p.text.say(toneDim, stillThinking)
	case s.outlook == invariant.Found:
		p.text.say(toneGood, "✓ On credit, the goal can be reached.")
	case s.outlook == invariant.None && len(s.made) == 0:
		p.text.say(toneBad, "✗ Even on credit the goal is out of reach, so real play cannot reach it.")
	case s.outlook == invariant.None:
		p.text.say(toneBad, "✗ No solution holds all these jumps, even on credit.")
	default:
		p.text.say(toneWarn, "? Undecided whether the goal can be reached on credit.")
	}
	p.text = append(p.text, creditText(s.start, s.made)...)
	if len(s.made) > 0 {
		p.text.say(toneDim, "Made: "+spellJumps(s.start.Board, s.made))
	}
	p.keys = []key{
		{name: "m", label: "forced jumps", help: "make the jumps that every solution must make", do: s.force},
		{name: "S", label: "finish", help: "let the coach reach the goal on credit", do: s.finish},
		{name: "l", label: "legal order", help: "put the jumps made in a legal order", do: s.order},
		{name: "u", label: "undo", do: s.undo},
	}
	p.about.say(tonePlain, "On credit a hole holds any whole number of pegs, so the order of jumps does not matter, and a jump that "+
		"has to happen can be made first. Every real win is also a win on credit, but not the other way round. "+
		"A survivor counts only once the jumps are put in order.")
	return p
}
