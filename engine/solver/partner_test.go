package solver

import (
	"fmt"
	"strings"
	"testing"
)

func TestPanicOnTheSecondCoreReachesTheCaller(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "second half") {
			t.Errorf("the caller recovered %q", got)
		}
	}()
	begun := make(chan struct{})
	new(partner).split(splitFrom, func(w int) {
		if w == 0 {
			<-begun // so that the caller cannot take the second half itself
			return
		}
		close(begun)
		panic("second half")
	})
}
