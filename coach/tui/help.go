package tui

import (
	"cmp"
	"fmt"
)

// helpPanel lists a page's keys, each as a button.
func (a *App) helpPanel(under page) page {
	t := append(text{}, under.about...)
	t.gap()
	row := func(keys, meaning string, do func()) {
		t.item(link(toneKey, fmt.Sprintf("%-15s", keys), do), link(tonePlain, meaning, do))
	}
	switch b := under.board; {
	case b.interactive() && b.onPick != nil:
		row("d4", "choose a hole by its name", nil)
		row("arrows, Enter", "or move the cursor to it, or click it", nil)
	case b.interactive():
		row("d2d4", "jump by typing the peg's hole and its landing hole", nil)
		row("arrows, Enter", "or pick the peg and then the hole, by cursor or by clicks", nil)
		row("Esc", "put a picked peg down", nil)
	}
	if under.menu != nil {
		row("↑ ↓ Enter", "choose from the list, or click a row", nil)
		if under.board.interactive() {
			row("Tab", "give the arrow keys to the board or to the list", nil)
		}
	}
	t.gap()
	names := ""
	for i, k := range under.keys {
		names += k.name + " "
		if i+1 < len(under.keys) && k.help != "" && under.keys[i+1].help == k.help {
			continue // two keys with one meaning share a row
		}
		if meaning := cmp.Or(k.help, k.label); k.label != helpLabel && meaning != "" {
			row(names, meaning, a.closing(k.do))
		}
		names = ""
	}
	t.gap()
	row("j k PgDn PgUp", "scroll; so does the mouse wheel", nil)
	row("Ctrl-C", "quit; games are saved after every jump", nil)
	if under.board != nil {
		t.gap()
		t.line(plain("● a peg   · an empty hole   ◇ an empty goal hole   ◆ a peg on the goal"))
		t.line(plain("★ the peg that has to survive   [●] picked   ○ where it can land"))
		t.line(plain("(●) on its own, or pointed at   :●: in a lone pair   '●' went outward"))
		t.line(plain("!●! the cause of a loss   ✓ ✗ ? a jump that wins, cannot, or is undecided"))
	}
	return page{title: "Help", status: under.title, text: t, keys: []key{
		{name: "q", label: "close", do: a.closing(nil)},
		{name: "?", do: a.closing(nil)},
	}}
}
