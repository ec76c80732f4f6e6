package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// ReadFolder reads every lesson at the top of a file system, in the order of
// the numbers that their names start with. Errors call the folder dir. The
// lessons that could be read are returned even if others could not.
func ReadFolder(files fs.FS, dir string) ([]*Lesson, error) {
	names, err := lessonNames(files)
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %w", dir, err)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no lessons; a lesson is a Markdown file such as 01-first-jump.md", dir)
	}
	var all []*Lesson
	var faults []error
	for i, name := range names {
		lesson, err := readFile(files, dir, name)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		lesson.Number = i + 1
		all = append(all, lesson)
		for _, link := range lesson.Links {
			if !slices.ContainsFunc(names, func(name string) bool { return lessonID(name) == link.ID }) {
				faults = append(faults, &Error{lesson.File, link.Line, fmt.Errorf("the link leads nowhere: this course has no %s.md", link.ID)})
			}
		}
	}
	return all, errors.Join(faults...)
}

func readFile(files fs.FS, dir, name string) (*Lesson, error) {
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Parse(filepath.Join(dir, name), f)
}

func lessonNames(files fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err)
	}
	var names []string
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && path.Ext(name) == ".md" && name != "readme.md" && name[0] != '.' {
			names = append(names, entry.Name())
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(leadingNumber(a), leadingNumber(b)) })
	return names, nil
}

func leadingNumber(name string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(name, strings.TrimLeft(name, "0123456789")))
	return n
}

func lessonID(file string) string {
	name := filepath.Base(file)
	return strings.TrimSuffix(name, filepath.Ext(name))
}
