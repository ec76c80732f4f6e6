package store

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/coach/course"
)

func TestCourseProgressFromTwoCopiesMatchesTheStoredSample(t *testing.T) {
	dir, c := t.TempDir(), course.Builtin()
	for step := range 2 {
		must(t, Open(dir).ChangeCourseProgress(func(p *course.Progress) { p.Complete(c, c.Lessons[0], step) }))
	}
	got, err := Open(dir).CourseProgress()
	must(t, err)
	want, err := Open(filepath.Join("testdata", "format-1")).CourseProgress()
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
