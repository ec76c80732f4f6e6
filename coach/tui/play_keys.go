package tui

func (s *playScreen) keys() []key {
	a := s.app
	return append([]key{
		{name: "u", label: "undo", help: "take back one jump", do: s.undo},
		{name: "r", label: "redo", help: "make the undone jump again", do: s.redo},
		{name: "t", label: "hint", help: "next hint: idea, region, peg, jump; once more plays it", do: s.nextHint},
		{name: "w", label: "why", help: "why is this position lost?", do: s.askWhy},
		a.overlayKey(),
		{name: "v", label: "review", help: "review this game", do: s.review},
		{name: "U", label: "undo point", help: "go back to where the game could last be won", do: s.backToUndoPoint},
		{name: "s", label: "winnable?", help: "can this still be won?", do: s.askStanding},
		{name: "S", label: "solution", help: "show a solution, or the best finish", do: s.askSolution},
		{name: "l", label: "level", help: "change the level of help: Guided, Notes, Silent", do: s.nextLevel},
		{name: "R", label: "restart", help: "start this puzzle again", do: s.leaving(s.restart)},
		{name: "N", label: "new game", help: "choose another board or puzzle", do: s.leaving(s.newGame)},
		{name: "W", help: "open this position in the workbench", do: func() {
			s.asked()
			a.openWorkbench(s.play.Now())
		}},
		{name: "y", help: "show this game as text", do: func() { a.showGameText(s.play.Game()) }},
		{name: "n", help: "one jump on, in the solution or the undone line", do: s.stepOn},
		{name: ".", help: "one jump on, in the solution or the undone line", do: s.stepOn},
		{name: "p", help: "one jump back", do: s.undo},
		{name: ",", help: "one jump back", do: s.undo},
		{name: "[", help: "go back to before the previous mistake", do: func() { s.leap(-1) }},
		{name: "]", help: "go on to the next mistake in the undone line", do: func() { s.leap(1) }},
	}, s.leavingKeys()...)
}

// leavingKeys close what the coach shows before they leave the game.
func (s *playScreen) leavingKeys() []key {
	if s.showing() {
		const help = "put away what the coach is showing"
		return []key{{name: "Esc", help: help, do: s.dismiss}, {name: "q", label: "close", help: help, do: s.dismiss}}
	}
	leave := s.app.backKey()
	leave.do = s.leaving(leave.do)
	return []key{leave}
}
