package tui

import (
	"context"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A weightsScreen is the workbench's place for building a count.
type weightsScreen struct {
	app    *App
	puzzle engine.Puzzle
	editor *weightEditor
	known  int // the next of the board's own counts to load
	job    job
}

func (s *weightsScreen) enter() {}

func (s *weightsScreen) load(weights invariant.Count) {
	s.editor.weights, s.editor.field = weights, nil
}

func (s *weightsScreen) loadKnown() {
	counts := s.app.coach(s.puzzle.Board).Counts(s.puzzle)
	if len(counts) == 0 {
		s.app.notify(toneWarn, "The coach knows no count for this puzzle.")
		return
	}
	count := counts[s.known%len(counts)]
	s.known++
	s.load(count.Weights)
	s.app.notify(tonePlain, "This is "+count.Name+".")
}

func (s *weightsScreen) find() {
	c, p := s.app.coach(s.puzzle.Board), s.puzzle
	background(s.app, &s.job, func(context.Context) coach.Reason { return c.CountAgainst(p) }, func(r coach.Reason) {
		if r.Kind == coach.NoReason {
			s.app.notify(toneWarn, "No count puts this position below its goal.")
			return
		}
		s.load(r.Weights)
	})
}

func (s *weightsScreen) view() page {
	p := s.editor.page(s.app, s.puzzle)
	p.title, p.status = "Workbench: build a count", s.puzzle.Board.Name
	var t text
	t.say(tonePlain, "Choose a hole, then type its weight. A jump's landing hole must not weigh more than the two holes it empties.")
	p.text = append(t, p.text...)
	p.text.say(toneDim, weightsLegend+goalTotalNote(s.puzzle))
	p.keys = append(p.keys,
		key{name: "n", label: "known", help: "load the next of the coach's counts for this board", do: s.loadKnown},
		key{name: "t", label: "find", help: "let the coach find a count that proves this position lost", do: s.find},
		key{name: "x", label: "zero", help: "set every weight to 0", do: func() { s.load(make(invariant.Count, s.puzzle.Board.Size())) }})
	p.about.say(tonePlain, "A resource count gives each hole a weight, so that no jump raises the total under the pegs. "+
		"If the pegs are worth less than the goal, the goal is out of reach.")
	return p
}
