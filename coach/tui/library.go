package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A libraryScreen lists the saved games.
type libraryScreen struct {
	app              *App
	listing          listing
	loaded           bool
	menu             menu
	loading, judging job
	tried            map[int]bool // games whose losing jump has been looked for
}

// A listing is the library with a menu row for each game.
type listing struct {
	store.Library
	rows []menuItem
	err  error
}

// A narrow window leaves the date to the line under the list, and keeps its room for the puzzle.
const libraryColumns, narrowColumns = "%4v  %-10s  %-19s  %-9s", "%4v  %-19s %-9s"

func (a *App) openLibrary() {
	s := &libraryScreen{app: a}
	s.menu = menu{twoClicks: true, onMove: func(int) { s.catchUp() }}
	a.push(s)
}

func (s *libraryScreen) enter() {
	saved, review := s.app.store, s.review
	background(s.app, &s.loading, func(context.Context) (l listing) {
		l.Library, l.err = saved.Library()
		l.rows = make([]menuItem, len(l.Entries))
		for i, e := range l.Entries {
			l.rows[i] = libraryRow(e, review)
		}
		return l
	}, func(l listing) {
		// Coming back, stay on the same game, unless there is a new one to see.
		if was, ok := s.selected(); len(l.Entries) > len(s.listing.Entries) {
			s.menu.selected = 0
		} else if i := slices.IndexFunc(l.Entries, func(e store.Entry) bool { return e.ID == was.ID }); ok && i >= 0 {
			s.menu.selected = i
		}
		s.listing, s.loaded, s.tried, s.menu.items = l, true, map[int]bool{}, l.rows
		s.menu.settle(-1)
		s.judging.stop()
		s.catchUp()
	})
}

func libraryRow(e store.Entry, open func()) menuItem {
	lostAt := e.LosingJump()
	row := menuItem{
		label: fmt.Sprintf(libraryColumns, e.ID, e.Played.Local().Format(time.DateOnly), e.Outcome(), lostAt),
		brief: fmt.Sprintf(narrowColumns, e.ID, e.Outcome(), lostAt),
		note:  e.Puzzle.Label, do: open,
	}
	if e.Solved {
		row.tone = toneGood
	}
	return row
}

// catchUp finds the losing jumps of the games in view that have not been reviewed, one game at a time.
func (s *libraryScreen) catchUp() {
	const inView = 60
	entries, saved := s.listing.Entries, s.app.store
	first := max(min(s.menu.top, s.menu.selected), s.menu.selected-inView)
	i := slices.IndexFunc(entries[first:min(len(entries), s.menu.selected+inView)], func(e store.Entry) bool {
		return e.NeedsReview() && !s.tried[e.ID]
	})
	if i < 0 || s.judging.busy() {
		return
	}
	i += first
	one := []store.Entry{entries[i]}
	s.tried[one[0].ID] = true
	background(s.app, &s.judging, func(ctx context.Context) store.Entry {
		saved.CatchUp(ctx, one)
		return one[0]
	}, func(judged store.Entry) {
		entries[i], s.menu.items[i] = judged, libraryRow(judged, s.review)
		s.catchUp()
	})
}

func (s *libraryScreen) selected() (store.Entry, bool) {
	if s.menu.selected >= len(s.listing.Entries) {
		return store.Entry{}, false
	}
	return s.listing.Entries[s.menu.selected], true
}

// withGame returns an action on the selected game as it is on disk now.
func (s *libraryScreen) withGame(do func(*store.Game)) func() {
	return func() {
		e, _ := s.selected()
		if g, err := s.app.store.Load(e.ID); err != nil {
			s.app.complain(err)
			s.enter()
		} else {
			do(g)
		}
	}
}

func (s *libraryScreen) review() { s.withGame(s.app.openReview)() }

func (s *libraryScreen) delete(e store.Entry) {
	s.app.confirm(fmt.Sprintf("Delete game %d (%s) for good?", e.ID, e.Outcome()), "delete", func() {
		if err := s.app.store.Delete(e.ID); err != nil {
			s.app.complain(err)
			return
		}
		s.app.notify(tonePlain, fmt.Sprintf("Game %d is deleted.", e.ID))
		s.enter()
	})
}

func (s *libraryScreen) view() page {
	p := page{title: "Your games"}
	p.about.say(tonePlain, "Every game is saved after every jump, as a text file in "+s.app.store.Dir()+".",
		`"Lost at" is the jump that put the goal out of reach. It shows - if none did, and ? while that is not known.`,
		"It stays silent about a game that you are still playing without help. To review such a game counts as help.")
	importKey := key{name: "i", label: "import", help: "import a game from a file, a paste or a sheet of paper", do: s.app.openImport}
	p.paste = func(pasted string) { s.app.importScreen().paste(pasted) }
	s.sayProblems(&p.text)
	e, found := s.selected()
	if !found {
		if s.loaded {
			p.text.say(tonePlain, "No games yet. Each one that you play is kept here, and you can import one that you played on a real board.")
		}
		p.keys = []key{importKey}
		return p
	}
	p.status = fmt.Sprintf("%d of %d", s.menu.selected+1, len(s.listing.Entries))
	columns := fmt.Sprintf(libraryColumns, "Game", "Played", "Result", "Lost at")
	if s.menu.brief = s.app.narrow(); s.menu.brief {
		columns = fmt.Sprintf(narrowColumns, "Game", "Result", "Lost at")
	}
	p.text.row(styled(toneBold, "  "+columns+"  Puzzle"))
	p.menu = &s.menu
	p.strip = func(width int) (t text) {
		for _, line := range describeEntry(e) {
			t.row(styled(toneDim, shortened(line, width)))
		}
		return t
	}
	p.keys = []key{{name: "Enter", label: "review", do: s.review}}
	if !e.Over {
		p.keys = append(p.keys, key{name: "c", label: "continue", help: "play on in this game", do: s.withGame(s.continueGame)})
	}
	p.keys = append(p.keys, importKey,
		key{name: "x", label: "delete", help: "delete this game, after asking", do: func() { s.delete(e) }},
		key{name: "y", label: "text", help: "show this game as text", do: s.withGame(func(g *store.Game) { s.app.showGameText(g.Record.Game) })},
		key{name: "Delete", help: "delete this game, after asking", do: func() { s.delete(e) }})
	return p
}

// continueGame plays on from a copy of an imported game, which stays as it was written.
func (s *libraryScreen) continueGame(g *store.Game) {
	if g.Record.Help == "" {
		s.app.playOn(g.Record.Game)
	} else {
		s.app.resume(g)
	}
}

func (s *libraryScreen) sayProblems(t *text) {
	if err := s.listing.err; err != nil {
		t.say(toneBad, sentence(err.Error()))
	}
	if bad := s.listing.Unreadable; len(bad) == 1 {
		t.say(toneWarn, sentence(bad[0].Error()))
	} else if len(bad) > 1 {
		t.say(toneWarn, fmt.Sprintf("%s In all, %d files cannot be read; \"pegcoach games\" names each.", sentence(bad[0].Error()), len(bad)))
	}
}

func describeEntry(e store.Entry) [2]string {
	aid := map[store.Aid]string{store.Unaided: "without help", store.Helped: "with help", store.Imported: "imported"}[e.Aid]
	return [2]string{
		strings.TrimPrefix(e.Title+" · "+e.Puzzle.Label, " · "),
		fmt.Sprintf("%s · %s · %s", e.Played.Local().Format("2006-01-02 15:04"), notation.Amount(e.Jumps, "jump"), aid),
	}
}
