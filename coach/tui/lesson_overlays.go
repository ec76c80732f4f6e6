package tui

import (
	"context"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/lessons"
)

// stepOverlays draws the overlays that a lesson's step asks for, one at a time.
type stepOverlays struct {
	step   *lessons.Step
	chosen int // one past the last is none

	puzzle engine.Puzzle // what drawn, or the job, is for
	done   bool
	drawn  layer
	job    job
}

func (o *stepOverlays) forget() {
	o.job.stop()
	o.puzzle, o.drawn = engine.Puzzle{}, layer{}
}

func (o *stepOverlays) next() {
	o.chosen = (o.chosen + 1) % (len(o.step.Show) + 1)
	o.forget()
}

// layer returns the chosen overlay for a game's position. One that has to search is empty until it has.
func (o *stepOverlays) layer(a *App, g engine.Game, done bool) layer {
	if o.chosen == len(o.step.Show) {
		return layer{}
	}
	if o.puzzle == g.Now() && o.done == done {
		return o.drawn
	}
	o.forget()
	o.puzzle, o.done = g.Now(), done
	p, c, wanted := o.puzzle, a.coach(g.Puzzle.Board), o.step.Show[o.chosen]
	if err := course.CheckOverlay(o.step, wanted); err != nil {
		o.drawn.text.say(toneWarn, sentence(err.Error()))
	} else if wanted.Kind == "verdicts" {
		background(a, &o.job, func(ctx context.Context) layer { return verdictsLayer(p, c.Solver.Jumps(ctx, p)) }, func(l layer) { o.drawn = l })
	} else {
		o.drawn = o.draw(c, g, wanted, done)
	}
	return o.drawn
}

// draw draws an overlay that has passed its check and needs no search. Bare, it gives no answer away before the task is done.
func (o *stepOverlays) draw(c *coach.Coach, g engine.Game, wanted lessons.Overlay, done bool) layer {
	p := g.Now()
	var full, signs layer
	var figures text
	title := strings.TrimSpace(wanted.Kind + " " + wanted.Name)
	switch wanted.Kind {
	case "flags":
		full = flagsLayer(p)
		signs.marks = full.marks
	case "blocks":
		full = blocksLayer(p.Board, c.Observer.Blocks(g))
		signs.marks = full.marks
	case "map":
		full = mapLayer(c, g)
		signs.marks = full.marks
	case "colouring":
		colouring, _ := course.Colouring(p.Board, wanted.Name)
		full = colouringLayer(colouring, p)
		signs.marks.colours(p.Board, colouring)
		figures.parities(colouring, p.Pegs)
	case "colourings":
		full = colouringsLayer(p)
		if signs.marks = full.marks; p.Board.Grid != engine.CubeSurface {
			signs.marks = marks{}
			signs.marks.colours(p.Board, invariant.Colourings(p.Board)...)
		}
	case "count":
		count, _ := course.Count(o.step, p.Board, wanted.Name)
		full = countLayer(count, p)
		signs.marks.weights(count.Weights)
		if total := count.Weights.Total(p.Pegs); p.Goal == engine.Anywhere {
			figures.say(toneBold, fmt.Sprintf("Total %d", total)) // without a goal hole, the goal's figure would need explaining
		} else {
			figures.totals(total, task.GoalTotal(count.Weights, p))
		}
		title = count.Name
	case "sax":
		sax, _ := invariant.NewSAX(p.Board)
		full = saxLayer(p)
		signs.marks.sax(sax)
		title = "the SAX count"
	}
	if len(o.step.Show) > 1 {
		var name text
		name.line(styled(toneAccent|toneBold, strings.TrimSuffix(sentence(title), ".")), plain("  "), link(toneDim, "(o for the next)", o.next))
		full.text, signs.text = append(name, full.text...), name[:1:1]
	}
	switch {
	case wanted.Bare && !done:
		return signs
	case wanted.Bare || wanted.Brief:
		signs.text = append(signs.text, figures...)
		return signs
	}
	return full
}

// mapLayer outlines the next block of the win that the course teaches, and no other.
func mapLayer(c *coach.Coach, g engine.Game) (l layer) {
	switch block, onMap := c.MapBlock(g); {
	case block != nil:
		l.marks.outline(block.Clears, toneA)
		l.text.say(toneA, "Outlined: the map's "+block.Shape.String()+".")
	case !onMap:
		l.text.say(toneDim, "You are off the map. Undo to get back on it, or find your own way.")
	}
	return l
}
