package store

import (
	"cmp"
	"slices"
)

// A Tally sums up a library for the progress screen.
type Tally struct {
	Played   int           // games played to their end in the app
	Wins     [3]int        // by Aid
	Puzzles  []PuzzleTally // the last played first
	Mistakes []MistakeTally
	Reviewed int // the games that Mistakes is taken from
}

// A PuzzleTally sums up the finished games of one puzzle.
type PuzzleTally struct {
	Puzzle   PuzzleID
	Games    int
	Best     Entry  // of those played in the app, if there are any
	Wins     [3]int // by Aid
	PegsLeft []int  // at the end of each game played in the app, oldest first
}

// A MistakeTally counts the games with one kind of mistake.
type MistakeTally struct {
	Kind  string
	Games int
}

// RecentGames is how far back the tally of mistakes looks, so that habits which have been cured fade.
const RecentGames = 50

// Tally sums up the library. The most frequent mistakes come first.
func (l Library) Tally() Tally {
	var t Tally
	place, games := map[PuzzleID]int{}, map[string]int{}
	for _, e := range l.Entries {
		if !e.NeedsReview() && t.Reviewed < RecentGames {
			t.Reviewed++
			for _, kind := range cmp.Or(e.Result, &Result{}).Mistakes {
				games[kind]++
			}
		}
		if !e.Over {
			continue
		}
		if _, seen := place[e.Puzzle]; !seen {
			place[e.Puzzle], t.Puzzles = len(t.Puzzles), append(t.Puzzles, PuzzleTally{Puzzle: e.Puzzle, Best: e})
		}
		p := &t.Puzzles[place[e.Puzzle]]
		p.Games++
		if compareResults(e, p.Best) <= 0 {
			p.Best = e
		}
		if e.Aid != Imported {
			t.Played++
			p.PegsLeft = append(p.PegsLeft, e.PegsLeft)
		}
		if e.Solved {
			p.Wins[e.Aid]++
			t.Wins[e.Aid]++
		}
	}
	for _, p := range t.Puzzles {
		slices.Reverse(p.PegsLeft)
	}
	for kind, n := range games {
		t.Mistakes = append(t.Mistakes, MistakeTally{kind, n})
	}
	slices.SortFunc(t.Mistakes, func(a, b MistakeTally) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Kind, b.Kind)) })
	return t
}

// compareResults puts the better game first. An imported game may be anybody's, so it comes last.
func compareResults(a, b Entry) int {
	last := func(x bool) int {
		if x {
			return 1
		}
		return 0
	}
	return cmp.Or(last(a.Aid == Imported)-last(b.Aid == Imported), last(!a.Solved)-last(!b.Solved), a.PegsLeft-b.PegsLeft, int(a.Aid)-int(b.Aid))
}
