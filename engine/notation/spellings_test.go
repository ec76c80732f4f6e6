package notation_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A speller writes one hole of the English board.
type speller func(b *engine.Board, h engine.Hole) string

func byCell(format string, origin int) speller {
	return func(b *engine.Board, h engine.Hole) string {
		return fmt.Sprintf(format, b.Places[h].Cell.Column+origin, b.Places[h].Cell.Row+origin)
	}
}

func byIndex(origin int) speller {
	return func(_ *engine.Board, h engine.Hole) string { return fmt.Sprint(int(h) + origin) }
}

var spellers = map[string]speller{
	"names":        (*engine.Board).HoleName,
	"capitals":     func(b *engine.Board, h engine.Hole) string { return strings.ToUpper(b.HoleName(h)) },
	"from 1":       byIndex(1),
	"from 0":       byIndex(0),
	"two digits":   byCell("%d%d", 1),
	"pairs from 1": byCell("(%[2]d,%[1]d)", 1),
	"pairs from 0": byCell("[%[2]d, %[1]d]", 0),
}

// A layout writes a move. N is its number and Z that less one, F its first hole,
// P the pegs that it leaves; what stands between { and } is written for each
// jump, with O for the hole jumped over, T the landing, and W, I and A the
// direction as a word, an initial and an arrow.
type layout struct {
	head, move string
	sweeps     bool
}

var layouts = []layout{
	{"", "F{-T} ", true},
	{"", "F{-T}, ", true},
	{"", "F{ T}\n", true},
	{"", "F{ T} ", false},
	{"", "F{/T}; ", true},
	{"", "F{:T} ", false},
	{"", "F{xT} ", true},
	{"", "F{>T} ", true},
	{"", "F{ ⟶ T} | ", true},
	{"", "F{ --> T}\n", true},
	{"", "F{ &rarr; T}<br/>", true},
	{"", "F{ -&gt; T}&nbsp;&#8226; ", true},
	{"<html><style>h1 { margin: 3px }</style><h1>My game</h1><ol>", "<li class=\"a1\">F{&ndash;T}</li>\n", true},
	{"", "F{ to T}, then ", true},
	{"", "F{ to T}. ", true},
	{"", "F{ nach T}\n", false},
	{"", "(F{-T}), ", true},
	{"", "<F>{ to <T>}; ", true},
	{"", "(F{, T}), ", false},
	{"", "- **F{-T}**\n", true},
	{"", "N. F{-T} ", true},
	{"", "N.F{-T}\n", true},
	{"", "N) F{ T}\n", true},
	{"", "N. F{ T} ", false},
	{"", "(N) F{ - T} ", true},
	{"", "[N] F{-T}\n", true},
	{"", "N F{-T} ", true},
	{"", "N F{ T}\n", true},
	{"", "N - F{ - T}\n", true},
	{"", "Z: F{ -> T}\n", true},
	{"", "1. F{-T}\n", true},
	{"", "#N F{-T}\n", true},
	{"", "Move #N: F{ to T}\n", true},
	{"", "Step N: move the peg at F{ over O into hole T}.\n", true},
	{"", "Peg F{ jumped over O to land on T}\n", false},
	{"", "F{ jumps O and lands in T}\n", false},
	{"", "F{-O-T} ", true},
	{"", "F{ O T}\n", true},
	{"", "F{ T O}\n", false},
	{"", "F{ over O}\n", true},
	{"", "F{ to T, removing O}\n", false},
	{"", "F{-T (O)}, ", false},
	{"", "{to T from }F\n", false},
	{"", "{T <- }F\n", false},
	{"", "{Jump over O from F to T}\n", false},
	{"", "{over O to T from }F\n", false},
	{"", "N. F{-T} (P left)\n", true},
	{"", "N. F{-T}, P pegs left\n", true},
	{"", "F{ W}\n", true},
	{"", "N. F{ W}, ", true},
	{"", "F{ W to T}\n", true},
	{"", "F{ W (T)}\n", false},
	{"", "{W }F\n", false},
	{"", "F{I} ", true},
	{"", "F{ I}, ", true},
	{"", "F{A} ", true},
	{"", "N/31 F{-T}\n", true},
	{"", "[N/26] F{ to T} ", true},
	{"", "F{-T} [N:30]\n", true},
	{"", "F{-T} // jump N\n", true},
	{"; game 7\n", "F{-T} ; move N\n", true},
	{"", "Jump(source=F{, dest=T})\n", false},
	{"", "(move: N, from: F{, to: T}), ", false},
	{"", "<move from=\"F\"{ to=\"T\"}/>", false},
	{"", "N\tF{\tT}\n", false},
	{",from,to\n", "Z,\"F\"{,\"T\"}\n", false},
	{"No;Pegs left;To;From;Note\n", "N;P{;T};F;fine\n", false},
	{"| # | from | to |\n|---|---|---|\n", "| N | F{ | T} |\n", false},
	{"Game 14 on the 33-hole board, 12-10-2026 19:30\nSolution in 18 moves (1912):\n", "F{-T} ", true},
	{"Game 1 of 3\n", "F{-T} ", true},
	{"Central game, d4 to d4\nDate: 12-10-26\nSolution 2: ", "F{-T}, ", true},
}

