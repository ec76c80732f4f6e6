package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sourcegraph/conc"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A progressScreen shows how a person is getting on in games, lessons and drills.
type progressScreen struct {
	app              *App
	news             *progressNews // nil until it is read
	puzzle           int           // the one that is charted
	loading, judging job
}

type progressNews struct {
	library store.Library
	tally   store.Tally
	err     error
	study   study
}

func (a *App) openProgress() { a.push(&progressScreen{app: a}) }

func readProgress(saved *store.Store) (news progressNews) {
	var reading conc.WaitGroup
	reading.Go(func() { news.study = readStudy(saved) })
	news.library, news.err = saved.Library()
	news.tally = news.library.Tally()
	reading.Wait()
	return news
}

func (s *progressScreen) enter() {
	saved := s.app.store
	background(s.app, &s.loading, func(context.Context) progressNews { return readProgress(saved) }, func(news progressNews) {
		s.show(news)
		entries := news.library.Entries
		recent := slices.Clone(entries[:min(len(entries), store.RecentGames)])
		if slices.ContainsFunc(recent, store.Entry.NeedsReview) {
			background(s.app, &s.judging, func(ctx context.Context) progressNews {
				saved.CatchUp(ctx, recent)
				news.library.Entries = slices.Concat(recent, entries[len(recent):])
				news.tally = news.library.Tally()
				return news
			}, s.show)
		}
	})
}

func (s *progressScreen) show(news progressNews) {
	s.news, s.puzzle = &news, max(0, min(s.puzzle, len(news.tally.Puzzles)-1))
}

func (s *progressScreen) view() page {
	p := page{title: "Progress"}
	p.about.say(tonePlain, "A game counts once it is won or nothing can jump.",
		"A win is without help if the coach was Silent from start to end and you asked it nothing. An imported game may be anybody's, so it is counted apart.")
	if s.news == nil {
		return p
	}
	if s.judging.busy() {
		p.status = "going through your latest games…"
	}
	if s.news.err != nil {
		p.text.say(toneBad, sentence(s.news.err.Error()))
	}
	if n := len(s.news.tally.Puzzles); n > 1 {
		p.keys = append(p.keys,
			key{name: "n", label: "next chart", help: "chart the next puzzle", do: func() { s.puzzle = (s.puzzle + 1) % n }},
			key{name: "p", label: "previous", help: "chart the previous puzzle", do: func() { s.puzzle = (s.puzzle + n - 1) % n }})
	}
	s.sayGames(&p.text)
	s.sayLessons(&p)
	s.sayDrills(&p)
	p.text.gap()
	s.chartGames(&p.text)
	s.sayMistakes(&p)
	s.chartRating(&p.text)
	s.sayPuzzles(&p.text)
	return p
}

func (s *progressScreen) sayGames(t *text) {
	tally := s.news.tally
	words := []span{plain("Play a game to its end, and your results will show here.")}
	if tally.Played > 0 {
		words[0] = plain(fmt.Sprintf("%d finished: %d won without help, %d won with help.", tally.Played, tally.Wins[store.Unaided], tally.Wins[store.Helped]))
	}
	if bad := len(s.news.library.Unreadable); bad > 0 {
		words = append(words, styled(toneWarn, " Not counted: "+notation.Amount(bad, "saved game")+" that cannot be read."))
	}
	t.item(styled(toneBold, "Games    "), words...)
}

func (s *progressScreen) chartGames(t *text) {
	if len(s.news.tally.Puzzles) == 0 {
		return
	}
	charted := s.news.tally.Puzzles[s.puzzle]
	if len(charted.PegsLeft) == 0 {
		t.say(toneDim, "There is nothing to chart for "+charted.Puzzle.Label+": its games were all imported.")
		return
	}
	t.line(styled(toneBold, "Pegs left"), plain(fmt.Sprintf(" in your last %s of %s", several(min(len(charted.PegsLeft), chartWidth), "game"), charted.Puzzle.Label)))
	t.chart(charted.PegsLeft, 0)
	t.gap()
}

func (s *progressScreen) sayMistakes(p *page) {
	const most, longestBar = 4, 10
	t, tally := &p.text, s.news.tally
	if len(tally.Mistakes) == 0 {
		return
	}
	t.line(styled(toneBold, "Mistakes"), plain(" in your last "+several(tally.Reviewed, "reviewed game")))
	for _, m := range tally.Mistakes[:min(most, len(tally.Mistakes))] {
		bar := strings.Repeat("█", max(1, m.Games*longestBar/tally.Reviewed))
		words := []span{plain(coach.KindName(m.Kind))}
		if l, ok := s.news.study.lessons.ForMistake(s.news.study.course, m.Kind); ok {
			offer := s.offerLesson(p, "m", "take the lesson on your most frequent mistake", l)
			words = append(words, plain(": "), link(toneAccent, fmt.Sprint("lesson ", l.Number), offer.do))
		}
		t.item(styled(toneWarn, fmt.Sprintf("%5d %-*s ", m.Games, longestBar, bar)), words...)
	}
	t.gap()
}

func (s *progressScreen) sayPuzzles(t *text) {
	const most, columns = 200, "%-26s %5v  %-14s  %s"
	puzzles := s.news.tally.Puzzles
	if len(puzzles) == 0 {
		return
	}
	t.row(styled(toneBold, fmt.Sprintf(columns, "Puzzle", "Games", "Best", "Wins")))
	for i, p := range puzzles[:min(most, len(puzzles))] {
		var wins []string
		for aid, how := range []string{store.Unaided: "without help", store.Helped: "with help", store.Imported: "imported"} {
			if p.Wins[aid] > 0 {
				wins = append(wins, fmt.Sprintf("%d %s", p.Wins[aid], how))
			}
		}
		best := p.Best.Outcome()
		if p.Best.Aid == store.Imported {
			best = "(" + best + ")"
		}
		row := fmt.Sprintf(columns, shortened(p.Puzzle.Label, 26), p.Games, best, "")
		t.item(link(tonePlain, row, func() { s.puzzle = i }), styled(toneGood, strings.Join(wins, ", ")))
	}
	if len(puzzles) > most {
		t.say(toneDim, fmt.Sprintf("… and %d more that you played longer ago.", len(puzzles)-most))
	}
}
