package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// A lessonScreen takes a learner through the steps of one lesson.
type lessonScreen struct {
	app    *App
	course *course.Course
	lesson *lessons.Lesson
	at     int
	done   []int // the steps done, now or earlier

	task          *taskView
	won           *store.Game // the step's exam, once it is passed and in the library
	before, after prose
	overlays      stepOverlays
}

// Learn opens the app at a lesson, with the course map behind it. Without a
// lesson it opens the one to take next or, if all are done, the map.
func Learn(c *course.Course, l *lessons.Lesson) Start {
	return func(a *App) {
		a.push(&courseScreen{app: a, course: c})
		if l == nil {
			l, _ = a.courseProgress().Next(c)
		}
		if l != nil {
			a.push(a.newLessonScreen(c, l))
		}
	}
}

func (a *App) courseProgress() course.Progress {
	progress, err := a.store.CourseProgress()
	a.complain(err)
	return progress
}

func (a *App) newLessonScreen(c *course.Course, l *lessons.Lesson) *lessonScreen {
	place := a.courseProgress().Place(c, l)
	s := &lessonScreen{app: a, course: c, lesson: l, done: place.Done}
	s.open(place.Step)
	return s
}

func (s *lessonScreen) step() *lessons.Step { return s.lesson.Steps[s.at] }

func (s *lessonScreen) open(at int) {
	s.at, s.won = at, nil
	step := s.step()
	b := step.Game.Puzzle.Board
	follow := func(id string) { s.app.followLink(s.course, id) }
	s.before, s.after = typeset(step.Before, b, follow), typeset(step.After, b, follow)
	s.overlays = stepOverlays{step: step}
	outline := course.Outline(step)
	outline.BeforeBlocks = s.course.BeforeBlocks(s.lesson)
	s.task = s.app.newTaskView(outline)
	if c := s.app.coach(b); step.Answer.Terms != nil {
		s.task.complete = func(ctx context.Context) (task.Task, error) { return course.Task(ctx, c, step) }
	}
	s.task.onResponse = func(r task.Response) {
		if r.Outcome == task.Right {
			s.complete()
			s.keepExam()
		}
	}
}

func (s *lessonScreen) enter() {
	s.overlays.forget()
	s.task.enter()
}

func (s *lessonScreen) complete() {
	if !slices.Contains(s.done, s.at) {
		s.done = append(s.done, s.at)
	}
	s.app.complain(s.app.store.ChangeCourseProgress(func(p *course.Progress) { p.Complete(s.course, s.lesson, s.at) }))
}

// keepExam saves a whole game that was won under exam rules, as an unaided win.
func (s *lessonScreen) keepExam() {
	if t := s.task.attempt.Task; t.Help != task.Exam || t.Kind != task.Reach || len(t.Game.Jumps) > 0 {
		return
	}
	game := &store.Game{Record: notation.Record{Game: s.task.attempt.Game(), Title: s.lesson.Title, Help: coach.Silent.String()}}
	s.won = nil
	if err := s.app.store.Save(game); err != nil {
		s.app.complain(err)
		return
	}
	s.won = game
}

func (s *lessonScreen) review() {
	if s.task.done() && s.won != nil {
		s.app.openReview(s.won)
		return
	}
	s.app.openReview(&store.Game{Record: notation.Record{Game: s.task.attempt.Game(), Title: s.lesson.Title}})
}

func (s *lessonScreen) turnTo(at int) {
	s.open(at)
	s.app.complain(s.app.store.ChangeCourseProgress(func(p *course.Progress) { p.Visit(s.course, s.lesson, at) }))
	s.app.replace(s) // a new frame, so that no cursor, scrolling or overlay is carried over
}

func (s *lessonScreen) previous() {
	if s.at == 0 {
		s.app.notify(toneWarn, "This is the first step.")
		return
	}
	s.turnTo(s.at - 1)
}

// onward says where n leads, and goes there.
func (s *lessonScreen) onward() (where string, do func()) {
	if s.at+1 < len(s.lesson.Steps) {
		return "next step", func() { s.turnTo(s.at + 1) }
	}
	if l, ok := s.course.After(s.lesson); ok {
		return "next lesson: " + l.Title, func() { s.app.replace(s.app.newLessonScreen(s.course, l)) }
	}
	return "close the lesson", s.app.back
}

