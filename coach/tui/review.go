package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/lessons"
)

// firstLook is how long a review may take before what it has proved is shown.
const firstLook = 300 * time.Millisecond

// A reviewScreen steps through a game with the coach's critique. It stands
// before the jump that it speaks of, so that a person can try another.
type reviewScreen struct {
	app   *App
	saved *store.Game
	game  engine.Game

	judging job
	judged  *judgedGame // nil until the first look
	final   bool

	at       int // jumps made on the board; after the last one comes the summary
	revealed bool
	hint     *hintShown
	side     *sideline
	asking   job // for the hint or the sideline
}

// A judgedGame is a review with all that is derived from it off the event loop.
type judgedGame struct {
	coach.Review
	summary []string
	bars    []report.Bar
	lessons map[int]*lessons.Lesson // the nearest, by the number of a mistake; at 0, the one to take next
	saveErr error
}

// Review opens the app on the review of a game.
func Review(g *store.Game) Start { return func(a *App) { a.openReview(g) } }

// openReview reviews a game, which need not be in the library. Its jumps are never changed.
func (a *App) openReview(g *store.Game) {
	game := g.Record.Game
	if level, played := coach.ParseLevel(g.Record.Help); played && g.ID != 0 && !coach.Over(game.Now()) && !coach.Helped(g.Record) {
		play := coach.Resume(g.Record, level)
		play.Asked() // the game may yet be won, and then not without help
		g.Record = play.Record()
		a.complain(a.store.Save(g))
	}
	a.push(&reviewScreen{app: a, saved: g, game: game, at: len(game.Jumps)})
}

func (s *reviewScreen) coach() *coach.Coach { return s.app.coach(s.game.Puzzle.Board) }

func (s *reviewScreen) enter() {
	if s.side != nil && len(s.side.words.text) == 0 { // its judgement was cancelled
		s.side = nil
	}
	if s.final {
		return
	}
	c, g := s.coach(), s.game
	background(s.app, &s.judging, func(ctx context.Context) *judgedGame {
		ctx, cancel := context.WithTimeout(ctx, firstLook)
		defer cancel()
		return judgeGame(c, c.Review(ctx, g))
	}, func(first *judgedGame) {
		s.judged = first
		s.explain()
	})
}

// explain finishes the review, adds the reasons, and tells the library the result.
func (s *reviewScreen) explain() {
	c, g, library, id := s.coach(), s.game, s.app.store, s.saved.ID
	background(s.app, &s.judging, func(ctx context.Context) *judgedGame {
		judged := judgeGame(c, c.ExplainedReview(ctx, g))
		judged.lessons = map[int]*lessons.Lesson{}
		for _, cr := range judged.Mistakes() {
			judged.lessons[cr.Number] = lessonOn(cr, library)
			judged.lessons[0] = cmp.Or(judged.lessons[0], judged.lessons[cr.Number])
		}
		if id != 0 && ctx.Err() != context.Canceled {
			judged.saveErr = library.SetResult(id, g, store.ResultOf(judged.Review))
		}
		return judged
	}, func(judged *judgedGame) {
		s.judged, s.final = judged, true
		s.app.complain(judged.saveErr)
	})
}

func judgeGame(c *coach.Coach, r coach.Review) *judgedGame {
	judged := &judgedGame{Review: r, summary: c.Summary(r), bars: report.Graph(r)}
	if n, found := r.FirstLosingJump(); found { // naming the winning jumps would spoil the retry
		judged.summary = slices.DeleteFunc(judged.summary, func(s string) bool { return s == r.Jumps[n-1].Advice() })
	}
	return judged
}

func (s *reviewScreen) atSummary() bool { return s.at == len(s.game.Jumps) }

// critique returns the judgement of the jump that comes next, if there is one yet.
func (s *reviewScreen) critique() (coach.Critique, bool) {
	if s.judged == nil || s.atSummary() {
		return coach.Critique{}, false
	}
	return s.judged.Jumps[s.at], true
}

func (s *reviewScreen) mistakes() []coach.Critique {
	if s.judged == nil {
		return nil
	}
	return s.judged.Mistakes()
}

