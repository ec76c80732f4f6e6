package invariant

import (
	"cmp"
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// An Outcome is the result of an exact search.
type Outcome uint8

// The outcomes. None is a proof; Undecided means that time or memory ran out.
const (
	Undecided Outcome = iota
	Found
	None
)

func (o Outcome) String() string { return [...]string{"undecided", "found", "none"}[o] }

// Virtual looks for a virtual solution: jumps, in no particular order, that
// take the puzzle's pegs to its goal on credit. If there is none, the puzzle is lost.
func Virtual(ctx context.Context, p engine.Puzzle) ([]engine.Jump, Outcome) {
	return CreditOf(p.Board, p.Pegs).Finish(ctx, p)
}

// Finish looks for jumps that take c to the puzzle's goal on credit.
func (c Credit) Finish(ctx context.Context, p engine.Puzzle) ([]engine.Jump, Outcome) {
	return c.finishWithout(ctx, p, nil)
}

// Forced returns the jumps that every way from c to the puzzle's goal makes, a
// legal one too, each as often as all of them make it. They can be made first,
// on credit. If the outcome is Undecided there may be more.
func (c Credit) Forced(ctx context.Context, p engine.Puzzle) ([]engine.Jump, Outcome) {
	suspects, outcome := c.Finish(ctx, p)
	var forced []engine.Jump
	for len(suspects) > 0 {
		j := suspects[0]
		suspects = suspects[1:]
		other, found := c.finishWithout(ctx, p, &j)
		switch found {
		case Undecided:
			return forced, Undecided
		case None:
			forced, c = append(forced, j), c.After(j)
		case Found:
			suspects = slices.DeleteFunc(suspects, func(s engine.Jump) bool { return !slices.Contains(other, s) })
		}
	}
	slices.SortFunc(forced, inBoardOrder)
	return forced, outcome
}

func inBoardOrder(x, y engine.Jump) int {
	return cmp.Or(cmp.Compare(x.From, y.From), cmp.Compare(x.To, y.To))
}

func (c Credit) finishWithout(ctx context.Context, p engine.Puzzle, without *engine.Jump) ([]engine.Jump, Outcome) {
	p.Pegs = c.odd() // the class goes by parity
	for _, final := range NewClasses(p.Board).Finals(p) {
		s := newVirtualSearch(ctx, p.Board, c, final)
		if without != nil {
			s.barred[slices.Index(p.Board.Jumps, *without)] = true
		}
		if outcome := s.run(0); outcome != None {
			slices.SortFunc(s.solution, inBoardOrder)
			return s.solution, outcome
		}
	}
	return nil, None
}

// A virtualSearch branches on a hole whose number is wrong: some jump has to
// mend it. Once a jump has been tried there it is barred, so no set of jumps
// is met twice. Resource counts and parity cut the branches short.
type virtualSearch struct {
	ctx         context.Context
	board       *engine.Board
	surplus     Credit // the pegs less the goal's
	barred      []bool // by index in board.Jumps
	relaxations []*relaxation
	weights     Count
	solution    []engine.Jump
}

func newVirtualSearch(ctx context.Context, b *engine.Board, c Credit, final engine.Position) *virtualSearch {
	surplus := slices.Clone(c)
	for h := range final.Holes() {
		surplus[h]--
	}
	return &virtualSearch{
		ctx: ctx, board: b, surplus: surplus, barred: make([]bool, len(b.Jumps)),
		relaxations: []*relaxation{newRelaxation(b, surplus)}, weights: make(Count, b.Size()),
	}
}

func (s *virtualSearch) run(depth int) Outcome {
	if s.surplus.Sum() <= 0 {
		if s.surplus.Is(0) {
			return Found
		}
		return None
	}
	if s.ctx.Err() != nil {
		return Undecided
	}
	here := s.relaxations[depth]
	if !s.parityAllows() || here.refute(s.barred, s.weights) && s.countForbids() {
		return None
	}
	choices := s.fewestChoices()
	if len(choices) == 0 {
		return None
	}
	jump := slices.MaxFunc(choices, func(x, y int) int { return cmp.Compare(here.share(x), here.share(y)) })
	if len(s.relaxations) == depth+1 {
		s.relaxations = append(s.relaxations, &relaxation{})
	}
	s.relaxations[depth+1].copyFrom(here)
	s.relaxations[depth+1].use(jump)
	s.surplus.add(s.board.Jumps[jump], 1)
	outcome := s.run(depth + 1)
	s.surplus.add(s.board.Jumps[jump], -1)
	switch outcome {
	case Found:
		s.solution = append(s.solution, s.board.Jumps[jump])
	case None:
		s.barred[jump] = true
		outcome = s.run(depth)
		s.barred[jump] = false
	}
	return outcome
}

// countForbids checks the relaxation's weights exactly. Rounding may let a jump
// raise their total a little, so every jump still to come is allowed that much.
func (s *virtualSearch) countForbids() bool {
	total, cheapest := 0, 0
	for h, pegs := range s.surplus {
		total += pegs * s.weights[h]
	}
	for i, j := range s.board.Jumps {
		if !s.barred[i] {
			cheapest = min(cheapest, s.weights.Cost(j))
		}
	}
	return total < cheapest*s.surplus.Sum()
}

// parityAllows is the position class again, with only the jumps not barred.
func (s *virtualSearch) parityAllows() bool {
	var sums engine.Span
	for i, j := range s.board.Jumps {
		if !s.barred[i] {
			sums.Add(j.Holes())
		}
	}
	return sums.Reduce(s.surplus.odd()) == 0
}

// fewestChoices returns the jumps that can mend the wrong hole that has fewest.
func (s *virtualSearch) fewestChoices() []int {
	var ways [engine.MaxHoles]int
	over, under := s.surplus.Pegs(), s.surplus.Debts()
	mends := func(j engine.Jump) engine.Position { return engine.PositionOf(j.From, j.Over)&over | 1<<j.To&under }
	for i, j := range s.board.Jumps {
		if !s.barred[i] {
			for h := range mends(j).Holes() {
				ways[h]++
			}
		}
	}
	tightest := (over | under).First()
	for h := range (over | under).Holes() {
		if ways[h] < ways[tightest] {
			tightest = h
		}
	}
	var choices []int
	for i, j := range s.board.Jumps {
		if !s.barred[i] && mends(j).Has(tightest) {
			choices = append(choices, i)
		}
	}
	return choices
}
