package tui

import (
	"context"
	"errors"
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A newGameScreen puts a puzzle together, and says what is proved of it.
type newGameScreen struct {
	app      *App
	puzzle   engine.Puzzle
	level    coach.Level
	overPlay bool // it was opened from a game, which the new one replaces

	main    menu
	choice  *choice // the part being chosen; nil on the main menu
	known   coach.Assessment
	judging job
}

// A choice is one step of putting a puzzle together: a list, or holes to pick.
type choice struct {
	title  string
	menu   *menu
	onPick func(engine.Hole)
	guide  func() layer // what to pick, and what the colouring allows
	keys   []key
	before engine.Puzzle // to go back to
	keep   bool          // leaving keeps the changes
}

func (a *App) newGameScreen(p engine.Puzzle, level coach.Level, overPlay bool) *newGameScreen {
	return &newGameScreen{app: a, puzzle: p, level: level, overPlay: overPlay}
}

// usualPuzzle is the usual puzzle of the board named in the settings.
func (a *App) usualPuzzle() engine.Puzzle {
	b, err := notation.Board(a.settings.Board)
	if err != nil {
		b, _ = notation.Board(notation.DefaultBoard) // it is built in
	}
	return b.UsualPuzzle()
}

func (s *newGameScreen) enter() { s.set(s.puzzle) }

func (s *newGameScreen) set(p engine.Puzzle) {
	p.Survivor &= p.Pegs
	s.puzzle, s.known = p, coach.Assessment{}
	s.judging.stop()
	if p.Pegs == 0 {
		return
	}
	c, g := s.app.coach(p.Board), engine.Game{Puzzle: p}
	background(s.app, &s.judging, func(ctx context.Context) coach.Assessment { return verdictFirst(c, ctx, g) },
		func(known coach.Assessment) { s.known = known })
}

func (s *newGameScreen) open(c choice) {
	c.before = s.puzzle
	s.choice = &c
}

// done returns an action that settles on a puzzle and goes back to the main menu.
func (s *newGameScreen) done(p engine.Puzzle) func() {
	return func() {
		s.choice, s.main.selected = nil, 0
		s.set(p)
	}
}

func (s *newGameScreen) start() {
	if s.puzzle.Pegs == 0 {
		s.app.complain(errors.New("the board is empty; give the start at least one peg"))
		return
	}
	if s.overPlay {
		s.app.back()
	}
	s.app.replace(s.app.freshPlay(s.puzzle, s.level))
}

func (s *newGameScreen) view() page {
	b := s.puzzle.Board
	p := page{title: "New game", status: b.Title, board: &boardPane{
		puzzle: s.puzzle, score: fmt.Sprintf("pegs %d   holes %d", s.puzzle.Pegs.Count(), b.Size()),
	}}
	p.about.say(tonePlain, "Choose a board, a start and a goal. The coach says whether the puzzle can be solved, and you may play it either way.")
	c := s.choice
	if c == nil {
		s.main.items = s.mainItems()
		p.menu, p.keys = &s.main, []key{s.main.enterKey()}
		p.strip = s.verdictStrip
		return p
	}
	p.text.say(toneBold, c.title)
	p.menu, p.board.onPick, p.keys = c.menu, c.onPick, c.keys
	if c.guide != nil {
		l := c.guide()
		p.text, p.board.marks = append(p.text, l.text...), l.marks
	}
	leave := key{name: "q", label: "cancel", do: s.done(c.before)}
	if c.keep {
		leave = key{name: "q", label: "done", do: s.done(s.puzzle)}
		p.strip = s.verdictStrip
	}
	if c.menu != nil {
		p.keys = []key{c.menu.enterKey()}
	}
	p.keys = append(p.keys, leave)
	return p
}

func (s *newGameScreen) verdictStrip(int) (t text) {
	switch note := s.known.Note(coach.Guided); {
	case s.puzzle.Pegs == 0:
		t.say(toneDim, "The board is empty.")
	case s.judging.busy():
		t.say(toneDim, "? Undecided so far; the coach is still thinking. You can start.")
	case s.puzzle.Solved():
		t.say(tonePlain, "This start is the goal already.")
	case s.known.Verdict == solver.Winnable:
		t.say(toneGood, "✓ This puzzle can be solved.")
	case s.known.Verdict == solver.Lost:
		t.item(styled(toneBad, "✗ "), styled(toneBad, note.Text))
	default:
		t.item(styled(toneWarn, "? "), styled(toneWarn, note.Text))
	}
	return t
}

func (s *newGameScreen) mainItems() []menuItem {
	p, b := s.puzzle, s.puzzle.Board
	start, survivor := notation.Amount(p.Pegs.Count(), "peg"), "none"
	if n := p.Vacant().Count(); n > 0 && n <= 3 {
		start = notation.List(b, p.Vacant()) + " empty"
	}
	if p.Survivor != 0 {
		survivor = "the peg on " + notation.List(b, p.Survivor)
	}
	row := func(name, value string, do func()) menuItem {
		return menuItem{label: fmt.Sprintf("%-10s%s", name, value), do: do}
	}
	return []menuItem{
		{label: "Play this puzzle", tone: toneBold, do: s.start},
		{},
		row("Board", b.Name, s.chooseBoard),
		row("Start", start, s.chooseStart),
		row("Goal", describeGoal(p), s.chooseGoal),
		row("Survivor", survivor, s.pickSurvivor),
		row("Help", s.level.Title(), func() {
			s.level = levelAfter(s.level)
			s.app.notify(tonePlain, describeLevel(s.level)+".")
		}),
		{},
		{label: "Beginners' patterns", do: s.choosePattern},
	}
}
