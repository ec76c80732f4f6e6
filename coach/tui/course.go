package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/lessons"
)

// A courseScreen is the course map: every lesson, with what is done. Nothing is locked.
type courseScreen struct {
	app      *App
	course   *course.Course
	menu     menu
	rows     []*lessons.Lesson // beside each item of the menu; nil for a heading
	finished int
}

// openCourse opens the map of the built-in course.
func (a *App) openCourse() { a.push(&courseScreen{app: a, course: course.Builtin()}) }

// courseNote says in a few words how far the built-in course has come. The map reports a file that cannot be read.
func courseNote(saved *store.Store) string {
	progress, _ := saved.CourseProgress()
	if progress.Last == "" {
		return "new? start here"
	}
	c := course.Builtin()
	return fmt.Sprintf("%d of %d done", progress.CountFinished(c), len(c.Lessons))
}

func (s *courseScreen) enter() {
	a, c := s.app, s.course
	progress := a.courseProgress()
	next, _ := progress.Next(c)
	s.menu.items, s.rows, s.finished = nil, nil, progress.CountFinished(c)
	part := ""
	for _, l := range c.Lessons {
		if l.Part != part {
			part = l.Part
			s.menu.items, s.rows = append(s.menu.items, menuItem{label: part}), append(s.rows, nil)
		}
		sign, t := "·", tonePlain
		if progress.Finished(c, l) {
			sign, t = "✓", toneGood
		}
		if l == next {
			s.menu.selected = len(s.rows)
		}
		s.rows = append(s.rows, l)
		s.menu.items = append(s.menu.items, menuItem{
			label: fmt.Sprintf("%s %2d  %s", sign, l.Number, l.Title), note: progress.Standing(c, l), tone: t,
			do: func() { a.push(a.newLessonScreen(c, l)) },
		})
	}
	s.menu.settle(1)
}

func (s *courseScreen) view() page {
	p := page{title: "Lessons", status: fmt.Sprintf("%d of %d done", s.finished, len(s.course.Lessons)), menu: &s.menu}
	p.keys = []key{{name: "Enter", label: "open", help: "open the lesson, at the step where you left it", do: s.menu.choose}}
	p.about.say(tonePlain, "A lesson takes about five minutes. They build on each other, but you can take them in any order.")
	p.strip = func(width int) text {
		summary := paragraph{spans: []span{plain(s.rows[s.menu.selected].Summary.Plain())}}.rows(width)
		t := make(text, 2) // always two rows, so that the list keeps still
		for i := range t {
			if t[i] = (paragraph{spans: []span{plain(" ")}, nowrap: true}); i < len(summary) {
				t[i].spans = summary[i]
			}
		}
		return t
	}
	return p
}
