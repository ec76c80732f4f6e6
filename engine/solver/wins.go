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
	short := func(at int) uint16 { return uint16(b.data[2*at]) | uint16(b.data[2*at+1])<<8 }
	var found []engine.Position
	first, from := 2*(b.buckets()+1), 0
	for bucket := range b.buckets() {
		to := int(short(2*bucket+2)) | int(short(2*bucket+3))<<16
		if wanted := pegs - bits.OnesCount(uint(bucket)); wanted <= 16 {
			for at := first + from; at < first+to; at++ {
				if low := short(at); bits.OnesCount16(low) == wanted {
					found = append(found, engine.Position(bucket<<16|int(low))^flipped)
				}
			}
		}
		from = to
	}
	return found
}
