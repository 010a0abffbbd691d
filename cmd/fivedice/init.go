package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"fivedice/configs"
)

func newInit(c *console) *cobra.Command {
	var path string
	command := &cobra.Command{
		Use:     "init NAME",
		Short:   "Write a built-in experiment to a file, to edit",
		Example: "  fivedice init express-blog\n  fivedice init yacht-million --out mine.yaml",
		Args:    cobra.ExactArgs(1), ValidArgsFunction: completeBuiltIns(cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			builtIn, err := configs.FindBuiltIn(args[0])
			if err != nil {
				return asInput(err)
			}
			if path == "" {
				path = builtIn.Name + ".yaml"
			}
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
			if errors.Is(err, fs.ErrExist) {
				return refuse("%s exists; choose another name with --out", path)
			} else if err != nil {
				return err
			}
			_, err = file.Write(builtIn.YAML)
			if err := errors.Join(err, file.Close()); err != nil {
				return errors.Join(err, os.Remove(path))
			}
			_, err = fmt.Fprintf(c.out, "Wrote %s. Edit it, and play it with `fivedice run`.\n", path)
			return err
		},
	}
	textFlag(command, &path, "out", "FILE", "where to write it (default NAME.yaml)")
	return command
}
