package course

import (
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestAWrongEndingIsRefusedByItsColour(t *testing.T) {
	for _, c := range []struct{ board, vacant, hole, want string }{
		{"english", "d4", "c2", "In colouring 2 its colour is C, and the last peg has to be on B"},
		{"triangle15", "b3", "a2", "Its colour is C, and the last peg has to be on B"},
		{"french", "d4", "d4", "Is any colour the odd one out?"},
	} {
		p := enginetest.Start(t, c.board, c.vacant, "")
		if got := wrongColour(p, enginetest.Holes(t, p.Board, c.hole).First()); !strings.Contains(got, c.want) {
			t.Errorf("%s on the %s board: %q", c.hole, c.board, got)
		}
	}
}
