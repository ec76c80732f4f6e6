package report

import (
	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// AnalysisJSON is what solve prints. A list that was not asked for is nil, and left out.
type AnalysisJSON struct {
	Verdict    string       `json:"verdict"`
	FewestPegs *int         `json:"fewest_pegs"`
	Line       []string     `json:"line"`
	Moves      int          `json:"moves"`
	Shortest   *bool        `json:"proved_shortest,omitempty"`
	Jumps      []optionJSON `json:"jumps,omitzero"`
	Reason     *reasonJSON  `json:"reason,omitempty"`
}

type optionJSON struct {
	Jump    string     `json:"jump"`
	Verdict string     `json:"verdict"`
	Flags   []flagJSON `json:"flags"`
}

type flagJSON struct {
	Kind  string   `json:"kind"`
	Holes []string `json:"holes"`
	Text  string   `json:"text"`
}

type reasonJSON struct {
	Kind    string         `json:"kind"`
	Text    string         `json:"text"`
	Weights map[string]int `json:"weights"`
	Holes   []string       `json:"holes"`
}

// ReviewJSON is what review prints.
type ReviewJSON struct {
	PegsLeft        int            `json:"pegs_left"`
	FirstLosingJump *int           `json:"first_losing_jump"`
	UndoTo          *int           `json:"undo_to"`
	LastWinnable    *int           `json:"last_winnable"`
	FirstLost       *int           `json:"first_lost"`
	Jumps           []critiqueJSON `json:"jumps"`
}

type critiqueJSON struct {
	optionJSON
	FewestPegs *int     `json:"fewest_pegs"`
	Mistake    bool     `json:"mistake"`
	Sound      bool     `json:"sound"`
	Better     []string `json:"better"`
}

// CensusJSON is what census prints.
type CensusJSON struct {
	Levels    []int    `json:"levels"`
	Solutions string   `json:"solutions,omitempty"`
	RandomWin *float64 `json:"random_win,omitempty"`
}

// NewAnalysisJSON spells an analysis.
func NewAnalysisJSON(a coach.Analysis) AnalysisJSON {
	b := a.Puzzle.Board
	out := AnalysisJSON{
		Verdict:    a.Verdict.String(),
		FewestPegs: fewestPegs(a.Best),
		Line:       b.JumpNames(a.BestLine()),
		Moves:      len(engine.Moves(a.BestLine())),
		Shortest:   orNull(a.Shortest, a.Asked.Shortest),
	}
	if a.Asked.Jumps {
		out.Jumps = make([]optionJSON, len(a.Options))
		for i, option := range a.Options {
			out.Jumps[i] = newOptionJSON(b, option)
		}
	}
	if why := a.Reason; why.Kind != coach.NoReason {
		out.Reason = &reasonJSON{string(why.Kind), why.Text(), map[string]int{}, b.HoleNames(why.Holes)}
		for h, weight := range why.Weights {
			out.Reason.Weights[b.HoleName(engine.Hole(h))] = weight
		}
	}
	return out
}

// NewReviewJSON spells a review.
func NewReviewJSON(r coach.Review) ReviewJSON {
	b := r.Game.Puzzle.Board
	losing, found := r.FirstLosingJump()
	out := ReviewJSON{
		PegsLeft:        r.Game.Now().Pegs.Count(),
		FirstLosingJump: orNull(losing, found),
		UndoTo:          orNull(losing-1, found),
		LastWinnable:    orNull(r.Undo.LastWinnable, r.Undo.LastWinnable >= 0),
		FirstLost:       orNull(r.Undo.FirstLost, r.Undo.FirstLost >= 0),
		Jumps:           make([]critiqueJSON, len(r.Jumps)),
	}
	for i, cr := range r.Jumps {
		out.Jumps[i] = critiqueJSON{newOptionJSON(b, cr), fewestPegs(cr.Now.Best), cr.Mistake, cr.Sound, b.JumpNames(cr.Better)}
	}
	return out
}

// NewCensusJSON spells a census. One of winnable positions counts no solutions.
func NewCensusJSON(c solver.CensusResult, winning bool) CensusJSON {
	out := CensusJSON{Levels: append([]int{}, c.Levels...)}
	if !winning {
		out.Solutions, out.RandomWin = c.Solutions.String(), &c.RandomWin
	}
	return out
}

func newOptionJSON(b *engine.Board, cr coach.Critique) optionJSON {
	flags := make([]flagJSON, len(cr.Flags))
	for i, f := range cr.Flags {
		flags[i] = flagJSON{string(f.Kind), b.HoleNames(f.Holes), f.Sentence()}
	}
	return optionJSON{b.JumpName(cr.Jump), cr.Now.Verdict.String(), flags}
}

func fewestPegs(f solver.Finish) *int { return orNull(f.Pegs, f.Proved()) }

func orNull[T any](value T, known bool) *T {
	if !known {
		return nil
	}
	return &value
}
