package report_test

import (
	"encoding/xml"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func write(t *testing.T, name string, g engine.Game) (text, page string) {
	t.Helper()
	c := coach.New(g.Puzzle.Board)
	review := c.ExplainedReview(t.Context(), g)
	r := report.NewReview(name, review, c.Summary(review), c.Why(t.Context(), g.Puzzle), course.Progress{})
	var asText, asPage strings.Builder
	if err := r.Text(&asText); err != nil {
		t.Fatal(err)
	}
	if err := r.HTML(&asPage); err != nil {
		t.Fatal(err)
	}
	return asText.String(), asPage.String()
}

func outwardOnly(t *testing.T, jumps string) engine.Game {
	return enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4"), jumps)
}

func TestAMistakeIsDrawnWithTheJumpThatWasBetter(t *testing.T) {
	text, page := write(t, "", outwardOnly(t, "b4-d4"))
	for _, want := range []string{"Jump 1, b4-d4, lost the game\n", "4 . X B * . . .\n", "1 keeps the win: c4-c2.", "Next lesson: "} {
		if !strings.Contains(text, want) {
			t.Errorf("the text lacks %q:\n%s", want, text)
		}
	}
	for _, want := range []string{`class="arrow played"`, `class="arrow better"`, `id="mistake-1"`} {
		if n := strings.Count(page, want); n != 1 {
			t.Errorf("the page has %s %d times, want once", want, n)
		}
	}
}

func TestAPersonsTextStaysText(t *testing.T) {
	text, page := write(t, "<script>alert(1)</script>\x1b[2J\a", outwardOnly(t, "c4-c2"))
	if strings.ContainsAny(text, "\x1b\a") {
		t.Errorf("a control character reaches the terminal: %q", text)
	}
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;alert(1)") {
		t.Error("the page does not show the title as it was typed")
	}
}

func TestThePageNeedsNoOtherFile(t *testing.T) {
	_, page := write(t, "", outwardOnly(t, "b4-d4"))
	for _, reference := range []string{"src=", "url(", "<link", "@import", "http", "ZgotmplZ"} {
		if strings.Contains(page, reference) {
			t.Errorf("the page holds %q", reference)
		}
	}
}

func TestAGameThatCanStillEndWithOnePegIsNotCalledLost(t *testing.T) {
	text, _ := write(t, "", enginetest.Game(t, enginetest.Puzzle(t, "english", "d2 d3", "d4"), "d3-d1"))
	if strings.Contains(text, "lost the game") || strings.Contains(text, "  lost") || !strings.Contains(text, "d4 out of reach") {
		t.Errorf("want only d4 to be out of reach:\n%s", text)
	}
}

func TestEveryBoardIsDrawnWithAllItsHoles(t *testing.T) {
	for _, name := range notation.BoardNames() {
		p := enginetest.Board(t, name).UsualPuzzle()
		svg, err := report.Diagram{Puzzle: p, Arrows: p.Board.Jumps}.SVG()
		if err != nil {
			t.Fatal(err)
		}
		var drawn struct {
			Holes []string `xml:"g>text"`
		}
		if err := xml.Unmarshal([]byte(svg), &drawn); err != nil || strings.Contains(string(svg), "NaN") {
			t.Fatalf("%s: the drawing is malformed: %v", name, err)
		}
		if got, want := strings.Join(drawn.Holes, " "), strings.Join(p.Board.HoleNames(p.Board.All()), " "); got != want {
			t.Errorf("%s: the holes drawn are %s, want %s", name, got, want)
		}
	}
}

func TestRandomGamesFitEightyColumns(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 40 {
		g := enginetest.RandomGame(r, enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 9), 0)
		text, _ := write(t, "", g)
		for line := range strings.Lines(text) {
			if len([]rune(line)) > 81 {
				t.Fatalf("too long: %s", line)
			}
		}
	}
}

func TestAGoalPatternHasNoBestFinish(t *testing.T) {
	text, page := write(t, "", enginetest.Game(t, enginetest.Puzzle(t, "english", "b4 c4 e4", "d4 e4"), "b4-d4 e4-c4"))
	if strings.Contains(strings.ToLower(text+page), "best finish") {
		t.Errorf("fewer pegs are no nearer to a pattern:\n%s\n%s", text, page)
	}
	if n := strings.Count(text, "That jump lowers"); n != 1 {
		t.Errorf("%d overspent counts are named, want one:\n%s", n, text)
	}
}

func TestATakenSurvivorLeavesNoBestFinishToWaitFor(t *testing.T) {
	p := enginetest.Puzzle(t, "english", "b4 c4 e4", "")
	p.Survivor = enginetest.Holes(t, p.Board, "b4")
	if text, _ := write(t, "", enginetest.Game(t, p, "b4-d4 e4-c4")); strings.Contains(text, "?") || !strings.Contains(text, "without the survivor") {
		t.Errorf("nothing here is unproved:\n%s", text)
	}
}
