package store

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// An Entry is what a list shows of a game.
type Entry struct {
	ID       int
	Played   time.Time
	Puzzle   PuzzleID
	Title    string
	Jumps    int
	PegsLeft int
	Solved   bool
	Over     bool // there is nothing more to play for
	Aid      Aid
	Result   *Result // nil until the game as it stands has been reviewed
}

// A PuzzleID is equal for games of the same puzzle.
type PuzzleID struct {
	Label    string // as in "english, d4 to d4"
	Checksum uint32 // tells apart puzzles that share a label
}

// An Aid says how much help a game was played with.
type Aid uint8

// The kinds of game whose wins are counted apart.
const (
	Unaided  Aid = iota // silent from start to end, with no hint
	Helped              // the coach spoke, or was asked
	Imported            // played elsewhere, so nobody knows
)

func aidOf(r notation.Record) Aid {
	switch {
	case r.Help == "":
		return Imported
	case coach.Helped(r):
		return Helped
	}
	return Unaided
}

func entryOf(g *Game) Entry {
	r, end := g.Record, g.Record.Game.Now()
	return Entry{
		ID: g.ID, Played: r.Played, Puzzle: IDOf(r.Game.Puzzle), Title: r.Title,
		Jumps: len(r.Game.Jumps), PegsLeft: end.Pegs.Count(),
		Solved: end.Solved(), Over: coach.Over(end),
		Aid: aidOf(r), Result: resultIn(r),
	}
}

// IDOf identifies a puzzle.
func IDOf(p engine.Puzzle) PuzzleID {
	b := p.Board
	few := func(holes engine.Position) string {
		if holes.Count() > 2 {
			return ""
		}
		return strings.Join(b.HoleNames(holes), "+")
	}
	start, goal := few(p.Vacant()), few(p.Goal)
	if start == "" {
		start = notation.Amount(p.Pegs.Count(), "peg")
	}
	if p.Goal == engine.Anywhere {
		goal = "any"
	} else if goal == "" {
		goal = notation.Amount(p.Goal.Count(), "peg")
	}
	label := fmt.Sprintf("%s, %s to %s", b.Name, start, goal)
	if p.Survivor != 0 {
		label += ", keep " + few(p.Survivor)
	}
	return PuzzleID{label, checksum(engine.Game{Puzzle: p})}
}

// Outcome says how the game stands, as in "won" or "6 pegs left".
func (e Entry) Outcome() string {
	switch {
	case e.Solved:
		return "won"
	case e.Over:
		return notation.Amount(e.PegsLeft, "peg") + " left"
	}
	return notation.Amount(e.PegsLeft, "peg") + ", unfinished"
}

// KeptSilent reports whether a game is still being played without help, so that no list may tell how it stands.
func (e Entry) KeptSilent() bool { return !e.Over && e.Aid == Unaided }

// LosingJump says which jump lost the game, as in "jump 12". It is "-" when
// none did, "?" when that is not known, and "silent" when it may not be told.
func (e Entry) LosingJump() string {
	switch r := e.Result; {
	case e.Solved:
		return "-"
	case e.KeptSilent():
		return "silent"
	case r == nil || r.Undecided:
		return "?"
	case r.LostAtStart:
		return "the start"
	case r.LosingJump > 0:
		return "jump " + strconv.Itoa(r.LosingJump)
	}
	return "-"
}
