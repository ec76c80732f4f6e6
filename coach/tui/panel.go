package tui

// closing returns an action that closes the open panel and then, if there is one, does next.
func (a *App) closing(next func()) func() {
	return func() {
		a.top().panel = nil
		if next != nil {
			next()
		}
	}
}

// confirm asks a question on the prompt line, and does yes only if the answer is y.
func (a *App) confirm(question, yesLabel string, yes func()) {
	a.top().panel = func(under page) page {
		p := under.frozen()
		p.question = question
		p.keys = []key{
			{name: "y", label: yesLabel, do: a.closing(yes)},
			{name: "n", label: "cancel", do: a.closing(nil)},
			{name: "q", do: a.closing(nil)},
		}
		return p
	}
}

// frozen returns the page with nothing left to do on it.
func (p page) frozen() page {
	p.field, p.keys, p.paste = nil, nil, nil
	if p.board != nil {
		p.board = &boardPane{puzzle: p.board.puzzle, marks: p.board.marks, score: p.board.score}
	}
	return p
}
