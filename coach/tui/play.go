package tui

import (
	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A playScreen is a game with the coach beside it.
type playScreen struct {
	app     *App
	play    *coach.Play
	saved   *store.Game
	saveErr error

	known       coach.Assessment // always of the position on the board
	mistake     explained        // the latest
	judging     job
	best        int // the fewest pegs of this puzzle's other games, once this one is over; 0 if there are none
	looking     job
	asking      job
	reply       layer       // to the last question about this position
	reasonShown bool        // the reply is the reason for a loss
	hint        *hintShown  // for this position
	solution    engine.Game // from the game's start; shown for as long as the player keeps to it
}

// Play opens the app on a new game of a puzzle.
func Play(p engine.Puzzle) Start { return func(a *App) { a.playOn(engine.Game{Puzzle: p}) } }

// playOn starts a new game that has these jumps made already.
func (a *App) playOn(g engine.Game) {
	s := a.newPlay(&store.Game{Record: notation.Record{Game: g}}, a.usualLevel())
	if len(g.Jumps) > 0 {
		s.play.Asked() // a win from a borrowed position is not an unaided one
	}
	a.push(s)
}

// resume goes on with a saved game, at the level of help that it has had.
func (a *App) resume(g *store.Game) {
	level, known := coach.ParseLevel(g.Record.Help)
	if !known {
		level = a.usualLevel()
	}
	a.push(a.newPlay(g, level))
}

func (a *App) usualLevel() coach.Level {
	level, _ := coach.ParseLevel(a.settings.Help)
	return level
}

func (a *App) newPlay(g *store.Game, level coach.Level) *playScreen {
	return &playScreen{app: a, saved: g, play: coach.Resume(g.Record, level)}
}

func (a *App) freshPlay(p engine.Puzzle, level coach.Level) *playScreen {
	return a.newPlay(&store.Game{Record: notation.Record{Game: engine.Game{Puzzle: p}}}, level)
}

func (s *playScreen) coach() *coach.Coach { return s.app.coach(s.play.Game().Puzzle.Board) }

func (s *playScreen) enter() {
	if s.hint != nil && len(s.hint.Steps) == 0 {
		s.hint = nil
	}
	s.judge()
}

// moved follows every change of position. The game is on disk before the change is drawn.
func (s *playScreen) moved() {
	s.save()
	s.forgetReply()
	if _, following := s.solutionAhead(); !following {
		s.solution = engine.Game{}
	}
	s.judge()
}

func (s *playScreen) forgetReply() {
	s.asking.stop()
	s.reply, s.reasonShown, s.hint = layer{}, false, nil
}

// dismiss puts away all that the coach was asked to show.
func (s *playScreen) dismiss() {
	s.forgetReply()
	s.solution = engine.Game{}
}

func (s *playScreen) save() {
	record := s.play.Record()
	record.Started = s.saved.Record.Started
	s.saved.Record = record
	s.saveErr = s.app.store.Save(s.saved)
}

// saveIfBegun saves a change that is no jump, unless the game has yet to enter the library.
func (s *playScreen) saveIfBegun() {
	if s.saved.ID != 0 {
		s.save()
	}
}

func (s *playScreen) jump(j engine.Jump) {
	s.play.Make(j)
	s.moved()
}

func (s *playScreen) undo() {
	if s.play.Undo() {
		s.moved()
	} else {
		s.app.notify(tonePlain, "This is the start, so there is nothing to undo.")
	}
}

func (s *playScreen) redo() {
	if s.play.Redo() {
		s.moved()
	} else {
		s.app.notify(tonePlain, "There is no undone jump to make again.")
	}
}

// stepOn plays the next jump of the solution on show, or else of the line that was undone.
func (s *playScreen) stepOn() {
	if ahead, _ := s.solutionAhead(); len(ahead) > 0 {
		s.jump(ahead[0])
	} else {
		s.redo()
	}
}

func (s *playScreen) nextLevel() {
	s.play.SetLevel(levelAfter(s.play.Level()))
	s.saveIfBegun()
	s.judge()
	s.app.notify(tonePlain, describeLevel(s.play.Level())+".")
}

func levelAfter(l coach.Level) coach.Level {
	return following([]coach.Level{coach.Guided, coach.Notes, coach.Silent}, l)
}

func (s *playScreen) restart() {
	if s.saved.ID != 0 && s.saveErr == nil {
		s.app.notify(tonePlain, "A fresh start. The last game is kept in your library.")
	}
	s.app.replace(s.app.freshPlay(s.play.Game().Puzzle, s.play.Level()))
}

func (s *playScreen) newGame() {
	s.app.push(s.app.newGameScreen(s.play.Game().Puzzle, s.play.Level(), true))
}

// review opens the review. Seeing it before the game is over counts as help.
func (s *playScreen) review() {
	if len(s.play.Game().Jumps) == 0 {
		s.app.notify(tonePlain, "There is no jump to review yet.")
		return
	}
	if !coach.Over(s.play.Now()) {
		s.asked()
	}
	s.app.openReview(&store.Game{ID: s.saved.ID, Record: s.play.Record()})
}

// leaving guards an action that leaves the game, when the game could not be saved.
func (s *playScreen) leaving(leave func()) func() {
	return func() {
		if s.saveErr != nil {
			s.save()
		}
		if s.saveErr != nil {
			s.app.confirm("This game is not saved. Leave it anyway?", "leave", leave)
		} else {
			leave()
		}
	}
}
