package drill

import (
	"context"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// DailyTurn returns the drill of a calendar day, which is the same for everyone.
func DailyTurn(ctx context.Context, now time.Time) (Turn, error) {
	b, err := notation.Board(notation.DefaultBoard)
	if err != nil {
		return Turn{}, err
	}
	year, month, date := now.Date()
	days := uint64(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / int64(day.Seconds()))
	kinds := []Kind{Finish, OnlyJump, SpotMistake, BestFinish}
	r := Request{Kind: kinds[days%uint64(len(kinds))], Pegs: 8 + int(days%3)}
	d, err := NewGenerator(coach.New(b), days).Next(ctx, r)
	return Turn{Drill: d, Source: Daily}, err
}
