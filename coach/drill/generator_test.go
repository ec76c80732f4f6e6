package drill

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

func series(t *testing.T, b *engine.Board, seed uint64, r Request, count int) ([]Drill, *Shortage) {
	t.Helper()
	drills, err := NewGenerator(coach.New(b), seed).Series(t.Context(), r, count)
	shortage, short := errors.AsType[*Shortage](err)
	if err != nil && !short {
		t.Fatal(err)
	}
	return drills, shortage
}

// result is 0 for a winnable position and otherwise its fewest pegs, by plain search.
func result(p engine.Puzzle) int {
	winnable, fewest := enginetest.Plain(p)
	if winnable {
		return 0
	}
	return fewest
}

func soundJumps(p engine.Puzzle) []engine.Jump {
	best := result(p)
	return slices.DeleteFunc(p.Legal(), func(j engine.Jump) bool { return result(p.After(j)) != best })
}

func holdsItsKind(t *testing.T, d Drill) bool {
	p, end := d.Puzzle, enginetest.Replay(t, d.Crux(), d.Line)
	enginetest.Replay(t, p, d.Played)
	if result(p) != d.Fewest || d.Fewest == 0 && !end.Solved() || d.Fewest > 0 && end.Pegs.Count() != d.Fewest {
		return false
	}
	switch d.Kind {
	case OnlyJump:
		return d.Fewest == 0 && len(p.Legal()) >= 3 && len(soundJumps(p)) == 1
	case SpotMistake:
		return d.Fewest == 0 && len(d.Played) >= 2 && result(d.Crux().After(d.Played[d.Sound])) > 0
	case BestFinish:
		return d.Fewest > 1 && slices.ContainsFunc(enginetest.Reachable(p), func(q engine.Puzzle) bool { return q.Stuck() && q.Pegs.Count() > d.Fewest })
	case Winnable:
		return !p.Stuck()
	}
	return d.Fewest == 0
}

func holdsTheme(c *coach.Coach, d Drill, theme Theme) bool {
	p, b := d.Crux(), c.Board
	onOffer := d.Kind == Winnable && d.Fewest > 0
	sound := func(line ...engine.Jump) bool { return onOffer || result(p.After(line...)) == d.Fewest }
	outward := func(j engine.Jump) bool { return heuristics.IsOutward(p, j) }
	switch theme {
	case Island:
		return heuristics.Islands(b, p.Pegs) != 0
	case ArmTip:
		return p.Pegs&b.Corners() != 0 || heuristics.CutOffTips(b, p.Pegs) != 0
	case LonePair:
		return heuristics.LonePairs(b, p.Pegs) != 0
	case Outward:
		others := slices.DeleteFunc(p.Legal(), outward)
		return 0 < len(others) && len(others) < len(p.Legal()) && (onOffer || !slices.ContainsFunc(others, func(j engine.Jump) bool { return sound(j) }))
	case Block:
		return slices.ContainsFunc(c.Observer.Available(p.Pegs), func(r heuristics.Removal) bool { return sound(r.Rest...) })
	case Count:
		start := b.UsualPuzzle()
		return slices.ContainsFunc(c.Counts(start), func(count heuristics.Count) bool {
			return slices.ContainsFunc(b.Symmetries(b.Vacancy), func(s engine.Symmetry) bool {
				return count.Spare(s.Position(p.Pegs), heuristics.Finals(start)) <= 0
			})
		})
	}
	for _, first := range p.Legal() {
		for _, second := range p.After(first).Legal() {
			for _, third := range p.After(first, second).Legal() {
				if line := []engine.Jump{first, second, third}; heuristics.ChainLength(engine.Game{Puzzle: p, Jumps: line}) == 3 && sound(line...) {
					return true
				}
			}
		}
	}
	return false
}

func TestEveryKindAndThemeHoldsItsClaim(t *testing.T) {
	for name, pegs := range map[string]int{"english": 8, "triangle15": 7, "square36": 7, "triangle21": 6} {
		c := coach.New(enginetest.Board(t, name))
		g := NewGenerator(c, 3)
		for _, kind := range Kinds() {
			for _, theme := range Themes() {
				for range 2 {
					d, err := g.Next(t.Context(), Request{kind, theme, pegs})
					if err != nil {
						if name == "english" {
							t.Error(err)
						}
						break
					}
					at := fmt.Sprint(name, " ", kind, " ", c.Board.HoleNames(d.Puzzle.Pegs))
					if d.Kind != kind || d.Puzzle.Pegs.Count() != pegs || !slices.Contains(d.Themes, theme) || !holdsItsKind(t, d) {
						t.Errorf("%s is not what was asked for: %+v", at, d)
					}
					for _, named := range d.Themes {
						if !holdsTheme(c, d, named) {
							t.Errorf("%s does not show the theme %s", at, named)
						}
					}
				}
			}
		}
	}
}

func TestLargerDrillsHoldTheirClaimAndCanArise(t *testing.T) {
	b := enginetest.Board(t, "english")
	s := solver.New(b)
	for _, r := range []Request{{Pegs: 10}, {OnlyJump, "", 13}, {Finish, Outward, 13}, {SpotMistake, Outward, 11}, {Finish, Block, 14}} {
		drills, shortage := series(t, b, 5, r, 6)
		if shortage != nil {
			t.Error(shortage)
		}
		for _, d := range drills {
			backward := engine.Puzzle{Board: b, Pegs: d.Puzzle.Vacant(), Goal: b.Vacancy}
			if !holdsItsKind(t, d) || s.Verdict(t.Context(), backward).Verdict != solver.Winnable {
				t.Errorf("%v: %v is not a fair drill", r, b.HoleNames(d.Puzzle.Pegs))
			}
		}
	}
}

