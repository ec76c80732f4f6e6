package cli

import "runtime/debug"

// releaseVersion is set by the release command, through the linker.
var releaseVersion string

// version returns the release's name or, failing that, what Go recorded of the source.
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(devel)"
}
