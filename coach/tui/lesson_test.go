package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/lessons"
)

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

func TestAHoleKeepsItsColoursWhenItIsMarkedOrRefused(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: mark\nshow: bare colourings\nanswer: endings"))
	d.typeText("d1")
	d.want("submit d1", "●AA ●BB ●CC")
	d.typeText("c1s")
	d.want("Not c1.", "●AA ●BB ●CC")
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
