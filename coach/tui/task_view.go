package tui

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// page returns the board, the keys and the text, for a screen to add to. What
// the coach has just said stands above the screen's own words, where it cannot
// scroll out of sight. Once the task is done the board takes no more input.
func (v *taskView) page(own layer) page {
	p := page{board: v.boardPane(), keys: v.keys(), text: v.news()}
	if v.shown > 0 {
		return p
	}
	p.board.marks = v.pointedOut(own.marks.under(p.board.marks))
	p.text = append(p.text, own.text...)
	p.text.gap()
	switch {
	case v.weights != nil:
		v.addWeights(&p)
	case v.done():
	case v.attempt.Choosing():
		if v.attempt.Task.Kind.Replays() {
			v.addReplay(&p.text)
			p.text.gap()
			p.text.line(styled(toneBold, "Name the mistake:"))
		}
		p.menu = v.optionMenu()
	default:
		v.addState(&p)
	}
	return p
}

// news is the hint or the response, with what can be done about it.
func (v *taskView) news() (t text) {
	r := v.response
	switch {
	case v.hinting.busy():
		t.say(toneDim, stillThinking)
		return t
	case v.hints != nil:
		t.line(styled(toneGood|toneBold, "Hint"), styled(toneDim, fmt.Sprintf("  %d of %d", v.hint+1, len(v.hints))))
		t.say(tonePlain, v.hints[v.hint].Text)
		return t
	case r.Outcome == task.Right:
		t.item(styled(toneGood|toneBold, "✓ "), styled(toneGood, r.Text))
	case r.Outcome == task.Wrong:
		t.item(styled(toneBad|toneBold, "✗ "), styled(toneBad, r.Text))
	case r.Text != "" && v.weights == nil:
		t.item(styled(toneKey, "▸ "), styled(toneBold, r.Text))
	}
	if v.shown > 0 {
		v.addPlayOut(&t)
	} else if r.Outcome == task.Wrong {
		v.offerRetry(&t)
	}
	if v.shown == 0 && (r.Outcome == task.Wrong || r.Lost.Board != nil) {
		var offers []span
		if v.canPlayOut() {
			offers = append(offers, link(toneKey, ".  ", v.stepOn), link(tonePlain, "play it out", v.stepOn), plain("    "))
		}
		if r.Lost.Board != nil {
			offers = append(offers, link(toneKey, "w  ", v.why), link(tonePlain, "see why", v.why))
		}
		t.line(offers...)
	}
	t.gap()
	return t
}

func (v *taskView) offerRetry(t *text) {
	retried := v.attempt
	retried.Retry(v.response)
	switch taken := len(v.attempt.Line()) - len(retried.Line()); {
	case v.attempt.Task.Help == task.Exam:
		t.offer("R", "start again", v.restart)
	case taken == 1:
		t.offer("u", "take it back and try again", v.undo)
	case taken > 1:
		t.offer("U", fmt.Sprintf("go back %d jumps and try again", taken), v.retry)
	}
}

func (v *taskView) addPlayOut(t *text) {
	line := v.response.Shown.Jumps
	t.gap()
	t.heading("How it goes on")
	t.line(jumpsSoFar(v.response.Shown.Puzzle.Board, line, v.shown-1)...)
	t.gap()
	if v.shown <= len(line) {
		t.offer(".", "next jump", v.stepOn)
	} else {
		t.offer(".", "back to the task", v.stepOn)
	}
	if !v.done() {
		v.offerRetry(t)
	}
}

// jumpsSoFar spells a line, with the jumps not yet made dim and the last one made in brackets.
func jumpsSoFar(b *engine.Board, line []engine.Jump, made int) (spans []span) {
	for i, name := range b.JumpNames(line) {
		switch {
		case i == made-1:
			spans = append(spans, styled(toneKey, "["+name+"] "))
		case i < made:
			spans = append(spans, plain(name+" "))
		default:
			spans = append(spans, styled(toneDim, name+" "))
		}
	}
	return spans
}

// addState says what has been entered so far, and how to go on where the board does not make that plain.
func (v *taskView) addState(p *page) {
	at, t := v.attempt, &p.text
	b := p.board.puzzle.Board
	switch jumps, n := at.Replayed(); at.Task.Kind {
	case task.Watch:
		t.offer(".", "play "+b.JumpName(jumps[min(n, len(jumps)-1)]), v.stepOn)
	case task.Undo, task.Spot, task.Repair:
		if len(at.Task.Options) > 0 {
			t.say(toneBold, map[task.Kind]string{
				task.Undo:   "Now go back to the undo point.",
				task.Repair: "Now go back to just before the losing jump, and play a better one.",
			}[at.Task.Kind])
		}
		v.addReplay(t)
		if at.Task.Kind == task.Spot && n > 0 {
			t.offer("s", fmt.Sprintf("say that jump %d, %s, lost it", n, b.JumpName(jumps[n-1])), v.submit)
		}
	case task.Plan:
		t.item(styled(toneBold, "Your plan: "), plain(at.Spell(at.Line())))
	case task.Unjump:
		if at.Task.Limit == 0 {
			t.say(toneDim, "( ) marks the position to rebuild.")
		}
		t.say(toneDim, "Pick a peg, then the hole it came from.")
	case task.Mark:
		if at.Marked() == 0 {
			t.say(toneDim, "Click or type a hole to mark it. When you have them all, press s.")
		} else {
			t.say(toneDim, "Pick a hole again to unmark it.")
			t.offer("s", "submit "+notation.List(b, at.Marked()), v.submit)
		}
	case task.Credit:
		*t = append(*t, creditText(at.Task.Game.Now(), at.Line())...)
	case task.Order:
		left := jumpsToPlace(p.board.puzzle, at.Left(), v.jump)
		*t, p.board.marks = append(*t, left.text...), left.marks.under(p.board.marks)
		t.offer("s", "say that no order works", v.submit)
	}
}

// addReplay lists the jumps of a lost game, under the keys that step through them.
func (v *taskView) addReplay(t *text) {
	jumps, n := v.attempt.Replayed()
	t.line(link(toneKey, ",  ", v.stepBack), link(tonePlain, "back", v.stepBack), plain("    "), link(toneKey, ".  ", v.stepOn), link(tonePlain, "on", v.stepOn))
	t.line(jumpsSoFar(v.attempt.Task.Game.Puzzle.Board, jumps, n)...)
}

func (v *taskView) addWeights(p *page) {
	editor := v.weights.page(v.app, p.board.puzzle)
	p.board.marks = editor.board.marks.under(p.board.marks)
	if !v.done() {
		p.board.onPick, p.field = editor.board.onPick, editor.field
		p.text, p.keys = append(p.text, editor.text...), append(editor.keys, p.keys...)
		p.text.say(toneDim, "Click or type a ? hole, then type its weight and press Enter. A hole with no number weighs 0.")
	}
}

func (v *taskView) optionMenu() *menu {
	v.options.items = nil
	for i, option := range v.attempt.Task.Options {
		item := menuItem{label: fmt.Sprintf("%d  %s", i+1, option.Text), do: func() { v.choose(i) }}
		if slices.Contains(v.refused, i) {
			item.label, item.tone = "✗  "+option.Text, toneDim
		}
		v.options.items = append(v.options.items, item)
	}
	return &v.options
}
