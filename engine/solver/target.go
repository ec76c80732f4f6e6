package solver

import (
	"slices"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// maxListedPegs is the most pegs for which every possible finish is listed, so
// that counts can prune. Beyond it there are too many to rule out together.
const maxListedPegs = 3

// An aim is what a search tries to reach. Exactly one field is set.
type aim struct {
	exactly engine.Position // this position
	leave   int             // any position with this many pegs
	empty   engine.Position // any position with no peg on these holes
}

func goalOf(p engine.Puzzle) aim {
	if p.Goal == engine.Anywhere {
		return aim{leave: 1}
	}
	return aim{exactly: p.Goal}
}

func (a aim) reachedBy(p engine.Position) bool {
	return p == a.exactly && p != 0 || p.Count() <= a.leave || a.empty != 0 && p&a.empty == 0
}

// lastPegs returns the number of pegs at which a search for the aim ends.
func (a aim) lastPegs() int { return max(1, a.leave, a.exactly.Count()) }

// A targetKey names an aim as seen from one position class.
type targetKey struct {
	aim
	class engine.Class
	// orbit is the holes that the survivor can ever stand on, if there is one.
	orbit engine.Position
}

// A target is what the solver has worked out about one aim.
type target struct {
	aim
	impossible bool // the class or the survivor's orbit rules it out
	symmetries []engine.Symmetry
	mirror     func() *mirror
	scorer     func() *scorer
	counts     *countPool // nil if counts cannot prune
}

func (s *Solver) target(p engine.Puzzle, a aim) *target {
	key := targetKey{a, s.classes.Of(p.Pegs), s.board.Orbit(p.Survivor)}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.targets[key] == nil {
		if len(s.targets) >= maxTargets {
			clear(s.targets)
		}
		s.targets[key] = s.newTarget(key, p.Pegs)
	}
	return s.targets[key]
}

func (s *Solver) newTarget(key targetKey, example engine.Position) *target {
	b := s.board
	t := &target{aim: key.aim}
	// A position and its image share a verdict if the symmetry keeps the aim.
	// They only meet in one search if it also keeps the class.
	t.symmetries = slices.DeleteFunc(b.Symmetries(t.exactly, t.empty), func(sym engine.Symmetry) bool {
		return s.classes.Of(sym.Position(example)) != key.class
	})
	if key.orbit != 0 {
		t.symmetries = t.symmetries[:1]
	}
	t.mirror = sync.OnceValue(func() *mirror { return newMirror(t.symmetries, s.lines()) })
	homes := b.All() &^ t.empty
	if t.empty != 0 {
		t.counts = newCountPool(invariant.NewEmptyingFinder(b, t.empty), []engine.Position{0}, t.symmetries)
	} else if t.leave <= maxListedPegs {
		finals := s.finals(key)
		t.impossible = len(finals) == 0
		t.counts = newCountPool(invariant.NewFinder(b, finals), finals, t.symmetries)
		if len(finals) == 1 {
			homes = finals[0]
		}
	}
	t.scorer = sync.OnceValue(func() *scorer { return newScorer(b, homes) })
	return t
}

// likelyToMeetImages guesses whether merging mirror images will repay its cost:
// it does if the roots are symmetric, or so full that play can go any way.
func (t *target) likelyToMeetImages(roots []engine.Puzzle) bool {
	first := roots[0]
	return 5*first.Pegs.Count() > 4*first.Board.Size() || slices.ContainsFunc(t.symmetries[1:], func(s engine.Symmetry) bool {
		return slices.Contains(roots, s.Puzzle(first))
	})
}

// finals lists positions such that, if the aim can be reached, one of them can.
func (s *Solver) finals(key targetKey) []engine.Position {
	finals := []engine.Position{key.exactly}
	if key.leave > 0 {
		finals = s.classes.Members(key.class, key.leave)
	}
	finals = slices.DeleteFunc(finals, func(final engine.Position) bool {
		return s.classes.Of(final) != key.class || key.orbit != 0 && final&key.orbit == 0
	})
	if key.leave == 0 || key.orbit != 0 {
		return finals
	}
	return slices.DeleteFunc(finals, s.needless)
}

// needless reports whether every last jump into a final could be turned round
// to give a final that has more ways in. On the English board, a game that can
// end on d1 can end on d4. Following such turns ends at a final that is kept.
func (s *Solver) needless(final engine.Position) bool {
	lines, all := s.lines(), s.board.All()
	var buffers [3][32]engine.Jump
	waysIn := lines.appendLegal(buffers[0][:0], all&^final)
	for _, way := range waysIn {
		before := final.After(way)
		if !slices.ContainsFunc(lines.appendLegal(buffers[1][:0], before), func(j engine.Jump) bool {
			return len(lines.appendLegal(buffers[2][:0], all&^before.After(j))) > len(waysIn)
		}) {
			return false
		}
	}
	return true
}
