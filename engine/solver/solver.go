package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

const (
	maxRemembered = 150_000
	maxTargets    = 128
)

// A Solver answers questions about one board, and remembers what it has proved.
// It is safe for concurrent use. Every call gives up when its context ends.
type Solver struct {
	board      *engine.Board
	classes    *invariant.Classes
	lines      func() *lineTables
	unmirrored func() *mirror
	book       func() *book
	searches   sync.Pool
	expanded   atomic.Int64

	mu       sync.Mutex
	targets  map[targetKey]*target
	answers  map[question]Answer
	finishes map[state]Finish
}

// New returns a Solver for a board.
func New(b *engine.Board) *Solver {
	lines := sync.OnceValue(func() *lineTables { return newLineTables(b) })
	s := &Solver{
		board:      b,
		classes:    invariant.NewClasses(b),
		lines:      lines,
		unmirrored: sync.OnceValue(func() *mirror { return newMirror(nil, lines()) }),
		targets:    map[targetKey]*target{},
		answers:    map[question]Answer{},
		finishes:   map[state]Finish{},
	}
	s.book = sync.OnceValue(s.newBook)
	return s
}

// Expanded returns the number of positions searched so far. Unlike time, it
// measures effort in the same way on every machine.
func (s *Solver) Expanded() int { return int(s.expanded.Load()) }

// Verdict says whether p can be won.
func (s *Solver) Verdict(ctx context.Context, p engine.Puzzle) Answer {
	return s.decide(ctx, []engine.Puzzle{p}, goalOf(p), unlimited)[0]
}

// CanEmpty says whether some line empties all the given holes at once. A
// survivor is not spared.
func (s *Solver) CanEmpty(ctx context.Context, p engine.Puzzle, holes engine.Position) Answer {
	if p.Pegs&holes == 0 {
		return Answer{Verdict: Winnable}
	}
	return s.decide(ctx, []engine.Puzzle{{Board: p.Board, Pegs: p.Pegs}}, aim{empty: holes}, unlimited)[0]
}

// Jumps gives the verdict after each legal jump, in the order of p.Legal.
func (s *Solver) Jumps(ctx context.Context, p engine.Puzzle) []JumpAnswer {
	return s.jumps(ctx, p, goalOf(p))
}

// JumpsLeaving says of each legal jump whether, after it, some line still
// leaves at most the given number of pegs.
func (s *Solver) JumpsLeaving(ctx context.Context, p engine.Puzzle, pegs int) []JumpAnswer {
	return s.jumps(ctx, p, aim{leave: pegs})
}

func (s *Solver) jumps(ctx context.Context, p engine.Puzzle, a aim) []JumpAnswer {
	legal := p.Legal()
	after := make([]engine.Puzzle, len(legal))
	lost := s.recall(p, a).Verdict == Lost
	for i, j := range legal {
		if after[i] = p.After(j); lost {
			s.learnLoss(after[i], a)
		}
	}
	jumps := make([]JumpAnswer, len(legal))
	for i, answer := range s.decide(ctx, after, a, unlimited) {
		jumps[i] = JumpAnswer{legal[i], answer}
	}
	if i := slices.IndexFunc(jumps, func(j JumpAnswer) bool { return j.Verdict == Winnable }); i >= 0 {
		s.learnLine(p, slices.Concat(legal[i:i+1], jumps[i].Line), a)
	} else if !a.reachedBy(p.Pegs) && !slices.ContainsFunc(jumps, func(j JumpAnswer) bool { return j.Verdict != Lost }) {
		s.learnLoss(p, a)
	}
	return jumps
}

// Best finds the fewest pegs that p can leave.
func (s *Solver) Best(ctx context.Context, p engine.Puzzle) Finish {
	return s.best(ctx, p, unlimited)
}

// best improves on the best line in hand until that is proved impossible. A
// line that leaves fewer pegs passes through one peg fewer, so one proof is enough.
func (s *Solver) best(ctx context.Context, p engine.Puzzle, most effort) Finish {
	f := s.recallFinish(p)
	if f.Pegs > f.AtLeast+1 && ctx.Err() == nil {
		s.learnLine(p, s.probe(p, s.target(p, aim{leave: 1}), 2*minWidth).line, aim{})
		f = s.recallFinish(p)
	}
	for f.Pegs > f.AtLeast {
		answer := s.decide(ctx, []engine.Puzzle{p}, aim{leave: f.Pegs - 1}, most)[0]
		before := f
		f = s.recallFinish(p)
		if answer.Verdict == Undecided && f.Pegs == before.Pegs {
			break
		}
	}
	return f
}
