package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// marks is what a screen or an overlay draws on a board. The zero value is
// empty. Later marks cover earlier ones.
type marks struct {
	holes    [engine.MaxHoles]holeMark
	jumps    []drawnJump
	outlines []outline
}

// A holeMark changes how one hole is drawn, within three cells.
type holeMark struct {
	label       string // in place of the peg or the hole
	tone        tone
	left, right span
}

type drawnJump struct {
	engine.Jump
	tone tone
	sign string
}

type outline struct {
	holes engine.Position
	tone  tone
}

// tint colours holes. Give them a shape too, by another mark or in the text.
func (m *marks) tint(holes engine.Position, t tone) {
	for h := range holes.Holes() {
		m.holes[h].tone = t
	}
}

// ring colours holes and puts a pair such as "()", "[]", "{}" or "!!" around each.
func (m *marks) ring(holes engine.Position, pair string, t tone) {
	sides := strings.Split(pair, "")
	m.tint(holes, t)
	for h := range holes.Holes() {
		m.holes[h].left, m.holes[h].right = styled(t, sides[0]), styled(t, sides[1])
	}
}

// tag puts one character after a peg or hole, which stays in view: a colour's letter, say.
func (m *marks) tag(h engine.Hole, character string, t tone) { m.holes[h].right = styled(t, character) }

// label writes up to three characters in place of a hole: a weight, say. A peg
// there is drawn before the label or, without room, shows as reverse video.
func (m *marks) label(h engine.Hole, label string, t tone) {
	m.holes[h].label, m.holes[h].tone = label, t
}

// arrow draws jumps as arrows.
func (m *marks) arrow(t tone, jumps ...engine.Jump) {
	for _, j := range jumps {
		m.jumps = append(m.jumps, drawnJump{Jump: j, tone: t})
	}
}

// judged draws a jump as a sign, such as "✗", just before its landing hole.
func (m *marks) judged(j engine.Jump, sign string, t tone) {
	m.jumps = append(m.jumps, drawnJump{j, t, sign})
}

// outline draws a line around holes or, where there is no room for one, braces around each.
func (m *marks) outline(holes engine.Position, t tone) {
	m.outlines = append(m.outlines, outline{holes, t})
}

// under returns m with other marks drawn over it.
func (m marks) under(top marks) marks {
	for h, over := range top.holes {
		mark := &m.holes[h]
		mark.label, mark.tone = cmp.Or(over.label, mark.label), cmp.Or(over.tone, mark.tone)
		if over.left.text != "" {
			mark.left = over.left
		}
		if over.right.text != "" {
			mark.right = over.right
		}
	}
	m.jumps, m.outlines = slices.Concat(m.jumps, top.jumps), slices.Concat(m.outlines, top.outlines)
	return m
}
