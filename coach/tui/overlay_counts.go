package tui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

const weightsLegend = "Numbers are weights; only those under a peg count. Other holes weigh 0."

// weights writes each weight in its hole. Zeros are left out, so that the others stand out.
func (m *marks) weights(count invariant.Count) {
	for h, weight := range count {
		switch {
		case weight > 0:
			m.label(engine.Hole(h), strconv.Itoa(weight), toneC)
		case weight < 0:
			m.label(engine.Hole(h), strconv.Itoa(weight), toneA)
		}
	}
}

func (m *marks) sax(sax invariant.SAX) {
	for _, part := range []struct {
		holes  engine.Position
		letter string
		tone   tone
	}{{sax.Sides[0] | sax.Sides[1] | sax.Sides[2], "S", toneC}, {sax.A, "A", toneB}, {sax.X, "X", toneA}} {
		m.tint(part.holes, part.tone)
		for h := range part.holes.Holes() {
			m.tag(h, m.holes[h].right.text+part.letter, part.tone)
		}
	}
}

// totals sets a count's total against the goal's.
func (t *text) totals(total, goal int) {
	margin := styled(toneGood, fmt.Sprintf("%d to spare", total-goal))
	switch {
	case total < goal:
		margin = styled(toneBad, fmt.Sprintf("✗ %d short", goal-total))
	case total == goal:
		margin.tone = toneWarn
	}
	t.line(styled(toneBold, fmt.Sprintf("Total %d, goal %d: ", total, goal)), margin)
}

// spending draws and lists the open jumps that lower a count.
func (l *layer) spending(p engine.Puzzle, spare int, cost func(engine.Jump) int) {
	if spare < 0 {
		l.text.say(toneBad, "No jump raises the total, so the goal is out of reach.")
		return
	}
	var listed []string
	tooDear := false
	for _, j := range p.Legal() {
		entry := fmt.Sprintf("%s (%d)", p.Board.JumpName(j), cost(j))
		switch {
		case cost(j) > spare:
			l.marks.judged(j, "✗", toneBad)
			listed, tooDear = append(listed, entry+"✗"), true
		case cost(j) > 0:
			l.marks.judged(j, "$", toneWarn)
			listed = append(listed, entry)
		}
	}
	if len(listed) == 0 {
		l.text.say(tonePlain, "No jump that is open now would spend any of it.")
		return
	}
	l.text.line(plain("Jumps that would spend it ($): " + strings.Join(listed, ", ") + "."))
	if tooDear {
		l.text.line(styled(toneBad, "✗ costs more than there is to spare."))
	}
	l.explainSigns(p.Board)
	l.text.gap()
}

// countLayer shows a count's weights, its totals and the jumps that would spend it.
func countLayer(count heuristics.Count, p engine.Puzzle) (l layer) {
	finals := heuristics.Finals(p)
	l.marks.weights(count.Weights)
	l.text.totals(count.Weights.Total(p.Pegs), count.Weights.Least(finals))
	l.spending(p, count.Spare(p.Pegs, finals), count.Weights.Cost)
	l.text.say(toneDim, weightsLegend+goalTotalNote(p))
	return l
}

func goalTotalNote(p engine.Puzzle) string {
	if p.Goal != engine.Anywhere {
		return ""
	}
	return " The goal is the lightest hole that the colours leave for a last peg."
}

// saxLayer shows the SAX count on a board that has one.
func saxLayer(p engine.Puzzle) (l layer) {
	sax, ok := invariant.NewSAX(p.Board)
	if !ok {
		return l
	}
	l.marks.sax(sax)
	s, a, x := sax.Parts(p.Pegs)
	l.text.item(styled(toneC|toneBold, fmt.Sprintf("S %d  ", s)), plain("sides with two or more pegs on their three S holes"))
	l.text.item(styled(toneB|toneBold, fmt.Sprintf("A %d  ", a)), plain("pegs on A holes"))
	l.text.item(styled(toneA|toneBold, fmt.Sprintf("X %d  ", x)), plain("pegs on X holes"))
	l.text.line(plain(fmt.Sprintf("S + A - X = %d, and it never rises.", sax.Total(p.Pegs))))
	needed, ok := sax.Needed(p)
	if !ok || p.Pegs.Count() <= p.GoalPegs() {
		return l
	}
	l.text.totals(sax.Total(p.Pegs), needed)
	// The goal's figure holds before the last jump, which may spend freely.
	if p.Pegs.Count() > p.GoalPegs()+1 {
		l.spending(p, sax.Total(p.Pegs)-needed, func(j engine.Jump) int { return sax.Cost(p.Pegs, j) })
	}
	l.text.say(toneDim, "The goal's figure is the least that the count can be before a winning last jump.")
	return l
}
