package tui

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// lineSigns tell apart the lines through one hole of a cube, which the flat drawing cannot show.
const lineSigns = "+=~^%#"

func linesFrom(b *engine.Board, h engine.Hole) []engine.Jump {
	return slices.DeleteFunc(slices.Clone(b.Jumps), func(j engine.Jump) bool { return j.From != h })
}

// lines tags the two holes of each line from h with the same sign.
func (m *marks) lines(b *engine.Board, h engine.Hole) {
	for i, j := range linesFrom(b, h) {
		m.tag(j.Over, lineSigns[i:i+1], toneKey)
		m.tag(j.To, lineSigns[i:i+1], toneKey)
	}
}

func describeLines(b *engine.Board, h engine.Hole) string {
	var lines []string
	for i, j := range linesFrom(b, h) {
		lines = append(lines, b.HoleName(j.Over)+lineSigns[i:i+1]+b.HoleName(j.To))
	}
	return strings.Join(lines, "  ")
}

func cubeAdvice(g engine.Grid) string {
	if g == engine.CubeSurface {
		return "This is a cube, unfolded. Jumps go straight on over its edges."
	}
	return "The four layers are stacked. Jumps also go straight through them."
}

// signsByPeg puts the signs of jumps beside the pegs that make them, because a
// cube's jumps have no gaps of their own in the drawing.
func (m marks) signsByPeg(p engine.Puzzle) (tags marks) {
	signs := map[engine.Jump]drawnJump{}
	for _, j := range m.jumps {
		if j.sign != "" {
			signs[j.Jump] = j
			tags.tag(j.From, j.sign, j.tone|toneBold)
		}
	}
	for _, j := range p.Legal() {
		if tag := tags.holes[j.From].right.text; tag != "" && tag != signs[j].sign {
			tags.tag(j.From, "±", toneWarn|toneBold)
		}
	}
	return tags
}

// explainSigns says where the signs of jumps stand on a cube.
func (l *layer) explainSigns(b *engine.Board) {
	if !b.Grid.Flat() && len(l.marks.jumps) > 0 {
		l.text.say(toneDim, "A sign stands after the peg that jumps, and ± after one whose jumps differ.")
	}
}
