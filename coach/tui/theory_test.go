package tui

import (
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func (d *driver) overlay(name string) {
	d.t.Helper()
	d.press("o")
	d.click(name)
}

func TestColouringFollowsTheJumps(t *testing.T) {
	d := launchWorkbench(t, "b4 c4 e4", "c4")
	d.overlay("Colouring 1")
	d.want("A 1 odd B 0 even C 2 even", "A stays the odd one out")
	if got := d.hole("c4"); got != " ◆A" {
		t.Errorf("c4 is drawn as %q", got)
	}
	d.press("Tab", "Tab", "Tab")
	d.typeText("b4d4")
	d.want("A 0 even B 1 odd C 1 odd", "A stays the odd one out")
	d.overlay("Endings")
	d.want("only stand on c1, c4, f4 or c7", "is null-class")
}

func TestColoursRuleOutTheFrenchCentreAndFailOnCulica(t *testing.T) {
	d := launch(t, onWorkbench(enginetest.Start(t, "french", "d4", "")))
	d.overlay("Endings")
	d.want("No hole is left for a last peg", "rules out the goal", "not null-class")
	d = launch(t, onWorkbench(enginetest.Puzzle(t, "culica", "c4 c5", "")))
	d.overlay("Endings")
	d.want("Three colours do not fit this board")
}

func TestCountShowsTheJumpsThatWouldSpendIt(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "d4")
	d.overlay("Cross count")
	d.want("Total 2, goal 2: 0 to spare", "d3-d1 (2)✗")
	d.wantNo("d2-d4 (")
}

func TestSAXShowsThatAB3VacancyCannotEndInTheCorner(t *testing.T) {
	d := launch(t, onWorkbench(enginetest.Start(t, "triangle15", "b3", "a1")))
	d.overlay("SAX count")
	d.want("S + A - X = -1", "1 short")
}

func TestBuildACountByKeyboardOrByMouse(t *testing.T) {
	for name, weigh := range map[string]func(d *driver, hole string){
		"keyboard": func(d *driver, hole string) { d.typeText(hole + "1"); d.press("Enter") },
		"mouse":    func(d *driver, hole string) { d.clickHoles(hole); d.click("heavier") },
	} {
		t.Run(name, func(t *testing.T) {
			d := launchWorkbench(t, "c3 d3", "d4")
			d.press("W")
			weigh(d, "d4")
			d.want("Not a count yet", "d2-d4, b4-d4, f4-d4, d6-d4")
			for hole := range strings.FieldsSeq("d2 b4 f4 d6") {
				weigh(d, hole)
			}
			d.want("A true count", "Total 0, goal 1", "It proves that the goal is out of reach")
		})
	}
}

func TestAWeightPastTheLimitIsRefusedAndTheCoachFindsACount(t *testing.T) {
	d := launchWorkbench(t, "c3 d3", "d4")
	d.press("W")
	d.typeText("d4100")
	d.press("Enter")
	d.want("between -99 and 99")
	d.press("Esc", "t")
	d.want("It proves that the goal is out of reach")
}

func TestBorrowAPegThenPutTheJumpsInOrder(t *testing.T) {
	d := launchWorkbench(t, "b4 c4 e4", "c4")
	d.press("V")
	d.clickHoles("e4 c4")
	d.want("In debt: d4", "Piled up: c4", "the goal can be reached")
	if got := d.hole("d4"); !strings.Contains(got, "-1") {
		t.Errorf("the debt is drawn as %q", got)
	}
	d.press("l")
	d.want("Clear the debts")
	d.typeText("b4d4")
	d.want("The goal, with no debts")
	d.typeText("d4d6")
	d.want("none to spare")
	d.press("l")
	d.typeText("c4a4")
	d.want("c4-a4 is not among the jumps")
	d.click("b4-d4")
	d.press("S")
	d.want("Every jump is placed", "b4-d4 e4-c4")
}

func TestJumpsThatWorkOnCreditMayHaveNoOrder(t *testing.T) {
	d := launchWorkbench(t, "c3 e4 f4 c6", "d4")
	d.press("V", "S")
	d.want("The goal, with no debts", "c3-c5 f4-d4 c6-c4")
	d.press("l", "s")
	d.want("No order of these jumps works")
}

func TestForcedJumpsComeFirstOnThinkAndJump(t *testing.T) {
	d := setup{budget: thinkingTime}.launch(t, func(a *App) {
		a.push(&creditScreen{app: a, start: enginetest.Start(t, "think-and-jump", "c3", "d3")})
	})
	d.press("m")
	d.want("a1-c3 d1-d3 a4-c4 g4-e4 d7-d5 g7-e5", "jumps 6 of 35")
	d.press("m")
	d.want("No jump is forced")
	d.press("u")
	d.want("jumps 0 of 35")
}

func TestStepThroughAReason(t *testing.T) {
	g := enginetest.Central(t, enginetest.QuickestLoss)
	d := launch(t, func(a *App) { a.openReason(g) })
	d.want("Even borrowing pegs would not help", "part 1 of 4")
	d.click("next: Playing on")
	d.press(".")
	d.want("The best remaining line leaves 2 pegs", "jump 2 of 26")
	d.press("End")
	if left := strings.Count(d.screen(), "(●)") + strings.Count(d.screen(), "(◆)"); left != 2 {
		t.Errorf("%d pegs are marked as left:\n%s", left, d.screen())
	}
	d.press("n")
	d.want("Where it shows", "No jump can")
	d.press("n")
	d.want("In place of d3-d5", "!●!")
}

func TestAWinnablePositionHasNoReason(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "d4")
	d.press("w")
	d.want("no loss to explain", "can still be reached")
}
