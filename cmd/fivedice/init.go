package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

func newInit(c *console) *cobra.Command {
	var outFile string
	command := &cobra.Command{
		Use:               "init NAME",
		Short:             "Write a built-in experiment to a file, to edit",
		Example:           "  fivedice init express-blog\n  fivedice init yacht-million --out mine.yaml",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeBuiltIns(cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			builtIn, err := configfile.FindBuiltIn(configs.BuiltIns, args[0])
			if err != nil {
				return asInput(err)
			}
			path := cmp.Or(outFile, builtIn.Name+".yaml")
			if err := createFile(path, builtIn.YAML); err != nil {
				return err
			}
			_, err = fmt.Fprintf(c.out, "Wrote %s. Edit it, and play it with `%s`.\n",
				path, answer.Command{"fivedice", commandFor(builtIn), pathArgument(path)})
			return err
		},
	}
	textFlag(command, &outFile, "out", "FILE", "where to write it (default NAME.yaml)")
	return command
}

// commandFor returns "run", or "tune" for an experiment that has too many settings to play them all.
func commandFor(builtIn configfile.BuiltIn) string {
	config, err := configfile.Read(builtIn.Name, bytes.NewReader(builtIn.YAML), configfile.Flags{})
	if err == nil {
		_, err = config.Lineup()
	}
	if err != nil {
		return "tune"
	}
	return "run"
}

// pathArgument keeps a file's path from being taken for a flag, or for standard input.
func pathArgument(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// createFile writes a new file. It refuses to replace one, and leaves none half written.
func createFile(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return refuse("%s exists; choose another name with --out", path)
	}
	if err != nil {
		return err
	}
	_, writeErr := file.Write(content)
	closeErr := file.Close()
	if writeErr == nil && closeErr == nil {
		return nil
	}
	removeErr := os.Remove(path)
	return errors.Join(writeErr, closeErr, removeErr)
}