// shown returns the jumps that lead to the position on the board.
func (s *reviewScreen) shown() engine.Game {
	if s.side != nil {
		return firstJumps(s.side.game, s.side.at)
	}
	return firstJumps(s.game, s.at)
}

// goTo shows the game after n jumps, and drops whatever was asked of the last position.
func (s *reviewScreen) goTo(n int) {
	s.asking.stop()
	n = max(0, min(n, len(s.game.Jumps)))
	s.at, s.revealed, s.hint, s.side = n, s.revealed && n == s.at, nil, nil
}

// step goes some jumps on or back. Going back past the start of a sideline leaves it.
func (s *reviewScreen) step(by int) {
	switch {
	case s.side == nil:
		s.goTo(s.at + by)
	case s.side.at+by < s.side.from:
		s.goTo(s.at)
	default:
		s.side.at = min(s.side.at+by, len(s.side.game.Jumps))
	}
}

// leap goes to the next or the previous mistake. The summary stands between the last and the first.
func (s *reviewScreen) leap(direction int) {
	var stops []int
	for _, cr := range s.mistakes() {
		stops = append(stops, cr.Number-1)
	}
	switch {
	case len(stops) == 0 && !s.final:
		s.app.notify(toneDim, stillThinking)
		return
	case len(stops) == 0:
		s.app.notify(tonePlain, "The coach found no mistake in this game.")
		return
	}
	stops = append(stops, len(s.game.Jumps))
	i, onStop := slices.BinarySearch(stops, s.at)
	if onStop || direction < 0 {
		i += direction
	}
	s.goTo(stops[(i+len(stops))%len(stops)])
}

func (s *reviewScreen) toUndoPoint() {
	if s.judged == nil {
		s.app.notify(toneDim, stillThinking)
	} else if n, ok := s.judged.Undo.Target(); ok {
		s.goTo(n)
	} else {
		s.app.notify(tonePlain, s.judged.Undo.Text())
	}
}

// why explains the first position that is lost, or plays out what a later mistake cost.
func (s *reviewScreen) why() {
	switch cr, _ := s.critique(); {
	case s.side != nil:
		s.app.openReason(firstJumps(s.side.game, s.side.from))
	case cr.Mistake && !cr.LostTheGame(): // a reason is about the goal, which had gone before
		s.try(cr.Jump)
	case s.judged != nil && s.judged.Undo.FirstLost >= 0:
		s.app.openReason(firstJumps(s.game, s.judged.Undo.FirstLost))
	case !s.final:
		s.app.notify(toneDim, stillThinking)
	case s.judged.At(len(s.game.Jumps)).Verdict == solver.Undecided:
		s.app.notify(tonePlain, "No loss is proved in this game, so there is none to explain.")
	default:
		s.app.notify(tonePlain, "This game was never lost, so there is no loss to explain.")
	}
}

func (s *reviewScreen) reveal() {
	if cr, _ := s.critique(); !cr.Mistake {
		s.app.notify(tonePlain, "Better jumps are shown at a mistake; ] goes to the next one.")
		return
	}
	s.goTo(s.at)
	s.revealed = true
}

// lesson returns the nearest lesson on the mistake at hand or else on the game, or nil.
func (s *reviewScreen) lesson() *lessons.Lesson {
	if s.judged == nil {
		return nil
	}
	if cr, _ := s.critique(); cr.Mistake {
		return s.judged.lessons[cr.Number]
	}
	return s.judged.lessons[0]
}

func (s *reviewScreen) openLesson() {
	if l := s.lesson(); l != nil {
		s.app.openLesson(l.ID)
	}
}

func (s *reviewScreen) playOn() {
	if coach.Over(s.shown().Now()) {
		s.app.notify(tonePlain, "The game is over here. Step back with , or [ and then press P.")
		return
	}
	s.app.playOn(s.shown())
}

func (s *reviewScreen) keep() {
	if err := s.app.store.Save(s.saved); err != nil {
		s.app.complain(err)
		return
	}
	s.app.notify(toneGood, fmt.Sprintf("Kept as game %d.", s.saved.ID))
	if s.judged != nil {
		s.explain()
	}
}

func firstJumps(g engine.Game, n int) engine.Game {
	return engine.Game{Puzzle: g.Puzzle, Jumps: g.Jumps[:n:n]}
}
