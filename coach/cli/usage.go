package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A usageError says that the command line has the wrong shape, where any other
// error says that what it names is wrong.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// atMost refuses arguments beyond the first n.
func atMost(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) <= n {
			return nil
		}
		if cmd.Flags().Changed("pegs") || cmd.Flags().Changed("vacant") || cmd.Flags().Changed("goal") {
			return usagef("unexpected argument %q; join several holes with commas, as in c3,d3", args[n])
		}
		return usagef("unexpected argument %q", args[n])
	}
}

func noUnknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return usagef("there is no command %q; did you mean %s?", args[0], strings.Join(near, " or "))
	}
	return usagef("there is no command %q", args[0])
}

// exclusive refuses more than one of the named flags. Cobra's own check cannot
// be told from bad input, which has another exit status.
func exclusive(cmd *cobra.Command, names ...string) error {
	var given []string
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			given = append(given, "--"+name)
		}
	}
	if len(given) > 1 {
		return usagef("%s cannot be used together; choose one", strings.Join(given, " and "))
	}
	return nil
}
