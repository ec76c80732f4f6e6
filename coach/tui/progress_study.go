package tui

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// A study is a person's progress in lessons and drills.
type study struct {
	course                *course.Course
	lessons               course.Progress
	drills                drill.Progress
	lessonsErr, drillsErr error
}

func readStudy(saved *store.Store) study {
	s := study{course: course.Builtin()}
	s.lessons, s.lessonsErr = saved.CourseProgress()
	s.drills, s.drillsErr = saved.Drills()
	return s
}

// offerLesson adds a key that opens a lesson, and returns the lesson's name as a button.
func (s *progressScreen) offerLesson(p *page, name, help string, l *lessons.Lesson) span {
	open := func() { s.app.openLesson(l.ID) }
	if _, taken := p.key(name); !taken {
		p.keys = append(p.keys, key{name: name, label: fmt.Sprint("lesson ", l.Number), help: help, do: open})
	}
	return link(toneAccent, lessonName(l), open)
}

func (s *progressScreen) sayLessons(p *page) {
	study, lead := s.news.study, styled(toneBold, "Lessons  ")
	if study.lessonsErr != nil {
		p.text.item(lead, styled(toneBad, sentence(study.lessonsErr.Error())))
		return
	}
	words := []span{plain(fmt.Sprintf("%d of %d finished.", study.lessons.CountFinished(study.course), len(study.course.Lessons)))}
	if next, ok := study.lessons.Next(study.course); ok {
		words = append(words, plain(" Next: "), s.offerLesson(p, "l", "take the next lesson", next))
	}
	p.text.item(lead, words...)
}

func (s *progressScreen) sayDrills(p *page) {
	study, lead := s.news.study, styled(toneBold, "Drills   ")
	drills := study.drills
	switch {
	case study.drillsErr != nil:
		p.text.item(lead, styled(toneBad, sentence(study.drillsErr.Error())))
		return
	case len(drills.History) == 0:
		p.text.item(lead, plain("None rated yet."))
		return
	}
	p.text.item(lead, plain(fmt.Sprintf("Rating %d after %s. Best streak: %d.", drills.Rating(), notation.Amount(len(drills.History), "drill"), drills.BestStreak)))
	if theme, ok := drills.WeakestTheme(); ok {
		words := []span{plain(fmt.Sprintf("Weakest theme: %s, %d of %d solved.", theme.Title(), drills.Themes[theme].Solved, drills.Themes[theme].Tried))}
		if l, ok := study.course.ForTheme(string(theme)); ok {
			words = append(words, plain(" See "), s.offerLesson(p, "t", "take the lesson on your weakest theme", l))
		}
		p.text.item(plain("         "), words...)
	}
}

// chartRating charts the whole history, with evenly spaced points once it is long.
func (s *progressScreen) chartRating(t *text) {
	history := s.news.study.drills.History
	if len(history) < 2 {
		return
	}
	ratings := make([]int, min(len(history), chartWidth))
	for i := range ratings {
		ratings[i] = history[i*(len(history)-1)/(len(ratings)-1)].Rating
	}
	t.line(styled(toneBold, "Drill rating"), plain(" since "+history[0].Day.Local().Format("2 January 2006")))
	const round = 50
	t.chart(ratings, (slices.Min(ratings)-1)/round*round)
	t.gap()
}
