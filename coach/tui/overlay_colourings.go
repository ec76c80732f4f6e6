package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// mostHolesListed is the most holes that are worth naming or pointing at one by one.
const mostHolesListed = 12

func colourTone(c invariant.Colour) tone { return toneA + tone(c) }

func parityOf(n int) string { return [...]string{"even", "odd"}[n%2] }

// colours writes each hole's letters after it, one for each colouring. Three
// cells hold no more than two.
func (m *marks) colours(b *engine.Board, colourings ...invariant.Colouring) {
	for h := range b.All().Holes() {
		switch len(colourings) {
		case 1:
			colour := colourings[0].Of(h)
			m.tint(engine.PositionOf(h), colourTone(colour))
			m.tag(h, colour.String(), colourTone(colour))
		case 2:
			m.tag(h, colourings[0].Of(h).String()+colourings[1].Of(h).String(), toneDim)
		}
	}
}

// parities adds a line with the pegs on each colour.
func (t *text) parities(c invariant.Colouring, pegs engine.Position) {
	var spans []span
	for i, n := range c.Counts(pegs) {
		colour := invariant.Colour(i)
		spans = append(spans, styled(colourTone(colour)|toneBold, colour.String()), plain(fmt.Sprintf(" %d %-4s  ", n, parityOf(n))))
	}
	t.row(spans...)
}

// lastPegs points at the holes that are left for a last peg, if they are few.
func (l *layer) lastPegs(endings engine.Position) {
	if endings == 0 || endings.Count() > mostHolesListed {
		return
	}
	for h := range endings.Holes() {
		l.marks.holes[h].left = styled(toneGood|toneBold, "▸")
	}
	l.text.say(toneDim, "▸ marks the holes left for a last peg.")
}

// endings says where a last peg can still stand, and how the goal fares.
func (t *text) endings(p engine.Puzzle, endings engine.Position, allowed bool) {
	switch {
	case endings == 0:
		t.line(plain("No hole is left for a last peg."))
	case endings.Count() > mostHolesListed:
		t.line(plain(fmt.Sprintf("That leaves %d holes for a last peg.", endings.Count())))
	default:
		t.line(plain("A last peg can only stand on " + notation.Join(p.Board.HoleNames(endings), "or") + "."))
	}
	if allowed {
		t.say(toneDim, "This does not rule out the goal, and does not promise it either.")
	} else {
		t.say(toneBad, "✗ That rules out the goal.")
	}
}

// colouringLayer shows one colouring, its parities and the endings that it leaves.
func colouringLayer(c invariant.Colouring, p engine.Puzzle) (l layer) {
	l.marks.colours(p.Board, c)
	l.text.parities(c, p.Pegs)
	if odd, ok := c.OddOneOut(p.Pegs); ok {
		l.text.line(plain(fmt.Sprintf("Those are the pegs on each colour. Every jump flips all three between odd and even, so %s stays the odd one out.", odd)))
	} else {
		l.text.line(plain("Those are the pegs on each colour. Every jump flips all three between odd and even, so they always agree."))
	}
	l.text.endings(p, c.Endings(p.Pegs), c.Allows(p))
	return l
}

// colouringsLayer shows all that the position class says: the colourings
// together or, on a board with none, its parity rule.
func colouringsLayer(p engine.Puzzle) (l layer) {
	b := p.Board
	classes, colourings := invariant.NewClasses(b), invariant.Colourings(b)
	endings, byColour := classes.Endings(p.Pegs), b.All()
	l.marks.colours(b, colourings...)
	l.marks.tint(endings, toneGood)
	for _, c := range colourings {
		n, verdict := c.Counts(p.Pegs), "all agree"
		if odd, ok := c.OddOneOut(p.Pegs); ok {
			verdict = odd.String() + " is the odd one out"
		}
		l.text.item(plain("• "), plain(fmt.Sprintf("%s: A %d, B %d, C %d; %s", c.Name, n[0], n[1], n[2], verdict)))
		byColour &= c.Endings(p.Pegs)
	}
	switch rules := classes.ParityRules(); {
	case len(colourings) == 0 && len(rules) == 1:
		for h := range rules[0].Holes() {
			l.marks.tint(engine.PositionOf(h), toneA)
			l.marks.tag(h, "x", toneA)
		}
		n := (p.Pegs & rules[0]).Count()
		l.text.line(plain(fmt.Sprintf("Three colours do not fit this board, but one rule survives. Every jump touches two holes "+
			"marked x or none, so the number of pegs on them, now %d, stays %s.", n, parityOf(n))))
	case byColour != endings:
		l.text.line(plain("This board's shape adds odd-or-even rules of its own."))
	}
	l.text.endings(p, endings, classes.Allows(p))
	l.lastPegs(endings)
	if classes.Null() {
		l.text.say(toneDim, "This board is null-class: these rules let a game end in its starting hole.")
	} else {
		l.text.say(toneDim, "This board is not null-class: no game ends in its starting hole.")
	}
	return l
}
