package tui

import (
	"context"

	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
)

// A taskView is a task on a board: the learner's input, the coach's responses
// and hints, and the refutation played out. A screen keeps one, calls enter
// from its own, and builds its page on the view's.
type taskView struct {
	app     *App
	attempt task.Attempt

	onResponse func(task.Response) // optional; called with each Right or Wrong
	onHint     func()              // optional
	// complete may work out the task's answer. It runs in the background, before each judgement.
	complete func(context.Context) (task.Task, error)

	response task.Response
	tried    bool // an answer was wrong or a jump was taken back, which opens the hints of a silent task
	shown    int  // jumps of response.Shown on the board, plus one; 0 shows the attempt
	hints    []task.Hint
	hint     int
	judging  job
	hinting  job

	options menu
	refused []int // the options that were tried
	weights *weightEditor
}

func (a *App) newTaskView(t task.Task) *taskView {
	v := &taskView{app: a, attempt: task.Start(t, a.coach(t.Game.Puzzle.Board))}
	v.resetWeights()
	return v
}

func (v *taskView) resetWeights() {
	if t := v.attempt.Task; t.Kind == task.Weights {
		v.weights = &weightEditor{weights: v.attempt.Weights(), open: t.Holes, blank: t.Holes, onChange: func(h engine.Hole, weight int) {
			v.app.complain(v.attempt.SetWeight(h, weight))
			v.changed()
		}}
	}
}

// enter starts again whatever judgement was cut off by leaving the screen.
func (v *taskView) enter() {
	if v.response.Outcome == task.Open {
		v.judge()
	}
}

// done reports whether the task has been done.
func (v *taskView) done() bool { return v.response.Outcome == task.Right }

// changed drops all that was said of the attempt as it was, and has it judged.
func (v *taskView) changed() {
	v.hinting.stop()
	v.response, v.shown, v.hints = task.Response{}, 0, nil
	v.judge()
}

// consult asks about a copy of the attempt in the background, once its task is complete.
func consult[T any](v *taskView, j *job, question func(task.Attempt, context.Context) T, done func(T)) {
	type result struct {
		answer T
		err    error
	}
	attempt, complete := v.attempt, v.complete
	background(v.app, j, func(ctx context.Context) (r result) {
		if complete != nil {
			if attempt.Task, r.err = complete(ctx); r.err != nil {
				return r
			}
		}
		return result{answer: question(attempt, ctx)}
	}, func(r result) {
		if v.app.complain(r.err); r.err == nil {
			done(r.answer)
		}
	})
}

func (v *taskView) judge() {
	consult(v, &v.judging, task.Attempt.Judge, func(r task.Response) {
		v.response = r
		if r.Outcome == task.Wrong {
			v.tried = true
			if option, picked := v.attempt.Choice(); picked {
				v.refused = append(v.refused, option)
			}
		}
		if v.onResponse != nil && (r.Outcome == task.Right || r.Outcome == task.Wrong) {
			v.onResponse(r)
		}
	})
}

// allows is the board's rule: it tries a jump on a copy of the attempt.
func (v *taskView) allows(from, to engine.Hole) (engine.Jump, error) {
	trial := v.attempt
	return engine.Jump{From: from, To: to}, trial.Jump(from, to)
}

func (v *taskView) jump(j engine.Jump) {
	v.app.complain(v.attempt.Jump(j.From, j.To))
	v.changed()
}

func (v *taskView) toggle(h engine.Hole) {
	v.attempt.Toggle(h)
	v.changed()
}

func (v *taskView) choose(option int) {
	v.attempt.Choose(option)
	v.changed()
}

func (v *taskView) submit() {
	v.attempt.Submit()
	v.changed()
}

func (v *taskView) undo() {
	switch own := len(v.attempt.Line()) > 0; {
	case v.attempt.Undo():
		v.tried = v.tried || own
		v.changed()
	case v.attempt.Task.Help == task.Exam:
		v.app.notify(toneWarn, "An exam has no undo. R starts again.")
	default:
		v.app.notify(toneWarn, "There is no jump to take back.")
	}
}

func (v *taskView) redo() {
	if v.attempt.Redo() {
		v.changed()
	} else {
		v.app.notify(toneWarn, "There is no later jump.")
	}
}

// retry goes back to the undo point that the last response found.
func (v *taskView) retry() {
	switch {
	case v.judging.busy():
		v.app.notify(toneWarn, stillThinking)
	case v.response.Outcome == task.Wrong || v.attempt.Task.Kind == task.Undo && v.response.Outcome != task.Undecided:
		v.attempt.Retry(v.response)
		v.changed()
	default:
		v.app.notify(toneWarn, "The coach has named no mistake to go back to.")
	}
}

func (v *taskView) restart() {
	v.attempt.Restart()
	v.refused = nil
	v.resetWeights()
	v.changed()
}

// canPlayOut reports whether the response has a line to show, with the keys free to step through it.
func (v *taskView) canPlayOut() bool {
	return len(v.response.Shown.Jumps) > 0 && (v.attempt.Task.Kind != task.Spot || v.done())
}

func (v *taskView) stepOn() {
	switch {
	case !v.canPlayOut():
		v.redo()
	case v.shown > len(v.response.Shown.Jumps):
		v.shown = 0
	case v.shown == 0 && v.response.Shown.Puzzle == v.attempt.Game().Now():
		v.shown = 2
	default:
		v.shown++
	}
}

func (v *taskView) stepBack() {
	if v.shown > 0 {
		v.shown--
	} else if !v.done() || v.attempt.Task.Kind == task.Watch {
		v.undo()
	}
}

func (v *taskView) nextHint() {
	switch help := v.attempt.Task.Help; {
	case help == task.Exam:
		v.app.notify(toneWarn, "An exam has no hints.")
	case help == task.Silent && !v.tried:
		v.app.notify(toneWarn, "Try it first. Hints open after a wrong answer or an undo.")
	case v.hints != nil:
		if v.hint+1 < len(v.hints) && v.onHint != nil {
			v.onHint()
		}
		v.hint = min(v.hint+1, len(v.hints)-1)
	default:
		if v.onHint != nil {
			v.onHint()
		}
		consult(v, &v.hinting, task.Attempt.Hints, func(hints []task.Hint) { v.hints, v.hint, v.shown = hints, 0, 0 })
	}
}

func (v *taskView) why() { v.app.openReason(engine.Game{Puzzle: v.response.Lost}) }
