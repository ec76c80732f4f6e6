// Package course runs a folder of lessons: it turns their steps into tasks,
// proves what they say, tracks progress, and finds the lesson for a mistake or
// a drill theme. It knows nothing of terminals or of where progress is kept.
package course

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/lessons"
)

// A Course is lessons in their order. It is read-only.
type Course struct {
	Folder  string // absolute; empty for the built-in course
	Lessons []*lessons.Lesson
}

// Builtin returns the course that ships with the app. The first call reads it.
var Builtin = sync.OnceValue(func() *Course {
	c, err := readBuiltin()
	if err != nil {
		panic(fmt.Sprintf("embedded lessons: %v", err))
	}
	return c
})

func readBuiltin() (*Course, error) {
	files, err := fs.Sub(content.Lessons, "lessons")
	if err != nil {
		return nil, err
	}
	all, err := lessons.ReadFolder(files, filepath.Join("content", "lessons"))
	return &Course{Lessons: all}, err
}

// Open reads a teacher's folder. With an error, the course holds the lessons that could be read.
func Open(folder string) (*Course, error) {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return &Course{}, fmt.Errorf("%s is a file; name the folder that holds the lessons, %s", folder, filepath.Dir(folder))
	}
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return &Course{}, err
	}
	all, err := lessons.ReadFolder(os.DirFS(folder), folder)
	return &Course{Folder: absolute, Lessons: all}, err
}

// Find returns the lesson with this number or ID. The ID's number may be left out.
func (c *Course) Find(name string) (*lessons.Lesson, bool) {
	name = strings.TrimSuffix(name, ".md")
	number, _ := strconv.Atoi(name)
	if l, ok := c.first(func(l *lessons.Lesson) bool { return l.ID == name }); ok {
		return l, true
	}
	return c.first(func(l *lessons.Lesson) bool {
		return l.Number == number || strings.EqualFold(name, strings.TrimLeft(l.ID, "0123456789-")) || strings.EqualFold(name, l.Title)
	})
}

func (c *Course) first(matches func(*lessons.Lesson) bool) (*lessons.Lesson, bool) {
	if i := slices.IndexFunc(c.Lessons, matches); i >= 0 {
		return c.Lessons[i], true
	}
	return nil, false
}

// After returns the lesson that follows l.
func (c *Course) After(l *lessons.Lesson) (*lessons.Lesson, bool) {
	return c.first(func(other *lessons.Lesson) bool { return other.Number > l.Number })
}

// ForTheme returns the nearest lesson about a drill theme.
func (c *Course) ForTheme(theme string) (*lessons.Lesson, bool) {
	return c.about(theme, func(l *lessons.Lesson) []string { return l.Themes })
}

// about prefers the first lesson whose main topic it is to one that only touches on it.
func (c *Course) about(topic string, topics func(*lessons.Lesson) []string) (*lessons.Lesson, bool) {
	if l, ok := c.first(func(l *lessons.Lesson) bool { return slices.Index(topics(l), topic) == 0 }); ok {
		return l, true
	}
	return c.first(func(l *lessons.Lesson) bool { return slices.Contains(topics(l), topic) })
}
