package tui

import (
	"strconv"

	"github.com/pegcoach/pegcoach/coach/task"
)

func (v *taskView) keys() (keys []key) {
	t := v.attempt.Task
	if t.Kind.Replays() && (!v.done() || t.Kind == task.Watch) || v.canPlayOut() {
		keys = append(keys, key{name: ",", label: "back", help: "one jump back", do: v.stepBack}, key{name: ".", label: "on", help: "one jump on", do: v.stepOn},
			key{name: "Left", help: "one jump back", do: v.stepBack}, key{name: "Right", help: "one jump on", do: v.stepOn})
	}
	if v.response.Lost.Board != nil {
		keys = append(keys, key{name: "w", label: "why", help: "why is this position lost?", do: v.why})
	}
	again := key{name: "R", label: "restart", help: "start this task again", do: v.restart}
	if v.done() {
		return append(keys, again)
	}
	if v.attempt.Choosing() {
		for i := range t.Options {
			keys = append(keys, key{name: strconv.Itoa(i + 1), help: "choose this answer: " + t.Options[i].Text, do: func() { v.choose(i) }})
		}
	}
	switch t.Kind {
	case task.Mark, task.Spot:
		keys = append(keys, key{name: "s", label: "submit", help: "hand in your answer", do: v.submit})
	case task.Order:
		keys = append(keys, key{name: "s", label: "no order", help: "say that these jumps have no legal order", do: v.submit})
	case task.Watch:
		return append(keys, key{name: "Space", help: "one jump on", do: v.stepOn}, key{name: "Enter", help: "one jump on", do: v.stepOn}, again)
	}
	undo, back := key{name: "u", help: "take back one jump", do: v.undo}, key{name: "U", help: "go back to the undo point", do: v.retry}
	hint := key{name: "t", help: "the next hint", do: v.nextHint}
	if t.Help != task.Exam {
		undo.label, hint.label = "undo", "hint"
	}
	if t.Kind == task.Undo {
		back.label = "undo point"
	}
	if (t.Kind.TakesJumps() || t.Kind == task.Undo) && !v.attempt.Choosing() {
		keys = append(keys, undo, back, key{name: "r", help: "make the undone jump again", do: v.redo})
	}
	return append(keys, hint, again)
}
