package configs

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fivedice/strategies"
)

//go:embed *.yaml
var builtIn embed.FS

// BuiltIn is an experiment that comes with the program.
type BuiltIn struct {
	Name string
	// Help is the file's first line.
	Help string
	YAML []byte
}

// BuiltIns lists the built-in experiments by name.
func BuiltIns() (all []BuiltIn) {
	files, _ := builtIn.ReadDir(".") // Embedded files are always there.
	for _, file := range files {
		data, _ := builtIn.ReadFile(file.Name())
		firstLine, _, _ := strings.Cut(string(data), "\n")
		all = append(all, BuiltIn{strings.TrimSuffix(file.Name(), ".yaml"), strings.TrimPrefix(firstLine, "# "), data})
	}
	return all
}

// FindBuiltIn returns the built-in experiment of a name.
func FindBuiltIn(name string) (BuiltIn, error) {
	var names []string
	for _, b := range BuiltIns() {
		if squash(b.Name) == squash(name) {
			return b, nil
		}
		names = append(names, b.Name)
	}
	return BuiltIn{}, strategies.Unknown("built-in experiment", name, names)
}

// Load reads a config from a file or, if there is no such file, the built-in
// experiment of that name.
func Load(path string, flags Flags) (*Config, error) {
	data, err := readAtMost(path, maxBytes)
	if info, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) || missing == nil && info.IsDir() {
		b, unknown := FindBuiltIn(path)
		switch {
		case unknown == nil:
			return parseIn(".", b.Name, b.Name, b.YAML, flags)
		case missing == nil:
			err = errors.New("this is a folder; to repeat a run, name the config.yaml in it")
		case strings.ContainsAny(path, `./\`):
			err = errors.New("there is no such file")
		default:
			err = fmt.Errorf("no such file, and %w", unknown)
		}
	}
	if err != nil {
		return nil, &Error{path, 0, err}
	}
	return parseIn(filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), path, data, flags)
}

// Read reads a config from a stream. name is for errors and for the results folder.
func Read(name string, r io.Reader, flags Flags) (*Config, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, &Error{name, 0, err}
	}
	return parseIn(".", name, name, data, flags)
}

func parseIn(dir, name, source string, data []byte, flags Flags) (*Config, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	c, err := parse(name, source, dir, data, flags)
	if err != nil {
		return nil, err
	}
	return c, nil
}

// ReadModel returns a model file's content, unchecked.
func ReadModel(path string) ([]byte, error) {
	const farMoreThanAnyModel = 16 << 20
	return readAtMost(path, farMoreThanAnyModel)
}

// readAtMost reads one byte past the limit at most, so that the caller can tell.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}
