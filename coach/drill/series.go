package drill

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/engine/solver"
)

// Series makes so many drills with different positions. Where the request leaves
// it open, kinds and sizes vary, and the easiest drills come first. With a
// *Shortage it still returns those that were found.
func (g *Generator) Series(ctx context.Context, r Request, count int) ([]Drill, error) {
	open := g.choices(r)
	varied := len(open) > 1
	total := &Shortage{Request: r, Board: g.start.Board.Name, Proved: !varied}
	var drills []Drill
	lastFound := time.Now()
	for turn := 0; len(drills) < count && len(open) > 0 && !total.OutOfTime; turn++ {
		turn %= len(open)
		d, err := g.Next(ctx, open[turn])
		if shortage, ok := errors.AsType[*Shortage](err); ok {
			total.Proved, total.OutOfTime = total.Proved && shortage.Proved, shortage.OutOfTime || time.Since(lastFound) > longestSearch
			open = slices.Delete(open, turn, turn+1)
			continue
		} else if err != nil {
			return nil, err
		}
		drills, lastFound = append(drills, d), time.Now()
		for _, kind := range Kinds() {
			g.given[givenKey{kind, picture(d.Puzzle)}] = true
		}
	}
	if varied {
		slices.SortStableFunc(drills, func(a, b Drill) int { return a.Rating - b.Rating })
	}
	if len(drills) == 0 {
		glance, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
		defer cancel()
		total.StartLost = g.coach.Solver.Verdict(glance, g.start).Verdict == solver.Lost
	}
	if total.Found = len(drills); total.Found < count {
		return drills, total
	}
	return drills, nil
}

// kinds lists the kinds to give for a request.
func (g *Generator) kinds(r Request) []Kind {
	if r.Kind != "" {
		return []Kind{r.Kind}
	}
	return slices.DeleteFunc(Kinds(), func(k Kind) bool { return r.Pegs > g.mostPegsUnasked(k) })
}

// mostPegsUnasked is the largest drill of a kind that comes without being asked
// for. Without a table of wins, a large one with one winning jump takes seconds to find.
func (g *Generator) mostPegsUnasked(k Kind) int {
	if k == OnlyJump && g.wins == nil {
		return smallPegs
	}
	return MaxPegs
}

// choices lists the full requests that a request allows, so that kinds take turns.
func (g *Generator) choices(r Request) []Request {
	kinds := g.kinds(r)
	sizes := []int{r.Pegs}
	if r.Pegs == 0 {
		const smallest, spread = 5, 8
		sizes = nil
		first := max(MinPegs, min(smallest+g.start.GoalPegs()-1, g.start.Pegs.Count()-2))
		for _, more := range g.random.Perm(spread) {
			sizes = append(sizes, first+more)
		}
	}
	var choices []Request
	for round := range sizes {
		for i, kind := range kinds {
			choices = append(choices, Request{kind, r.Theme, sizes[(round+i)%len(sizes)]})
		}
	}
	return choices
}
