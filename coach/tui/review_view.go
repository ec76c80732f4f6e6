package tui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

func (s *reviewScreen) view() page {
	g := s.shown()
	now, l := g.Now(), s.speak()
	p := page{
		title: s.title(), status: s.status(), text: l.text, keys: s.keys(), strip: s.graph,
		board: &boardPane{
			puzzle: now, marks: l.marks, onJump: s.try, prompt: "try", overlays: &overlayOffer{game: g},
			score: scoreLine(coach.Score{Pegs: now.Pegs.Count(), Jumps: len(g.Jumps), Open: len(now.Legal())}),
		},
	}
	if coach.Over(now) {
		p.board.onJump = nil
	}
	graph := "The graph shows the fewest pegs that you could still have left after each jump, so lower is better. "
	if !coach.HasBestFinish(s.game.Puzzle) {
		graph = "The graph has a ✓ for each jump after which the goal pattern could still be made. "
	}
	p.about.say(tonePlain, "The board stands before the jump that the coach speaks of. Make any jump on it, and the coach judges that one too. "+
		"Your game is never changed.",
		graph+"✗ is a mistake and ? is not yet known. Click the graph to go there.")
	return p
}

func (s *reviewScreen) title() string {
	const longestName = 24
	name := s.game.Puzzle.Board.Name
	if s.saved.ID != 0 {
		name = fmt.Sprintf("game %d", s.saved.ID)
	}
	return fmt.Sprintf("Review: %s, %s left, goal %s", shortened(notation.Printable(cmp.Or(s.saved.Record.Title, name)), longestName),
		notation.Amount(s.game.Now().Pegs.Count(), "peg"), strings.TrimPrefix(describeGoal(s.game.Puzzle), "one peg on "))
}

func (s *reviewScreen) status() string {
	where := fmt.Sprintf("before jump %d of %d", s.at+1, len(s.game.Jumps))
	switch {
	case s.side != nil:
		where = fmt.Sprintf("another line, from jump %d", s.at+1)
	case s.atSummary():
		where = "summary"
	}
	if !s.final {
		return "thinking… " + where
	}
	return where
}

func (s *reviewScreen) speak() (l layer) {
	switch cr, _ := s.critique(); {
	case s.side != nil:
		return s.speakSideline()
	case s.hint != nil:
		return s.speakHint()
	case s.asking.busy():
		l.text.say(toneDim, stillThinking)
	case s.atSummary():
		s.speakSummary(&l.text)
	case cr.Mistake:
		return s.speakMistake(cr)
	default:
		return s.speakJump(cr)
	}
	return l
}

func (s *reviewScreen) speakSummary(t *text) {
	if s.judged == nil {
		t.say(toneDim, stillThinking+" You can step through the game meanwhile.")
		return
	}
	t.heading(s.judged.summary[0])
	for _, sentence := range s.judged.summary[1:] {
		t.line(plain(sentence))
	}
	t.gap()
	if mistakes := s.mistakes(); len(mistakes) > 0 {
		t.offer("]", fmt.Sprintf("go to jump %d and try again", mistakes[0].Number), func() { s.leap(1) })
	} else if s.judged.Undo.FirstLost >= 0 {
		t.offer("w", "see why the goal was out of reach", s.why)
	}
	s.offerLesson(t)
	if len(s.game.Jumps) > 0 {
		t.offer("0", "step through from the start", func() { s.goTo(0) })
	}
	if !coach.Over(s.game.Now()) {
		t.offer("P", "play on from here", s.playOn)
	}
	if s.saved.ID == 0 {
		t.offer("K", "keep this game in your library", s.keep)
	}
}

func (s *reviewScreen) offerLesson(t *text) {
	if l := s.lesson(); l != nil {
		t.offer("L", lessonName(l), s.openLesson)
	}
}

