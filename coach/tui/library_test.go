package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/coach/store/storetest"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// smallLibrary holds three games of one puzzle: lost at its first jump, won without help, and unfinished.
func smallLibrary(t *testing.T) *store.Store {
	t.Helper()
	s, p := store.Open(t.TempDir()), enginetest.Puzzle(t, "english", "c4 d4 f4", "")
	for _, jumps := range []string{"d4-b4", "c4-e4 f4-d4", "c4-e4"} {
		if err := s.Save(&store.Game{Record: notation.Record{Game: enginetest.Game(t, p, jumps), Help: "silent"}}); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func (d *driver) wantGames(n int) {
	d.t.Helper()
	if l, err := d.app.store.Library(); len(l.Entries) != n {
		d.t.Fatalf("the library has %d games, want %d; error %v", len(l.Entries), n, err)
	}
}

func TestLibraryListsGamesAndFindsTheirLosingJumps(t *testing.T) {
	d := setup{store: smallLibrary(t)}.launch(t, (*App).openLibrary)
	d.want("2 pegs left jump 1 english, 3 pegs to any", "won -", "2 pegs, unfinished silent")
	d.press("Down", "y")
	d.want("c4-e4 f4-d4")
	d.press("q")
	d.want("2 of 3")
}

func TestGameIsDeletedOnlyAfterAYes(t *testing.T) {
	d := setup{store: smallLibrary(t)}.launch(t, (*App).openLibrary)
	d.press("End", "x")
	d.want("Delete game 1 (2 pegs left) for good?")
	d.press("Enter", "n")
	d.wantGames(3)
	d.click("x delete")
	d.click("y delete")
	d.wantGames(2)
	d.wantNo("2 pegs left")
	d.press("x", "y", "x", "y")
	d.want("No games yet")
}

func TestUndoingTheFirstJumpOfALoadedGameKeepsIt(t *testing.T) {
	d := setup{store: smallLibrary(t)}.launch(t, (*App).openLibrary)
	d.press("c", "u", "q")
	d.want("3 pegs, unfinished")
	if g, err := d.app.store.Load(3); err != nil || len(g.Record.Game.Jumps) != 0 || len(g.Record.Abandoned) != 1 {
		t.Errorf("game 3 is %+v, %v", g, err)
	}
}

func TestLibraryReportsADamagedFileAndListsTheRest(t *testing.T) {
	s := smallLibrary(t)
	if err := os.WriteFile(s.GamePath(2), []byte("[red]\x1b]0;x\a"), 0o600); err != nil {
		t.Fatal(err)
	}
	setup{store: s}.launch(t, (*App).openLibrary).want("damaged and was left as it is", "1 of 2")
}

func TestProgressKeepsWinsApartAndNamesMistakes(t *testing.T) {
	launch(t, (*App).openProgress).want("Play a game to its end")
	d := setup{store: smallLibrary(t), height: 40, width: 80}.launch(t, (*App).openProgress)
	d.want("2 finished: 1 won without help, 0 won with help", "english, 3 pegs to any 2 won 1 without help", "an island", "2 │██")
}

func TestProgressLeadsFromTheWeakestThemeToItsLesson(t *testing.T) {
	s := store.Open(t.TempDir())
	const drills = `{"format":1,"data":{"history":[{"rating":910},{"rating":1000}],"themes":{"chain":{"tried":4,"solved":1}}}}`
	if err := os.WriteFile(filepath.Join(s.Dir(), "drills.json"), []byte(drills), 0o600); err != nil {
		t.Fatal(err)
	}
	d := setup{store: s}.launch(t, (*App).openProgress)
	d.want("Lessons 0 of", "Next: lesson 1", "Rating 1000 after 2 drills", "1000 │", "Weakest theme: chains and sweeps, 1 of 4 solved")
	d.press("t")
	d.want("Chains")
	d.wantNo("Weakest theme")
}

func TestSettingsTakeEffectAndAreRemembered(t *testing.T) {
	d := launch(t, (*App).openSettings)
	d.press("Enter", "Down", "Enter")
	d.click("Characters")
	d.wantNo("●")
	setup{store: store.Open(d.app.store.Dir())}.launch(t, (*App).openSettings).want("Help Notes", "Board french", "Characters plain")
}

// BenchmarkOpenWithManyGames times a new app until the screen has read the
// library. The coach's reviews of old games come later, and are not waited for.
func BenchmarkOpenWithManyGames(b *testing.B) {
	filled := store.Open(b.TempDir())
	storetest.Fill(b, filled.GamePath, 10_000)
	if _, err := filled.Library(); err != nil {
		b.Fatal(err)
	}
	for name, start := range map[string]Start{"home": Home, "list": (*App).openLibrary, "progress": (*App).openProgress} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				d := setup{store: store.Open(filled.Dir()), hold: true}.launch(b, start)
				for _, work := range d.held {
					work()
				}
				d.press("Ctrl-C")
			}
		})
	}
}

func TestASilentGameStaysUnjudgedUntilItsReviewWhichCountsAsHelp(t *testing.T) {
	d := launch(t, Home)
	d.click("Play")
	d.click("Help ")
	d.press("Enter", "Home", "Enter")
	d.typeText(enginetest.QuickestLoss + " q")
	d.wantNo("due")
	d.click("Review")
	d.want("unfinished silent", "without help")
	d.press("Enter", "q")
	d.want("unfinished jump 4", "with help")
	d.wantGames(1)
}

func TestARecordsTitleStaysText(t *testing.T) {
	saved, g := store.Open(t.TempDir()), outwardMissed(t)
	g.Record.Title = "[red]Gran[-] \a日本"
	if err := saved.Save(g); err != nil {
		t.Fatal(err)
	}
	d := setup{store: saved}.launch(t, (*App).openLibrary)
	d.want("[red]Gran[-] 日本")
	d.press("Enter")
	d.want("Review: [red]Gran[-] 日本")
}
