package task

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func english(t *testing.T, pegs, goal string) engine.Game {
	return engine.Game{Puzzle: enginetest.Puzzle(t, "english", pegs, goal)}
}

func start(t Task) Attempt { return Start(t, coach.New(t.Game.Puzzle.Board)) }

func enter(t *testing.T, a *Attempt, jumps string) (err error) {
	t.Helper()
	for name := range strings.FieldsSeq(jumps) {
		if err != nil {
			t.Fatal(err)
		}
		err = a.Jump(enginetest.Holes(t, a.board(), name[:2]).First(), enginetest.Holes(t, a.board(), name[3:]).First())
	}
	return err
}

func want(t *testing.T, a Attempt, outcome Outcome, words string) Response {
	t.Helper()
	r := a.Judge(t.Context())
	if r.Outcome != outcome || !strings.Contains(r.Text, words) {
		t.Errorf("got outcome %d, %q; want %d, with %q", r.Outcome, r.Text, outcome, words)
	}
	return r
}

func TestAnAnswerGetsAResponseAboutThatAnswer(t *testing.T) {
	four, lost := english(t, "b4 c2 c4 c5", "d4"), enginetest.Central(t, enginetest.QuickestLoss+" d6-d4")
	holes := func(names string) engine.Position { return enginetest.Holes(t, four.Puzzle.Board, names) }
	line := func(g engine.Game, jumps string) []engine.Jump { return enginetest.Game(t, g.Puzzle, jumps).Jumps }
	row, sweep := english(t, "c3 d3 e3 e2", ""), english(t, "c1 c2 d3 e4 d5", "")
	for _, c := range []struct {
		name    string
		task    Task
		jumps   string
		outcome Outcome
		words   string
	}{
		{"winning jump", Task{Kind: Jump, Game: four}, "c5-c3", Right, "keeps the win"},
		{"losing jump", Task{Kind: Jump, Game: four}, "b4-d4", Wrong, "nothing can jump, with 3 pegs left"},
		{"jump that loses later", Task{Kind: Jump, Game: enginetest.Central(t, "d2-d4 d5-d3 b4-d4")}, "d3-d5", Wrong, "best finish is 2 pegs"},
		{"losing jump where the goal is beside the point", Task{Kind: Jump, Game: four, Accept: line(four, "b4-d4")}, "c4-c6", Wrong, "not one that this step asks for"},
		{"jump not asked for", Task{Kind: Jump, Game: four, Accept: line(four, "b4-d4")}, "c5-c3", Wrong, "not one that this step asks for"},
		{"wrong hole", Task{Kind: Reach, Game: english(t, "d2 d3", "d4")}, "d3-d1", Wrong, "on d1 and not on d4"},
		{"trap", Task{Kind: Reach, Game: four, Traps: []Trap{{Jumps: line(four, "c4-c6"), Reply: "Mind c2."}}}, "c4-c6", Wrong, "Mind c2."},
		{"silent on the way", Task{Kind: Reach, Game: enginetest.Central(t, ""), Help: Silent}, enginetest.QuickestLoss, Open, ""},
		{"silent at the end", Task{Kind: Reach, Game: four, Help: Silent}, "c5-c3 c3-c1", Wrong, "c3-c1"},
		{"one move", Task{Kind: Reach, Game: sweep, Limit: 1}, "c1-c3 c3-e3 e3-e5 e5-c5", Right, "c5"},
		{"too many moves", Task{Kind: Reach, Game: sweep, Limit: 1}, "c1-c3 d3-b3", Wrong, "d3-b3"},
		{"fewest", Task{Kind: Fewest, Game: english(t, "a4 b4 c4 d4", "")}, "c4-e4 a4-c4", Right, "2 pegs"},
		{"clear", Task{Kind: Clear, Game: row, Holes: holes("c3 d3 e3")}, "e2-e4 c3-e3 e4-e2", Right, "Cleared"},
		{"catalyst astray", Task{Kind: Clear, Game: row, Holes: holes("c3 d3 e3")}, "e3-e1", Wrong, "back on e2"},
		{"empty", Task{Kind: Empty, Game: four, Holes: holes("c2")}, "c5-c3 c3-c1", Right, "c2"},
		{"never empty", Task{Kind: Empty, Game: four, Holes: holes("c2")}, "b4-d4", Wrong, "no line leaves c2 empty"},
		{"stuck too late", Task{Kind: Stuck, Game: four, Limit: 3}, "c5-c3", Wrong, "3 pegs or more"},
		{"un-jump", Task{Kind: Unjump, Game: four}, "d4-b4 c4-c2 c3-c5", Right, "c5-c3 c2-c4 b4-d4"},
		{"un-jump astray", Task{Kind: Unjump, Game: four}, "d4-f4", Wrong, "d4-f4"},
		{"credit in any order", Task{Kind: Credit, Game: four, Line: line(four, "c5-c3 c2-c4 b4-d4")}, "b4-d4 c2-c4 c5-c3", Right, "no peg is owed"},
		{"credit astray", Task{Kind: Credit, Game: four, Line: line(four, "c5-c3")}, "e1-e3", Wrong, "e1-e3"},
		{"bad order", Task{Kind: Order, Game: four, Line: line(four, "c5-c3 c2-c4 b4-d4")}, "b4-d4", Wrong, "no legal order"},
		{"repair too late", Task{Kind: Repair, Game: lost}, "b5-d5", Wrong, "Look earlier"},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := start(c.task)
			if err := enter(t, &a, c.jumps); err != nil {
				t.Fatal(err)
			}
			want(t, a, c.outcome, c.words)
		})
	}
}

