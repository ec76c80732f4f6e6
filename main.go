// Pegcoach teaches peg solitaire in the terminal.
package main

import (
	"os"

	"github.com/pegcoach/pegcoach/coach/cli"
)

func main() { os.Exit(cli.Main()) }
