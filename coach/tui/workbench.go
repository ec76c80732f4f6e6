package tui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A tool is what choosing a hole does on the workbench.
type tool int

const (
	pegTool tool = iota
	goalTool
	survivorTool
	jumpTool
)

var tools = [...]struct{ name, hint string }{
	pegTool:      {"pegs", "Choose a hole to add or remove a peg."},
	goalTool:     {"goal", "Choose goal holes; none means anywhere."},
	survivorTool: {"survivor", "Choose the peg that has to last."},
	jumpTool:     {"jump", "Make a jump, as in a game."},
}

// A workbench lets a person set up any puzzle, and shows all that the coach knows of it.
type workbench struct {
	app            *App
	puzzle         engine.Puzzle
	tool           tool
	earlier, later []engine.Puzzle
	analysis       analysis
	weights        map[*engine.Board]*weightEditor // kept from one visit to the next
}

// openWorkbench opens the workbench on a position.
func (a *App) openWorkbench(p engine.Puzzle) {
	p.SurvivorTaken = false
	a.push(&workbench{app: a, puzzle: p, weights: map[*engine.Board]*weightEditor{}})
}

func (w *workbench) enter() { w.analysis.start(w.app, w.puzzle) }

func (w *workbench) change(p engine.Puzzle) {
	p.Survivor, p.SurvivorTaken = p.Survivor&p.Pegs, false
	if p != w.puzzle {
		w.earlier, w.later, w.puzzle = append(w.earlier, w.puzzle), nil, p
		w.enter()
	}
}

func (w *workbench) setPegs(pegs engine.Position) {
	p := w.puzzle
	p.Pegs = pegs
	w.change(p)
}

// travel is undo or redo, by the way round that it is given the two lists.
func (w *workbench) travel(from, to *[]engine.Puzzle, verb string) {
	last := len(*from) - 1
	if last < 0 {
		w.app.notify(toneWarn, "There is nothing to "+verb+".")
		return
	}
	*to, w.puzzle, *from = append(*to, w.puzzle), (*from)[last], (*from)[:last]
	w.enter()
}

func (w *workbench) pick(h engine.Hole) {
	p, hole := w.puzzle, engine.PositionOf(h)
	switch {
	case w.tool == pegTool:
		p.Pegs ^= hole
	case w.tool == goalTool:
		p.Goal ^= hole
	case p.Pegs.Has(h):
		p.Survivor = hole &^ p.Survivor
	default:
		w.app.notify(toneWarn, p.Board.HoleName(h)+" is empty. The survivor has to be a peg.")
	}
	w.change(p)
}

func (w *workbench) jump(j engine.Jump) {
	after := w.puzzle.After(j)
	if after.SurvivorTaken {
		w.app.notify(toneWarn, "That took the survivor, so the puzzle now has none.")
	}
	w.change(after)
}

// paste takes a drawing of the board, a list of holes or a game record as the position.
func (w *workbench) paste(pasted string) {
	b := w.puzzle.Board
	if pegs, err := notation.DrawnPosition(b, pasted); err == nil {
		w.setPegs(pegs)
	} else if pegs, err := notation.Holes(b, pasted); err == nil && pegs != 0 {
		w.setPegs(pegs)
	} else if line, err := notation.ReadJumps(w.puzzle, pasted); err == nil {
		w.change(w.puzzle.After(line...))
	} else if record, err := notation.ReadRecord(pasted, notation.ReadOptions{}); err == nil {
		w.change(record.Game.Now())
	} else {
		w.app.complain(fmt.Errorf("that is not a list of holes, a drawing of this board or a record: %w", err))
	}
}

// withPegs returns an action that needs at least one peg on the board.
func (w *workbench) withPegs(do func(engine.Game)) func() {
	return func() {
		if w.puzzle.Pegs == 0 {
			w.app.complain(errors.New("put a peg on the board first"))
			return
		}
		do(engine.Game{Puzzle: w.puzzle})
	}
}

