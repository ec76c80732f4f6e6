package notation_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const smallCross = "title: Small cross\ngoal: b2\n\n  o\no o o o\n  .\n"

func parseBoard(t *testing.T, text string) *engine.Board {
	t.Helper()
	b, err := notation.ParseBoard("mine", text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return b
}

func sameShape(b, c *engine.Board) bool {
	return b.Grid == c.Grid && slices.Equal(b.Places, c.Places) && slices.Equal(b.Jumps, c.Jumps)
}

func TestBoardIsTheSameHoweverItIsDrawn(t *testing.T) {
	for text, name := range map[string]string{
		"  ooo\n  ooo\nooooooo\nooo.ooo\nooooooo\n  ooo\n  ooo":                                         "english",
		"# mine\r\n\tOO·OO  # top\r\n\r\n\tOOOOO\r\n\tOOOOO\r\n\tOOOOO\r\n\tOOOOO\r\nGrid : Square\r\n": "square25",
		"o\to\t.\to\to\n" + strings.Repeat("o\to\to\to\to\n", 4):                                        "square25",
		"vacant: c1\n" + strings.Repeat("  .   .   .   .   .\n", 5):                                     "square25",
		"    ○\n   ● ●\n  ● ● ●\n ● ● ● ●\n● ● ● ● ●":                                                   "triangle15",
		"grid: triangular\n.\noo\nooo\noooo\nooooo":                                                     "triangle15",
		"grid: triangle\n.\no o\no o o\no o o o\no o o o o":                                             "triangle15",
		"grid: hex\nrim jumps: no\noooo\nooooo\noo.ooo\nooooooo\noooooo\nooooo\noooo":                   "think-and-jump",
	} {
		if got, want := parseBoard(t, text), enginetest.Board(t, name); !sameShape(got, want) || got.Vacancy != want.Vacancy {
			t.Errorf("%q is not %s:\n%s", text, name, notation.Diagram(got, got.UsualPuzzle().Pegs, nil))
		}
	}
}

func TestCrossIsTheSameInAnyGlyphsAndFrames(t *testing.T) {
	want := enginetest.Board(t, "english")
	for _, d := range []struct{ above, open, peg, empty, none, between, shut, below string }{
		{"", "", "o", ".", "#", "", "", "#######"},
		{"My cross\n========\n", "", "X", "O", ".", " ", "", "33 holes"},
		{"// mine\nName = Cross\nAuthor: me\n```\n", "", "x", "_", " ", " ", "", "```"},
		{"board:\nempty: d4\n", "", "*", "*", " ", " ", "", ""},
		{"", "", "o", "*", " ", " ", "", "(* empty goal hole)"},
		{"", "", "o", ".", "-", " ", "", ""},
		{"", "", "1", "0", "2", " ", "", ""},
		{"", "[", "1", "0", "-1", ", ", "],", ""},
		{"", `"`, "o", ".", " ", "", `",`, ""},
		{"A;B;C;D;E;F;G\n", "", "o", ".", "", ";", "", ""},
		{"+---+\n", "| ", "o", ".", " ", " | ", " |", "+---+"},
	} {
		text := d.above
		for _, row := range strings.Fields("--ooo-- --ooo-- ooooooo ooo.ooo ooooooo --ooo-- --ooo--") {
			text += d.open + strings.NewReplacer("o", d.peg, ".", d.empty, "-", d.none, "|", d.between).Replace(strings.Join(strings.Split(row, ""), "|")) + d.shut + "\n"
		}
		if got := parseBoard(t, text+d.below); !sameShape(got, want) || got.Vacancy != want.Vacancy || !sameShape(parseBoard(t, got.Source), want) {
			t.Errorf("%s\nwas read as\n%s", text, notation.Diagram(got, got.UsualPuzzle().Pegs, nil))
		}
	}
}

func TestDiagramIsReadBackAsPositionAndAsBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, name := range notation.BoardNames() {
		b := enginetest.Board(t, name)
		pegs := engine.Position(r.Uint64()) & b.All()
		drawing := notation.Diagram(b, pegs, nil)
		if got, err := notation.DrawnPosition(b, drawing); err != nil || got != pegs {
			t.Errorf("%s: read %v, error %v, from\n%s", name, b.HoleNames(got), err, drawing)
		}
		if b.Grid.Flat() {
			if again := parseBoard(t, drawing); !slices.Equal(again.Places, b.Places) || again.Vacancy != b.All()&^pegs {
				t.Errorf("%s: another board was read from\n%s", name, drawing)
			}
		}
	}
}

