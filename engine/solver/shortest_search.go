package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

const (
	// maxMovePositions bounds the positions that one search holds, at up to 50 bytes each.
	maxMovePositions = 3 << 20
	// jumpsPerLook is the work between two looks at the clock and at memory.
	jumpsPerLook = 1 << 14
	// scorePerMove weighs one more move against a worse-looking position.
	scorePerMove = 120
)

// A moveSearch goes forward by whole moves. It takes positions in falling order
// of pegs, so every way to reach one is known before it is expanded, and only
// the way of fewest moves goes on. Like a search by jumps, it keeps a given
// width at each level, and has seen everything if it never had to cut one.
type moveSearch struct {
	search    *search // lends its target, mirror and resource counts
	start     engine.Puzzle
	bound     *moveBound
	jumpsFrom [engine.MaxHoles][]engine.Jump

	limit  int                            // the most moves that a line may have
	levels [engine.MaxHoles + 1][]*cohort // by number of pegs
	held   int
	jumps  int
	err    error
}

// A cohort holds positions alike in pegs left, moves made and the survivor's hole.
type cohort struct {
	moves    int
	survivor engine.Position
	positionSet
}

// run looks for a line of at most limit moves. If it cut no level and met no
// error, then no line is shorter than the one it returns, and nil means that none exists.
func (m *moveSearch) run(ctx context.Context, limit, width int) (line []engine.Jump, cutLevels int, err error) {
	clear(m.levels[:])
	m.limit, m.held, m.err = limit, 0, ctx.Err()
	m.admit(m.start, 0)
	for pegs := m.start.Pegs.Count(); pegs > m.start.GoalPegs() && m.err == nil; pegs-- {
		if m.narrow(m.levels[pegs], width) {
			cutLevels++
		}
		m.expand(ctx, m.levels[pegs])
	}
	// Only solved positions are admitted to the last level, each with fewer moves than the one before.
	if finishes := m.levels[m.start.GoalPegs()]; len(finishes) > 0 {
		line = m.retrace(finishes[len(finishes)-1])
	}
	return line, cutLevels, m.err
}

func (m *moveSearch) puzzle(c *cohort, pegs engine.Position) engine.Puzzle {
	p := m.start
	p.Pegs, p.Survivor = pegs, c.survivor
	return p
}

func (m *moveSearch) expand(ctx context.Context, level []*cohort) {
	for _, c := range level {
		m.search.tunePruning(c.members)
		for _, pegs := range c.members {
			if m.err != nil {
				return
			}
			m.search.expanded++
			for h := range pegs.Holes() {
				m.sweep(ctx, m.puzzle(c, pegs), h, c.moves+1)
			}
		}
	}
}

// sweep admits every position at which the move of the peg on h can stop.
func (m *moveSearch) sweep(ctx context.Context, p engine.Puzzle, h engine.Hole, moves int) {
	for _, j := range m.jumpsFrom[h] {
		if !p.Pegs.Allows(j) || p.Survivor.Has(j.Over) || m.err != nil {
			continue
		}
		if m.jumps++; m.jumps%jumpsPerLook == 0 {
			if m.err = ctx.Err(); m.held > maxMovePositions {
				m.err = ErrOutOfMemory
			}
		}
		next := p.After(j)
		if !m.countsAllow(next.Pegs) {
			continue
		}
		m.admit(next, moves)
		if next.Pegs.Count() > p.GoalPegs() {
			m.sweep(ctx, next, j.To, moves)
		}
	}
}

func (m *moveSearch) countsAllow(pegs engine.Position) bool {
	gauge := m.search.expander.gauge
	return gauge == nil || gauge.allows(pegs)
}

// admit files a position, unless it cannot reach the goal within the limit.
func (m *moveSearch) admit(p engine.Puzzle, moves int) {
	pegs := p.Pegs.Count()
	switch {
	case p.Solved() && moves <= m.limit:
		m.limit = moves - 1
	case pegs == p.GoalPegs() || moves+m.bound.atLeast(p.Pegs) > m.limit:
		return
	}
	i := slices.IndexFunc(m.levels[pegs], func(c *cohort) bool { return c.moves == moves && c.survivor == p.Survivor })
	if i < 0 {
		i = len(m.levels[pegs])
		m.levels[pegs] = append(m.levels[pegs], &cohort{moves: moves, survivor: p.Survivor})
		m.levels[pegs][i].reset(0)
	}
	c, mirror := m.levels[pegs][i], m.search.expander.mirror
	m.held -= len(c.members)
	c.add([]child{{key: mirror.key(p.Pegs), pegs: p.Pegs}}, mirror)
	m.held += len(c.members)
}

// narrow leaves each position of a level in its cohort of fewest moves only, and
// keeps the width most promising. It reports whether any other had to go.
func (m *moveSearch) narrow(level []*cohort, width int) (cut bool) {
	type candidate struct {
		pegs         engine.Position
		cohort, cost int32
	}
	var candidates []candidate
	scorer := m.search.target.scorer()
	for i, c := range level {
		for _, pegs := range c.members {
			key := m.search.expander.mirror.key(pegs)
			sooner := func(other *cohort) bool {
				return other.moves < c.moves && other.survivor == c.survivor && other.has(key)
			}
			least := c.moves + m.bound.atLeast(pegs)
			if least <= m.limit && m.countsAllow(pegs) && !slices.ContainsFunc(level, sooner) {
				candidates = append(candidates, candidate{pegs, int32(i), int32(least*scorePerMove + int(scorer.score(pegs)))})
			}
		}
	}
	if cut = len(candidates) > width; cut {
		slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
		candidates = candidates[:width]
	}
	for _, c := range level {
		m.held -= len(c.members)
		c.positionSet = positionSet{}
	}
	for _, c := range candidates {
		level[c.cohort].members = append(level[c.cohort].members, c.pegs)
	}
	m.held += len(candidates) / 4 // they no longer need a table
	return cut
}

// retrace returns the line that leads to a cohort's first position. Cohorts hold
// positions as they were reached, so each has a parent with one move fewer.
func (m *moveSearch) retrace(last *cohort) []engine.Jump {
	var line []engine.Jump
	p := m.puzzle(last, last.members[0])
	for moves := last.moves - 1; moves >= 0; moves-- {
		var move []engine.Jump
		p, move = m.parent(p, moves)
		line = slices.Concat(move, line)
	}
	return line
}

func (m *moveSearch) parent(of engine.Puzzle, moves int) (engine.Puzzle, []engine.Jump) {
	for _, level := range m.levels[of.Pegs.Count()+1:] {
		for _, c := range level {
			if c.moves != moves {
				continue
			}
			for _, pegs := range c.members {
				// A move fills one hole at most.
				if (of.Pegs &^ pegs).Count() > 1 {
					continue
				}
				for h := range pegs.Holes() {
					if move := m.moveBetween(m.puzzle(c, pegs), of, h); move != nil {
						return m.puzzle(c, pegs), move
					}
				}
			}
		}
	}
	panic("solver: a position has no parent with one move fewer")
}

// moveBetween returns a move by the peg on h that turns one puzzle into another, or nil.
func (m *moveSearch) moveBetween(from, to engine.Puzzle, h engine.Hole) []engine.Jump {
	for _, j := range m.jumpsFrom[h] {
		if !from.Pegs.Allows(j) {
			continue
		}
		if from.After(j) == to {
			return []engine.Jump{j}
		}
		if rest := m.moveBetween(from.After(j), to, j.To); rest != nil {
			return slices.Insert(rest, 0, j)
		}
	}
	return nil
}
