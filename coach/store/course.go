package store

import "github.com/pegcoach/pegcoach/coach/course"

func (s *Store) course() document[course.Progress] {
	return dataDocument[course.Progress](s, "course.json", 1)
}

// CourseProgress returns what has been done in the lessons. With an error it returns no progress.
func (s *Store) CourseProgress() (course.Progress, error) { return s.course().read() }

// ChangeCourseProgress stores a change, and keeps what another copy has changed meanwhile.
func (s *Store) ChangeCourseProgress(change func(*course.Progress)) error {
	_, err := s.course().update(change)
	return err
}
