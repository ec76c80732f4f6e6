package tui

import (
	"errors"
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

// chooseAmong lists puzzles, and draws the one that is selected.
func (s *newGameScreen) chooseAmong(title string, puzzles []engine.Puzzle, items []menuItem) {
	list := &menu{items: items, onMove: func(i int) {
		if i < len(puzzles) {
			s.puzzle = puzzles[i]
		}
	}}
	for i, p := range puzzles {
		items[i].do = s.done(p)
		if p.Board == s.puzzle.Board && puzzles[list.selected].Board != p.Board {
			list.selected = i
		}
	}
	s.open(choice{title: title, menu: list})
	list.onMove(list.selected)
}

func (s *newGameScreen) chooseBoard() {
	var puzzles []engine.Puzzle
	var items []menuItem
	for _, name := range notation.BoardNames() {
		b, err := notation.Board(name)
		if err != nil {
			s.app.complain(err)
			return
		}
		puzzles, items = append(puzzles, b.UsualPuzzle()), append(items, menuItem{label: name, note: fmt.Sprint(b.Size(), " holes")})
	}
	s.chooseAmong("Choose a board", puzzles, append(items, menuItem{label: "Your own, from a file", do: s.typeBoardFile}))
}

func (s *newGameScreen) typeBoardFile() {
	s.puzzle = s.choice.before
	s.open(choice{title: "Type the path of a board file", field: newTextField("file", func(path string) error {
		if path == "" {
			return errors.New("type a path, or press Esc")
		}
		b, err := notation.LoadBoard(path)
		if err == nil {
			s.done(b.UsualPuzzle())()
		}
		return err
	}), guide: func() (l layer) {
		l.text.say(tonePlain, "A board file is a drawing, with o for a peg and . for an empty hole:", "  o o o\no o . o o\n  o o o")
		return l
	}})
}

func (s *newGameScreen) choosePattern() {
	patterns, err := notation.Patterns()
	if err != nil {
		s.app.complain(err)
		return
	}
	var puzzles []engine.Puzzle
	var items []menuItem
	for _, r := range patterns {
		p := r.Game.Puzzle
		puzzles, items = append(puzzles, p), append(items, menuItem{label: r.Title, note: fmt.Sprint(p.Pegs.Count(), " pegs")})
	}
	s.chooseAmong("Choose a pattern", puzzles, items)
}

func (s *newGameScreen) chooseStart() {
	b := s.puzzle.Board
	s.open(choice{title: "Choose a start", menu: &menu{items: []menuItem{
		{label: "One empty hole", do: s.pickVacancy},
		{label: "Several holes, or any pegs", do: s.pickPegs},
		{label: "The usual start and goal", do: s.done(b.UsualPuzzle())},
	}}, guide: func() layer { return startsLayer(b) }})
}

func (s *newGameScreen) pickVacancy() {
	b := s.puzzle.Board
	s.open(choice{
		title:  "Pick the hole that starts empty",
		onPick: func(h engine.Hole) { s.done(b.Puzzle(b.All() &^ engine.PositionOf(h)))() },
		guide:  func() layer { return startsLayer(b) },
	})
}

func (s *newGameScreen) pickPegs() {
	b := s.puzzle.Board
	setPegs := func(pegs engine.Position) {
		p := s.puzzle
		p.Pegs = pegs
		s.set(p)
	}
	s.open(choice{
		title: "Pick holes to put pegs in or take them out", keep: true,
		onPick: func(h engine.Hole) { setPegs(s.puzzle.Pegs ^ engine.PositionOf(h)) },
		guide:  func() layer { return endingsLayer(s.puzzle) },
		keys: []key{
			{name: "x", label: "empty the board", do: func() { setPegs(0) }},
			{name: "X", label: "fill it", do: func() { setPegs(b.All()) }},
		},
	})
}

func (s *newGameScreen) withGoal(goal engine.Position) engine.Puzzle {
	p := s.puzzle
	p.Goal = goal
	return p
}

func (s *newGameScreen) chooseGoal() {
	guide := func() layer { return endingsLayer(s.puzzle) }
	s.open(choice{title: "Choose a goal", guide: guide, menu: &menu{items: []menuItem{
		{label: "One peg on a given hole", do: func() {
			s.open(choice{title: "Pick the hole for the last peg", guide: guide, onPick: func(h engine.Hole) {
				s.done(s.withGoal(engine.PositionOf(h)))()
			}})
		}},
		{label: "One peg anywhere", do: s.done(s.withGoal(engine.Anywhere))},
		{label: "A pattern of pegs", do: s.pickPattern},
	}}})
}

func (s *newGameScreen) pickPattern() {
	s.open(choice{
		title: "Pick the holes that end with a peg", keep: true,
		onPick: func(h engine.Hole) { s.set(s.withGoal(s.puzzle.Goal ^ engine.PositionOf(h))) },
		keys:   []key{{name: "x", label: "clear the goal", do: func() { s.set(s.withGoal(engine.Anywhere)) }}},
		guide: func() (l layer) {
			l.marks.ring(s.puzzle.Goal, "()", toneAccent)
			l.text.say(tonePlain, "Pick a hole again to take it out.", "The goal is "+describeGoal(s.puzzle)+".")
			if invariant.NewClasses(s.puzzle.Board).Allows(s.puzzle) {
				l.text.say(toneGood, "The colouring allows it.")
			} else {
				l.text.say(toneBad, "The colouring rules it out.")
			}
			return l
		},
	})
}

func (s *newGameScreen) pickSurvivor() {
	without := s.puzzle
	without.Survivor = 0
	s.open(choice{
		title: "Pick the peg that has to survive",
		keys:  []key{{name: "x", label: "no survivor", do: s.done(without)}},
		onPick: func(h engine.Hole) {
			p := without
			if p.Survivor = engine.PositionOf(h); p.Pegs.Has(h) {
				s.done(p)()
			} else {
				s.app.notify(toneWarn, p.Board.HoleName(h)+" is empty; pick a peg.")
			}
		},
		guide: func() (l layer) {
			l.text.say(tonePlain, "It may jump, but it must never be jumped over.")
			return l
		},
	})
}

// startsLayer marks the single vacancies from which the colouring allows a finish with one peg.
func startsLayer(b *engine.Board) layer {
	classes := invariant.NewClasses(b)
	var starts engine.Position
	for h := range b.All().Holes() {
		if classes.Endings(b.All()&^engine.PositionOf(h)) != 0 {
			starts |= engine.PositionOf(h)
		}
	}
	return allowedLayer(b, starts, "as the one empty hole of a game that leaves one peg")
}

func endingsLayer(p engine.Puzzle) layer {
	return allowedLayer(p.Board, invariant.NewClasses(p.Board).Endings(p.Pegs), "for the last peg")
}

func allowedLayer(b *engine.Board, allowed engine.Position, purpose string) (l layer) {
	which := "only the holes in ( )"
	switch {
	case allowed == 0:
		which = "no hole"
	case allowed == b.All():
		which, allowed = "every hole", 0
	case allowed.Count() <= 6:
		which = "only " + heuristics.List(b, allowed)
	}
	l.marks.ring(allowed, "()", toneGood)
	l.text.say(tonePlain, "The colouring allows "+which+" "+purpose+".")
	return l
}
