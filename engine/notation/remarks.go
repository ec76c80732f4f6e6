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
	m := r.mark(r.at)
	if m.kind != directionMark || (r.first.way != nil || m.terse && len(r.jumps) > 0) && r.lacksItsHole(r.at) {
		return false
	}
	if len(r.jumps) == 0 {
		r.title = append(r.title, r.at)
	}
	r.at++
	return true
}

// lacksItsHole reports whether the i'th mark, a direction, has too few words around it to be a remark.
func (r *replay) lacksItsHole(i int) bool {
	return r.mark(i).before.words <= 1 && !r.mark(i+1).before.trailer
}

// lacksItsStart reports whether a hole is written as the second half of a jump, as in "oops-d4".
func (r *replay) lacksItsStart(m *mark) bool {
	return m.before.words <= 1 && m.before.closes != "" && m.before.closes == r.first.join.closes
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

// passOverLength skips the number of jumps in a move, as in "5-17-19 (2)". The record must give it from its first move.
func (r *replay) passOverLength(opening leg, jumps int) {
	m, after := r.mark(r.at), r.mark(r.at+1).before
	bracketed := m.depth > opening.from.depth && m.before.bond == sameLine && (after.bracket || after.bond == newLine)
	if m.kind == holeMark && m.number == jumps && bracketed && (r.lengths || len(r.jumps) == jumps) {
		r.at, r.lengths = r.at+1, true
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
	case m.kind != holeMark, l.way != nil && (len(r.jumps) > 0 || !m.before.prose || !l.join.prose):
		return false
	case len(r.jumps) == 0:
		makesVacancy := m.before.role == overRole && l.next == r.at+1 // "Remove d4"
		if !inRemark && !isYear && !makesVacancy || inLine && l.join.link {
			return false
		}
		r.title = append(r.title, r.at)
	case !inRemark, m.before.bond == tight, r.lacksItsStart(m), r.isWrittenAsJump(r.at, l):
		return false
	case inLine && len(r.board.Legal(r.pegs)) > 0:
		return false
	case m.number >= 0 && m.before.prose && r.first.join.link && m.before.role == prose && next.before.opens == "":
		// "Part 2" among jumps such as "5-17"
	case slices.ContainsFunc(r.board.Legal(r.pegs), func(j engine.Jump) bool { return m.is(engine.PositionOf(j.From, j.To)) }):
		return false
	}
	r.at, r.inRemark = r.at+1, true
	return true
}

// isWrittenAsJump reports whether the i'th mark is joined to the next as this record's jumps are.
func (r *replay) isWrittenAsJump(i int, l leg) bool {
	return l.next > i+1 && (l.join.link || l.join.bond == tight || r.first.from != nil && l.join.like(r.first.join))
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
		if m.kind == directionMark {
			if r.first.way != nil && r.lacksItsHole(r.at) {
				return r.refuse(leg{from: m}, errHalfJump)
			}
			continue
		}
		secondHalf := r.lacksItsStart(m) && (r.at == 0 || m.before.bond > linked)
		if r.isWrittenAsJump(r.at, l) && !r.onlyLooksLikeAJump(l, vacant) || secondHalf || r.couldOpen(r.at, vacant) {
			_, err := r.resolve(l)
			if err == nil {
				err = errHalfJump
			}
			return r.refuse(l, err)
		}
	}
	return nil
}

// onlyLooksLikeAJump recognises what a title may hold: "d4 to d1" for the
// puzzle, "1-33" for the numbering, or a word such as "R2D2".
func (r *replay) onlyLooksLikeAJump(l leg, vacant engine.Position) bool {
	if !l.from.onBoard {
		return !l.join.link && !l.join.like(r.first.join)
	}
	if l.to == nil || !l.to.onBoard || l.over != nil {
		return false
	}
	return l.from.is(vacant) || l.from.hole == 0 && int(l.to.hole) == r.board.Size()-1
}

// couldOpen reports whether a jump with the i'th mark could have made the vacancy that was inferred.
func (r *replay) couldOpen(i int, vacant engine.Position) bool {
	m, tail := r.mark(i), r.mark(i+1).before.tail
	// "Game 10" is a title above "5-17", but may be a spoilt jump above "5 17".
	spoilt := !r.first.join.link && r.first.way == nil && m.before.words >= 1 && m.before.words <= 1+r.first.join.words ||
		m.before.role != prose || tail.opens != "" && tail.opens == r.first.join.opens
	if !r.inferred || m.number >= 0 && m.before.prose && !spoilt {
		return false
	}
	return slices.ContainsFunc(r.board.Jumps, func(j engine.Jump) bool {
		if spoilt && !m.is(vacant) || !m.before.prose && tail.after <= 1 && tail.opens != "" {
			return m.is(engine.PositionOf(j.From, j.To)) && vacant&engine.PositionOf(j.From, j.Over) != 0
		}
		return m.is(engine.PositionOf(j.From)) && (vacant.Has(j.Over) || vacant.Has(j.From) && r.first.way != nil && !m.before.prose)
	})
}

// titleEnd returns where the marks go on if the first jump may have been words
// of a title, as in "Game 1 of 3", and otherwise 0.
func (r *replay) titleEnd() int {
	if l := r.first; l.to != nil && !l.join.link && l.join.prose && l.from.before.prose {
		return l.next
	}
	return 0
}
