package lessons

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/engine/notation"
)

var sample = strings.ReplaceAll(`---
title: A sample
mistakes: [island]
---
In a *few* words.

## First \[step\]

Before.

'''task
do: reach
goal: d4
    . . .
    . o .
. . . o . . .
. . . . . . .
. . . . . . .
    . . .
    . . .
# a comment
hint: One line,
  and: the next.
trap d3-d1: The rim.
claim: after d2-d4; pegs = d4
'''

After.
`, "'''", "```")

func parse(text string) (*Lesson, error) { return Parse("01-sample.md", strings.NewReader(text)) }

func TestALessonReadsTheSameHoweverItIsSavedOrTyped(t *testing.T) {
	for name, pairs := range map[string][]string{
		"as written":        nil,
		"Windows line ends": {"\n", "\r\n"},
		"old Mac line ends": {"\n", "\r"},
		"byte order mark":   {"---\ntitle", "\ufeff---\ntitle"},
		"blank lines first": {"---\ntitle", "\n \n---\ntitle"},
		"trailing spaces":   {"\n", "  \n"},
		"capitals":          {"do: reach", "Do: Reach", "goal: d4", "GOAL : D4", "d3-d1", "D3-D1", "```task", "```Task"},
		"dashes":            {"d3-d1", "d3–d1", "d2-d4", "d2—d4"},
		"tabs":              {"    ", "\t", "  and", "\tand"},
		"no-break spaces":   {" ", "\u00a0"},
		"tildes":            {"```", "~~~"},
		"the app's glyphs":  {". o .\n. . . o", "· ● ·\n· · · ●"},
		"coordinates":       {"d4\n    . . .\n    . o .", "d4\n  a b c d e f g\n1     . . .\n2     . o ."},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := parse(strings.NewReplacer(pairs...).Replace(sample))
			if err != nil {
				t.Fatal(err)
			}
			s := l.Steps[0]
			b := s.Game.Puzzle.Board
			got := slices.Concat([]string{l.ID, l.Title, l.Summary.Plain(), s.Title, s.Before.Plain(), s.After.Plain(), s.Do}, l.Mistakes, s.Hints,
				b.HoleNames(s.Game.Puzzle.Pegs), b.HoleNames(s.Game.Puzzle.Goal), b.JumpNames(s.Traps[0].Jumps), b.JumpNames(s.Claims[0].Game.Jumps))
			want := "01-sample|A sample|In a few words.|First [step]|Before.|After.|reach|island|One line, and: the next.|d2|d3|d4|d3-d1|d2-d4"
			if strings.Join(got, "|") != want {
				t.Errorf("got  %s\nwant %s", strings.Join(got, "|"), want)
			}
		})
	}
}

func TestAFaultIsReportedWithItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"---\ntitle: A sample\nmistakes: [island]\n---\n", "", ":1: a lesson starts with front matter"},
		{"[island]\n---", "[island]", ":1: nothing follows the front matter"},
		{"mistakes", "mistaks", ":3: front matter: field mistaks not found"},
		{"title: A sample", "part: One", `:1: the front matter needs a "title:"`},
		{"mistakes: [island]", "board: englsh", "english"},
		{"## First", "First", `:11: each task needs a "## heading"`},
		{"```task", "```tsak", ":7: the step"},
		{"do: reach", "do: raech", `:12: a task needs "do:"`},
		{"do: reach", "do: clear", `:12: "do: clear" needs its "shape"`},
		{"goal: d4", "gaol: d4", `:13: "gaol: d4" is no`},
		{"goal: d4", "goal: a1", `:13: goal: "a1"`},
		{"goal: d4", "goal:", `:13: "goal" has no value`},
		{"goal: d4", "do: reach", `:13: "do" is given twice`},
		{"goal: d4", "pegs: d4", ":13: the position is given twice"},
		{"goal: d4", "leave: 3", `:13: "leave" has no meaning`},
		{"goal: d4", "after: d2-d4 d4-d6", ":13: after: jump 2"},
		{"goal: d4", "help: lots", ":13: help:"},
		{"    . o .", "    . o", ":15: this row has 2 holes"},
		{"trap d3-d1", "trap d3-d5", ":24: trap: jump 1"},
		{"pegs = d4", "pegs", ":25: claim: write it as FACT = VALUE"},
		{"Before.", strings.Repeat("> ", maxLineLength), ":9: this line is longer"},
		{"# a comment", "count mine:\n1 2 3", ":22: the drawing ends before"},
	} {
		if _, err := parse(strings.Replace(sample, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "01-sample.md:") {
			t.Errorf("with %q: got %v, want %q", c.new, err, c.want)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	if _, err := parse(sample + strings.Repeat("x", notation.MaxFileSize)); !errors.Is(err, notation.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestAFolderIsReadInTheOrderOfItsNumbers(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(sample)}
	all, err := ReadFolder(fstest.MapFS{"10-b.md": file, "9-a.md": file, "README.md": {}, "._9-a.md": {}, "notes.txt": {}}, "mine")
	if err != nil || len(all) != 2 || all[0].ID != "9-a" || all[1].Number != 2 {
		t.Errorf("got %v, %v", all, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(strings.Replace(sample, "A sample", `"\e[2J"`, 1) + "&#27;")
	names, _ := fs.Glob(content.Lessons, "lessons/*")
	for _, name := range names {
		text, _ := content.Lessons.ReadFile(name)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parse(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "01-sample.md:") || strings.Contains(err.Error(), "\x1b") {
				t.Errorf("the error is not fit to print: %q", err)
			}
			return
		}
		for _, s := range l.Steps {
			if shown := l.Title + l.Part + s.Title + s.Before.Plain() + s.After.Plain(); strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("a control character got through: %q", shown)
			}
			if now := s.Game.Now(); now.Pegs&^now.Board.All() != 0 {
				t.Errorf("pegs stand off the board: %+v", now)
			}
		}
	})
}
