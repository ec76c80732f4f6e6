package solver

import "github.com/pegcoach/pegcoach/engine"

// survivorHoles lists where the survivor may stand one jump after a level.
// Without a survivor, that is the one empty set.
func (s *search) survivorHoles(l level) []engine.Position {
	if l[0].survivor == 0 {
		return []engine.Position{0}
	}
	var now, next engine.Position
	for _, b := range l {
		now |= b.survivor
	}
	for _, j := range s.board.Jumps {
		if now.Has(j.From) {
			next |= 1 << j.To
		}
	}
	var holes []engine.Position
	for h := range (now | next).Holes() {
		holes = append(holes, 1<<h)
	}
	return holes
}

// linesThatLead returns the lines whose jump leaves the survivor on to, when it
// stood on from. A line with the survivor at one end can only be its own jump.
func (s *search) linesThatLead(from, to engine.Position) lineFilter {
	if from == 0 {
		return everyLine
	}
	var filter lineFilter
	for i, holes := range s.expander.lines.holes {
		ends := holes &^ (1 << s.expander.lines.jumps[2*i].Over)
		if from == to && holes&from == 0 || from|to == ends {
			filter[i/64] |= 1 << (i % 64)
		}
	}
	return filter
}
