package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestEveryCommandsHelpHasExamplesThatParse(t *testing.T) {
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for line := range strings.Lines(cmd.Example) {
			typed, _, _ := strings.Cut(strings.TrimSpace(line), "  ") // a remark follows two spaces
			if words := strings.Fields(typed); words[0] == "pegcoach" {
				found, rest, err := rootCommand().Find(words[1:])
				if err == nil {
					err = found.ParseFlags(rest)
				}
				if err != nil || !found.HasParent() && len(rest) > 0 {
					t.Errorf("%s: the example %q does not parse: %v", cmd.CommandPath(), typed, err)
				}
			}
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(rootCommand())
}
