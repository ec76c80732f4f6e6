package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pegcoach/pegcoach/engine/notation"
)

func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a shell script for Tab completion",
		Example: `  source <(pegcoach completion bash)
  pegcoach completion zsh > "${fpath[1]}/_pegcoach"
  pegcoach completion fish > ~/.config/fish/completions/pegcoach.fish`,
		ValidArgs: shells,
		Args:      atMost(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch strings.Join(args, "") {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return usagef("name a shell: %s", strings.Join(shells, ", "))
		},
	}
}

// completeWords offers words for a flag. They are only listed when Tab is pressed.
func completeWords(cmd *cobra.Command, flag string, words func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag,
		func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return words(), cobra.ShellCompDirectiveNoFileComp
		}))
}

// completeBoards offers the built-in boards, and files when none of them fits.
func completeBoards(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	fitting := slices.DeleteFunc(notation.BoardNames(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	return fitting, cobra.ShellCompDirectiveDefault
}

// boardFlag adds --board. Its value stays empty unless the flag is given.
func boardFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "board", "", "a board's `NAME`, or a board file (default "+notation.DefaultBoard+")")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("board", completeBoards))
}
