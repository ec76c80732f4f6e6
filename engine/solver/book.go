package solver

import (
	"slices"
	"sort"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/engine"
)

//go:generate go test -run TestBookIs -write-book

// A book lists the positions that occur in wins of the central game, the puzzle
// that people play most. It only saves time: search gives the same verdicts.
//
// The game is its own reverse, so a position is listed just if its complement
// is, and only the fuller of the two is stored, as its least image. The data is
// little-endian: for each value of the bits above the low 16, and once more, a
// 32-bit place in what follows; then the low 16 bits of every position, in order.
type book struct {
	puzzle engine.Puzzle
	mirror *mirror
	data   string
}

// newBook returns nil for a board that has none.
func (s *Solver) newBook() *book {
	if s.board.Name != "english" || s.board.Source != "" {
		return nil
	}
	p := s.board.UsualPuzzle()
	return &book{p, newMirror(s.board.Symmetries(p.Goal), s.lines()), content.CentralWins}
}

func (b *book) buckets() int { return 1 << (b.puzzle.Board.Size() - 16) }

func (b *book) key(pegs engine.Position) engine.Position {
	if 2*pegs.Count() < b.puzzle.Board.Size() {
		pegs ^= b.puzzle.Board.All()
	}
	return b.mirror.key(pegs)
}

func (b *book) uint16At(i int) int { return int(b.data[2*i]) | int(b.data[2*i+1])<<8 }

// bucket returns the range of uint16At that holds the low bits of the positions with these high bits.
func (b *book) bucket(high int) (from, to int) {
	place := func(i int) int { return 2*(b.buckets()+1) + b.uint16At(2*i) + b.uint16At(2*i+1)<<16 }
	return place(high), place(high + 1)
}

func (b *book) lists(pegs engine.Position) bool {
	key := b.key(pegs)
	from, to := b.bucket(int(key >> 16))
	_, found := sort.Find(to-from, func(i int) int { return int(key&0xffff) - b.uint16At(from+i) })
	return found
}

// answer gives a listed position a line of listed ones. An unlisted position is
// lost if the central game can reach it, as it can from a listed one.
func (b *book) answer(pegs engine.Position) Answer {
	board := b.puzzle.Board
	leadsToListed := func(j engine.Jump) bool { return b.lists(pegs.After(j)) }
	if !b.lists(pegs) {
		if slices.ContainsFunc(board.Legal(board.All()&^pegs), leadsToListed) {
			return Answer{Verdict: Lost}
		}
		return Answer{}
	}
	var line []engine.Jump
	for remoteness := board.Remoteness(b.puzzle.Goal); pegs != b.puzzle.Goal; pegs = pegs.After(line[len(line)-1]) {
		// Jumps toward the goal make a line that is easier to follow.
		legal := board.Legal(pegs)
		slices.SortStableFunc(legal, func(x, y engine.Jump) int {
			return remoteness[x.To] - remoteness[x.From] - remoteness[y.To] + remoteness[y.From]
		})
		line = append(line, legal[slices.IndexFunc(legal, leadsToListed)])
	}
	return Answer{Winnable, line}
}

// lookUp records what the book says of p, and reports whether that settles the aim.
func (s *Solver) lookUp(p engine.Puzzle, a aim) bool {
	goal := aim{exactly: s.board.Goal}
	if p.Survivor != 0 || a != goal && a.leave != 1 || s.book() == nil {
		return false
	}
	switch answer := s.book().answer(p.Pegs); answer.Verdict {
	case Winnable:
		s.learnLine(p, answer.Line, goal)
	case Lost:
		s.learnLoss(p, goal)
	}
	return s.recall(p, a).Verdict != Undecided
}
