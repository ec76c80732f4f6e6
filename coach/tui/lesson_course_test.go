package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/lessons"
)

// hands are the ways in which a learner gives an answer.
type hands struct {
	jump   func(name string)
	hole   func(name string)
	key    func(name, label string)
	option func(number int)
	weight func(n int)
}

func keyboard(d *driver) hands {
	return hands{
		jump:   func(name string) { d.typeText(strings.ReplaceAll(name, "-", "")) },
		hole:   d.typeText,
		key:    func(name, _ string) { d.press(name) },
		option: func(number int) { d.press(strconv.Itoa(number)) },
		weight: func(n int) { d.typeText(strconv.Itoa(n)); d.press("Enter") },
	}
}

func mouse(d *driver) hands {
	return hands{
		jump:   func(name string) { d.clickHoles(strings.ReplaceAll(name, "-", " ")) },
		hole:   d.clickHoles,
		key:    func(name, label string) { d.click(name + " " + label) },
		option: func(number int) { d.click(fmt.Sprintf(" %d  %s", number, optionStart(d, number))) },
		weight: func(n int) {
			button := map[bool]string{false: "[+]", true: "[-]"}[n < 0]
			d.click("[+]")
			d.click("[-]")
			for range max(n, -n) {
				d.click(button)
			}
			d.click("[OK]")
		},
	}
}

func optionStart(d *driver, number int) (word string) {
	d.onLoop(func() { word = strings.Fields(d.app.top().screen.(*lessonScreen).step().Options[number-1].Text)[0] })
	return word
}

// doStep works out an answer to a step, and gives it as a learner would.
func doStep(t *testing.T, d *driver, h hands, step *lessons.Step) {
	t.Helper()
	b := step.Game.Puzzle.Board
	var c *coach.Coach
	d.onLoop(func() { c = d.app.coach(b) })
	wanted, err := course.Task(t.Context(), c, step)
	if err != nil {
		t.Fatal(err)
	}
	start := task.Start(wanted, c)
	answer, err := start.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	d.wantNo("n next")

	if option, _ := answer.Choice(); start.Choosing() {
		h.option(option + 1)
	}
	_, from := start.Replayed()
	_, to := answer.Replayed()
	for range to - from {
		h.key(".", "on")
	}
	for range from - to {
		h.key(",", "back")
	}
	for _, j := range answer.Line() {
		h.jump(answer.Name(j))
	}
	for hole := range answer.Marked().Holes() {
		if h.hole(b.HoleName(hole)); wanted.Kind == task.Weights {
			h.weight(answer.Weights()[hole])
		}
	}
	switch {
	case wanted.Kind == task.Try:
		h.jump(b.JumpName(wanted.Line[0]))
	case wanted.Kind == task.Order && len(answer.Line()) == 0:
		h.key("s", "no order")
	case wanted.Kind == task.Mark || wanted.Kind == task.Spot:
		h.key("s", "submit")
	}
	d.want("n next")
}

func TestEveryStepOfEveryLessonFitsTheScreenAndCanBeDoneByKeyboard(t *testing.T) {
	c := course.Builtin()
	for _, l := range c.Lessons {
		t.Run(l.ID, func(t *testing.T) {
			d := launch(t, Learn(c, l))
			for at, step := range l.Steps {
				d.want(fmt.Sprintf("step %d of %d", at+1, len(l.Steps)))
				d.wantNo("▼ more")
				doStep(t, d, keyboard(d), step)
				d.wantNo("▼ more")
				if at+1 < len(l.Steps) {
					d.press("n")
				}
			}
			d.press("q")
			d.want(fmt.Sprintf("1 of %d done", len(c.Lessons)))
		})
	}
}

func TestEveryKindOfStepCanBeDoneByMouse(t *testing.T) {
	c := course.Builtin()
	var tried []string
	for _, l := range c.Lessons {
		for at, step := range l.Steps {
			kind := fmt.Sprintf("%s, options %t", step.Do, step.Options != nil)
			if slices.Contains(tried, kind) {
				continue
			}
			tried = append(tried, kind)
			t.Run(kind, func(t *testing.T) {
				d := launch(t, Learn(c, l))
				for range at {
					d.click("n skip")
				}
				doStep(t, d, mouse(d), step)
			})
		}
	}
}

func TestAReplyToAWrongOptionLeavesEveryOptionOnTheScreen(t *testing.T) {
	c := course.Builtin()
	for _, l := range c.Lessons {
		d := launch(t, Learn(c, l))
		for _, step := range l.Steps {
			for i, option := range step.Options {
				if !option.Right {
					d.press(strconv.Itoa(i + 1))
					d.want("✗ "+option.Text, step.Options[len(step.Options)-1].Text)
					d.wantNo("▼ more")
				}
			}
			d.press("n")
		}
	}
}