func TestOnlyTheJumpThatLostIsSpotted(t *testing.T) {
	a := start(Task{Kind: Spot, Game: enginetest.Central(t, enginetest.QuickestLoss+" d6-d4")})
	for n, words := range []string{"later", "later", "later", "Yes", "earlier"} {
		a.Redo()
		a.Submit()
		want(t, a, map[bool]Outcome{false: Wrong, true: Right}[n == 3], words)
	}
}

func TestRetryReturnsToBeforeTheJumpThatWentWrong(t *testing.T) {
	a := start(Task{Kind: Reach, Game: enginetest.Central(t, "")})
	if err := enter(t, &a, enginetest.QuickestLoss+" d6-d4"); err != nil {
		t.Fatal(err)
	}
	r := want(t, a, Wrong, "jump 4")
	if a.Retry(r); len(a.Line()) != 3 {
		t.Errorf("%d jumps are left, want 3", len(a.Line()))
	}
	enginetest.Replay(t, r.Shown.Puzzle, r.Shown.Jumps)
}

func TestAnUnjumpNeedsTwoEmptyHoles(t *testing.T) {
	a := start(Task{Kind: Unjump, Game: english(t, "d4", "d4"), Limit: 5})
	if err := enter(t, &a, "d4-d2 d3-d1"); err == nil || !strings.Contains(err.Error(), "d2 holds a peg") {
		t.Errorf("got %v", err)
	}
}

func TestSayingThatThereIsNoOrderIsRightOnlyIfThereIsNone(t *testing.T) {
	four := english(t, "b4 c2 c4 c5", "d4")
	line := enginetest.Game(t, four.Puzzle, "c5-c3 c2-c4 b4-d4").Jumps
	for outcome, set := range map[Outcome][]engine.Jump{Wrong: line, Right: line[1:]} {
		a := start(Task{Kind: Order, Game: four, Line: set})
		a.Submit()
		want(t, a, outcome, "order")
	}
}

func TestWrongMarksAreNamedAndMissingOnesAreNot(t *testing.T) {
	g := english(t, "c1 d1", "")
	a := start(Task{Kind: Mark, Game: g, Holes: g.Puzzle.Pegs})
	for _, c := range []struct {
		hole    engine.Hole
		outcome Outcome
		words   string
	}{{0, Wrong, "Find 1 more"}, {2, Wrong, "Not e1"}, {2, Wrong, "Find 1 more"}, {1, Right, "c1 and d1"}} {
		a.Toggle(c.hole)
		want(t, a, Open, "")
		a.Submit()
		want(t, a, c.outcome, c.words)
	}
}

func TestAnyWeightsThatProveTheLossAreAccepted(t *testing.T) {
	g := english(t, "c1", "d4")
	b := g.Puzzle.Board
	count := slices.Repeat([]int{1}, b.Size())
	count[0] = 0
	for weight, outcome := range map[int]Outcome{0: Right, 1: Open, 3: Open, -1: Open} {
		a := start(Task{Kind: Weights, Game: g, Count: count, Holes: g.Puzzle.Pegs})
		if err := a.SetWeight(0, weight); err != nil {
			t.Fatal(err)
		}
		want(t, a, outcome, map[int]string{0: "out of reach", 1: "proves nothing", 3: "would raise", -1: "would raise"}[weight])
	}
}

func TestOutOfTimeIsUndecidedAndNotWrong(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a := start(Task{Kind: Stuck, Game: enginetest.Central(t, ""), Limit: 26})
	if err := enter(t, &a, "d2-d4"); err != nil {
		t.Fatal(err)
	}
	if r := a.Judge(ctx); r.Outcome != Undecided {
		t.Errorf("got %+v", r)
	}
}