func (s *lessonScreen) view() page {
	step, done, g := s.step(), s.task.done(), s.task.attempt.Game()
	where, next := s.onward()
	words := s.before
	var own layer
	if done {
		words = s.after
	} else {
		own.text.line(styled(toneAccent|toneBold, step.Title))
	}
	own.text = append(own.text, words.text...)
	if _, replayed := s.task.attempt.Replayed(); done || len(s.task.attempt.Line()) == 0 && (step.Do != string(task.Watch) || replayed == 0) {
		own.marks = words.marks(g.Now().Pegs)
	}
	if step.Shape != 0 && step.Do != string(task.Clear) && step.Do != string(task.Empty) {
		own.marks.outline(step.Shape, toneAccent)
	}
	overlay := s.overlays.layer(s.app, g, done)
	own.marks = own.marks.under(overlay.marks)

	p := s.task.page(own)
	if s.task.shown == 0 && len(overlay.text) > 0 {
		p.text.gap()
		p.text = append(p.text, overlay.text...)
		p.text.gap()
	}
	if s.task.shown == 0 && done {
		s.offerOnward(&p.text, where, next)
	}
	p.title, p.status = fmt.Sprintf("%d. %s", s.lesson.Number, s.lesson.Title), s.status()
	p.keys = s.keys(p.keys, words.links, next)
	if len(step.Show) == 0 && s.task.shown == 0 && step.Do != string(task.Credit) && (done || step.Help == string(task.Guided)) {
		p.board.overlays = &overlayOffer{game: g}
	}
	p.about.say(tonePlain, "Each step asks for one thing on the board. Every right answer counts, and a wrong one costs nothing. "+
		"Nothing is locked: n skips a step, and the lesson opens where you left it. Holes that the text names are underlined on the board.")
	return p
}

func (s *lessonScreen) offerOnward(t *text, where string, next func()) {
	t.gap()
	if s.won != nil {
		t.say(toneGood, fmt.Sprintf("Saved as game %d, an unaided win.", s.won.ID))
	}
	if s.at+1 == len(s.lesson.Steps) {
		for at := range s.lesson.Steps {
			if !slices.Contains(s.done, at) {
				t.line(styled(toneDim, fmt.Sprintf("Step %d is still to do; p goes back.", at+1)))
				break
			}
		}
		if len(s.done) == len(s.lesson.Steps) {
			t.line(styled(toneGood|toneBold, "Lesson done."))
		}
	}
	t.offer("n", where, next)
}

func (s *lessonScreen) status() string {
	var dots strings.Builder
	for at := range s.lesson.Steps {
		if slices.Contains(s.done, at) {
			dots.WriteString(" ✓")
		} else {
			dots.WriteString(" ·")
		}
	}
	// The dots come last, so that a narrow window cuts them and not the words.
	return fmt.Sprintf("%s   step %d of %d %s", strings.TrimSuffix(sentence(s.step().Help), "."), s.at+1, len(s.lesson.Steps), dots.String())
}

func (s *lessonScreen) keys(ofTask []key, links []string, next func()) []key {
	onward := key{name: "n", label: "skip", help: "go on to the next step", do: next}
	var keys []key
	if s.task.done() {
		onward.label = "next"
		keys = append(keys, onward, key{name: "Enter", help: onward.help, do: func() {
			// The Enter that ends a typed jump must not turn the page unread.
			if entry := &s.app.top().entry; entry.justTyped {
				entry.justTyped = false
			} else {
				next()
			}
		}})
	}
	keys = append(keys, ofTask...)
	if !s.task.done() {
		keys = append(keys, onward)
	}
	if g := s.task.attempt.Game(); s.step().Do == string(task.Reach) && len(g.Jumps) > 0 && coach.Over(g.Now()) {
		keys = append(keys, key{name: "v", label: "review", help: "review this game", do: s.review})
	}
	if len(s.step().Show) > 0 {
		keys = append(keys, key{name: "o", label: "overlay", help: "the step's next overlay, or none", do: s.overlays.next})
	}
	keys = append(keys, key{name: "p", label: "previous", help: "go back a step", do: s.previous})
	if len(links) > 0 {
		keys = append(keys, key{name: "l", label: "link", help: "follow a link in the text", do: func() { s.listLinks(links) }})
	}
	return keys
}
