package drill

import (
	"slices"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func outwardTurn(t *testing.T) Turn {
	p := enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4")
	return Turn{Drill: Drill{Kind: Finish, Puzzle: p, Themes: []Theme{Outward}, Rating: firstRating - aimedLead}}
}

func TestHintsCostRatingAndEndTheStreak(t *testing.T) {
	var ratings []int
	for _, o := range []Outcome{{}, {true, 2}, {true, 1}, {true, 0}} {
		p := Progress{Streak: 2}
		p.Record(outwardTurn(t), o, noon)
		if ratings = append(ratings, p.Rating()); (p.Streak == 3) != o.Clean() {
			t.Errorf("%+v leaves a streak of %d", o, p.Streak)
		}
	}
	if !slices.IsSorted(ratings) || ratings[2] >= firstRating || ratings[3] <= firstRating {
		t.Errorf("a miss, two hints, one and none give %v", ratings)
	}
}

func TestAMissedDrillReturnsTurnedAtGrowingIntervalsUntilLearnt(t *testing.T) {
	var p Progress
	last, now, wait := outwardTurn(t), noon, time.Duration(0)
	p.Record(last, Outcome{}, now)
	rating := p.Rating()
	for range intervals {
		due := p.Cards[0].Due
		if due.Sub(now) <= wait || p.Due(due.Add(-time.Minute)) != 0 {
			t.Fatalf("after %v it is due in %v", wait, due.Sub(now))
		}
		now, wait = due, due.Sub(now)
		turn, ok := p.Returning(now, nil)
		if !ok || turn.Puzzle == last.Puzzle || picture(turn.Puzzle) != picture(last.Puzzle) {
			t.Fatalf("%+v is not a new image of %+v", turn.Puzzle, last.Puzzle)
		}
		last = turn
		p.Record(turn, Outcome{Solved: true}, now)
	}
	if len(p.Cards) != 0 || p.Rating() != rating {
		t.Errorf("%d cards are left, and the rating went from %d to %d", len(p.Cards), rating, p.Rating())
	}
}

func TestAMistakeThatWasUndoneBecomesADrill(t *testing.T) {
	lost := enginetest.Central(t, enginetest.QuickestLoss)
	record := notation.Record{Game: enginetest.Central(t, "d2-d4"), Abandoned: [][]engine.Jump{lost.Jumps}}
	var p Progress
	for range 2 {
		p.Gather(7, 1, Mistakes(t.Context(), coach.New(lost.Puzzle.Board), record), noon)
	}
	turn, _ := p.Returning(noon, nil)
	if p.Due(noon) != 1 || turn.Origin != "game 7" || picture(turn.Puzzle) != picture(lost.At(3)) {
		t.Errorf("%d due, the first %+v", p.Due(noon), turn)
	}
}

func TestSeenDrillsStayAwayAcrossRunsUntilTheSizeIsUsedUp(t *testing.T) {
	const existing = 8
	var p Progress
	c, seen := coach.New(enginetest.Board(t, "english")), map[engine.Position]bool{}
	for run := range existing + 1 {
		turn, err := NewTrainer(c, Request{Kind: Finish, Pegs: 4}, uint64(run), p).Next(t.Context(), p.Rating())
		if usedUp := run == existing; err != nil || seen[picture(turn.Puzzle)] != usedUp || turn.Again != usedUp {
			t.Fatalf("run %d gave %+v, %v", run, turn, err)
		}
		seen[picture(turn.Puzzle)] = true
		p.Record(turn, Outcome{Solved: true}, noon)
	}
}

func TestTheDailyDrillFollowsTheDateAndCountsOnce(t *testing.T) {
	daily := func(now time.Time) Turn {
		turn, err := DailyTurn(t.Context(), now)
		if err != nil {
			t.Fatal(err)
		}
		return turn
	}
	today, elsewhere := daily(noon), time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("east", 13*3600))
	if daily(elsewhere).Puzzle != today.Puzzle || daily(noon.Add(day)).Puzzle == today.Puzzle {
		t.Error("the daily drill does not follow the calendar date")
	}
	var p Progress
	p.Record(today, Outcome{Solved: true}, noon)
	p.Record(today, Outcome{Solved: true}, noon)
	if len(p.History) != 1 || p.DailyDone(noon.Add(day)) {
		t.Errorf("got %+v", p)
	}
}

func TestWeakestThemeNeedsSeveralTries(t *testing.T) {
	p := Progress{Themes: map[Theme]Tally{Block: {1, 0}, Chain: {10, 7}, Island: {4, 2}}}
	if theme, _ := p.WeakestTheme(); theme != Island {
		t.Errorf("got %q", theme)
	}
}
