package tui

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
)

// A sideline leaves the reviewed game: with a jump that the person tries and
// the line that confirms or refutes it, or with the coach's best line.
type sideline struct {
	game     engine.Game // from the start of the puzzle
	from, at int         // the jumps made where the words apply, and on the board
	words    layer       // empty while the coach thinks
	wrong    bool
	lost     bool // the tried jump threw away a win
}

func (s *reviewScreen) branch(g engine.Game) *sideline {
	s.hint, s.side = nil, &sideline{game: g, from: len(g.Jumps), at: len(g.Jumps)}
	return s.side
}

// try judges a jump of the person's own, from the position on the board.
func (s *reviewScreen) try(j engine.Jump) {
	before := s.shown()
	attempt := task.Start(task.Task{Kind: task.Jump, Game: before}, s.coach())
	if err := attempt.Jump(j.From, j.To); err != nil {
		s.app.complain(err)
		return
	}
	side, c := s.branch(before.Play(j)), s.coach()
	after := side.game.Now()
	background(s.app, &s.asking, func(ctx context.Context) task.Response {
		r := attempt.Judge(ctx)
		if r.Shown.Puzzle != after && after.GoalPegs() == 1 {
			r.Shown = engine.Game{Puzzle: after, Jumps: c.Solver.Known(after).Best.Line}
		}
		return r
	}, func(r task.Response) {
		side.game.Jumps, side.wrong = slices.Concat(side.game.Jumps, r.Shown.Jumps), r.Outcome == task.Wrong
		side.lost = r.Lost.Board != nil
		switch r.Outcome {
		case task.Right:
			side.words.text.say(toneGood|toneBold, "✓ "+r.Text)
		case task.Wrong:
			side.words.text.say(toneBad|toneBold, "✗ "+r.Text)
			side.words.marks.ring(r.Holes, "!!", toneBad)
		default:
			side.words.text.say(tonePlain, r.Text)
		}
	})
}

// showBestLine lays out the best line from the position on the board.
func (s *reviewScreen) showBestLine() {
	g, c := s.shown(), s.coach()
	if coach.Over(g.Now()) {
		s.app.notify(tonePlain, "The game is over here. Step back with , or [ and then press S.")
		return
	}
	side := s.branch(g)
	background(s.app, &s.asking, func(ctx context.Context) coach.Solution { return c.Solution(ctx, g) }, func(best coach.Solution) {
		side.game.Jumps = slices.Concat(g.Jumps, best.Line)
		side.words.text.say(toneBold, best.Text)
	})
}

// nextHint goes one step further in the hint for the game's position.
func (s *reviewScreen) nextHint() {
	if s.hint != nil {
		s.hint.step = min(s.hint.step+1, len(s.hint.Steps)-1)
		return
	}
	s.goTo(s.at)
	g, c := s.shown(), s.coach()
	background(s.app, &s.asking, func(ctx context.Context) coach.Hint { return c.Hint(ctx, g) }, func(h coach.Hint) {
		s.hint = &hintShown{Hint: h}
	})
}

func (s *reviewScreen) speakHint() (l layer) {
	h := s.hint
	l = hintLayer(h.Hint, h.step)
	if h.step+1 < len(h.Steps) {
		l.text.offer("t", "show the "+h.Steps[h.step+1].Name, s.nextHint)
	}
	l.text.offer("u", "back to the critique", func() { s.goTo(s.at) })
	return l
}

func (s *reviewScreen) speakSideline() (l layer) {
	side := s.side
	b, ahead := side.game.Puzzle.Board, side.game.Jumps[side.at:]
	if l.text = slices.Clone(side.words.text); len(l.text) == 0 {
		l.text.say(toneDim, stillThinking)
	}
	if side.at == side.from {
		l.marks = side.words.marks
	}
	if len(ahead) > 0 {
		l.marks.arrow(toneKey, ahead[0])
		l.text.line(plain("Then "), styled(toneKey, b.JumpName(ahead[0])+" "), styled(toneDim, spellJumps(b, ahead[1:])))
		l.text.gap()
		l.text.offer(".", "play it out, a jump at a time", func() { s.step(1) })
	} else {
		l.text.say(tonePlain, coach.Ending(side.game.Now()))
	}
	if side.wrong {
		l.text.offer("u", "try another jump", func() { s.goTo(s.at) })
		if side.lost {
			l.text.offer("w", "see why", s.why)
		}
		return l
	}
	if len(s.mistakes()) > 0 {
		l.text.offer("]", "go on with the review", func() { s.leap(1) })
	}
	if !coach.Over(s.shown().Now()) {
		l.text.offer("P", "play on from here yourself", s.playOn)
	}
	l.text.offer("u", "back to your game", func() { s.goTo(s.at) })
	return l
}
