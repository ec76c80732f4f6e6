package tui

import (
	"fmt"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/coach/task"
)

func (s *drillScreen) view() page {
	var p page
	switch {
	case s.summing:
		p = s.summary()
	case s.task != nil:
		p = s.turnPage()
	case s.ready != nil:
		p = page{title: "Drills", board: &boardPane{puzzle: s.Board.UsualPuzzle()}}
		p.text.say(toneWarn, sentence(s.ready.err.Error()))
	default:
		p = page{title: "Drills", board: &boardPane{puzzle: s.Board.UsualPuzzle()}}
		p.text.say(toneDim, "Looking for a drill.")
	}
	if s.trainer != nil {
		p.status = fmt.Sprintf("rating %d   streak %d", s.progress.Rating(), s.progress.Streak)
	}
	p.about.say(tonePlain,
		"Every winning answer counts. Only your first try is rated, and after a wrong one you can try again. Hints cost rating, and a hint or a miss ends the streak.",
		"Drills that you miss and mistakes from your saved games come back at growing intervals, turned or mirrored. Those are not rated.")
	return p
}

func (s *drillScreen) turnPage() page {
	var own layer
	if !s.task.done() {
		own.text.say(toneBold, s.turn.Question())
	}
	own.text.say(toneDim, s.provenance())
	if s.answered {
		own.text.gap()
		s.addAftermath(&own.text)
	}
	p := s.task.page(own)
	if s.answered && s.task.shown == 0 { // overlays show verdicts, so they wait for the first try
		p.board.overlays = &overlayOffer{game: s.task.attempt.Game()}
	}
	number := len(s.round)
	if !s.answered {
		number++
	}
	p.title = fmt.Sprintf("Drill %d of %d: %s", min(number, drillsPerRound), drillsPerRound, s.turn.Kind.Title())
	if s.turn.Source == drill.Daily {
		p.title = "Daily drill: " + s.turn.Kind.Title()
	}
	next := key{name: "n", label: "skip", help: "the next drill; skipping is free unless you took a hint", do: s.next}
	if s.answered {
		next.label = "next"
		p.keys = append([]key{next}, p.keys...)
	} else {
		p.keys = append(p.keys, next)
	}
	if !s.task.done() {
		p.keys = append(p.keys, key{name: "S", label: "answer", help: "give up and see the answer", do: s.giveUp})
	}
	p.keys = append(p.keys, s.dailyKey())
	return p
}

func (s *drillScreen) dailyKey() key {
	daily := key{name: "T", help: "today's drill, the same for everyone", do: s.daily}
	if !s.progress.DailyDone(time.Now()) && s.turn.Source != drill.Daily {
		daily.label = "daily"
	}
	return daily
}

// provenance says where the drill comes from, and gives nothing of it away.
func (s *drillScreen) provenance() string {
	switch turn := s.turn; {
	case turn.Origin != "":
		return fmt.Sprintf("From your %s, turned or mirrored.", turn.Origin)
	case turn.Source == drill.Returning:
		return "You missed this one before. It is back, turned or mirrored."
	case turn.Again:
		return fmt.Sprintf("Difficulty %d of 10. No new drill like this was found, so they start again.", turn.Difficulty())
	case turn.Kind == drill.Winnable && !s.answered: // the grade could tell yes from no
		return ""
	}
	return fmt.Sprintf("Difficulty %d of 10.", s.turn.Difficulty())
}

func (s *drillScreen) addAftermath(t *text) {
	if s.change != 0 {
		t.line(plain(fmt.Sprintf("Rating %d (%+d).", s.progress.Rating(), s.change)))
	}
	if v := s.task; v.response.Outcome == task.Open && v.canPlayOut() {
		t.offer(".", "play it out", v.stepOn)
	}
	if !s.task.done() {
		t.offer("n", "next drill", s.next)
		t.gap()
		return
	}
	var titles []string
	for _, theme := range s.turn.Themes[:min(2, len(s.turn.Themes))] {
		titles = append(titles, theme.Title())
	}
	if titles != nil {
		t.line(plain("Ideas here: " + strings.Join(titles, "; ") + "."))
	}
	t.gap()
	t.offer("n", "next drill", s.next)
}

func (s *drillScreen) summary() page {
	p := page{title: "Drills: the last ten"}
	solved := 0
	var rows text
	for i, r := range s.round {
		sign, note := styled(toneBad, "✗"), "missed"
		switch {
		case r.Clean():
			sign, note = styled(toneGood, "✓"), "solved"
			solved++
		case r.Solved:
			sign, note = styled(toneWarn, "~"), "solved with help"
		}
		rows.row(plain(fmt.Sprintf("%2d ", i+1)), sign, plain(fmt.Sprintf(" %-18s %2d pegs   %s", r.Kind.Title(), r.Puzzle.Pegs.Count(), note)))
	}
	p.text.heading(fmt.Sprintf("%d of %d solved with no help. Rating %d → %d. Best streak %d.", solved, len(s.round), s.roundRating, s.progress.Rating(), s.progress.BestStreak))
	p.text.gap()
	p.text = append(p.text, rows...)
	p.text.gap()
	p.keys = []key{{name: "n", label: "ten more", do: s.next}, {name: "Enter", help: "ten more", do: s.next}}
	if theme, ok := s.progress.WeakestTheme(); ok {
		tally := s.progress.Themes[theme]
		p.text.line(plain(fmt.Sprintf("Weakest theme so far: %s, %d of %d.", theme.Title(), tally.Solved, tally.Tried)))
		if l, ok := course.Builtin().ForTheme(string(theme)); ok {
			open := func() { s.app.openLesson(l.ID) }
			p.text.offer("L", lessonName(l), open)
			p.keys = append(p.keys, key{name: "L", label: "lesson", do: open})
		}
	}
	p.text.offer("n", "ten more", s.next)
	return p
}
