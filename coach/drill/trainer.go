package drill

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/pegcoach/pegcoach/coach"
)

const (
	mostAdaptivePegs = 20
	closeEnough      = 50 // in rating
	triesPerDrill    = 8
)

// A Trainer picks a player's next drill. It is safe for concurrent use.
type Trainer struct {
	mu      sync.Mutex
	g       *Generator
	request Request
	kinds   []Kind  // still to come in this round
	shelf   []Drill // made, but too hard or too easy at the time
	pegs    int     // the size that last suited the player
}

// NewTrainer returns a trainer that gives none of the drills that the player has seen.
func NewTrainer(c *coach.Coach, r Request, seed uint64, p Progress) *Trainer {
	t := &Trainer{g: NewGenerator(c, seed), request: r}
	t.pegs = t.g.start.GoalPegs() + max(3, (p.Rating()-easiestRating)/ratingPerGrade+1)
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
	var shortage *Shortage
	// Seen drills only start again once no kind has a fresh one.
	for _, again := range []bool{false, true} {
		for range t.choicesOfKind() {
			kind := t.nextKind()
			if again {
				t.startAgain(kind)
			}
			d, err := t.nearest(ctx, kind, rating-aimedLead)
			if !errors.As(err, &shortage) {
				return Turn{Drill: d, Again: again}, err
			}
			if shortage.OutOfTime {
				return Turn{}, shortage
			}
		}
	}
	shortage.Proved = shortage.Proved && shortage.Request == t.request
	shortage.Request = t.request
	return Turn{}, shortage
}

func (t *Trainer) choicesOfKind() int {
	if t.request.Kind != "" {
		return 1
	}
	return 2 * len(Kinds()) // the rest of this round, and a whole one
}

// nextKind deals the kinds in shuffled rounds, so that none comes in long runs.
func (t *Trainer) nextKind() Kind {
	if t.request.Kind != "" {
		return t.request.Kind
	}
	if len(t.kinds) == 0 {
		t.kinds = shuffled(t.g.random, Kinds())
	}
	kind := t.kinds[0]
	t.kinds = t.kinds[1:]
	return kind
}

func (t *Trainer) sizes() (least, most int) {
	if t.request.Pegs > 0 {
		return t.request.Pegs, t.request.Pegs
	}
	most = min(mostAdaptivePegs, t.g.start.Pegs.Count())
	// With fewer than three jumps to make there is nothing to think about.
	return min(most, t.g.start.GoalPegs()+3), most
}

func (t *Trainer) startAgain(kind Kind) {
	least, most := t.sizes()
	for pegs := least; pegs <= most; pegs++ {
		t.g.forget(kind, pegs)
	}
}

// nearest makes a few drills, steering their size toward the wanted rating, and
// takes the one that comes closest. The others wait on the shelf.
func (t *Trainer) nearest(ctx context.Context, kind Kind, wanted int) (Drill, error) {
	distance := func(d Drill) int { return max(d.Rating-wanted, wanted-d.Rating) }
	closest := func() int {
		best := -1
		for i, d := range t.shelf {
			if d.Kind == kind && (best < 0 || distance(d) < distance(t.shelf[best])) {
				best = i
			}
		}
		return best
	}
	var open []int
	for least, most := t.sizes(); least <= most; least++ {
		open = append(open, least)
	}
	var failure error
	for tries := 0; tries < triesPerDrill && len(open) > 0; {
		if best := closest(); best >= 0 && distance(t.shelf[best]) <= closeEnough {
			break
		}
		at, _ := slices.BinarySearch(open, t.pegs)
		at = min(at, len(open)-1)
		d, err := t.g.Next(ctx, Request{kind, t.request.Theme, open[at]})
		if failure = err; err != nil {
			if shortage, ok := errors.AsType[*Shortage](err); !ok || shortage.OutOfTime {
				break
			}
			open = slices.Delete(open, at, at+1)
			continue
		}
		tries++
		t.shelf = append(t.shelf, d)
		if t.pegs = open[at] + 1; d.Rating > wanted {
			t.pegs = open[at] - 1
		}
	}
	best := closest()
	if best < 0 {
		return Drill{}, failure
	}
	d := t.shelf[best]
	t.shelf = slices.Delete(t.shelf, best, best+1)
	return d, nil
}
