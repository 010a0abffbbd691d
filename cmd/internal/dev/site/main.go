// Command site writes the page as static files, into the folder that its argument names. It runs at the root of the
// repository.
//
// All but index.html goes in a folder that is named after its content, so that no cache can mix two builds.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"fivedice/cmd/internal/play"
	"fivedice/internal/parallel"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

const programFolder = "cmd/internal/play/wasm"

// files holds contents by name.
type files map[string][]byte

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: site FOLDER")
	}
	if err := write(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(ctx context.Context, folder string) error {
	site, err := pageFiles(ctx)
	if err != nil {
		return err
	}
	large, err := workerFiles(ctx)
	if err != nil {
		return err
	}
	if err := site.addPacked(ctx, large); err != nil {
		return err
	}

	build := site.checksum()
	if err := os.MkdirAll(filepath.Join(folder, build), 0o755); err != nil {
		return err
	}
	index := string(site["index.html"])
	delete(site, "index.html")
	for name, content := range site {
		index = strings.ReplaceAll(index, `="`+name+`"`, `="`+build+"/"+name+`"`)
		if err := os.WriteFile(filepath.Join(folder, build, name), content, 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, "index.html"), []byte(index), 0o644)
}

// pageFiles returns the server's page, with the scripts that stand in for the server.
func pageFiles(ctx context.Context) (files, error) {
	goRoot, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	page := files{}
	return page, errors.Join(
		page.add(play.Files(), "*"),
		page.add(os.DirFS(programFolder), "*.js"),
		page.add(os.DirFS(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm")), "wasm_exec.js"))
}

// add reads the files that match a pattern.
func (f files) add(folder fs.FS, pattern string) error {
	names, _ := fs.Glob(folder, pattern) // The patterns are well formed.
	if len(names) == 0 {
		return fmt.Errorf("%v has no %s", folder, pattern)
	}
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		f[name] = content
	}
	return nil
}

// workerFiles returns what a worker fetches: the program, Express's models and Yacht's solved values.
func workerFiles(ctx context.Context) (files, error) {
	scratch, err := os.MkdirTemp("", "fivedice-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", filepath.Join(scratch, "fivedice.wasm"), "./"+programFolder)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	large := files{}
	if err := errors.Join(build.Run(), large.add(os.DirFS(scratch), "*.wasm")); err != nil {
		return nil, err
	}
	for _, player := range []string{"expert", "champion"} {
		for _, preset := range express.Presets() {
			large[player+"-"+preset+".model"], err = os.ReadFile("internal/express/" + player + "/weights/" + preset + ".model")
			if err != nil {
				return nil, err
			}
		}
	}
	for _, preset := range yacht.Presets() {
		rules, _ := yacht.Preset(preset)
		solved, err := solver.FilesToBring(ctx, rules)
		if err != nil {
			return nil, err
		}
		maps.Copy(large, solved)
	}
	return large, nil
}

// addPacked adds some files in gzip. They end in .bin, since some hosts have the browser unpack what ends in .gz.
func (f files) addPacked(ctx context.Context, large files) error {
	names := slices.Collect(maps.Keys(large))
	packed := make([]bytes.Buffer, len(names))
	writers := parallel.NewWorkers(func() *gzip.Writer { return gzip.NewWriter(nil) })
	err := writers.Each(ctx, len(names), func(writer *gzip.Writer, i int) {
		writer.Reset(&packed[i])
		_, _ = writer.Write(large[names[i]]) // A buffer takes all.
		_ = writer.Close()
	})
	for i, name := range names {
		f[name+".bin"] = packed[i].Bytes()
	}
	return err
}

func (f files) checksum() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintln(hash, name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
