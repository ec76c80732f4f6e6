package drill

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// The sizes of drill that can be asked for.
const (
	MinPegs = 3
	MaxPegs = 24
)

// longestSearch bounds the search for one drill. Running out of time ends a
// series and never changes it, so a seed still gives the same drills.
const longestSearch = 4 * time.Second

// A Request says which drills are wanted. A field left empty allows any.
type Request struct {
	Kind  Kind
	Theme Theme
	Pegs  int
}

// A Shortage is the error for a request that cannot be met.
type Shortage struct {
	Request
	Board     string
	Found     int
	Proved    bool // every position was looked at
	OutOfTime bool
	StartLost bool // no game from the usual start can be won
}

func (s *Shortage) Error() string {
	what := "drills"
	if s.Found == 1 {
		what = "drill"
	}
	if s.Kind != "" {
		what = string(s.Kind) + " " + what
	}
	if s.Pegs > 0 {
		what += " of " + notation.Amount(s.Pegs, "peg")
	}
	if s.Theme != "" {
		what += " with the theme " + string(s.Theme)
	}
	what += " on " + s.Board
	const advice = "; try another size, kind or theme"
	switch {
	case s.StartLost:
		return "found no " + what + ", whose usual start cannot be won; try another empty hole or goal in its file"
	case s.Proved && s.Found == 0:
		return "there are no " + what + advice
	case s.Proved && s.Found == 1:
		return "there is only 1 " + what + ", mirror images aside" + advice
	case s.Proved:
		return fmt.Sprintf("there are only %d %s, mirror images aside%s", s.Found, what, advice)
	case s.OutOfTime:
		what += fmt.Sprintf(" before a search of %v gave up", longestSearch)
	}
	if s.Found == 0 {
		return "found no " + what + advice
	}
	return fmt.Sprintf("found only %d %s%s", s.Found, what, advice)
}

// A Generator makes drills on one board, from positions that can arise from its
// usual start. It never gives one kind the same position twice, mirror images
// included. It is not safe for concurrent use.
type Generator struct {
	coach      *coach.Coach
	random     *rand.Rand
	start      engine.Puzzle
	finals     []engine.Position
	symmetries []engine.Symmetry // keep the start and the goal
	mirrors    []engine.Symmetry // keep the goal
	counts     func() []goalCount
	corners    engine.Position
	outward    [engine.MaxHoles]engine.Position // where the outward jumps from a hole land

	endgame    *solver.Endgame
	wins       *solver.Wins // nil on most boards
	winsByPegs [engine.MaxHoles + 1][]engine.Position
	tree       tree
	charged    work // besides that of the endgame

	levels, tightLevels ladder
	finder              func() *invariant.Finder // of counts for games played backward
	ceilings            []ceiling

	won        []engine.Jump
	wonWidth   int // of the next search for a won game
	strayWidth int // of the next search after straying from it

	streams map[Request][]*stream
	given   map[givenKey]bool
}

type givenKey struct {
	kind    Kind
	picture engine.Position
}

// NewGenerator returns a generator for the coach's board. The same seed and the
// same requests give the same drills.
func NewGenerator(c *coach.Coach, seed uint64) *Generator {
	b := c.Board
	g := &Generator{
		coach: c, random: rand.New(rand.NewPCG(seed, 0)), start: b.UsualPuzzle(),
		symmetries: b.Symmetries(b.Vacancy, b.Goal), mirrors: b.Symmetries(b.Goal), corners: b.Corners(),
		endgame: c.Solver.NewEndgame(b.Goal), wins: c.Solver.UsualWins(),
		wonWidth: probeWidth, strayWidth: probeWidth, tree: tree{newPositionMap[node](maxTree)}, streams: map[Request][]*stream{}, given: map[givenKey]bool{},
	}
	g.counts = sync.OnceValue(g.countsWithImages)
	g.finals = heuristics.Finals(g.start)
	g.finder = sync.OnceValue(func() *invariant.Finder { return invariant.NewFinder(b, []engine.Position{b.Vacancy}) })
	var finals level
	for _, final := range g.finals {
		finals = append(finals, listing{pegs: final})
	}
	g.levels = ladder{[]level{finals}, func(engine.Position) bool { return true }}
	g.tightLevels = ladder{[]level{finals}, g.isTight}
	for _, j := range b.Jumps {
		if heuristics.IsOutward(g.start, j) {
			g.outward[j.From] |= engine.PositionOf(j.To)
		}
	}
	return g
}

func (g *Generator) isOutward(j engine.Jump) bool { return g.outward[j.From].Has(j.To) }

// legal is small enough to be inlined, which keeps the jumps off the heap.
func (g *Generator) legal(pegs engine.Position) []engine.Jump {
	return g.coach.Solver.AppendLegal(make([]engine.Jump, 0, 32), pegs)
}

// Next makes a drill for a request that has a kind and a size. If there is
// none, the error is a *Shortage that counts nothing as found.
func (g *Generator) Next(ctx context.Context, r Request) (Drill, error) {
	shortage := &Shortage{Request: r, Board: g.start.Board.Name, Proved: true}
	if r.Pegs > g.start.Pegs.Count() || r.Pegs <= g.start.GoalPegs() || !g.allows(r.Theme) {
		return Drill{}, shortage
	}
	search, cancel := context.WithTimeout(ctx, longestSearch)
	defer cancel()
	streams := shuffled(g.random, g.streamsFor(r))
	for search.Err() == nil && slices.ContainsFunc(streams, func(s *stream) bool { return !s.ended() }) {
		for _, s := range streams {
			if d, ok := s.next(search); ok {
				g.given[givenKey{r.Kind, picture(d.Puzzle)}] = true
				return d, nil
			}
		}
	}
	shortage.Proved = !slices.ContainsFunc(streams, func(s *stream) bool { return !s.exhaustive() })
	if search.Err() != nil {
		shortage.Proved, shortage.OutOfTime = false, true
	}
	if err := ctx.Err(); err != nil {
		return Drill{}, err
	}
	return Drill{}, shortage
}

func (g *Generator) streamsFor(r Request) []*stream {
	if g.streams[r] == nil {
		if r.Kind != BestFinish {
			g.streams[r] = append(g.streams[r], g.newStream(r, false))
		}
		if r.Kind == BestFinish || r.Kind == Winnable {
			g.streams[r] = append(g.streams[r], g.newStream(r, true))
		}
	}
	return g.streams[r]
}

// forget lets the drills of one kind and size be given again, if there were any.
func (g *Generator) forget(kind Kind, pegs int) (were bool) {
	for key := range g.given {
		if key.kind == kind && key.picture.Count() == pegs {
			delete(g.given, key)
			were = true
		}
	}
	for r := range g.streams {
		if were && r.Kind == kind && r.Pegs == pegs {
			delete(g.streams, r)
		}
	}
	return were
}
