package tui

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
)

const drillsPerRound = 10

// DrillOptions say which drills to give.
type DrillOptions struct {
	Board   *engine.Board
	Request drill.Request
	Seed    uint64
	// FreshOnly leaves out the drills that are due to return.
	FreshOnly bool
	// Repeatable ignores which drills the player has seen, so that the seed decides.
	Repeatable bool
}

// A drillScreen gives one drill after another.
type drillScreen struct {
	app *App
	DrillOptions
	trainer  *drill.Trainer
	progress drill.Progress

	turn     drill.Turn
	task     *taskView // nil while there is no drill to show
	hints    int
	answered bool // the first attempt has been recorded
	change   int  // what it did to the rating

	ready       *madeTurn // the next fresh drill
	skipped     []string  // cards that have had their turn in this round
	round       []drillResult
	roundRating int // at the start of the round
	summing     bool

	preparing, asking job
}

type madeTurn struct {
	drill.Turn
	err error
}

type drillResult struct {
	drill.Turn
	drill.Outcome
}

// Drills opens the app at the drill screen.
func Drills(options DrillOptions) Start {
	return func(a *App) { a.push(&drillScreen{app: a, DrillOptions: options}) }
}

func (a *App) openDrills() {
	Drills(DrillOptions{Board: a.usualPuzzle().Board, Seed: rand.Uint64()})(a)
}

// drillProgress reads the player's progress, having spent a moment on the
// mistakes of games that have not been looked through yet.
func drillProgress(ctx context.Context, saved *store.Store, library store.Library) (drill.Progress, error) {
	ctx, cancel := context.WithTimeout(ctx, 250*time.Millisecond)
	defer cancel()
	return saved.GatherMistakes(ctx, slices.DeleteFunc(slices.Clone(library.Entries), store.Entry.KeptSilent), time.Now())
}

func (s *drillScreen) enter() {
	if s.trainer == nil {
		s.load()
		return
	}
	if s.task != nil {
		s.task.enter()
	}
	s.prepare()
}

func (s *drillScreen) load() {
	type loaded struct {
		progress drill.Progress
		err      error
	}
	saved := s.app.store
	background(s.app, &s.preparing, func(ctx context.Context) (l loaded) {
		library, _ := saved.Library() // the library's own screen reports what is wrong with it
		l.progress, l.err = drillProgress(ctx, saved, library)
		return l
	}, func(l loaded) {
		s.app.complain(l.err)
		s.progress, s.roundRating = l.progress, l.progress.Rating()
		if s.Repeatable {
			l.progress.Seen = nil
		}
		s.trainer = drill.NewTrainer(s.app.coach(s.Board), s.Request, s.Seed, l.progress)
		s.deal()
	})
}

// prepare makes the next fresh drill while the player thinks about this one.
func (s *drillScreen) prepare() {
	if s.ready != nil || s.preparing.busy() {
		return
	}
	trainer, rating := s.trainer, s.progress.Rating()
	background(s.app, &s.preparing, func(ctx context.Context) (made madeTurn) {
		made.Turn, made.err = trainer.Next(ctx, rating)
		return made
	}, func(made madeTurn) {
		if s.ready = &made; s.task == nil && !s.summing {
			s.deal()
		}
	})
}

// deal shows the next drill. Those that are due take every other turn.
func (s *drillScreen) deal() {
	s.task = nil
	if due, ok := s.progress.Returning(time.Now(), s.skipped); ok && !s.FreshOnly && s.turn.Source != drill.Returning {
		s.show(due)
	} else if s.ready != nil && s.ready.err == nil {
		fresh := s.ready.Turn
		s.ready = nil
		s.show(fresh)
	}
	s.prepare()
}

func (s *drillScreen) show(turn drill.Turn) {
	s.stopAsking()
	s.turn, s.hints, s.answered, s.change, s.summing = turn, 0, false, 0, false
	s.task = s.app.newTaskView(turn.Task())
	s.task.onHint = func() { s.hints++ }
	s.task.onResponse = func(r task.Response) { s.record(r.Outcome == task.Right) }
}

func (s *drillScreen) stopAsking() {
	s.asking.stop()
	if s.task != nil {
		s.task.judging.stop()
		s.task.hinting.stop()
	}
}

// record counts the first attempt only. If saving fails, the round goes on from memory.
func (s *drillScreen) record(solved bool) {
	if s.answered {
		return
	}
	outcome, before := drill.Outcome{Solved: solved, Hints: s.hints}, s.progress.Rating()
	s.progress.Record(s.turn, outcome, time.Now())
	s.answered, s.change = true, s.progress.Rating()-before
	s.round = append(s.round, drillResult{s.turn, outcome})
	stored, err := s.app.store.RecordDrill(s.turn, outcome, time.Now())
	if s.app.complain(err); err == nil {
		s.progress = stored
	}
}

// leaveTurn lets a drill be skipped for nothing, unless a hint was taken.
func (s *drillScreen) leaveTurn() {
	if s.turn.Source == drill.Returning {
		s.skipped = append(s.skipped, s.turn.Card)
	}
	if s.task != nil && s.hints > 0 {
		s.record(false)
	}
	s.stopAsking()
}

func (s *drillScreen) next() {
	s.leaveTurn()
	if s.summing {
		s.round, s.skipped, s.roundRating = nil, nil, s.progress.Rating()
	}
	if s.summing = len(s.round) >= drillsPerRound; s.summing {
		s.task = nil
		return
	}
	s.deal()
}

func (s *drillScreen) daily() {
	background(s.app, &s.asking, func(ctx context.Context) (made madeTurn) {
		made.Turn, made.err = drill.DailyTurn(ctx, time.Now())
		return made
	}, func(made madeTurn) {
		if s.app.complain(made.err); made.err == nil {
			s.leaveTurn()
			s.show(made.Turn)
			s.answered = s.progress.DailyDone(time.Now())
		}
	})
}

// giveUp shows the answer, ready to be stepped through.
func (s *drillScreen) giveUp() {
	s.record(false)
	v, d, c := s.task, s.turn.Drill, s.app.coach(s.turn.Puzzle.Board)
	v.restart()
	for range min(d.Sound+1, len(d.Played)) { // show the jump that lost
		v.attempt.Redo()
	}
	background(s.app, &s.asking, func(ctx context.Context) task.Response { return d.Answer(ctx, c) }, func(answer task.Response) {
		v.judging.stop()
		if len(v.attempt.Line()) == 0 {
			v.response = answer
		}
	})
}
