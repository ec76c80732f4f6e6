package notation_test

import (
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// After this opening e4-e2 is legal, so a remark that names it could pass for a jump.
const threeJumps = "d2-d4 f3-d3 e1-e3"

func TestPlainRemarkThatNamesAJumpIsNotPlayed(t *testing.T) {
	for _, remark := range []string{
		" (better was e4-e2)", " (or e4-e2, c1-e1)", " [e4-e2 would win]", " (e4-e2 also works)", ", not e4-e2", " instead of e4 up",
		"\nI should have played e4-e2 here.", " // planning e4-e2", "\n// e4-e2", "\n; try e4-e2", " /* e4-e2\nd3-f3 */", " ~~e4-e2~~", " <del>e4-e2</del>",
	} {
		for _, next := range []string{"", " c1-e1"} {
			if got, err := describe(threeJumps+remark+"\n"+next, notation.ReadOptions{}); got != central+threeJumps+next {
				t.Errorf("%q then %q: read as %q, error %v", remark, next, got, err)
			}
		}
	}
}

func TestDoubtfulJumpCountsOnlyIfTheGameNeedsIt(t *testing.T) {
	for _, remark := range []string{
		" (e4-e2?)", " (sets up e4-e2)", " {e4-e2}", " // e4-e2", " % e4-e2", " or e4-e2", ", e4-e2 was better", "\nNote: e4-e2", " not sure, e4-e2", " (not bad e4-e2)",
	} {
		if got, err := describe(threeJumps+remark, notation.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "could be a jump or a remark") {
			t.Errorf("%q at the end: read as %q, error %v", remark, got, err)
		}
		if got, err := describe(threeJumps+remark+"\ne4-e2", notation.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "is a remark, put #") {
			t.Errorf("%q before the same jump: read as %q, error %v", remark, got, err)
		}
		if got, err := describe(threeJumps+remark+"\ne6-e4", notation.ReadOptions{}); got != central+threeJumps+" e4-e2 e6-e4" {
			t.Errorf("%q before a jump that needs it: read as %q, error %v", remark, got, err)
		}
	}
}

func TestJumpThatNamesNoHoleIsRefusedAtEitherEnd(t *testing.T) {
	for _, garbled := range []string{"dw-dr", "dd2-dd4", "d?-d?", "f-d", "ф4-д4", "\n4. ???", "\n4. 4-2"} {
		for _, text := range []string{garbled + "\n" + threeJumps, threeJumps + " " + garbled} {
			if got, err := describe(text, notation.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "is not a hole") {
				t.Errorf("%q: read as %q, error %v", text, got, err)
			}
		}
	}
}

func TestOneSlipNeverTurnsTheBoardRound(t *testing.T) {
	for _, slip := range []string{"e6 down", "e6-l"} {
		if got, err := describe(threeJumps+" e4-e2 "+slip, notation.ReadOptions{}); err == nil {
			t.Errorf("%q: read as %q", slip, got)
		}
	}
}
