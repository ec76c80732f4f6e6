package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine/enginetest"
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
	case wanted.Kind == task.Order && answer.Submitted():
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

// teach opens the first lesson of a course of one's own. Each is given without its front matter.
func teach(t *testing.T, s setup, bodies ...string) *driver {
	t.Helper()
	dir := t.TempDir()
	for i, body := range bodies {
		file := fmt.Sprintf("---\ntitle: Lesson %d\n---\n%s", i+1, strings.ReplaceAll(body, "'''", "```"))
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d.md", i+1)), []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := course.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return s.launch(t, Learn(c, nil))
}

func stepOf(prose, block string) string {
	return "## Step\n" + prose + "\n'''task\n" + block + "\n'''\nWell done.\n"
}

const fourPegs = "pegs: b4 c2 c4 c5\ngoal: d4\n"

func TestALessonResumesAtTheVeryStep(t *testing.T) {
	saved, c := store.Open(t.TempDir()), course.Builtin()
	d := setup{store: saved}.launch(t, Learn(c, nil))
	doStep(t, d, keyboard(d), c.Lessons[0].Steps[0])
	d.press("n", "n")

	d = setup{store: saved}.launch(t, Learn(c, nil))
	d.want(c.Lessons[0].Steps[2].Title, "✓ · ·")
	d.press("q")
	d.want("step 3 of")
}

func TestALosingJumpIsRefutedOnTheBoardAndCanBeTakenBack(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\n"+fourPegs))
	d.typeText("c4c6")
	d.want("After c4-c6 nothing can jump, with 3 pegs left", "take it back")
	d.press("w")
	d.want("Why")
	d.press("q", "u")
	d.typeText("c5c3c3c1")
	d.want("After c3-c1")
	d.press("U")
	d.typeText("c2c4b4d4")
	d.want("Solved", "Well done.", "Lesson done.")
}

func TestARefutationIsPlayedOutWithoutChangingTheAttempt(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\nafter: d2-d4 d5-d3 b4-d4"))
	d.typeText("d3d5")
	d.press(".")
	d.want("How it goes on", "pegs 27")
	d.press("u")
	d.want("pegs 29")
}

func TestAnEnterAfterATypedJumpDoesNotTurnThePage(t *testing.T) {
	step := stepOf("", "do: reach\npegs: d2 d3")
	d := teach(t, setup{}, step+step)
	d.typeText("d2d4")
	d.press("Enter")
	d.want("Well done.")
	d.press("Enter")
	d.want("step 2 of 2")
}

func TestASilentStepOpensItsHintsAfterOneTry(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\nhelp: silent\nhint: Mind c2.\n"+fourPegs))
	d.press("t")
	d.wantNo("Mind c2.")
	d.typeText("b4d4")
	d.press("u", "t")
	d.want("Mind c2.")
}

func TestASilentStepOpensItsHintsAfterAnUndo(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\nhelp: silent\nhint: Mind the map."))
	d.typeText("d2d4")
	d.press("u", "t")
	d.want("Mind the map.")
}

func TestAPassedExamIsSavedAsAnUnaidedWinAndNothingElseIs(t *testing.T) {
	saved := store.Open(t.TempDir())
	d := teach(t, setup{store: saved}, stepOf("", "do: reach\nhelp: silent\n"+fourPegs)+stepOf("", "do: reach\nhelp: exam"))
	d.typeText("c5c3c2c4b4d4")
	d.press("n")
	d.typeText("d2d4d5d3b4d4e4c4g4e4d7d5")
	d.want("nothing can jump, with 26 pegs left")
	d.press("R")
	d.typeText(strings.NewReplacer("-", "", " ", "").Replace(enginetest.BlockSolution))
	d.want("Saved as game 1, an unaided win.")
	d.press("v")
	d.want("Review")
	d.wantNo("keep this game")
	d.press("q")

	library, err := saved.Library()
	if err != nil {
		t.Fatal(err)
	}
	if tally := library.Tally(); len(library.Entries) != 1 || tally.Wins[store.Unaided] != 1 {
		t.Errorf("the library holds %+v", library.Entries)
	}
}

func TestAFinishedLessonGameCanBeReviewed(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\nhelp: silent\n"+fourPegs))
	d.typeText("c5c3")
	d.wantNo("v review")
	d.typeText("c3c1b4d4")
	d.press("v")
	d.want("Review", "Jump 2, c3-c1")
	d.press("q")
	d.want("step 1 of 1")
}

func TestAMistakeIsNamedBeforeItIsRepaired(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: repair\nafter: b4-d4\n"+fourPegs+"- [ ] Luck\nreply: Hardly.\n- [x] Haste\nreply: Just so."))
	d.press(",", "1")
	d.want("Name the mistake", "Hardly.")
	d.press("2")
	d.want("Just so.", "play a better one", "jump 1 of 1")
	d.wantNo("n next")
	d.press(",")
	d.typeText("c5c3")
	d.want("n next")
}

func TestAMarkedHoleKeepsItsColour(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: mark\nshow: bare colourings\nanswer: endings"))
	d.typeText("d1")
	d.want("submit d1", "●AA ●BB ●CC")
}

func TestAnExamHasNoHintsVerdictsOrUndo(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\nhelp: exam"))
	d.typeText("d2d4d5d3b4d4d3d5")
	d.wantNo("✗", "overlays")
	d.press("t")
	d.want("An exam has no hints")
	d.press("u")
	d.want("An exam has no undo", "pegs 28")
}

func TestTheBoardKeepsStillUntilAPlanIsWhole(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: plan\n"+fourPegs))
	d.typeText("c5c3c2c4")
	d.want("pegs 4", "Your plan: c5-c3 c2-c4")
	d.typeText("b4d4")
	d.want("pegs 1", "Solved")
}

func TestALateResponseIsDroppedAfterUndo(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\n"+fourPegs))
	d.hold()
	d.typeText("c4c6")
	d.press("u")
	d.release()
	d.wantNo("✗")
}

func TestABareOverlayKeepsItsAnswerUntilTheStepIsDone(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: mark\nshow: bare colouring 1\nanswer: d4"))
	d.wantNo("odd")
	d.typeText("d4s")
	d.want("odd")
}

func TestMarkdownIsSetForTheTerminalAndItsLinksCanBeFollowed(t *testing.T) {
	first := stepOf("### Small\n\n*Mind* \\[d4\\] &amp; `[red]`\n\n- one\n  1. two\n\n> quoted\n\n|A|B|\n|-|-|\n|longer|cell|\n\n    code  line\n\n[Onward](2.md)\n", "do: reach")
	d := teach(t, setup{height: 30, width: 90}, first, stepOf("", "do: reach"))
	for _, row := range []string{"Small", "Mind [d4] & [red]", "• one", "  1. two", "│ quoted", "A       B", "longer  cell", "code  line"} {
		if !strings.Contains(d.screen(), row) {
			t.Errorf("no row has %q:\n%s", row, d.screen())
		}
	}
	d.click("Onward")
	d.want("2. Lesson 2")
	d.press("q", "l")
	d.want("2. Lesson 2")
}

func TestHolesAndJumpsInTheTextAreMarked(t *testing.T) {
	l, err := lessons.Parse("1.md", strings.NewReader("---\ntitle: T\n---\n## S\nPlay d2-d4, mind c1 and not a1 or abc1.\n```task\ndo: reach\n```"))
	if err != nil {
		t.Fatal(err)
	}
	p := l.Steps[0].Game.Puzzle
	words := typeset(l.Steps[0].Before, p.Board, nil)
	if got := p.Board.HoleNames(words.holes); !slices.Equal(got, []string{"c1", "d2", "d4"}) {
		t.Errorf("marked holes: %v", got)
	}
	if arrows := words.marks(p.Pegs).jumps; len(arrows) != 1 || p.Board.JumpName(arrows[0].Jump) != "d2-d4" {
		t.Errorf("arrows: %v", arrows)
	}
}