// speakJump speaks of a jump that is no mistake, or not known to be one.
func (s *reviewScreen) speakJump(cr coach.Critique) (l layer) {
	j := s.game.Jumps[s.at]
	l.marks.arrow(toneKey, j)
	if cr.Sound || s.final {
		l.text.say(toneBold, cr.Headline())
	} else {
		l.text.say(toneBold, fmt.Sprintf("Jump %d, %s.", s.at+1, s.game.Puzzle.Board.JumpName(j)))
		l.text.say(toneDim, stillThinking)
	}
	l.consequences(cr)
	s.listLaterMistakes(&l.text)
	return l
}

func (s *reviewScreen) speakMistake(cr coach.Critique) (l layer) {
	l.marks.mistake(cr.Jump)
	l.text.line(styled(toneBad|toneBold, cr.Headline()))
	if best := cr.Now.Best; cr.LostTheGame() && best.Proved() && best.Pegs > 1 && cr.After.GoalPegs() == 1 {
		l.text.line(plain(fmt.Sprintf("After it the best finish is %d pegs.", best.Pegs)))
	} else if cr.OnlyGoalLost() && best.Pegs == 1 {
		l.text.line(plain("One peg on another hole is still possible."))
	}
	if cr.LostTheGame() && cr.Reason.Kind != coach.NoReason && cr.Reason.Kind != coach.ReasonSearch {
		l.text.line(plain(cr.Reason.Headline))
	}
	l.text.gap()
	if s.revealed || len(cr.Better) == 0 {
		l.marks.arrow(toneGood, cr.Better...)
		l.text.say(toneGood, report.Alternatives(cr))
		l.text.offer("S", "play out the best line", s.showBestLine)
	} else {
		l.text.say(tonePlain, report.Odds(cr)+". Try again: make a jump on the board.")
		l.text.offer("t", "give me a hint", s.nextHint)
		l.text.offer("s", "show me", s.reveal)
	}
	l.text.offer("w", "see why "+cr.Before.Board.JumpName(cr.Jump)+" fails", s.why)
	s.offerLesson(&l.text)
	l.text.gap()
	l.consequences(cr)
	s.listLaterMistakes(&l.text)
	return l
}

// consequences adds the flags that a jump raised and the counts that it spent.
func (l *layer) consequences(cr coach.Critique) {
	var seen, spent text
	for _, f := range cr.Flags {
		switch {
		case f.Kind == heuristics.CountSpent:
			margin, t := fmt.Sprintf("%d to spare", f.Spare), toneDim
			if f.Spare < 0 {
				margin = fmt.Sprintf("%d short", -f.Spare)
			}
			if f.Notable {
				t = toneWarn
			}
			spent.item(styled(t, fmt.Sprintf("%3d ", -f.Cost)), styled(t, strings.TrimPrefix(f.Count.Name, "the ")+": "+margin))
		case f.Notable:
			seen.item(plain("• "), plain(f.Sentence()))
			f.Holes &= cr.Before.Pegs // the board stands before the jump, with its landing hole empty
			l.marks.flags([]coach.Flag{f})
		default:
			seen.item(styled(toneDim, "• "), styled(toneDim, f.Sentence()))
		}
	}
	l.text.section("After this jump", seen)
	l.text.section("Counts spent", spent)
}

func (s *reviewScreen) listLaterMistakes(t *text) {
	var later text
	for _, cr := range s.mistakes() {
		if cr.Number <= s.at+1 {
			continue
		}
		before, after := s.judged.bars[cr.Number-1], s.judged.bars[cr.Number]
		effect := fmt.Sprintf("best finish %s → %s", before.Label(), after.Label())
		if !after.Changed || after.Moot {
			effect = after.Standing
		}
		later.row(link(tonePlain, fmt.Sprintf("%3d %s  %s", cr.Number, cr.Before.Board.JumpName(cr.Jump), effect), func() { s.goTo(cr.Number - 1) }))
	}
	t.section("Later mistakes", later)
}