func TestSmallBoardsGiveEachPositionThatCanAriseOnceAndSayHowMany(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	boards := []*engine.Board{enginetest.Board(t, "triangle15")}
	for range 4 {
		boards = append(boards, enginetest.RandomBoard(random))
	}
	for _, b := range boards {
		arising := enginetest.Reachable(b.UsualPuzzle())
		for _, kind := range []Kind{Finish, OnlyJump} {
			want := map[engine.Position]bool{}
			for _, p := range arising {
				if p.Pegs.Count() == 5 && result(p) == 0 && (kind == Finish || len(p.Legal()) >= 3 && len(soundJumps(p)) == 1) {
					want[picture(p)] = true
				}
			}
			drills, shortage := series(t, b, 1, Request{Kind: kind, Pegs: 5}, 5000)
			for _, d := range drills {
				if !slices.Contains(arising, d.Puzzle) || !want[picture(d.Puzzle)] {
					t.Errorf("%s: %v cannot arise, or came twice", b.Name, b.HoleNames(d.Puzzle.Pegs))
				}
				delete(want, picture(d.Puzzle))
			}
			if len(want) > 0 || shortage.Found != len(drills) {
				t.Errorf("%s: %d were missed, and the message is: %v", b.Name, len(want), shortage)
			}
		}
	}
}

func TestOnlyAnEnumerationSaysHowManyThereAre(t *testing.T) {
	b := enginetest.Board(t, "english")
	for r, want := range map[Request]string{
		{Finish, "", 4}:     "there are only 8 finish drills of 4 pegs on english",
		{Finish, "", 7}:     "there are only 635 finish drills of 7 pegs on english",
		{OnlyJump, "", 3}:   "there are no only-jump drills of 3 pegs",
		{BestFinish, "", 4}: "found ",
	} {
		if _, shortage := series(t, b, 1, r, 700); shortage == nil || !strings.HasPrefix(shortage.Error(), want) {
			t.Errorf("%v: got %v, want %q", r, shortage, want)
		}
	}
}

func TestABoardWhoseStartIsLostSaysSo(t *testing.T) {
	b, err := notation.ParseBoard("ring", "o o o\no . o\no o o\n")
	if err != nil {
		t.Fatal(err)
	}
	if _, shortage := series(t, b, 1, Request{Kind: Finish}, 1); shortage == nil || !strings.Contains(shortage.Error(), "start cannot be won") {
		t.Errorf("got %v", shortage)
	}
}

func TestASeedGivesTheSameDrillsWhateverTheSolverHasLearnt(t *testing.T) {
	for _, name := range []string{"english", "french"} {
		c := coach.New(enginetest.Board(t, name))
		drillsOf := func(seed uint64) []Drill {
			small, _ := NewGenerator(c, seed).Series(t.Context(), Request{Pegs: 9}, 18)
			large, _ := NewGenerator(c, seed).Series(t.Context(), Request{Pegs: 15}, 5)
			return append(small, large...)
		}
		first, other, again := drillsOf(1), drillsOf(2), drillsOf(1)
		if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, other) {
			t.Errorf("the drills on %s do not follow the seed", name)
		}
	}
}

func TestShareOfWinningLinesAgreesWithTheCensus(t *testing.T) {
	b := enginetest.Board(t, "english")
	g := NewGenerator(coach.New(b), 1)
	drills, _ := series(t, b, 1, Request{Kind: Finish, Pegs: 9}, 10)
	for _, d := range drills {
		census, err := solver.Census(t.Context(), d.Puzzle, solver.CensusOptions{})
		m := g.measure(&prover{ctx: t.Context(), g: g}, d.Puzzle, d.Line)
		if err != nil || math.Abs(m.share/census.RandomWin-1) > 1e-4 {
			t.Errorf("%v: measured %v, census %v, %v", b.HoleNames(d.Puzzle.Pegs), m.share, census.RandomWin, err)
		}
	}
}

func TestEveryDrillsOwnAnswerIsAccepted(t *testing.T) {
	c := coach.New(enginetest.Board(t, "english"))
	drills, _ := series(t, c.Board, 9, Request{Pegs: 7}, 30)
	for _, d := range drills {
		attempt, line := task.Start(d.Task(), c), d.Line
		switch d.Kind {
		case OnlyJump:
			line = line[:1]
		case Winnable:
			attempt.Choose(min(d.Fewest, 1))
			line = nil
		case SpotMistake:
			for range d.Sound + 1 {
				attempt.Redo()
			}
			attempt.Submit()
			line = nil
		}
		for _, j := range line {
			if err := attempt.Jump(j.From, j.To); err != nil {
				t.Fatal(err)
			}
		}
		if r := attempt.Judge(t.Context()); r.Outcome != task.Right {
			t.Errorf("%s %v: %s", d.Kind, c.Board.HoleNames(d.Puzzle.Pegs), r.Text)
		}
	}
}