func (l layout) write(g engine.Game, spell speller) string {
	b, pegs := g.Puzzle.Board, g.Puzzle.Pegs.Count()
	moves := engine.Moves(g.Jumps)
	if !l.sweeps {
		moves = slices.Collect(slices.Chunk(g.Jumps, 1))
	}
	before, rest, _ := strings.Cut(l.move, "{")
	each, after, _ := strings.Cut(rest, "}")
	text := l.head
	for n, move := range moves {
		pegs -= len(move)
		whole := []string{"Peg", "Peg", "N", fmt.Sprint(n + 1), "Z", fmt.Sprint(n), "P", fmt.Sprint(pegs), "F", spell(b, move[0].From)}
		text += strings.NewReplacer(whole...).Replace(before)
		for _, j := range move {
			from, to := b.Places[j.From].Cell, b.Places[j.To].Cell
			way := map[[2]int][3]string{
				{2, 0}: {"right", "R", "→"}, {-2, 0}: {"west", "L", "←"}, {0, 2}: {"down", "D", "↓"}, {0, -2}: {"upwards", "U", "↑"},
			}[[2]int{to.Column - from.Column, to.Row - from.Row}]
			text += strings.NewReplacer(append(whole, "O", spell(b, j.Over), "T", spell(b, j.To), "W", way[0], "I", way[1], "A", way[2])...).Replace(each)
		}
		text += strings.NewReplacer(whole...).Replace(after)
	}
	return text
}

func randomCentralGame(t *testing.T, r *rand.Rand) engine.Game {
	for {
		if g := enginetest.RandomGame(r, enginetest.Central(t, "").Puzzle, 1); len(g.Jumps) >= 20 {
			return g
		}
	}
}

func TestEveryLayoutIsReadInEveryNotation(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for name, spell := range spellers {
		for _, l := range layouts {
			for range 2 {
				g := randomCentralGame(t, r)
				text := l.write(g, spell)
				if got, err := notation.ReadRecord(text, notation.ReadOptions{}); err != nil || got.Game.Puzzle != g.Puzzle || !slices.Equal(got.Game.Jumps, g.Jumps) {
					t.Errorf("%s as %q: read %d of %d jumps, error %v\n%.60q", name, l.move, len(got.Game.Jumps), len(g.Jumps), err, text)
					break
				}
			}
		}
	}
}

// A slip may happen to spell another legal jump, but no jump may go missing.
func TestOneWrongHoleNeverCostsAJump(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for name, spell := range spellers {
		for _, l := range layouts {
			for round := range 2 {
				g := randomCentralGame(t, r)
				// The ends matter most: there, no later jump shows that one is missing.
				g.Jumps = g.Jumps[:len(g.Jumps)-r.IntN(8)]
				wrong := []engine.Jump{g.Jumps[0], g.Jumps[len(g.Jumps)-1]}[round%2]
				l, slip := l, r.IntN(5)
				l.sweeps = l.sweeps && slip < 3 // nothing shows that "d2 d4" once went on
				hole, count := []engine.Hole{wrong.From, wrong.To}[r.IntN(2)], 0
				l.write(g, func(_ *engine.Board, h engine.Hole) string {
					if h == hole {
						count++
					}
					return ""
				})
				target := []int{1, count}[round%2]
				text := l.write(g, func(b *engine.Board, h engine.Hole) string {
					if h != hole {
						return spell(b, h)
					}
					if target--; target != 0 {
						return spell(b, h)
					}
					return []string{spell(b, engine.Hole(r.IntN(b.Size()))), spell(b, h) + "9", "z9", "", " oops "}[slip]
				})
				if got, err := notation.ReadRecord(text, notation.ReadOptions{Setup: notation.Setup{Board: "english"}}); err == nil && len(got.Game.Jumps) < len(g.Jumps) {
					t.Errorf("%s as %q: read only %d of %d jumps\n%.50q ... %q", name, l.move, len(got.Game.Jumps), len(g.Jumps), text, text[len(text)-40:])
					break
				}
			}
		}
	}
}
