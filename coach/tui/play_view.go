package tui

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func (s *playScreen) view() page {
	g, level := s.play.Game(), s.play.Level()
	l := s.speak()
	p := page{
		title:  fmt.Sprintf("Play: %s, %s", g.Puzzle.Board.Name, describeGoal(g.Puzzle)),
		status: level.Title(),
		text:   l.text,
		keys:   s.keys(),
		board: &boardPane{
			puzzle: g.Now(), marks: l.marks, score: scoreLine(s.play.Score()), onJump: s.jump,
			overlays: &overlayOffer{game: g, onChoose: s.asked},
		},
	}
	if k, ok := s.lessonKey(); ok {
		p.keys = append(p.keys, k)
	}
	switch {
	case level != coach.Guided:
	case s.thinking():
		p.status += ": thinking…"
	default:
		p.status += ": " + s.known.Status()
	}
	p.about.say(tonePlain, "A peg jumps over a neighbour into the empty hole behind it, and the jumped peg leaves. "+
		"\"open\" counts the jumps that you can make.")
	if s.saveErr != nil {
		p.strip = func(width int) (t text) {
			warning := "! " + sentence(s.saveErr.Error())
			t.row(styled(toneWarn|toneBold, shortened(warning, width)))
			return t
		}
	}
	return p
}

func (s *playScreen) thinking() bool { return s.known.Verdict == solver.Undecided && s.judging.busy() }

// speak returns the coach's words and marks: its reply if it was asked something, else its note.
func (s *playScreen) speak() (l layer) {
	g := s.play.Game()
	ahead, _ := s.solutionAhead()
	switch {
	case s.asking.busy():
		l.text.say(toneDim, stillThinking+" You can play on.")
	case s.hint != nil:
		return s.speakHint()
	case len(ahead) > 0:
		l.text = slices.Clone(s.reply.text)
		if len(l.text) == 0 {
			l.text.say(tonePlain, "The line goes on:")
		}
		l.marks.arrow(toneGood, ahead[0])
		l.text.line(styled(toneGood|toneBold, g.Puzzle.Board.JumpName(ahead[0])+" "), plain(spellJumps(g.Puzzle.Board, ahead[1:])))
		l.text.gap()
		l.text.offer("n", "play its next jump", s.stepOn)
		l.text.offer("p", "take one back", s.undo)
	case len(s.reply.text) > 0:
		return s.reply
	case len(g.Jumps) == 0:
		s.speakStart(&l.text)
	case coach.Over(g.Now()):
		s.speakEnding(&l.text)
	default:
		return s.speakNote()
	}
	return l
}

func (s *playScreen) speakHint() (l layer) {
	h := s.hint
	l = hintLayer(h.Hint, h.step)
	if h.OK && h.step+1 < len(h.Steps) {
		l.text.offer("t", "show the "+h.Steps[h.step+1].Name, s.nextHint)
	} else if h.OK {
		l.text.offer("t", "play it for me", s.nextHint)
	}
	if h.OfferUndo {
		l.text.offer("U", "go back to the undo point", s.backToUndoPoint)
	}
	return l
}

// speakStart warns of a hopeless puzzle at every level of help: that says nothing about anyone's play.
func (s *playScreen) speakStart(t *text) {
	p, note := s.play.Now(), s.known.Note(coach.Guided)
	if p.Solved() {
		t.say(tonePlain, "This puzzle is solved before it begins.")
	} else {
		t.say(toneBold, "Leave "+describeGoal(p)+".")
	}
	if s.thinking() {
		t.say(toneDim, stillThinking+" You can start.")
	} else {
		t.say(noteTone(note.Tone), note.Text)
	}
	if legal := p.Legal(); len(legal) > 0 && !p.Solved() && !s.app.overlayOn() {
		example := p.Board.HoleName(legal[0].From) + p.Board.HoleName(legal[0].To)
		t.say(tonePlain, "Type a jump, such as "+example+". Or pick a peg and then a hole, by mouse or with the arrow keys and Enter.")
		if !p.Board.Grid.Flat() {
			t.say(tonePlain, cubeAdvice(p.Board.Grid)+" Pick a peg: the two holes of each line from it get the same sign.")
		}
		t.offer("l", describeLevel(s.play.Level()), s.nextLevel)
	}
	if s.known.Verdict == solver.Lost {
		t.offer("w", "see why it cannot be done", s.askWhy)
	}
	t.offer("N", "choose another board or puzzle", s.leaving(s.newGame))
}

func (s *playScreen) speakNote() (l layer) {
	level, g := s.play.Level(), s.play.Game()
	note := s.known.Note(level)
	l.marks.flags(s.known.Marks(level))
	l.text.say(noteTone(note.Tone), note.Text)
	switch {
	case level != coach.Guided:
	case s.thinking():
		l.text.say(toneDim, stillThinking+" You can play on.")
	case s.known.Verdict == solver.Lost:
		if drawn := s.known.Marks(level); note.Tone == coach.Alarm && len(drawn) > 0 {
			l.text.say(tonePlain, drawn[0].Sentence())
		} else if note.Text == "" {
			l.text.say(toneDim, s.known.Standing())
		}
		s.offerWayBack(&l.text)
	case s.known.Verdict == solver.Undecided:
		l.text.say(toneDim, s.known.Standing())
	}
	l.text.gap()
	recent := 3
	if s.app.tall() && !s.app.overlayOn() {
		recent = 20
	} else if s.app.short() && len(l.text) > 0 {
		recent = 0
	}
	for n := max(0, len(g.Jumps)-recent); n < len(g.Jumps); n++ {
		l.text.row(styled(toneDim, fmt.Sprintf("%2d  %s", n+1, g.Puzzle.Board.JumpName(g.Jumps[n]))))
	}
	return l
}

func (s *playScreen) offerWayBack(t *text) {
	if n, ok := s.known.Undo.Target(); ok {
		t.offer("U", fmt.Sprintf("go back to before jump %d, where you could still win", n+1), s.backToUndoPoint)
	}
	t.offer("w", "see why", s.askWhy)
	if k, ok := s.lessonKey(); ok {
		t.offer(k.name, k.help, k.do)
	}
}

func (s *playScreen) speakEnding(t *text) {
	now, ending := s.play.Now(), toneBold
	if coach.ResultOf(now) >= coach.Good {
		ending |= toneGood
	}
	t.say(ending, coach.Ending(now))
	if now.Solved() && !s.play.Helped() {
		t.say(toneGood, "And you did it without help.")
	}
	if pegs := now.Pegs.Count(); s.best > pegs {
		t.say(toneGood, fmt.Sprintf("That is your best on this puzzle: before, it was %d pegs.", s.best))
	} else if s.best != 0 && s.best < pegs {
		t.say(toneDim, fmt.Sprintf("Your best on this puzzle is %s.", notation.Amount(s.best, "peg")))
	}
	t.offer("v", "review this game", s.review)
	if s.play.Level() == coach.Guided && s.known.Verdict == solver.Lost {
		s.offerWayBack(t)
	}
	t.offer("R", "play it again", s.leaving(s.restart))
	t.offer("N", "choose another puzzle", s.leaving(s.newGame))
}