func (w *workbench) editWeights(engine.Game) {
	b := w.puzzle.Board
	if w.weights[b] == nil {
		w.weights[b] = &weightEditor{weights: make(invariant.Count, b.Size()), open: b.All()}
	}
	w.app.push(&weightsScreen{app: w.app, puzzle: w.puzzle, editor: w.weights[b]})
}

func (w *workbench) keys() []key {
	a, p := w.app, w.puzzle
	credit := func(g engine.Game) { a.push(&creditScreen{app: a, start: g.Puzzle}) }
	return []key{
		{name: "Tab", label: "tool", help: "set pegs, the goal or the survivor, or jump", do: func() { w.tool = (w.tool + 1) % tool(len(tools)) }},
		{name: "P", label: "play", help: "play a game from this position", do: w.withPegs(a.playOn)},
		{name: "W", label: "weights", help: "build a resource count", do: w.withPegs(w.editWeights)},
		{name: "V", label: "credit", help: "play on credit, with virtual pegs", do: w.withPegs(credit)},
		{name: "N", label: "board", help: "choose another board", do: func() { a.push(newBoardChooser(a, p.Board, w.change)) }},
		a.overlayKey(),
		{name: "w", label: "why", help: "show why the goal is out of reach", do: w.withPegs(a.openReason)},
		{name: "x", label: "empty", help: "take every peg off", do: func() { w.setPegs(0) }},
		{name: "z", label: "flip", help: "swap pegs and empty holes", do: func() { w.setPegs(p.Vacant()) }},
		{name: "R", label: "reset", help: "the board's usual start and goal", do: func() { w.change(p.Board.UsualPuzzle()) }},
		{name: "u", label: "undo", do: func() { w.travel(&w.earlier, &w.later, "undo") }},
		{name: "r", help: "redo", do: func() { w.travel(&w.later, &w.earlier, "redo") }},
		{name: "y", label: "record", help: "show the position as a record", do: w.withPegs(a.showGameText)},
	}
}

func (w *workbench) view() page {
	pz := w.puzzle
	p := page{title: "Workbench: " + pz.Board.Name, status: describeGoal(pz), keys: w.keys(), paste: w.paste}
	l := w.analysis.layer(pz, w.jump, w.withPegs(w.app.openReason))
	p.board = &boardPane{puzzle: pz, marks: l.marks, overlays: &overlayOffer{game: engine.Game{Puzzle: pz}},
		score: fmt.Sprintf("pegs %d   open %d", pz.Pegs.Count(), len(pz.Legal()))}
	if w.tool == jumpTool {
		p.board.onJump = w.jump
	} else {
		p.board.onPick, p.board.prompt = w.pick, tools[w.tool].name
	}

	p.about.say(tonePlain, "Set up any position, such as the one on your own board: press x to empty the board, then name or click "+
		"each hole that holds a peg. You can also paste a list of holes or a game record.",
		"Endings are the holes that odd and even leave for a last peg, each with its own verdict.")

	var toolRow, editRow []span
	for i, t := range tools {
		name := link(toneAccent, " "+t.name+" ", func() { w.tool = tool(i) })
		if tool(i) == w.tool {
			name.text, name.tone = "["+t.name+"]", toneKey
		}
		toolRow = append(toolRow, name)
	}
	for _, k := range p.keys {
		if slices.Contains([]string{"x", "z", "R", "u", "y"}, k.name) {
			editRow = append(editRow, link(toneKey, k.name, k.do), link(tonePlain, "\u00a0"+k.label, k.do), plain("  "))
		}
	}
	p.text.row(toolRow...)
	if w.app.overlayOn() {
		p.board.marks = marks{} // the overlay has the board and the room
		p.text = append(p.text, l.text[0])
		return p
	}
	p.text.line(styled(toneDim, tools[w.tool].hint))
	p.text = append(p.text, l.text...)
	p.text.gap()
	p.text.line(editRow...)
	return p
}
