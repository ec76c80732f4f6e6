package tui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// creditPane draws the position after jumps on credit, and takes any jump of the board.
func creditPane(start engine.Puzzle, made []engine.Jump, onJump func(engine.Jump)) *boardPane {
	b := start.Board
	credit := invariant.CreditOf(b, start.Pegs).After(made...)
	p := &boardPane{puzzle: engine.Puzzle{Board: b, Pegs: credit.Pegs(), Goal: start.Goal}, onJump: onJump}
	for h := range credit.Debts().Holes() {
		p.marks.label(h, strconv.Itoa(credit[h]), toneBad|toneBold)
	}
	for h := range credit.Stacks().Holes() {
		p.marks.label(h, strconv.Itoa(credit[h]), tonePeg)
	}
	p.score = fmt.Sprintf("jumps %d of %d", len(made), max(0, start.Pegs.Count()-start.GoalPegs()))
	p.rule = func(from, to engine.Hole) (engine.Jump, error) {
		if credit.Sum() <= start.GoalPegs() {
			return engine.Jump{}, errors.New("every jump takes one peg, and there is none to spare; undo a jump first")
		}
		return invariant.JumpOnCredit(b, from, to)
	}
	p.read = func(pasted string) ([]engine.Jump, error) {
		if legal, err := notation.ReadJumps(p.puzzle, pasted); err == nil {
			return legal, nil
		}
		return lessons.Jumps(b, strings.Fields(strings.ReplaceAll(pasted, ",", " ")))
	}
	return p
}

// creditText names the debts and the stacks.
func creditText(start engine.Puzzle, made []engine.Jump) (t text) {
	credit := invariant.CreditOf(start.Board, start.Pegs).After(made...)
	if debts := credit.Debts(); debts != 0 {
		t.line(styled(toneBad, "In debt: "+notation.List(start.Board, debts)))
	}
	if stacks := credit.Stacks(); stacks != 0 {
		t.line(plain("Piled up: " + notation.List(start.Board, stacks)))
	}
	t.gap()
	return t
}

// jumpsToPlace lists the jumps still to be put in order. Those that are legal
// now are drawn on the board, and are buttons.
func jumpsToPlace(p engine.Puzzle, left []engine.Jump, onJump func(engine.Jump)) (l layer) {
	open, waiting := []span{plain("Legal now: ")}, []string{}
	for _, j := range left {
		if name := p.Board.JumpName(j); p.Pegs.Allows(j) {
			l.marks.arrow(toneAccent, j)
			open = append(open, link(toneKey, name, func() { onJump(j) }), plain(" "))
		} else {
			waiting = append(waiting, name)
		}
	}
	if len(open) == 1 {
		open = append(open, styled(toneBad, "none of them"))
	}
	l.text.line(open...)
	if slices.Sort(waiting); len(waiting) > 0 {
		l.text.line(plain("Not yet: " + strings.Join(waiting, " ")))
	}
	l.text.gap()
	return l
}
