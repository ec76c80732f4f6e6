package course

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pegcoach/pegcoach/lessons"
)

// Progress is what a learner has done in every course. The zero value is nothing.
type Progress struct {
	Lessons map[string]Place `json:"lessons,omitempty"` // by ID, after its folder if it is a teacher's
	Last    string           `json:"last,omitempty"`    // the lesson that was last worked on
}

// A Place is how far a learner has come in one lesson. Steps count from 0.
type Place struct {
	Step int   `json:"step"` // where to resume
	Done []int `json:"done,omitempty"`
}

func (c *Course) key(l *lessons.Lesson) string { return filepath.Join(c.Folder, l.ID) }

// Place returns the learner's place in a lesson, within the steps that it has today.
func (p Progress) Place(c *Course, l *lessons.Lesson) Place {
	saved := p.Lessons[c.key(l)]
	place := Place{Step: max(0, min(saved.Step, len(l.Steps)-1))}
	for step := range l.Steps {
		if slices.Contains(saved.Done, step) {
			place.Done = append(place.Done, step)
		}
	}
	return place
}

func (p *Progress) put(c *Course, l *lessons.Lesson, place Place) {
	if p.Lessons == nil {
		p.Lessons = map[string]Place{}
	}
	p.Last = c.key(l)
	p.Lessons[p.Last] = place
}

// Visit notes that the learner has turned to a step.
func (p *Progress) Visit(c *Course, l *lessons.Lesson, step int) {
	p.put(c, l, Place{Step: step, Done: p.Place(c, l).Done})
}

// Complete notes that a step is done. The lesson then resumes at the next step
// that is not, or at its start.
func (p *Progress) Complete(c *Course, l *lessons.Lesson, step int) {
	place := Place{Done: p.Place(c, l).Done}
	if !slices.Contains(place.Done, step) {
		place.Done = append(place.Done, step)
	}
	for ahead := range l.Steps {
		if next := (step + ahead) % len(l.Steps); !slices.Contains(place.Done, next) {
			place.Step = next
			break
		}
	}
	p.put(c, l, place)
}

// Finished reports whether every step of a lesson is done.
func (p Progress) Finished(c *Course, l *lessons.Lesson) bool {
	return len(p.Place(c, l).Done) == len(l.Steps)
}

// CountFinished returns how many of a course's lessons are finished.
func (p Progress) CountFinished(c *Course) int {
	count := 0
	for _, l := range c.Lessons {
		if p.Finished(c, l) {
			count++
		}
	}
	return count
}

// Next returns the lesson to take now: the first unfinished one from the one
// last worked on. There is none once the course is finished.
func (p Progress) Next(c *Course) (*lessons.Lesson, bool) {
	last := max(0, slices.IndexFunc(c.Lessons, func(l *lessons.Lesson) bool { return c.key(l) == p.Last }))
	for ahead := range c.Lessons {
		if l := c.Lessons[(last+ahead)%len(c.Lessons)]; !p.Finished(c, l) {
			return l, true
		}
	}
	return nil, false
}

// Standing says in a few words how far a lesson has come. It is empty for one not begun.
func (p Progress) Standing(c *Course, l *lessons.Lesson) string {
	switch place := p.Place(c, l); {
	case p.Finished(c, l):
		return "done"
	case place.Step > 0 || len(place.Done) > 0:
		return fmt.Sprintf("step %d of %d", place.Step+1, len(l.Steps))
	}
	return ""
}
