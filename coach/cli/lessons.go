package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
)

func lessonsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "lessons",
		Short:   "List the lessons, or check a course",
		Example: "  pegcoach lessons\n  pegcoach lessons check",
		Args:    noUnknownCommand,
		RunE: func(cmd *cobra.Command, _ []string) error {
			progress, err := store.Default().CourseProgress()
			if err != nil {
				warn(err)
			}
			return listLessons(cmd.OutOrStdout(), course.Builtin(), progress)
		},
	}
	cmd.AddCommand(checkCommand())
	return cmd
}

func listLessons(w io.Writer, c *course.Course, progress course.Progress) error {
	var text strings.Builder
	part := ""
	for _, l := range c.Lessons {
		if l.Part != part {
			part = l.Part
			fmt.Fprintln(&text, part)
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%4d  %-34s%s", l.Number, l.Title, progress.Standing(c, l)), " "))
	}
	fmt.Fprintf(&text, "\n%d of %d done.", progress.CountFinished(c), len(c.Lessons))
	if next, ok := progress.Next(c); ok {
		fmt.Fprintf(&text, " 'pegcoach learn' opens lesson %d, and 'pegcoach learn N' any other.", next.Number)
	}
	_, err := fmt.Fprintln(w, text.String())
	return err
}

func checkCommand() *cobra.Command {
	var budget time.Duration
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Prove a folder of lessons, or the built-in course",
		Long: "Prove a folder of lessons, or the built-in course: every task can be done, every\n" +
			"line is legal, every claim is true, every trap fails and every link leads somewhere.",
		Example:           "  pegcoach lessons check my-lessons",
		Args:              atMost(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			if budget <= 0 {
				return usagef("--budget has to be more than zero, as in 30s")
			}
			var c *course.Course
			var unread error
			if len(args) == 0 {
				c = course.Builtin()
			} else {
				c, unread = course.Open(args[0])
			}
			proof, unproved := c.Check(cmd.Context(), budget)
			if err := errors.Join(unread, unproved); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "All proved. Lessons: %d, steps: %d, claims: %d, traps: %d.\n",
				proof.Lessons, proof.Steps, proof.Claims, proof.Traps)
			return err
		},
	}
	cmd.Flags().DurationVar(&budget, "budget", time.Minute, "the most time to spend on one task or claim")
	return cmd
}
