package tui

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A homeScreen leads to all the others. It draws the game that waits to be continued.
type homeScreen struct {
	app     *App
	menu    menu
	news    homeNews
	loading job

	due      int // drills
	counting job
}

// homeNews is what the home screen reads from the disk.
type homeNews struct {
	unfinished *store.Game
	library    store.Library
	games      string
	lessons    string // how far the course has come
	err        error
}

// Home opens the app at its home screen.
func Home(a *App) { a.push(&homeScreen{app: a}) }

func readNews(saved *store.Store) (news homeNews) {
	library, err := saved.Library()
	news.library, news.games, news.err = library, "import a game from paper", err
	if n := len(library.Entries); n > 0 {
		news.games = notation.Amount(n, "game") + ", or import one"
	}
	if e, ok := library.Unfinished(); ok {
		news.unfinished, news.err = saved.Load(e.ID)
	}
	news.lessons = courseNote(saved)
	return news
}

func (s *homeScreen) enter() {
	s.menu.items = s.items()
	saved := s.app.store
	background(s.app, &s.loading, func(context.Context) homeNews { return readNews(saved) }, func(news homeNews) {
		selected := s.menu.items[s.menu.selected].label
		s.news = news
		s.app.complain(news.err)
		s.countDue()
		s.menu.items = s.items()
		if s.menu.selected > 0 {
			s.menu.selected = slices.IndexFunc(s.menu.items, func(item menuItem) bool { return item.label == selected })
		}
	})
}

// countDue comes after the rest of the news, since it may have games to judge.
func (s *homeScreen) countDue() {
	saved, library := s.app.store, s.news.library
	background(s.app, &s.counting, func(ctx context.Context) int {
		progress, _ := drillProgress(ctx, saved, library) // the drill screen reports what is wrong
		return progress.Due(time.Now())
	}, func(due int) {
		s.due = due
		s.menu.items = s.items()
	})
}

func (s *homeScreen) items() []menuItem {
	a := s.app
	var items []menuItem
	if g := s.news.unfinished; g != nil {
		now := g.Record.Game.Now()
		items = append(items, menuItem{label: "Continue", note: fmt.Sprintf("%s, %d pegs left", now.Board.Name, now.Pegs.Count()), do: func() {
			s.news.unfinished = nil
			a.resume(g)
		}})
	}
	drills := "endgames at your level"
	if s.due > 0 {
		drills = fmt.Sprintf("%d due", s.due)
	}
	return append(items,
		menuItem{label: "Lessons", note: s.news.lessons, do: a.openCourse},
		menuItem{label: "Play", note: "any board, any goal", do: func() { a.push(a.newGameScreen(a.usualPuzzle(), a.usualLevel(), false)) }},
		menuItem{label: "Review", note: s.news.games, do: a.openLibrary},
		menuItem{label: "Drills", note: drills, do: a.openDrills},
		menuItem{label: "Workbench", note: "set up and analyse", do: func() { a.openWorkbench(a.usualPuzzle()) }},
		menuItem{label: "Progress", note: "results and mistakes", do: a.openProgress},
		menuItem{label: "Settings", note: "help, board, looks", do: a.openSettings},
	)
}

func (s *homeScreen) view() page {
	p := page{title: "pegcoach", status: "learn peg solitaire", menu: &s.menu, board: s.board()}
	p.keys = []key{s.menu.enterKey()}
	p.about.say(tonePlain, "New to the game? Start with the lessons. Every game that you play is saved, and its review shows where it was lost.")
	return p
}

func (s *homeScreen) board() *boardPane {
	if g := s.news.unfinished; g != nil {
		return &boardPane{puzzle: g.Record.Game.Now(), score: "your unfinished game"}
	}
	return &boardPane{puzzle: s.app.usualPuzzle(), score: "jump pegs until one is left"}
}
