package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/tui"
	"github.com/pegcoach/pegcoach/lessons"
)

func learnCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "learn [LESSON|DIR]",
		Short: "Take a lesson: the next one, a given one, or a teacher's own",
		Example: `  pegcoach learn                go on where you left off
  pegcoach learn 12             'pegcoach lessons' lists them
  pegcoach learn my-lessons     a folder of lessons, or one file in it`,
		Args:              atMost(1),
		ValidArgsFunction: completeLessons,
		RunE: func(cmd *cobra.Command, args []string) error {
			c, l, err := chooseLesson(args)
			if err != nil {
				return err
			}
			return tui.Run(cmd.Context(), store.Default(), tui.Learn(c, l))
		},
	}
}

// chooseLesson returns the course to run and, if one is named, the lesson. A path comes before a built-in name.
func chooseLesson(args []string) (*course.Course, *lessons.Lesson, error) {
	if len(args) == 0 {
		return course.Builtin(), nil, nil
	}
	name, c := args[0], course.Builtin()
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		c, err = course.Open(name)
		return c, nil, err
	} else if err == nil && filepath.Ext(name) == ".md" {
		if c, err = course.Open(filepath.Dir(name)); err != nil {
			return nil, nil, err
		}
		name = filepath.Base(name)
	}
	if l, ok := c.Find(name); ok {
		return c, l, nil
	}
	return nil, nil, fmt.Errorf("there is no lesson or folder %q; give a number from 1 to %d, as 'pegcoach lessons' lists them", args[0], len(c.Lessons))
}

func completeLessons(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, l := range course.Builtin().Lessons {
		names = append(names, cobra.CompletionWithDesc(l.ID, l.Title))
	}
	return names, cobra.ShellCompDirectiveDefault
}
