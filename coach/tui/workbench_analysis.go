package tui

import (
	"context"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// An analysis is what the workbench knows of a position. Its answers are
// sought one after another, and each is shown as it arrives.
type analysis struct {
	job      job
	verdict  solver.Verdict
	reason   coach.Reason
	best     solver.Finish
	jumps    []solver.JumpAnswer
	lastPegs map[solver.Verdict]engine.Position
}

// A question does its search in the background, and returns what to note on the event loop.
type question func(ctx context.Context) (note func())

func (n *analysis) start(a *App, p engine.Puzzle) {
	n.job.stop()
	if *n = (analysis{}); p.Pegs == 0 {
		return
	}
	c := a.coach(p.Board)
	for _, j := range p.Legal() {
		n.jumps = append(n.jumps, solver.JumpAnswer{Jump: j})
	}
	n.lastPegs = map[solver.Verdict]engine.Position{solver.Undecided: invariant.NewClasses(p.Board).Endings(p.Pegs)}
	n.ask(a, func(ctx context.Context) func() {
		reason, verdict := c.Proof(ctx, p), solver.Lost
		if reason.Kind == coach.NoReason {
			verdict = c.Solver.Verdict(ctx, p).Verdict
		}
		return func() { n.reason, n.verdict = reason, verdict }
	}, func(ctx context.Context) func() {
		best := c.Solver.Best(ctx, p)
		return func() { n.best = best }
	}, func(ctx context.Context) func() {
		jumps := c.Solver.Jumps(ctx, p)
		return func() { n.jumps = jumps }
	}, func(ctx context.Context) func() {
		lastPegs := c.LastPegs(ctx, p)
		return func() { n.lastPegs = lastPegs }
	})
}

func (n *analysis) ask(a *App, questions ...question) {
	if len(questions) > 0 {
		background(a, &n.job, questions[0], func(note func()) {
			note()
			n.ask(a, questions[1:]...)
		})
	}
}

var verdictSigns = map[solver.Verdict]span{
	solver.Winnable: styled(toneGood, "✓"), solver.Lost: styled(toneBad, "✗"), solver.Undecided: styled(toneDim, "?"),
}

// layer starts with the verdict, and marks every open jump on the board with its own.
func (n *analysis) layer(p engine.Puzzle, jump func(engine.Jump), why func()) (l layer) {
	if p.Pegs == 0 {
		l.text.line(plain("The board is empty."))
		return l
	}
	l.text.line(n.headline(p))
	if n.reason.Kind != coach.NoReason {
		l.text.line(plain(n.reason.Headline+" "), link(toneKey, "w", why), link(toneAccent, "\u00a0why", why))
	}
	l.text.item(styled(toneBold, "Fewest pegs "), plain(n.fewest()))

	var lastPegs, jumps []span
	for _, verdict := range []solver.Verdict{solver.Winnable, solver.Undecided, solver.Lost} {
		sign := verdictSigns[verdict]
		if holes := n.lastPegs[verdict]; holes.Count() > mostHolesListed {
			lastPegs = append(lastPegs, sign, plain(fmt.Sprintf("%d holes ", holes.Count())))
		} else {
			for _, name := range p.Board.HoleNames(holes) {
				lastPegs = append(lastPegs, sign, plain(name+" "))
			}
		}
		for _, j := range n.jumps {
			if j.Verdict == verdict && n.verdict != solver.Lost || verdict == solver.Lost && n.verdict == solver.Lost {
				l.marks.judged(j.Jump, sign.text, sign.tone)
				jumps = append(jumps, sign, link(tonePlain, p.Board.JumpName(j.Jump), func() { jump(j.Jump) }), plain(" "))
			}
		}
	}
	l.text.item(styled(toneBold, "Endings "), orElse(lastPegs, "nowhere, by odd and even")...)
	l.text.item(styled(toneBold, "Jumps "), orElse(jumps, "none")...)
	legend := "✓ can be won  ✗ cannot"
	if n.job.busy() {
		legend += "  ? thinking…"
	} else if n.lastPegs[solver.Undecided] != 0 || slices.ContainsFunc(jumps, func(s span) bool { return s.text == "?" }) {
		legend += "  ? undecided"
	}
	l.text.line(styled(toneDim, legend))
	l.explainSigns(p.Board)
	return l
}

func orElse(spans []span, none string) []span {
	if len(spans) == 0 {
		return []span{plain(none)}
	}
	return spans
}

func (n *analysis) headline(p engine.Puzzle) span {
	switch {
	case p.Solved():
		return styled(toneGood|toneBold, "✓ This is the goal")
	case n.verdict == solver.Winnable:
		return styled(toneGood|toneBold, "✓ Winnable")
	case n.verdict == solver.Lost && p.Goal.Count() == 1 && n.best.AtLeast <= 1:
		return styled(toneBad|toneBold, "✗ "+notation.List(p.Board, p.Goal)+" is out of reach")
	case n.verdict == solver.Lost:
		return styled(toneBad|toneBold, "✗ Lost")
	case n.job.busy():
		return styled(toneDim, stillThinking)
	}
	return styled(toneWarn|toneBold, "? Undecided")
}

func (n *analysis) fewest() string {
	switch {
	case n.best.Proved():
		return fmt.Sprint(n.best.Pegs)
	case n.best.Pegs > 0:
		return fmt.Sprintf("between %d and %d", n.best.AtLeast, n.best.Pegs)
	}
	return "?"
}
