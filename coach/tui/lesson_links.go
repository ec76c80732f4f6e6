package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/coach/course"
)

// openLesson opens a lesson of the built-in course.
func (a *App) openLesson(id string) { a.followLink(course.Builtin(), id) }

func (a *App) followLink(c *course.Course, id string) {
	if l, ok := c.Find(id); ok {
		a.push(a.newLessonScreen(c, l))
	}
}

func (s *lessonScreen) listLinks(ids []string) {
	a := s.app
	if len(ids) == 1 {
		a.followLink(s.course, ids[0])
		return
	}
	list := &menu{}
	for _, id := range ids {
		if l, ok := s.course.Find(id); ok {
			list.items = append(list.items, menuItem{label: fmt.Sprintf("%d. %s", l.Number, l.Title), do: a.closing(func() { a.followLink(s.course, id) })})
		}
	}
	a.top().panel = func(under page) page {
		p := under.frozen()
		p.text, p.menu = nil, list
		p.text.heading("Go to a lesson")
		p.keys = []key{{name: "Enter", label: "choose", do: list.choose}, {name: "q", label: "close", do: a.closing(nil)}}
		return p
	}
}
