package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A replay reads marks as jumps by playing them. The board settles what the
// punctuation leaves open: a hole that holds a peg can only start a jump or be
// jumped over, and an empty one can only be landed in.
type replay struct {
	board      *engine.Board
	source     string // the text that the marks point into
	marks      []mark
	scheme     scheme
	upsideDown bool // "up" leads to higher rows

	start, pegs engine.Position // 0 until the first jump shows the vacancy
	inferred    bool
	jumps       []engine.Jump
	written     []int32 // where in the source each jump ends
	at          int     // the next mark

	first       leg // the first jump shows how this record is written
	echoes      bool
	tallies     bool
	lengths     bool
	title       []int // marks passed over before the first jump
	inRemark    bool
	failedUntil int32
}

func (r *replay) mark(i int) *mark { return &r.marks[min(i, len(r.marks)-1)] }

func (r *replay) run() error {
	for r.mark(r.at).kind != endMark {
		if m := r.mark(r.at); m.kind == excessMark {
			r.failedUntil = m.end
			return errorAt(m.line, "the text names far more holes than a game can; put # before each line that is not part of the game")
		}
		if r.passOverDirection() || r.passOverTally() {
			continue
		}
		l := r.opening()
		j, err := r.resolve(l)
		if err != nil && r.passOverRemark(l) {
			continue
		}
		if err != nil {
			return r.refuse(l, err)
		}
		if err := r.move(l, j); err != nil {
			return err
		}
	}
	if len(r.jumps) == 0 {
		return r.checkTitle()
	}
	return nil
}

// move plays a jump and then every further jump that is written for the same peg.
func (r *replay) move(opening leg, j engine.Jump) error {
	firstMove := len(r.jumps) == 0
	var taken engine.Position
	for l := opening; ; {
		if err := r.play(l, j); err != nil {
			return err
		}
		taken |= engine.PositionOf(j.Over)
		landed := mark{kind: holeMark, hole: j.To, onBoard: true, text: r.board.HoleName(j.To), start: opening.from.start, end: r.mark(r.at - 1).end, line: opening.from.line, depth: opening.from.depth}
		r.passOverEchoes(opening, taken, j.To, firstMove)
		r.passOverLength(opening, taken.Count())
		var goesOn bool
		if l, goesOn = r.continuation(opening, &landed); !goesOn {
			if r.dangles() {
				return r.refuse(leg{from: &landed}, errUnfinishedSweep)
			}
			return nil
		}
		var err error
		if l.to == nil && l.over != nil && opening.to != nil {
			return r.refuseJump(len(r.jumps), l, r.wrongOver(j, l.over))
		} else if j, err = r.resolve(l); err != nil {
			return r.refuse(l, err)
		}
	}
}

func (r *replay) play(l leg, j engine.Jump) error {
	if r.start == 0 {
		r.start, r.inferred = r.board.All()&^engine.PositionOf(j.To), true
		r.pegs = r.start
	}
	if len(r.jumps) == 0 {
		r.first = l
		if err := r.checkTitle(); err != nil {
			return err
		}
	}
	r.written = append(r.written, r.mark(l.next-1).end)
	r.jumps, r.pegs, r.at, r.inRemark = append(r.jumps, j), r.pegs.After(j), l.next, false
	return nil
}

var (
	errHalfJump        = errors.New("this is only half a jump; give both holes, or put # before a remark")
	errUnfinishedSweep = errors.New("what follows this leads to no hole; finish the jump, or put # before a remark")
)

// line returns the board's jump that a leg means, whatever the pegs.
func (r *replay) line(l leg) (engine.Jump, bool) {
	i := slices.IndexFunc(r.board.Jumps, func(j engine.Jump) bool {
		switch {
		case !l.from.is(engine.PositionOf(j.From)):
			return false
		case l.to != nil:
			return l.to.is(engine.PositionOf(j.To))
		case l.over != nil:
			return l.over.is(engine.PositionOf(j.Over))
		}
		return l.way != nil && r.directionOf(j) == l.way.direction
	})
	if i < 0 {
		return engine.Jump{}, false
	}
	return r.board.Jumps[i], true
}

// directionOf returns the way that a jump is drawn, or none if it is not drawn as one straight line.
func (r *replay) directionOf(j engine.Jump) direction {
	from, over, to := r.board.Places[j.From], r.board.Places[j.Over], r.board.Places[j.To]
	d := direction{over.X - from.X, over.Y - from.Y}
	if to.X-over.X != d.x || to.Y-over.Y != d.y || max(d.x, -d.x) > 2 {
		return direction{}
	}
	if r.upsideDown {
		d.y = -d.y
	}
	return direction{max(-1, min(1, d.x)), d.y}
}

// resolve returns the legal jump that a leg means, or says why there is none.
func (r *replay) resolve(l leg) (engine.Jump, error) {
	for _, m := range []*mark{l.from, l.over, l.to} {
		if m != nil && m.kind == holeMark && !m.onBoard {
			return engine.Jump{}, fmt.Errorf("%s is not a hole of the %s board", strings.Trim(quote(m.text), `"`), r.board.Name)
		}
	}
	j, found := r.line(l)
	from := r.board.HoleName(l.from.hole)
	switch {
	case l.to != nil:
		j.To = l.to.hole
	case found:
	case l.over != nil:
		return j, fmt.Errorf("no jump leads from %s over %s", from, r.board.HoleName(l.over.hole))
	case l.way != nil:
		return j, fmt.Errorf("no jump leads that way from %s", from)
	default:
		return j, errHalfJump
	}
	pegs := r.pegs
	if r.start == 0 {
		pegs = r.board.All()&^engine.PositionOf(j.To) | engine.PositionOf(l.from.hole)
	}
	j, err := r.board.Jump(pegs, l.from.hole, j.To)
	if err == nil && l.over != nil && l.over.hole != j.Over {
		err = r.wrongOver(j, l.over)
	}
	return j, err
}

func (r *replay) wrongOver(j engine.Jump, over *mark) error {
	return fmt.Errorf("%s passes over %s, not %s", r.board.JumpName(j), r.board.HoleName(j.Over), quote(over.text))
}

func (r *replay) refuse(l leg, cause error) error { return r.refuseJump(len(r.jumps)+1, l, cause) }

// refuseJump names the line, the jump's number, what was typed and what is wrong with it.
func (r *replay) refuseJump(number int, l leg, cause error) error {
	start, end, line := l.from.start, l.from.end, l.from.line
	for _, m := range []*mark{l.over, l.to, l.way} {
		if m != nil {
			start, end, line = min(start, m.start), max(end, m.end), m.line
		}
	}
	r.failedUntil = end
	if r.scheme.spelling == asPair && start > 0 && strings.Contains("([", r.source[start-1:start]) {
		start--
	}
	if r.scheme.spelling == asPair && strings.Contains(")]", r.source[end:end+1]) {
		end++
	}
	if !r.scheme.isNative() {
		cause = fmt.Errorf("%w (read with --notation %s: %s)", cause, r.scheme.name, r.scheme.meaning)
	}
	return errorAt(line, "jump %d, %s: %w", number, r.quoted(start, end), cause)
}

// quoted shows a part of the record in a message.
func (r *replay) quoted(start, end int32) string {
	return quote(strings.Join(strings.Fields(r.source[start:end]), " "))
}
