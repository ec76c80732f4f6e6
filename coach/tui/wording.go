package tui

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/lessons"
)

func noteTone(t coach.Tone) tone {
	return [...]tone{coach.Plain: tonePlain, coach.Praise: toneGood, coach.Caution: toneWarn, coach.Alarm: toneBad | toneBold}[t]
}

func scoreLine(s coach.Score) string {
	return fmt.Sprintf("pegs %d   jumps %d   open %d", s.Pegs, s.Jumps, s.Open)
}

// describeGoal gives a puzzle's goal in a few words, as in "one peg on d4".
func describeGoal(p engine.Puzzle) string {
	peg := "one peg"
	if p.Survivor != 0 {
		peg = "the ★ peg"
	}
	switch n := p.Goal.Count(); {
	case n == 0 && p.Survivor != 0:
		return "only the ★ peg"
	case n == 0:
		return "one peg anywhere"
	case n == 1:
		return peg + " on " + p.Board.HoleName(p.Goal.First())
	case p.Survivor != 0:
		return fmt.Sprintf("a pattern of %d pegs with the ★ peg in it", n)
	default:
		return fmt.Sprintf("a pattern of %d pegs", n)
	}
}

func spellJumps(b *engine.Board, jumps []engine.Jump) string {
	return strings.Join(b.JumpNames(jumps), " ")
}

func verdictTone(v solver.Verdict) tone {
	return [...]tone{solver.Undecided: toneWarn, solver.Winnable: toneGood, solver.Lost: toneBad}[v]
}

func describeLevel(l coach.Level) string { return l.Title() + ": " + levelMeaning(l) }

func levelMeaning(l coach.Level) string {
	return [...]string{
		coach.Guided: "the coach says at once when the game is lost",
		coach.Notes:  "the coach names only what you can see",
		coach.Silent: "the coach says nothing until the review",
	}[l]
}

// sentence gives an error's text a full stop, and a capital unless it starts with a name such as d4.
func sentence(s string) string {
	first, _, _ := strings.Cut(s, " ")
	if r, size := utf8.DecodeRuneInString(s); size > 0 && !strings.ContainsAny(first, "123456789./") {
		s = string(unicode.ToUpper(r)) + s[size:]
	}
	if strings.HasSuffix(s, ".") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}

const stillThinking = "The coach is still thinking…"

// several is an amount to follow "your last", where one needs no number.
func several(n int, thing string) string { return strings.TrimPrefix(notation.Amount(n, thing), "1 ") }

func lessonName(l *lessons.Lesson) string { return fmt.Sprintf("lesson %d: %s", l.Number, l.Title) }
