package store

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	"github.com/natefinch/atomic"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// saveCentral saves a new central game, played with the given help.
func saveCentral(t testing.TB, s *Store, help, jumps string) *Game {
	t.Helper()
	g := &Game{Record: notation.Record{Game: enginetest.Central(t, jumps), Help: help}}
	must(t, s.Save(g))
	return g
}

func wantJumps(t *testing.T, s *Store, id int, want string) {
	t.Helper()
	g, err := s.Load(id)
	must(t, err)
	if got := strings.Join(g.Record.Game.Puzzle.Board.JumpNames(g.Record.Game.Jumps), " "); got != want {
		t.Errorf("game %d is %q, want %q", id, got, want)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q, error %v; want %q", path, got, err, want)
	}
}

func library(t testing.TB, s *Store) Library {
	t.Helper()
	l, err := s.Library()
	must(t, err)
	return l
}

func TestEmptyStoreIsReadWithoutMakingAFolder(t *testing.T) {
	s := Open(filepath.Join(t.TempDir(), "new"))
	if _, err := s.Last(); !errors.Is(err, ErrNoGame) {
		t.Errorf("the last game gave %v", err)
	}
	if settings, err := s.Settings(); settings != (Settings{}) || err != nil {
		t.Errorf("the settings are %+v, %v", settings, err)
	}
	if _, err := os.Stat(s.Dir()); !missing(err) {
		t.Errorf("reading made a folder: %v", err)
	}
}

func TestLastGameIsTheOneLastPlayedNotTheNewest(t *testing.T) {
	s := Open(t.TempDir())
	first := saveCentral(t, s, "guided", "d2-d4")
	saveCentral(t, s, "guided", "f4-d4")
	must(t, s.Save(first))
	saveCentral(t, s, "", "b4-d4")
	if e, ok := library(t, s).Unfinished(); !ok || e.ID != first.ID {
		t.Errorf("the game to continue is %+v", e)
	}
	if last, err := s.Last(); err != nil || last.ID != 3 {
		t.Errorf("the last game is %+v, %v", last, err)
	}
}

func TestTwoCopiesPlayingAtOnceLoseNothing(t *testing.T) {
	const copies, games = 2, 4
	dir, whole := t.TempDir(), enginetest.Central(t, enginetest.QuickestLoss)
	var running sync.WaitGroup
	for range copies {
		running.Go(func() {
			s := Open(dir)
			s.lockWait = time.Minute
			counter := dataDocument[int](s, "counter.json", 1)
			for range games {
				g := &Game{}
				for n := range whole.Jumps {
					g.Record.Game = engine.Game{Puzzle: whole.Puzzle, Jumps: whole.Jumps[:n+1]}
					_, counted := counter.update(func(n *int) { *n++ })
					if l, listed := s.Library(); errors.Join(s.Save(g), counted, listed) != nil || l.Unreadable != nil {
						t.Errorf("a save or a list failed: %v, %v, %v", counted, listed, l.Unreadable)
					}
				}
			}
		})
	}
	running.Wait()
	s := Open(dir)
	for id := 1; id <= copies*games; id++ {
		wantJumps(t, s, id, enginetest.QuickestLoss)
	}
	if n, err := dataDocument[int](s, "counter.json", 1).read(); n != copies*games*len(whole.Jumps) {
		t.Errorf("%d changes were kept, error %v", n, err)
	}
}

func TestTwoCopiesContinuingOneGameKeepBothLines(t *testing.T) {
	s := Open(t.TempDir())
	mine := saveCentral(t, s, "guided", "d2-d4")
	theirs, err := Open(s.Dir()).Last()
	must(t, err)
	mine.Record.Game, theirs.Record.Game = enginetest.Central(t, "d2-d4 d5-d3"), enginetest.Central(t, "d2-d4 f3-d3")
	must(t, errors.Join(s.Save(mine), Open(s.Dir()).Save(theirs), s.Save(mine)))
	wantJumps(t, s, 1, "d2-d4 d5-d3")
	wantJumps(t, s, 2, "d2-d4 f3-d3")
}

func TestGameDeletedByAnotherCopyIsSavedAgainBesideItsSuccessor(t *testing.T) {
	s := Open(t.TempDir())
	mine := saveCentral(t, s, "guided", "d2-d4")
	must(t, s.Delete(mine.ID))
	theirs := saveCentral(t, s, "guided", "f4-d4")
	must(t, s.Save(mine))
	wantJumps(t, s, theirs.ID, "f4-d4")
	wantJumps(t, s, mine.ID, "d2-d4")
}

func TestFailedSaveKeepsTheOldFileAndCanBeTriedAgain(t *testing.T) {
	for _, fault := range []error{syscall.ENOSPC, syscall.EROFS} {
		s := Open(t.TempDir())
		g := saveCentral(t, s, "guided", "d2-d4")
		must(t, s.ChangeSettings(func(s *Settings) { s.ASCII = true }))
		s.replace = func(path string, content io.Reader) error { // the disk gives out in mid-file
			return atomic.WriteFile(path, io.MultiReader(io.LimitReader(content, 20), iotest.ErrReader(fault)))
		}
		g.Record.Game = enginetest.Central(t, "d2-d4 d5-d3")
		for _, err := range []error{s.Save(g), s.ChangeSettings(func(s *Settings) { s.ASCII = false })} {
			if err == nil || !strings.Contains(err.Error(), fault.Error()) {
				t.Errorf("got %v, want the cause %q", err, fault)
			}
		}
		wantJumps(t, s, 1, "d2-d4")
		if settings, err := s.Settings(); !settings.ASCII {
			t.Errorf("the settings were lost: %v", err)
		}
		s.replace = atomic.WriteFile
		must(t, s.Save(g))
		wantJumps(t, s, 1, "d2-d4 d5-d3")
		if files, _ := os.ReadDir(s.gamesDir()); len(files) != 2 {
			t.Errorf("the folder should hold a game and the lock, not %v", files)
		}
	}
}

