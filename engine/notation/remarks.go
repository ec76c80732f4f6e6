package notation

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// These are the only ways in which a replay passes over a mark. Each needs a
// reason to believe that the mark is no jump and no part of one.

// passOverDirection skips "up" in "I gave up", or "down" in "d2-d4 down". In a
// record of directions, one that stands alone has lost its hole.
func (r *replay) passOverDirection() bool {
	m, next := r.mark(r.at), r.mark(r.at+1)
	if m.kind != directionMark || (r.first.way != nil || m.terse && len(r.jumps) > 0) && !m.before.prose && !next.before.trailer {
		return false
	}
	r.at++
	return true
}

// passOverEchoes skips holes that repeat what a move has done, as in "d2-d4, taking d3"
// or "d2 down (d4)". Without such a word, the record must do so from its first move.
func (r *replay) passOverEchoes(opening leg, taken engine.Position, landed engine.Hole, firstMove bool) {
	if opening.way != nil {
		taken |= engine.PositionOf(landed)
	}
	for said := false; r.mark(r.at).is(taken); r.at++ {
		m := r.mark(r.at)
		if m.before.role == overRole && m.hole != landed {
			said = true
			continue
		}
		if m.before.bond == newLine || m.before.stray || r.leadsOn(r.at) || !said && !firstMove && !r.echoes && m.depth <= opening.from.depth {
			return
		}
		r.echoes = r.echoes || firstMove
	}
}

// passOverTally skips the number of pegs that are left, as in "5-17 (31 left)".
func (r *replay) passOverTally() bool {
	m, next := r.mark(r.at), r.mark(r.at+1)
	if len(r.jumps) == 0 || m.kind != holeMark || m.number != r.pegs.Count() || m.before.link {
		return false
	}
	saysLeft := next.direction == direction{-1, 0} && r.first.way == nil
	endsLine := m.before.bond != newLine && next.before.bond == newLine && (r.tallies || len(r.jumps) == 1)
	if !saysLeft && !endsLine && (m.depth <= r.mark(r.at-1).depth || r.opening().next > r.at+1) {
		return false
	}
	r.at, r.tallies = r.at+1, r.tallies || endsLine
	return true
}

// passOverRemark skips a hole or a number that a title or a remark mentions.
// l is what it would be as a jump, and is not legal.
func (r *replay) passOverRemark(l leg) bool {
	m, next := r.mark(r.at), r.mark(r.at+1)
	inRemark := m.before.prose || next.before.trailer && r.first.way == nil || r.inRemark && m.before.bond != newLine
	_, inLine := r.line(l)
	switch isYear := 1700 <= m.number && m.number < 2100 && !next.before.link; {
	case l.way != nil || m.kind != holeMark:
		return false
	case len(r.jumps) == 0:
		if !inRemark && !isYear || inLine && l.join.link {
			return false
		}
		r.title = append(r.title, r.at)
	case !inRemark, m.before.bond == tight, r.isWrittenAsJump(r.at, l):
		return false
	case inLine && len(r.board.Legal(r.pegs)) > 0:
		return false
	case m.number >= 0 && m.before.prose && !m.before.link:
	case slices.ContainsFunc(r.board.Legal(r.pegs), func(j engine.Jump) bool { return m.is(engine.PositionOf(j.From, j.To)) }):
		return false
	}
	r.at, r.inRemark = r.at+1, true
	return true
}

// isWrittenAsJump reports whether the i'th mark is joined to the next as this record's jumps are.
func (r *replay) isWrittenAsJump(i int, l leg) bool {
	return l.next > i+1 && (l.join.link || l.join.bond == tight || len(r.jumps)+r.first.next > 0 && l.join.like(r.first.join))
}

// checkTitle refuses a mark that was passed over before the first jump if, now
// that the record's style and vacancy are known, it could be a broken jump.
func (r *replay) checkTitle() error {
	defer func(at int) { r.at = at }(r.at)
	vacant := r.board.All() &^ r.start
	if r.start == 0 {
		vacant = r.board.Vacancy
	}
	for _, r.at = range r.title {
		m, l := r.mark(r.at), r.opening()
		// "d4 to d1" names the puzzle, and "1-33" the numbering.
		innocent := l.to != nil && l.to.onBoard && l.over == nil && (m.is(vacant) || m.is(1) && int(l.to.hole) == r.board.Size()-1 || m.number >= 0 && l.to.number == m.number)
		// A word such as "R2D2" merely looks like a jump.
		innocent = innocent || !m.onBoard && !l.join.link && !l.join.like(r.first.join)
		// Had m's peg jumped first, it could have made the vacancy that was inferred.
		couldOpen := r.inferred && (m.number < 0 || !m.before.prose) && slices.ContainsFunc(r.board.Jumps, func(j engine.Jump) bool {
			return m.is(engine.PositionOf(j.From)) && (vacant.Has(j.Over) || vacant.Has(j.From) && r.first.way != nil && !m.before.prose)
		})
		if r.isWrittenAsJump(r.at, l) && !innocent || couldOpen {
			_, err := r.resolve(l)
			if err == nil {
				err = errHalfJump
			}
			return r.refuse(l, err)
		}
	}
	return nil
}

// titleEnd returns where the marks go on if the first jump may have been words
// of a title, as in "Game 1 of 3", and otherwise 0.
func (r *replay) titleEnd() int {
	if l := r.first; l.to != nil && !l.join.link && l.join.prose && l.from.before.prose {
		return l.next
	}
	return 0
}
