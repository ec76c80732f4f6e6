//go:build !linux

package solver

import "github.com/pegcoach/pegcoach/engine"

func allocate[T engine.Position | page](n int) []T { return make([]T, n) }
