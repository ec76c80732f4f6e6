package tui

import "testing"

func TestABriefOverlayFollowsTheJumpsWithoutExplainingThem(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: jump\nshow: brief colouring 1, brief count jaap"))
	d.want("A 11 odd")
	d.typeText("d2d4")
	d.want("A 10 even")
	d.wantNo("odd one out")
	d.press("o")
	d.want("Jaap's count")
	d.want("Total 3, goal 0")
}

func TestABriefCountNamesNoGoalWhereTheStepHasNone(t *testing.T) {
	d := teach(t, setup{}, stepOf("", "do: reach\npegs: d3 d4\nshow: brief count jaap"))
	d.want("Total 1")
	d.wantNo("to spare")
}
