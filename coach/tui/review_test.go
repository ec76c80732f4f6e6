package tui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// twoMistakes loses the pyramid at its second jump, and gives a peg away at its fourth.
func twoMistakes(t *testing.T) *store.Game {
	p := enginetest.Puzzle(t, "english", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5", "d4")
	return unsaved(enginetest.Game(t, p, "d3-d1 c4-a4 a5-a3 d4-d6 e4-e2"))
}

// outwardMissed is lost by its only jump; c4-c2 alone would have won.
func outwardMissed(t *testing.T) *store.Game {
	return unsaved(enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4"), "b4-d4"))
}

func unsaved(g engine.Game) *store.Game { return &store.Game{Record: notation.Record{Game: g}} }

func TestReviewOpensOnASummaryThatDoesNotSpoilTheRetry(t *testing.T) {
	d := launch(t, Review(outwardMissed(t)))
	d.want("Jump 1, b4-d4, lost the game.")
	d.wantNo("c4-c2")
	d.press("]")
	d.want("before jump 1 of 1", "Of the 5 jumps here, 1 keeps the win.", "The peg on c1 can never leave.", "islands")
	d.wantNo("c4-c2")
	d.press("PgDn")
	d.want("Counts spent")
	d.press("PgUp")
	d.press("s")
	d.want("keeps the win: c4-c2.", "↑")
}

func TestLeapingVisitsEachMistakeAndThenTheSummary(t *testing.T) {
	d := launch(t, Review(twoMistakes(t)))
	for _, step := range [][2]string{
		{"]", "before jump 2 of"}, {"]", "before jump 4 of"}, {"]", "summary"}, {"[", "before jump 4 of"},
		{",", "before jump 3 of"}, {"[", "before jump 2 of"}, {".", "before jump 3 of"}, {"]", "before jump 4 of"},
		{"0", "before jump 1 of"}, {",", "before jump 1 of"}, {"End", "summary"}, {"U", "before jump 2 of"},
	} {
		d.press(step[0])
		if top := d.rows()[0]; !strings.Contains(top, step[1]) {
			t.Fatalf("after %s the top line is %q, want %q", step[0], top, step[1])
		}
	}
}

func TestTheGraphMarksMistakesAndCanBeClicked(t *testing.T) {
	d := launch(t, Review(twoMistakes(t)))
	d.want("best finish ▁▁▁▂▂▂▂▂▂▃▃▃")
	rows := d.rows()
	y := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "✗ mistake") })
	d.clickAt(image.Pt(cellsOf(rows[y][:strings.LastIndex(rows[y], "✗")]), y-1))
	d.want("before jump 4 of", "raised the best finish from 2 pegs to 3")
}

func TestAWrongRetryIsRefutedAndARightOneIsPlayedToTheWin(t *testing.T) {
	d := launch(t, Review(outwardMissed(t)))
	d.press("]")
	d.typeText("e2c2")
	d.want("✗ After e2-c2")
	d.press("End")
	d.want("open 0")
	d.click("try another jump")
	d.clickHoles("c4 c2")
	d.want("✓ Yes, c4-c2 keeps the win.")
	d.press(".", ".", ".", ".")
	d.want("One peg left, on d4.")
	d.press("q")
	d.want("Jump 1, b4-d4, lost the game.", "pegs 6")
}

func TestEveryJumpThatIsNoMistakeIsAcceptedInALostGame(t *testing.T) {
	g := twoMistakes(t)
	before := g.Record.Game.At(3)
	d := launch(t, Review(g))
	d.press("[")
	for _, j := range before.Legal() {
		d.typeText(before.Board.JumpName(j))
		_, fewest := enginetest.Plain(before.After(j))
		if keeps := fewest == 2; d.shows("✓ Yes") != keeps {
			t.Errorf("%s keeps the best finish: %v, but the screen says:\n%s", before.Board.JumpName(j), keeps, d.screen())
		}
		d.press("u")
	}
}

func TestHintsTheBestLineAndTheReasonAreOneKeyAway(t *testing.T) {
	d := launch(t, Review(outwardMissed(t)))
	d.press("]", "t", "t", "t", "t", "t")
	d.want("Hint: the jump", "c4-c2")
	d.press("S", "End")
	d.want("One peg left, on d4.")
	d.press("u", "w")
	d.want("Why: The proof")
	d.press("q")
	d.want("before jump 1 of 1")
}

func TestWhyAtALaterMistakePlaysOutItsCost(t *testing.T) {
	d := launch(t, Review(twoMistakes(t)))
	d.press("[", "w")
	d.want("After d4-d6 the best finish is 3 pegs.")
	d.press("End")
	d.want("pegs 3 ", "open 0")
}

func TestAMistakeLinksToItsLesson(t *testing.T) {
	want, _ := course.Progress{}.ForMistake(course.Builtin(), "doomed-peg")
	d := launch(t, Review(outwardMissed(t)))
	d.click(lessonName(want))
	d.want(want.Title, want.Steps[0].Title)
	d.wantNo("Review:")
}

func TestALateJudgementOfARetryIsDropped(t *testing.T) {
	d := launch(t, Review(outwardMissed(t)))
	d.press("]")
	d.hold()
	d.typeText("c4c2")
	d.want(stillThinking)
	d.press("u")
	d.release()
	d.wantNo("Yes")
}

func TestAGameCanBeSteppedThroughBeforeItIsJudged(t *testing.T) {
	d := setup{hold: true}.launch(t, Review(twoMistakes(t)))
	d.press("]", "w", "s", "0", ".")
	d.want("thinking… before jump 2", "best finish ???")
	d.wantNo("lost the game", "not judged")
	d.release()
	d.want("lost the game")
}

func TestPlayingOnLeavesTheReviewedGameAsItWas(t *testing.T) {
	library, g := store.Open(t.TempDir()), outwardMissed(t)
	d := setup{store: library}.launch(t, Review(g))
	d.press("K")
	d.want("Kept as game 1.")
	d.press("]", "P")
	d.typeText("c4c2")
	games, err := library.Library()
	if err != nil || len(games.Entries) != 2 {
		t.Fatalf("got %v and %v, want two games", games, err)
	}
	original, err := library.Load(1)
	if err != nil || !slices.Equal(original.Record.Game.Jumps, outwardMissed(t).Record.Game.Jumps) {
		t.Errorf("the original is now %+v (%v)", original, err)
	}
	if lostAt := games.Entries[1].LosingJump(); lostAt != "jump 1" {
		t.Errorf("the library says that it was lost at %q", lostAt)
	}
}

func TestReviewOfAGameWithoutALosingJump(t *testing.T) {
	row := enginetest.Puzzle(t, "english", "b4 c4 e4", "")
	hopeless := enginetest.Puzzle(t, "english", "b4 c4 g3", "d4")
	for want, g := range map[string]engine.Game{
		"No jump has been made.":             {Puzzle: row},
		"You won":                            enginetest.Game(t, row, "b4-d4 e4-c4"),
		"out of reach before the first jump": enginetest.Game(t, hopeless, "b4-d4"),
	} {
		d := launch(t, Review(unsaved(g)))
		d.press("]")
		d.want(want, "no mistake in this game")
	}
}
