package notation

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// setArms reads lines such as "top arm = c1 d1 e1 / c2 d2 e2": a name, the tip, and the rest.
func (f *boardFile) setArms(b *engine.Board) error {
	for _, line := range f.arms {
		name, holes, named := strings.Cut(line.text, "=")
		tipText, restText, _ := strings.Cut(holes, "/")
		tip, err := Holes(b, tipText)
		if err != nil {
			return &LineError{line.line, err}
		}
		rest, err := Holes(b, restText)
		if err != nil {
			return &LineError{line.line, err}
		}
		if name = strings.TrimSpace(name); !named || name == "" || len(name) > maxTitle || tip == 0 {
			return errorAt(line.line, "write an arm's name, its tip and its other holes, as in \"arm: top arm = c1 d1 e1 / c2 d2 e2\"")
		}
		if i := slices.IndexFunc(b.Arms, func(a engine.Arm) bool { return a.Tip&tip != 0 }); i >= 0 {
			return errorAt(line.line, "this tip shares a hole with that of the %s", b.Arms[i].Name)
		}
		b.Arms = append(b.Arms, engine.Arm{Name: name, Tip: tip, Holes: tip | rest})
	}
	if b.Arms == nil {
		b.Arms = derivedArms(b)
	}
	return nil
}

// derivedArms finds arms that do not overlap: first the ends that are three
// holes wide, as on a cross, and then single corners, outermost first. Each is
// its tip and the holes next to that.
func derivedArms(b *engine.Board) []engine.Arm {
	var arms []engine.Arm
	var used engine.Position
	add := func(name string, tip engine.Position) {
		holes := tip
		for h := range tip.Holes() {
			holes |= b.Neighbours(h)
		}
		if holes&used == 0 && holes.Count() <= b.Size()/3 {
			arms, used = append(arms, engine.Arm{Name: name, Tip: tip, Holes: holes}), used|holes
		}
	}
	corners, remoteness := b.Corners(), b.Remoteness(engine.Anywhere)
	for _, j := range b.Jumps {
		onRim := b.Neighbours(j.Over).Count() <= b.Neighbours(j.From).Count()+1
		if j.From < j.To && corners.Has(j.From) && corners.Has(j.To) && onRim {
			add(b.HoleName(j.Over)+" arm", j.Holes())
		}
	}
	for _, h := range slices.SortedStableFunc(corners.Holes(), func(g, h engine.Hole) int { return remoteness[h] - remoteness[g] }) {
		add(b.HoleName(h)+" corner", engine.PositionOf(h))
	}
	return arms
}