// Each first jump is wrong just when plain search finds no way on from it.
func TestEveryRightJumpIsAcceptedAndNoOther(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	wrongs := 0
	for range 150 {
		b := enginetest.RandomBoard(r)
		p, c := enginetest.RandomPuzzle(r, b, 7), coach.New(b)
		shape := engine.PositionOf(p.Pegs.First())
		_, fewest := enginetest.Plain(p)
		for kind, meets := range map[Kind]func(engine.Puzzle) bool{
			Jump:   engine.Puzzle.Solved,
			Reach:  engine.Puzzle.Solved,
			Fewest: func(q engine.Puzzle) bool { return !q.SurvivorTaken && q.Pegs.Count() == fewest },
			Empty:  func(q engine.Puzzle) bool { return q.Pegs&shape == 0 },
			Stuck:  func(q engine.Puzzle) bool { return q.Stuck() && q.Pegs.Count() >= 3 },
		} {
			task := Task{Kind: kind, Game: engine.Game{Puzzle: p}, Holes: shape, Limit: map[Kind]int{Stuck: 3}[kind]}
			if p.Survivor != 0 && kind == Empty || !slices.ContainsFunc(enginetest.Reachable(p), meets) || meets(p) {
				continue
			}
			if _, err := Start(task, c).Solve(t.Context()); err != nil {
				t.Fatalf("%s on %+v: %v", kind, p, err)
			}
			for _, j := range p.Legal() {
				a := Start(task, c)
				if err := a.Jump(j.From, j.To); err != nil {
					t.Fatal(err)
				}
				response, possible := a.Judge(t.Context()), slices.ContainsFunc(enginetest.Reachable(p.After(j)), meets)
				if possible == (response.Outcome == Wrong) || response.Outcome == Undecided || len(a.Hints(t.Context())) == 0 {
					t.Fatalf("%s on %+v, %s: possible is %v, but got %+v", kind, p, b.JumpName(j), possible, response)
				}
				if !possible {
					wrongs++
				}
			}
		}
	}
	if wrongs < 100 {
		t.Errorf("only %d wrong jumps were tried", wrongs)
	}
}

func TestATeachersHintsAreKeptToTheirOwnPosition(t *testing.T) {
	a := start(Task{Kind: Reach, Game: english(t, "b4 c2 c4 c5", "d4"), Hints: []string{"Mind c2."}})
	if hints := a.Hints(t.Context()); hints[0].Text != "Mind c2." || !strings.Contains(hints[len(hints)-1].Text, "c5") {
		t.Errorf("at the start: %+v", hints)
	}
	if err := enter(t, &a, "c5-c3"); err != nil {
		t.Fatal(err)
	}
	if hints := a.Hints(t.Context()); hints[0].Text == "Mind c2." {
		t.Errorf("after a jump: %+v", hints)
	}
}

func TestOnCreditATeachersHintsOutlastTheFirstJump(t *testing.T) {
	four := english(t, "b4 c2 c4 c5", "d4")
	a := start(Task{Kind: Credit, Game: four, Line: enginetest.Game(t, four.Puzzle, "c5-c3 c2-c4 b4-d4").Jumps, Hints: []string{"Mind c2."}})
	if err := enter(t, &a, "b4-d4"); err != nil {
		t.Fatal(err)
	}
	if hints := a.Hints(t.Context()); hints[0].Text != "Mind c2." {
		t.Errorf("got %+v", hints)
	}
}

func TestHintsSpeakOfACatalystOnlyOnceBlocksAreKnown(t *testing.T) {
	for _, early := range []bool{false, true} {
		hints := start(Task{Kind: Reach, Game: enginetest.Central(t, ""), BeforeBlocks: early}).Hints(t.Context())
		if slices.ContainsFunc(hints, func(h Hint) bool { return strings.Contains(h.Text, "catalyst") }) == early {
			t.Errorf("before blocks is %v, and the hints are %+v", early, hints)
		}
	}
}

func TestNoRepairIsTakenUntilTheMistakeIsNamed(t *testing.T) {
	a := start(Task{Kind: Repair, Game: enginetest.Central(t, enginetest.QuickestLoss), Options: []Option{{Text: "Luck"}, {Text: "Haste", Right: true}}})
	a.Undo()
	a.Choose(0)
	want(t, a, Wrong, "Luck")
	if err := enter(t, &a, "d6-d4"); err == nil || !strings.Contains(err.Error(), "name the mistake") {
		t.Errorf("got %v", err)
	}
	a.Choose(1)
	want(t, a, Open, "Yes")
}

func TestATrapForSeveralHolesNamesTheOneThatWasMarked(t *testing.T) {
	g := english(t, "c1 d1", "")
	a := start(Task{Kind: Mark, Game: g, Holes: engine.PositionOf(2), Traps: []Trap{{Holes: g.Puzzle.Pegs, Reply: "That one is full."}}})
	a.Toggle(1)
	a.Submit()
	want(t, a, Wrong, "Not d1. That one is full.")
}
