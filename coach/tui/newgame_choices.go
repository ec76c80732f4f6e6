package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func (s *newGameScreen) chooseBoard() {
	s.app.push(newBoardChooser(s.app, s.puzzle.Board, func(p engine.Puzzle) { s.done(p)() }))
}

func (s *newGameScreen) choosePattern() {
	patterns, err := notation.Patterns()
	if err != nil {
		s.app.complain(err)
		return
	}
	list := &menu{onMove: func(i int) { s.puzzle = patterns[i].Game.Puzzle }}
	for _, r := range patterns {
		p := r.Game.Puzzle
		list.items = append(list.items, menuItem{label: r.Title, note: fmt.Sprint(p.Pegs.Count(), " pegs"), do: s.done(p)})
	}
	s.open(choice{title: "Choose a pattern", menu: list})
	list.onMove(0)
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

func startsLayer(b *engine.Board) layer {
	return allowedLayer(b, invariant.NewClasses(b).Starts(), "as the one empty hole of a game that leaves one peg")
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
		which = "only " + notation.List(b, allowed)
	}
	l.marks.ring(allowed, "()", toneGood)
	l.text.say(tonePlain, "The colouring allows "+which+" "+purpose+".")
	return l
}
