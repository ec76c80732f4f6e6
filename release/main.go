// Release builds pegcoach's archives and their checksums. Run it from the top of the module:
//
//	go run ./release v1.0.0
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const versionVariable = "github.com/pegcoach/pegcoach/coach/cli.releaseVersion"

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	folder := flag.String("o", "dist", "the `folder` to write to")
	targets := flag.String("targets", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64",
		"the systems to build for")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the version, as in: go run ./release v1.0.0")
	}
	if err := release(*folder, flag.Arg(0), strings.Fields(*targets)); err != nil {
		log.Fatal(err)
	}
}

func release(folder, version string, targets []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		files, err := stage(version, system, processor)
		defer os.RemoveAll(files)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		name, archive, err := pack(fmt.Sprintf("pegcoach_%s_%s_%s", version, system, processor), system, os.DirFS(files))
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(checksums.String()), 0o644)
}

// stage fills a new temporary folder with the binary and the manual.
func stage(version, system, processor string) (string, error) {
	folder, err := os.MkdirTemp("", "pegcoach-release")
	if err != nil {
		return "", err
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", folder, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return folder, err
	}
	pages, err := fs.Glob(os.DirFS("."), "*.md")
	if err != nil {
		return folder, err
	}
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			return folder, err
		}
		if err := os.WriteFile(filepath.Join(folder, page), text, 0o644); err != nil {
			return folder, err
		}
	}
	return folder, os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs"))
}