func TestReadOnlyFolderCanStillBeRead(t *testing.T) {
	s := Open(t.TempDir())
	g := saveCentral(t, s, "guided", "d2-d4")
	// Permissions do not bind root; a lock that cannot be opened stops everyone.
	lock := filepath.Join(s.gamesDir(), ".lock")
	must(t, errors.Join(os.Remove(lock), os.Symlink(filepath.Join(s.Dir(), "no", "such"), lock)))
	g.Record.Game = enginetest.Central(t, "d2-d4 d5-d3")
	if s.Save(g) == nil || s.Delete(1) == nil {
		t.Error("a change was reported as made")
	}
	wantJumps(t, s, library(t, s).Entries[0].ID, "d2-d4")
}

func TestSuspendedCopyDoesNotFreezeThisOne(t *testing.T) {
	s := Open(t.TempDir())
	s.lockWait = time.Millisecond
	err := Open(s.Dir()).locked(s.gamesDir(), func() error {
		return s.Save(&Game{Record: notation.Record{Game: enginetest.Central(t, "d2-d4")}})
	})
	if err == nil || !strings.Contains(err.Error(), "another copy") {
		t.Errorf("got %v", err)
	}
}

func TestDamagedOrNewerGameIsReportedAndLeftAlone(t *testing.T) {
	for content, want := range map[string]string{
		"":                                 "damaged",
		"\x00\xff\x1b[2J":                  "damaged",
		"pegcoach-record: 1\nd2-d4 d5-":    "line 2",
		"pegcoach-record: 7\nall: changed": "newer pegcoach",
	} {
		s := Open(t.TempDir())
		g := saveCentral(t, s, "guided", "d2-d4")
		must(t, os.WriteFile(s.GamePath(1), []byte(content), 0o600))
		must(t, s.Save(g))
		if s.SetResult(1, g.Record.Game, Result{}) == nil {
			t.Errorf("%q took a result", content)
		}
		l := library(t, s)
		if len(l.Entries) != 1 || len(l.Unreadable) != 1 || !strings.Contains(l.Unreadable[0].Error(), want) {
			t.Errorf("%q: the library is %+v, want one game and %q", content, l, want)
		}
		wantJumps(t, s, 2, "d2-d4")
		wantFile(t, s.GamePath(1), content)
	}
}

func TestDamagedOrNewerSettingsAreReportedAndLeftAlone(t *testing.T) {
	for content, newer := range map[string]bool{`{"format":1,"da`: false, `{}`: false, `{"format":1,"data":{"ascii":true,"help":3}}`: false, `{"format":2,"data":[]}`: true} {
		s := Open(t.TempDir())
		must(t, os.WriteFile(s.settings().path, []byte(content), 0o600))
		settings, err := s.Settings()
		if _, reported := errors.AsType[*UnreadableError](err); !reported || errors.Is(err, notation.ErrNewer) != newer || settings != (Settings{}) {
			t.Errorf("%s gave %+v, %v", content, settings, err)
		}
		if s.ChangeSettings(func(*Settings) {}) == nil {
			t.Errorf("%s was changed", content)
		}
		wantFile(t, s.settings().path, content)
	}
}

func TestFilesOfFormatOneCanStillBeRead(t *testing.T) {
	s := Open(filepath.Join("testdata", "format-1"))
	if got, err := s.Settings(); got != (Settings{"notes", "triangle15", true, true, true}) {
		t.Errorf("the settings are %+v, %v", got, err)
	}
	var got []string
	for _, e := range library(t, s).Entries {
		got = append(got, strings.Join([]string{e.Played.UTC().Format(time.DateOnly), e.Puzzle.Label, e.Outcome(), e.LosingJump()}, " | "))
	}
	want := []string{"2026-10-13 | hook, d1+d2 to any, keep a1 | 3 pegs left | ?", "2026-10-12 | english, d4 to d4 | 28 pegs, unfinished | jump 4"}
	if !slices.Equal(got, want) {
		t.Errorf("the games are %q, want %q", got, want)
	}
	if g, err := s.Load(1); err != nil || len(g.Record.Abandoned) != 1 || g.Record.Undos != 1 || g.Record.Hints != 2 || g.Record.Help != "guided" {
		t.Errorf("game 1 is %+v, %v", g, err)
	}
}

func FuzzStoredFiles(f *testing.F) {
	for _, name := range []string{"settings.json", "games/1.txt", "games/2.txt"} {
		sample, err := os.ReadFile(filepath.Join("testdata", "format-1", name))
		must(f, err)
		f.Add(sample)
	}
	indexed := Open(f.TempDir())
	fill(f, indexed, maxUnindexed+1)
	library(f, indexed)
	index, err := os.ReadFile(filepath.Join(indexed.Dir(), indexFile))
	must(f, err)
	f.Add(index)
	dir := f.TempDir()
	must(f, os.Mkdir(filepath.Join(dir, "games"), 0o700))
	f.Fuzz(func(t *testing.T, content []byte) {
		s := Open(dir)
		for _, path := range []string{s.GamePath(1), s.settings().path, filepath.Join(dir, indexFile)} {
			must(t, os.WriteFile(path, content, 0o600))
		}
		l := library(t, s)
		if l.Tally(); len(l.Entries)+len(l.Unreadable) != 1 {
			t.Errorf("one file is listed as %+v", l)
		}
		if _, err := s.Settings(); err != nil && s.ChangeSettings(func(*Settings) {}) == nil {
			t.Error("unreadable settings were replaced")
		}
		wantFile(t, s.GamePath(1), string(content))
	})
}
