package drill

import "math"

const (
	firstRating = 1100
	// aimedLead is the lead in rating at which a player solves three drills in four.
	aimedLead = 190
	hintCost  = 0.4 // of a full score
)

// An Outcome is how the first attempt at a drill went.
type Outcome struct {
	Solved bool
	Hints  int
}

func (o Outcome) score() float64 {
	if !o.Solved {
		return 0
	}
	return max(0, 1-hintCost*float64(o.Hints))
}

// Clean reports whether the drill was solved with no help.
func (o Outcome) Clean() bool { return o.Solved && o.Hints == 0 }

// ratingChange follows Elo's rule, with large steps while little is known.
func ratingChange(player, drill, rated int, score float64) int {
	expected := 1 / (1 + math.Pow(10, float64(drill-player)/400))
	step := max(40, 160/(1+float64(rated)/25))
	return int(math.Round(step * (score - expected)))
}
