package drill

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
)

const (
	mostAdaptivePegs = 20
	closeEnough      = 50 // in rating
	remembered       = 40 // drills
	unfairLead       = 150
	triesPerDrill    = 8
)

// A Trainer picks a player's next drill. It is safe for concurrent use.
type Trainer struct {
	mu      sync.Mutex
	g       *Generator
	request Request
	kinds   []Kind  // still to come in this round
	shelf   []Drill // made, but too hard or too easy at the time
	recent  []engine.Position
	again   map[Request]bool // kinds and sizes that have just started again
	pegs    int              // the size that last suited the player
}

// NewTrainer returns a trainer that gives none of the drills that the player has seen.
func NewTrainer(c *coach.Coach, r Request, seed uint64, p Progress) *Trainer {
	t := &Trainer{g: NewGenerator(c, seed), request: r, again: map[Request]bool{}}
	t.pegs = t.g.start.GoalPegs() + max(3, (p.Rating()-easiestRating)/ratingPerGrade+2)
	for _, kind := range Kinds() {
		for _, seen := range p.Seen[seenKey(c.Board, kind)] {
			t.g.given[givenKey{kind, seen}] = true
		}
	}
	return t
}

// Next makes a fresh drill that a player of the given rating should solve about
// three times in four.
func (t *Trainer) Next(ctx context.Context, rating int) (Turn, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	shortage := &Shortage{Request: t.request, Board: t.g.start.Board.Name}
	// A kind may have no drills: try the rest of this round, and a whole one.
	for range 2 * len(Kinds()) {
		if turn, ok := t.nearest(ctx, t.nextKind(), rating-aimedLead); ok {
			return turn, nil
		}
		if t.request.Kind != "" || ctx.Err() != nil {
			break
		}
	}
	return Turn{}, shortage
}

// nextKind deals the kinds in shuffled rounds, so that none comes in long runs.
func (t *Trainer) nextKind() Kind {
	if len(t.kinds) == 0 {
		t.kinds = shuffled(t.g.random, t.g.kinds(t.request))
	}
	kind := t.kinds[0]
	t.kinds = t.kinds[1:]
	return kind
}

func (t *Trainer) sizes(kind Kind) (sizes []int) {
	if t.request.Pegs > 0 {
		return []int{t.request.Pegs}
	}
	most := min(mostAdaptivePegs, t.g.start.Pegs.Count(), t.g.mostPegsUnasked(kind))
	// With fewer than three jumps to make there is nothing to think about.
	for pegs := min(most, t.g.start.GoalPegs()+3); pegs <= most; pegs++ {
		sizes = append(sizes, pegs)
	}
	return sizes
}

// nearest takes the drill that comes closest to the wanted rating. If there is
// none, or it is unfairly hard, the sizes that are used up start again.
func (t *Trainer) nearest(ctx context.Context, kind Kind, wanted int) (Turn, bool) {
	usedUp := t.stock(ctx, kind, wanted)
	if best := t.closest(kind, wanted); best < 0 || t.shelf[best].Rating > wanted+unfairLead {
		for _, pegs := range usedUp {
			shelved := slices.ContainsFunc(t.shelf, func(d Drill) bool { return d.Kind == kind && d.Puzzle.Pegs.Count() == pegs })
			if !shelved && t.g.forget(kind, pegs) {
				t.again[Request{Kind: kind, Pegs: pegs}] = true
			}
		}
		t.stock(ctx, kind, wanted)
	}
	best := t.closest(kind, wanted)
	if best < 0 {
		return Turn{}, false
	}
	turn := Turn{Drill: t.shelf[best], themed: t.request.Theme != ""}
	t.shelf = slices.Delete(t.shelf, best, best+1)
	t.recent = append(t.recent, picture(turn.Puzzle))
	size := Request{Kind: kind, Pegs: turn.Puzzle.Pegs.Count()}
	turn.Again, t.again[size] = t.again[size], false
	return turn, true
}

// distance says how badly a drill suits. A position that was lately given as
// another kind would be solved from memory.
func (t *Trainer) distance(d Drill, wanted int) int {
	distance := max(d.Rating-wanted, wanted-d.Rating)
	if slices.Contains(t.recent[max(0, len(t.recent)-remembered):], engine.Canonical(d.Puzzle.Pegs, t.g.mirrors)) {
		distance += 3 * unfairLead
	}
	return distance
}

// closest returns a place on the shelf, or -1.
func (t *Trainer) closest(kind Kind, wanted int) int {
	best := -1
	for i, d := range t.shelf {
		if d.Kind == kind && (best < 0 || t.distance(d, wanted) < t.distance(t.shelf[best], wanted)) {
			best = i
		}
	}
	return best
}

// stock shelves a few drills, steering their size toward the wanted rating. It
// returns the sizes at which it found no more.
func (t *Trainer) stock(ctx context.Context, kind Kind, wanted int) (usedUp []int) {
	open := t.sizes(kind)
	for tries := 0; tries < triesPerDrill && len(open) > 0; {
		if best := t.closest(kind, wanted); best >= 0 && t.distance(t.shelf[best], wanted) <= closeEnough {
			break
		}
		at, _ := slices.BinarySearch(open, t.pegs)
		at = min(at, len(open)-1)
		d, err := t.g.Next(ctx, Request{kind, t.request.Theme, open[at]})
		if shortage, ok := errors.AsType[*Shortage](err); ok && !shortage.OutOfTime {
			usedUp = append(usedUp, open[at])
			open = slices.Delete(open, at, at+1)
			continue
		} else if err != nil {
			break
		}
		tries++
		t.shelf = append(t.shelf, d)
		if t.pegs = open[at] + 1; d.Rating > wanted {
			t.pegs = open[max(0, at-1)]
		}
	}
	return usedUp
}
