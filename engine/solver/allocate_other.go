//go:build !linux

package solver

import "github.com/pegcoach/pegcoach/engine"

func allocate(n int) []engine.Position { return make([]engine.Position, n) }
