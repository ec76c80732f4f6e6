package notation

import "github.com/pegcoach/pegcoach/engine"

// A leg is one jump as it was written. Parts that were not are nil.
type leg struct {
	from, over, to, way *mark
	join                gap // what follows the starting hole
	next                int // the mark after it
	reordered           bool
}

// opening returns the jump that the next marks spell. It has only a start if nothing goes with it.
func (r *replay) opening() leg {
	from, next := r.mark(r.at), r.mark(r.at+1)
	if l, ok := r.reordered(); ok {
		return l
	}
	alone := leg{from: from, next: r.at + 1}
	switch g := next.before; {
	case from.kind != holeMark || next.kind == endMark:
		return alone
	case next.kind == directionMark:
		if g.bond == newLine || g.prose && g.stop {
			return alone
		}
	case g.role == fromRole || g.bond == newLine && g.prose && g.role != toRole:
		return alone
	}
	l := r.legFrom(from, r.at+1)
	if l.over == nil && l.to != nil && next.before.role != toRole && r.leadsOn(r.at+1) {
		return alone
	}
	return l
}

// leadsOn reports whether the i'th mark belongs more to what follows it than to what comes before.
func (r *replay) leadsOn(i int) bool {
	this, next := r.mark(i), r.mark(i+1)
	if next.kind == directionMark {
		return next.before.bond != newLine && this.before.bond > linked && !next.before.prose && (len(r.jumps) == 0 || r.first.way != nil)
	}
	return next.before.bond < this.before.bond
}

// reordered reads a jump whose words put the starting hole later, as in "to d4 from d2".
func (r *replay) reordered() (leg, bool) {
	l := leg{reordered: true, join: gap{bond: linked, link: true}}
	for l.next = r.at; l.next < r.at+3; l.next++ {
		m := r.mark(l.next)
		role := m.before.role
		if m.kind != holeMark || l.next > r.at && m.before.bond == newLine {
			break
		}
		if l.next == r.at && role == prose {
			role = toRole
			if to := r.mark(r.at + 2); to.before.role == toRole && to.before.bond != newLine {
				// "Take d3 with d2 to d4" is one jump; "b4, from d2 to d4" is not.
				if j, inLine := r.line(leg{from: r.mark(r.at + 1), to: to}); !inLine || !m.is(engine.PositionOf(j.Over)) {
					return l, false
				}
				role = overRole
			}
		} else if role == prose && l.from != nil && l.to == nil && m.before.link {
			role = toRole
		}
		part := map[sense]**mark{fromRole: &l.from, overRole: &l.over, toRole: &l.to}[role]
		if part == nil || *part != nil {
			break
		}
		*part = m
	}
	l.join.closes = r.mark(r.at + 1).before.closes
	return l, l.from != nil && l.from != r.mark(r.at)
}

// legFrom reads the rest of a jump from the i'th mark on.
func (r *replay) legFrom(from *mark, i int) leg {
	a, b := r.mark(i), r.mark(i+1)
	l := leg{from: from, join: a.before, next: i + 1}
	j, found := r.board.Between(from.hole, b.hole)
	threeInLine := found && from.onBoard && b.onBoard && a.is(engine.PositionOf(j.Over)) && (b.before.role == prose || b.before.role == toRole)
	// "d2xd3" names the peg that is taken, if the record does so from the start.
	namesCapture := a.before.shape == "x" && from.onBoard && a.is(r.board.Neighbours(from.hole)) && (len(r.jumps) == 0 || r.first.to == nil)
	switch {
	case a.kind == directionMark:
		l.way = a
	case a.before.role == overRole && b.kind == holeMark && (b.before.role == toRole || threeInLine && !r.leadsOn(i+1)),
		threeInLine && (b.before.role == toRole || r.mark(i+2).before.bond >= max(a.before.bond, b.before.bond)):
		l.over, l.to, l.next = a, b, i+2
	case a.before.role == overRole || namesCapture:
		l.over = a
	default:
		l.to = a
	}
	return l
}

// dangles reports whether the move that has just ended is followed by this
// record's link and no hole, as in "e7-e5-" or "e7 to e5 to oops".
func (r *replay) dangles() bool {
	next := r.mark(r.at)
	g := next.before
	joinsMoves := next.kind == holeMark && g.link && g.bond != newLine
	return g.opens != "" && g.opens == r.first.join.opens && g.after <= 1 && !joinsMoves
}

// continuation returns the next jump of a sweep, if the next marks are one.
func (r *replay) continuation(opening leg, landed *mark) (leg, bool) {
	next := r.mark(r.at)
	g := next.before
	if next.kind == endMark || g.role == fromRole || opening.reordered && (g.bond == newLine || r.mark(r.at+1).before.role == fromRole || r.mark(r.at+2).before.role == fromRole) {
		return leg{}, false
	}
	l := r.legFrom(landed, r.at)
	switch {
	case l.way != nil:
		return l, opening.way != nil && g.bond != newLine && !g.prose
	case g.role == overRole && g.bond != newLine:
		return l, true
	case g.link && g.like(opening.join):
		// One sign may join holes and moves alike: "d2-d4-d5-d3".
		_, inLine := r.line(l)
		_, err := r.resolve(r.opening())
		return l, inLine || err != nil
	case l.to == nil:
		return l, false
	}
	written := g.link || g.like(opening.join) || next.depth > landed.depth && next.depth == r.mark(r.at-1).depth && g.bond != newLine
	written = written || g.shape == "," && g.bond == sameLine && opening.join.link && r.commasListLandings()
	return l, written && l.to.is(^r.pegs) && !r.leadsOn(l.next-1)
}

// commasListLandings recognises "e7 to e5, e3; g4 to e4", where no comma comes before a new move.
func (r *replay) commasListLandings() bool {
	moves := 0
	for i := range r.marks[1:] {
		if this, next := r.marks[i].before, r.marks[i+1].before; next.link && !this.link {
			if moves++; this.shape == "," {
				return false
			}
		}
	}
	return moves > 1
}
