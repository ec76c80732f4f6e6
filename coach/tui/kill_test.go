package tui

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

var (
	kills     = flag.Int("kills", 4, "times that the kill test kills the app")
	victimDir = flag.String("victim", "", "the data folder of the app that a test starts in another process")
)

func TestEveryJumpShownSurvivesAKill(t *testing.T) {
	if *victimDir != "" {
		playUntilKilled(t)
		return
	}
	game := enginetest.Central(t, enginetest.BlockSolution)
	r := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		dir := t.TempDir()
		shown := killMidGame(t, dir, r)
		library, err := store.Open(dir).Library()
		if err != nil || len(library.Unreadable) > 0 {
			t.Fatalf("the library is damaged: %v %v", err, library.Unreadable)
		}
		saved, err := store.Open(dir).Last()
		if errors.Is(err, store.ErrNoGame) && shown == 0 {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		if jumps := saved.Record.Game.Jumps; len(jumps) < shown || !slices.Equal(jumps, game.Jumps[:len(jumps)]) {
			t.Fatalf("%d jumps were shown, and the library has %v", shown, game.Puzzle.Board.JumpNames(jumps))
		}
	}
}

// killMidGame runs the app in another process, kills it without warning, and
// returns the number of jumps that it had drawn.
func killMidGame(t *testing.T, dir string, r *rand.Rand) (shown int) {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-victim="+dir)
	_, inErr := victim.StdinPipe()
	out, outErr := victim.StdoutPipe()
	if err := errors.Join(inErr, outErr, victim.Start()); err != nil {
		t.Fatal(err)
	}
	fatal, killed := r.IntN(30), false
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, err := fmt.Sscanf(lines.Text(), "shown %d", &shown); err != nil {
			t.Errorf("the app said: %s", lines.Text())
		} else if shown >= fatal && !killed {
			killed = true
			time.AfterFunc(time.Duration(r.IntN(4000))*time.Microsecond, func() { victim.Process.Kill() })
		}
	}
	if err := victim.Wait(); err == nil || !killed {
		t.Fatalf("the app ended by itself: %v", err)
	}
	return shown
}

func playUntilKilled(t *testing.T) {
	d := setup{store: store.Open(*victimDir)}.launch(t, playCentral(t))
	fmt.Println("shown 0")
	for n, jump := range strings.Fields(enginetest.BlockSolution) {
		d.send(jump)
		d.flush()
		d.want(fmt.Sprint("jumps ", n+1))
		fmt.Println("shown", n+1)
	}
	io.Copy(io.Discard, os.Stdin)
}
