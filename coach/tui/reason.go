package tui

import (
	"context"
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// proofLayer draws what a reason's proof speaks of, and gives its words.
func proofLayer(b *engine.Board, r coach.Reason) (l layer) {
	l.text.say(toneBold, r.Headline)
	l.text.say(tonePlain, r.Proof)
	l.marks.colours(b, r.Colourings...)
	l.lastPegs(r.Endings)
	l.marks.ring(r.Marked, "()", toneAccent)
	switch r.Kind {
	case coach.ReasonDoomedPeg:
		l.marks.ring(r.Holes, "!!", toneBad)
	case coach.ReasonRegion:
		l.marks.outline(r.Holes, toneBad)
	case coach.ReasonResourceCount:
		l.marks.weights(r.Weights)
		l.text.say(toneDim, weightsLegend)
	case coach.ReasonSAXCount:
		sax, _ := invariant.NewSAX(b)
		l.marks.sax(sax)
	case coach.ReasonVirtualPegs, coach.ReasonSearch:
		if l.marks.ring(r.Left, "()", toneWarn); r.Left != 0 {
			l.text.say(toneDim, "( ) marks where the coach's line leaves pegs.")
		}
	}
	return l
}

// A lecture is one part of a reason: words over a position, or over a line to step through.
type lecture struct {
	title string
	game  engine.Game
	layer
	follow engine.Position // pegs to keep marked as they jump
}

func lecturesOn(g engine.Game, r coach.Reason) []lecture {
	p := g.Now()
	all := []lecture{{title: "The proof", game: engine.Game{Puzzle: p}, layer: proofLayer(p.Board, r)}}
	teach := func(l lecture) {
		var t text
		t.say(tonePlain, r.Teaching[len(all)-1])
		l.text = append(t, l.text...)
		all = append(all, l)
	}
	if len(r.Line) > 0 {
		line := lecture{title: "Playing on", game: engine.Game{Puzzle: p, Jumps: r.Line}}
		line.marks.ring(r.Left, "()", toneWarn)
		line.text.say(toneDim, "( ) marks where it leaves pegs.")
		teach(line)
	}
	if r.Later != nil {
		later := lecture{title: "Where it shows", game: engine.Game{Puzzle: p.After(r.Line[:r.LaterAfter]...)}}
		later.layer = proofLayer(p.Board, *r.Later)
		later.text = later.text[2:] // the teaching has given the headline and its gap
		teach(later)
	}
	if len(r.Rescue) > 0 {
		rescue := lecture{title: "A better jump", game: engine.Game{Puzzle: g.At(len(g.Jumps) - 1), Jumps: r.Rescue}, follow: r.AtFault}
		rescue.text.say(toneDim, "The board is back before the mistake. ! ! follows each peg named above.")
		teach(rescue)
	}
	return all
}

// A reasonScreen explains a lost position part by part, and plays its lines on the board.
type reasonScreen struct {
	app       *App
	game      engine.Game
	job       job
	lectures  []lecture
	at, jumps int
}

// openReason explains the position that a game has reached, with its last jump as the suspect.
func (a *App) openReason(g engine.Game) { a.push(&reasonScreen{app: a, game: g}) }

func (s *reasonScreen) enter() {
	if s.lectures != nil {
		return
	}
	g, c := s.game, s.app.coach(s.game.Puzzle.Board)
	background(s.app, &s.job, func(ctx context.Context) []lecture {
		var r coach.Reason
		if n := len(g.Jumps); n > 0 {
			r = c.WhyAfter(ctx, g.At(n-1), g.Jumps[n-1])
		} else {
			r = c.Why(ctx, g.Puzzle)
		}
		if r.Kind == coach.NoReason {
			r.Headline, r.Proof = "There is no loss to explain.", "The goal can still be reached from here."
			if g.Now().Solved() {
				r.Proof = "This position is the goal."
			} else if c.Solver.Known(g.Now()).Verdict != solver.Winnable {
				r.Proof = "The coach has neither found a win nor proved that there is none."
			}
		}
		return lecturesOn(g, r)
	}, func(lectures []lecture) { s.lectures = lectures })
}

func (s *reasonScreen) view() page {
	p := page{title: "Why", board: &boardPane{puzzle: s.game.Now()}}
	p.about.say(tonePlain, "The simplest proof that the goal is out of reach, and then what can be learnt from the position.")
	if s.lectures == nil {
		p.text.say(toneDim, stillThinking)
		return p
	}
	l := s.lectures[s.at]
	shown := engine.Game{Puzzle: l.game.Puzzle, Jumps: l.game.Jumps[:s.jumps]}
	p.board = &boardPane{puzzle: shown.Now(), marks: l.marks}
	p.text = append(p.text, l.text...)
	if len(s.lectures) > 1 {
		p.title, p.status = "Why: "+l.title, fmt.Sprintf("part %d of %d", s.at+1, len(s.lectures))
	}
	if len(l.game.Jumps) > 0 {
		p.board.overlays = &overlayOffer{game: shown} // a proof's own drawing is left uncovered
		s.addLine(&p, l)
	}
	turn := func(by int) func() { return func() { s.at, s.jumps = s.at+by, 0 } }
	if s.at+1 < len(s.lectures) {
		p.keys = append(p.keys, key{name: "n", label: "next", help: "next part", do: turn(1)})
		p.text.offer("n", "next: "+s.lectures[s.at+1].title, turn(1))
	}
	if s.at > 0 {
		p.keys = append(p.keys, key{name: "p", label: "previous", help: "previous part", do: turn(-1)})
	}
	return p
}

// addLine shows the next jump of a lecture's line, with the keys that step through it.
func (s *reasonScreen) addLine(p *page, l lecture) {
	line, b := l.game.Jumps, l.game.Puzzle.Board
	for h := range l.follow.Holes() {
		peg := l.game.Puzzle
		peg.Survivor = engine.PositionOf(h)
		p.board.marks.ring(peg.After(line[:s.jumps]...).Survivor, "!!", toneWarn)
	}
	p.board.score = "end of the line"
	if s.jumps < len(line) {
		p.board.marks.arrow(toneKey, line[s.jumps])
		p.board.score = fmt.Sprintf("jump %d of %d: %s", s.jumps+1, len(line), b.JumpName(line[s.jumps]))
	}
	step := func(by int) func() { return func() { s.jumps = max(0, min(s.jumps+by, len(line))) } }
	p.text.offer(".", "play the line, a jump at a time", step(1))
	p.keys = append(p.keys,
		key{name: ".", label: "on", help: "one jump on", do: step(1)}, key{name: ",", label: "back one", help: "one jump back", do: step(-1)},
		key{name: "Right", help: "one jump on", do: step(1)}, key{name: "Left", help: "one jump back", do: step(-1)},
		key{name: "End", label: "end", help: "the end of the line", do: step(len(line))})
}