func TestDiagramWidensForItsLongestMark(t *testing.T) {
	b := parseBoard(t, smallCross)
	want := "   a   b   c   d\n1     -1\n2  o   o   *   o\n3      .\n"
	if got := notation.Diagram(b, b.UsualPuzzle().Pegs, map[engine.Hole]string{0: "-1", 3: "*"}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestWrongDrawingOfAPositionNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"o\no o o\no":      "line 2: this row has 3 holes",
		"o\no o o o":       "line 2: the drawing ends before the row of b3",
		"o\noooo\no\n\no":  "line 5: the drawing has more rows",
		"o\no x o o\no\no": `line 2: "x" cannot be in a drawing`,
	} {
		if _, err := notation.DrawnPosition(parseBoard(t, smallCross), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestBadBoardFileIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"0 1 0\n1 1 1\n0 1 0":                   `line 1: "0" cannot be in a drawing`,
		"o o o top row\no o o":                  `line 1: "t" cannot be in a drawing`,
		"o o o\nthe middle\no o o":              `line 2: "t" cannot be in a drawing`,
		"p p p\no o o":                          `line 1: "p" cannot be in a drawing`,
		"title: Empty":                          "there is no drawing",
		"o o o\no x o":                          `line 2: "x" cannot be in a drawing`,
		"o o o\no o o\n o o o\no o o":           "line 3: the holes of this row do not line up",
		"grid: square\n o o\no o o":             "line 3: the holes of this row do not line up",
		"  o\n o o\no o o\no o o o":             "line 4: the holes of this row do not line up",
		"grid: triangular\no o o\no o o":        "line 3: on a triangular grid",
		"o\no o\no o o":                         "line 1: this could be a triangle or a staircase",
		"ooo\no o o\nooo":                       "line 2: this row has spaces",
		"\to o o\no o o o o":                    "line 2: tabs have no fixed width",
		"oooooooooo":                            "line 1: this row reaches past column i",
		strings.Repeat("ooo\n", 10):             "line 10: a board has at most 9 rows",
		strings.Repeat("ooooooooo\n", 8):        "line 8: this row takes the board past 64 holes",
		"o o\no o":                              "line 1: no jump is possible",
		"o o o\n      .":                        "line 2: the hole d2 has no hole next to it",
		"gird: square\nooo":                     `line 1: "gird" is not a header`,
		"grid: round\nooo":                      `line 1: there is no grid called "round"`,
		"ooo\nrim-jumps: perhaps":               "line 2: rim-jumps is yes or no",
		"goal: a1\ngoal: b1\nooo":               "line 2: goal was already given on line 1",
		"ooo\ngoal: a2":                         `line 2: goal: "a2" is not a hole`,
		"vacant: a1\noo.":                       "line 1: the drawing has other holes empty",
		"arm: a1 b1\nooo":                       "line 1: write an arm's name",
		"arm: x = a1\narm: y = a1 / b1\no o o ": "line 2: this tip shares a hole",
	} {
		if _, err := notation.ParseBoard("mine", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestPlainDrawingGetsAStartAndTheArmsOfTheBuiltInBoard(t *testing.T) {
	for name, vacancy := range map[string]string{"english": "d4", "french": "d3", "triangle15": "b3"} {
		want := enginetest.Board(t, name)
		got := parseBoard(t, notation.Diagram(want, want.All(), nil))
		if got.Vacancy != enginetest.Holes(t, got, vacancy) {
			t.Errorf("%s starts with %v empty, want %s", name, got.HoleNames(got.Vacancy), vacancy)
		}
		for _, arm := range want.Arms {
			if !slices.ContainsFunc(got.Arms, func(a engine.Arm) bool { return a.Tip == arm.Tip && a.Holes == arm.Holes }) {
				t.Errorf("%s: the %s was not derived; got %v", name, arm.Name, got.Arms)
			}
		}
	}
}

func TestPlainDrawingStartsWhereThePositionClassAllowsItsGoal(t *testing.T) {
	square := strings.Repeat("ooooo\n", 5)
	for text, want := range map[string]string{square: "c2", "goal: a3\n" + square: "b3", "goal: c3\n" + square: "c3"} {
		if b := parseBoard(t, text); b.Vacancy != enginetest.Holes(t, b, want) {
			t.Errorf("%q starts with %v empty, want %s", text, b.HoleNames(b.Vacancy), want)
		}
	}
}

func TestRecordFindsItsBoardFileBesideIt(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "my cross.txt"), []byte(smallCross), 0o600); err != nil {
		t.Fatal(err)
	}
	b, err := notation.LoadBoard(filepath.Join(dir, "my cross.txt"))
	if err != nil {
		t.Fatal(err)
	}
	const text = "board: my cross.txt\nb1-b3"
	r, err := notation.ReadRecord(text, notation.ReadOptions{Dir: dir})
	if err != nil || r.Game.Puzzle != b.UsualPuzzle() {
		t.Errorf("got %+v, %v", r.Game, err)
	}
	// Once written, the record needs no other file.
	if again, err := notation.ReadRecord(notation.WriteGame(r.Game), notation.ReadOptions{}); err != nil || again.Game.Puzzle != r.Game.Puzzle {
		t.Errorf("read back as %+v, %v", again.Game, err)
	}
	if _, err := notation.LoadBoard(filepath.Join(dir, "gone.txt")); err == nil || !strings.Contains(err.Error(), "cannot read") {
		t.Errorf("a missing file gave %v", err)
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{smallCross, "grid: triangular\n.\noo\nooo", "  .\n o o\no o o\narm: top = a1 / a2\nrim-jumps: no", "o\to\to\nvacant: a1", "Mine\n#xx#\nx0xx", "[1, 1, 0],\n[1, 1, -1]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := notation.ParseBoard("mine", text)
		if err != nil {
			return
		}
		if b.Vacancy == 0 || b.Vacancy == b.All() {
			t.Errorf("the start has %d empty holes of %d", b.Vacancy.Count(), b.Size())
		}
		r, err := notation.ReadStored(notation.WriteRecord(notation.Record{Game: engine.Game{Puzzle: b.UsualPuzzle()}}))
		if err != nil {
			t.Fatal(err)
		}
		if again := r.Game.Puzzle.Board; !sameShape(again, b) || again.Source != b.Source || !slices.Equal(again.Arms, b.Arms) {
			t.Errorf("the board changed in a record:\n%s\nbecame\n%s", b.Source, again.Source)
		}
	})
}

func BenchmarkParseBoard(b *testing.B) {
	english := enginetest.Board(b, "english")
	text := notation.Diagram(english, english.UsualPuzzle().Pegs, nil)
	for b.Loop() {
		if _, err := notation.ParseBoard("mine", text); err != nil {
			b.Fatal(err)
		}
	}
}
