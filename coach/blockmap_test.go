package coach_test

import (
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestTheMapIsFollowedBlockByBlock(t *testing.T) {
	const threes = "d6-d4 b5-d5 d4-d6 f5-d5 e3-e5 d5-f5 "
	c := coach.New(enginetest.Board(t, "english"))
	for jumps, want := range map[string]string{
		"":                           "b5 c5 d5",
		"d6-d4 b5-d5 d4-d6":          "e3 e4 e5",
		threes + "e7-e5 f5-d5 c6-e6": "c6 d6 e6 c7 d7 e7",
		threes + "e7-e5 f5-d5 c7-e7": "c6 d6 e6 c7 d7 e7",
	} {
		block, onMap := c.MapBlock(enginetest.Central(t, jumps))
		if !onMap || block == nil || block.Clears != enginetest.Holes(t, c.Board, want) {
			t.Errorf("after %q: got %+v, want the block %s", jumps, block, want)
		}
	}
	if block, onMap := c.MapBlock(enginetest.Central(t, enginetest.QuickestLoss)); onMap || block != nil {
		t.Errorf("a lost game is on the map, at %+v", block)
	}
}
