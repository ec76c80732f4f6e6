package tui

import (
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestOverlaysFollowThePosition(t *testing.T) {
	d := playPegs(t, "d2 d3 a5", "")
	d.press("o")
	d.click("Flags")
	d.want("cut off at a tip: a5")
	if got := d.hole("a5"); got != "(●)" {
		t.Errorf("the island is drawn as %q", got)
	}

	d = launch(t, playCentral(t))
	d.press("o", "o", "Enter")
	d.typeText("d2d4 d5d3 b4d4")
	d.want("✗ cannot reach the goal: d3-d5")
	d.typeText("uuu")
	d.want("✓ can still win: d2-d4 b4-d4 f4-d4 d6-d4")
	d.wantNo("✗")
	d.typeText("d6d4o")
	d.click("Blocks")
	d.want("Catalyst")
}

func TestEachJumpsVerdictIsDrawnOnACube(t *testing.T) {
	d := launch(t, Play(enginetest.Puzzle(t, "cube64", "c1 b2 c2 b3 a4", "")))
	d.press("o", "o", "Enter")
	d.want("can still win: c1-c3 b2-b4", "A sign stands after the peg")
	if got := d.hole("b2") + d.hole("b3") + d.hole("c1") + d.hole("a4"); got != " ●± ●✗ ●✓ ● " {
		t.Errorf("b2, b3, c1 and a4 are drawn as %q", got)
	}
	d.typeText("b2")
	if got := d.hole("b4") + d.hole("d2"); !strings.Contains(got, "✓") || !strings.Contains(got, "✗") {
		t.Errorf("the landing holes are drawn as %q", got)
	}
}

func TestAnOverlayEndsWithItsBoard(t *testing.T) {
	d := launch(t, func(a *App) { a.openWorkbench(a.usualPuzzle()) })
	d.press("N")
	d.click("triangle15")
	d.press("o")
	d.click("SAX count")
	d.want("S + A - X")
	d.press("u")
	d.want("Workbench: english")
	d.wantNo("SAX")
}
