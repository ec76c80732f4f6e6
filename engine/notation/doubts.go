package notation

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A doubt is text that could be an aside. Its jumps count only if the game needs them.
type doubt struct {
	start, end int32  // in the joined text of the lines
	opener     string // the word or sign that raised it
}

// holds reports whether a mark that ends here is inside the doubt.
func (d doubt) holds(end int32) bool { return d.start < end && end <= d.end }

// holding returns the jumps that were written inside a doubt, as a range of r.jumps.
func (r *replay) holding(d doubt) (from, to int) {
	from = max(0, slices.IndexFunc(r.written, d.holds))
	for to = from; to < len(r.written) && d.holds(r.written[to]); {
		to++
	}
	return from, to
}

// checkDoubts refuses a game that is just as legal without the jumps of a
// doubt. If the game failed, it adds a doubt that may be to blame to the error.
func (r *replay) checkDoubts(doubts []doubt, failure error) error {
	// What stands around the first jump is the record's style, as in "Jump(source=5, target=17)".
	style := slices.IndexFunc(doubts, func(d doubt) bool { return len(r.written) > 0 && d.holds(r.written[0]) })
	for _, d := range slices.Backward(doubts) {
		switch from, to := r.holding(d); {
		case style >= 0 && d.opener == doubts[style].opener:
		case failure != nil:
			if from < to || d.holds(r.failedUntil) {
				return fmt.Errorf("%w; if %s is a remark, put # before it", failure, r.quoted(d.start, d.end))
			}
		case from < to && isLegal(r.start.After(r.jumps[:from]...), r.jumps[to:]):
			r.failedUntil = d.end
			return errorAt(r.lineOf(d), "jump %d, %s: this could be a jump or a remark; put # before a remark, or write the jump alone", from+1, r.quoted(d.start, d.end))
		}
	}
	return failure
}

func (r *replay) lineOf(d doubt) int {
	i := slices.IndexFunc(r.marks, func(m mark) bool { return d.start <= m.start && m.start < d.end })
	return r.mark(max(i, 0)).line
}

func isLegal(pegs engine.Position, line []engine.Jump) bool {
	for _, j := range line {
		if !pegs.Allows(j) {
			return false
		}
		pegs = pegs.After(j)
	}
	return true
}
