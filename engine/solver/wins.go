package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// Wins are the positions that occur in wins of a board's usual puzzle: those
// that can both arise and be won.
type Wins struct{ book *book }

// UsualWins returns nil for a board whose wins are not on file.
func (s *Solver) UsualWins() *Wins {
	if s.book() == nil {
		return nil
	}
	return &Wins{s.book()}
}

// Has reports whether a position occurs in a win.
func (w *Wins) Has(pegs engine.Position) bool { return w.book.lists(pegs) }

// With lists those with so many pegs, one image of each.
func (w *Wins) With(pegs int) []engine.Position {
	b := w.book
	var flipped engine.Position
	if board := b.puzzle.Board; 2*pegs < board.Size() {
		pegs, flipped = board.Size()-pegs, board.All()
	}
	var found []engine.Position
	for high := range b.buckets() {
		if wanted := pegs - bits.OnesCount(uint(high)); wanted <= 16 {
			for at, end := b.bucket(high); at < end; at++ {
				if low := b.uint16At(at); bits.OnesCount(uint(low)) == wanted {
					found = append(found, engine.Position(high<<16|low)^flipped)
				}
			}
		}
	}
	return found
}
