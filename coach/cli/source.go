package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const standardStream = "-"

// A source is a game to review and where it came from.
type source struct {
	game *store.Game // its ID is 0 unless it stands, just so, in the library
	name string      // for a title; may be empty
}

// readSource reads what review's argument names: a file, standard input, a
// saved game by number or, with no argument, the last game.
func readSource(args []string, opts notation.ReadOptions) (source, error) {
	if len(args) == 0 {
		g, err := store.Default().Last()
		if err != nil {
			return source{}, err
		}
		return savedSource(g, opts)
	}
	if args[0] == standardStream {
		if isTerminal(os.Stdin) {
			fmt.Fprintln(os.Stderr, "Type or paste the jumps, as in d2-d4. End with Ctrl-D on a line of its own.")
		}
		text, err := notation.ReadText(os.Stdin)
		if err != nil {
			return source{}, fmt.Errorf("standard input: %w", err)
		}
		return textSource(text, "", opts)
	}
	if id, err := strconv.Atoi(args[0]); err == nil && !isFile(args[0]) {
		g, err := store.Default().Load(id)
		if err != nil {
			return source{}, err
		}
		return savedSource(g, opts)
	}
	text, err := notation.ReadFile(args[0])
	if err != nil {
		return source{}, err
	}
	opts.Dir = filepath.Dir(args[0])
	src, err := textSource(text, filepath.Base(args[0]), opts)
	if err != nil {
		return source{}, fmt.Errorf("%s: %w", args[0], err)
	}
	return src, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func textSource(text, name string, opts notation.ReadOptions) (source, error) {
	r, err := notation.ReadRecord(text, opts)
	return source{&store.Game{Record: r}, cmp.Or(r.Title, name)}, err
}

// savedSource lets puzzle flags override a saved game's headers, on a copy.
func savedSource(g *store.Game, opts notation.ReadOptions) (source, error) {
	name := "game " + strconv.Itoa(g.ID)
	if g.Record.Title != "" {
		name += ", " + g.Record.Title
	}
	if opts.Setup == (notation.Setup{}) {
		return source{g, name}, nil
	}
	src, err := textSource(notation.WriteGame(g.Record.Game), name, notation.ReadOptions{Setup: opts.Setup})
	if err != nil {
		return source{}, fmt.Errorf("game %d: %w", g.ID, err)
	}
	return src, nil
}
