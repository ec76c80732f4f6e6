package tui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A tone is what a piece of text means to the eye: one colour, combined by |
// with any emphasis. Some terminals have no colour, so a tone never carries a
// meaning alone.
type tone uint8

const (
	tonePlain tone = iota
	toneDim
	toneAccent
	toneGood
	toneWarn
	toneBad
	tonePeg
	toneA // these three tell sets of holes apart, as in a colouring
	toneB
	toneC

	toneBold      tone = 1 << 4
	toneItalic    tone = 1 << 5
	toneUnderline tone = 1 << 6
	toneReverse   tone = 1 << 7

	toneKey = toneAccent | toneBold // a key's name
)

// palette gives each colour for 256 and for 8 colours. The first are of middle
// brightness, and the background is never painted, so they suit dark and light.
var palette = [...]struct{ rich, basic int }{
	toneDim:    {244, 0},
	toneAccent: {31, 6},
	toneGood:   {71, 2},
	toneWarn:   {172, 5},
	toneBad:    {167, 1},
	tonePeg:    {137, 0},
	toneA:      {168, 1},
	toneB:      {35, 2},
	toneC:      {33, 6},
}

// A theme turns tones and glyphs into what one terminal can show.
type theme struct {
	colours int
	ascii   bool
}

func themeFor(s tcell.Screen) theme {
	charset := strings.ToUpper(s.CharacterSet())
	return theme{colours: s.Colors(), ascii: !strings.HasPrefix(charset, "UTF")}
}

func (th theme) style(t tone) tcell.Style {
	style := tcell.StyleDefault.Bold(t&toneBold != 0).Italic(t&toneItalic != 0).
		Underline(t&toneUnderline != 0).Reverse(t&toneReverse != 0)
	switch colour := t % toneBold; {
	case th.colours >= 256 && colour != tonePlain:
		return style.Foreground(tcell.PaletteColor(palette[colour].rich))
	case th.colours >= 8 && palette[colour].basic != 0:
		return style.Foreground(tcell.PaletteColor(palette[colour].basic))
	default:
		return style.Dim(colour == toneDim)
	}
}

// asciiGlyphs pairs each glyph that the app draws with its stand-in.
const asciiGlyphs = "●o·.○+◇*◆@★S✓+✗x×x•*▸>›>‹<»>«<…~–-—-−-‘'’'“\"”\"≥>≤<±~\u00a0 " +
	"←<→>↑^↓v↔-↕|↖\\↘\\↗/↙/▲^▼v╱/╲\\" +
	"─-│|┬+┴+├+┤+┼+╭+╮+╰+╯+┌+┐+└+┘+▁_▂.▃:▄-▅=▆+▇*█#▀#▗#▟#▙#▖#▐#▌#▝#▜#▛#▘#░."

// glyph returns r, or its stand-in where only ASCII can be shown.
func (th theme) glyph(r rune) rune {
	if !th.ascii || r < 0x80 {
		return r
	}
	if _, rest, ok := strings.Cut(asciiGlyphs, string(r)); ok {
		return rune(rest[0])
	}
	return '?'
}
