package coach

import (
	"context"
	"time"
)

// withShare gives work a share of the time that ctx has left.
func withShare(ctx context.Context, share float64, work func(context.Context)) {
	if deadline, limited := ctx.Deadline(); limited && share < 1 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
		defer cancel()
	}
	work(ctx)
}
