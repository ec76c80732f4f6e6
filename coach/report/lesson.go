package report

import (
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/lessons"
)

// NextLesson returns the lesson on the first of these mistakes that the course covers, or nil.
func NextLesson(mistakes ...coach.Critique) *lessons.Lesson {
	for _, cr := range mistakes {
		if l, covered := course.Builtin().ForMistake(cr.Kind()...); covered {
			return l
		}
	}
	return nil
}

func lessonAdvice(l *lessons.Lesson) string {
	return fmt.Sprintf("Next lesson: %s (pegcoach learn %d).", l.Title, l.Number)
}
