// Publish writes results/published, which holds the figures and pictures that the docs use.
// `make results` runs it.
//
// Usage:
//
//	publish PROGRAM FOLDER [NAME...]
//
// It runs PROGRAM, a build of fivedice, in a scratch folder, and keeps a small part of what that
// writes in FOLDER/NAME. With no NAME it publishes everything that is listed in publications.go.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: publish PROGRAM FOLDER [NAME...]")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1], os.Args[2], os.Args[3:])
	stop()
	if err != nil {
		log.Fatalf("publish: %v", err)
	}
}

func run(ctx context.Context, program, folder string, names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	program, err = filepath.Abs(program)
	if err != nil {
		return err
	}
	for _, p := range chosen {
		log.Printf("Publishing %s", p.name)
		if err := p.publish(ctx, program, filepath.Join(folder, p.name)); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

// choose returns the publications with these names, or all of them if there are no names.
func choose(names []string) ([]publication, error) {
	all := publications()
	if len(names) == 0 {
		return all, nil
	}
	var chosen []publication
	for _, name := range names {
		i := slices.IndexFunc(all, func(p publication) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("publications.go does not list %q", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

// publish plays afresh, and replaces the destination only once everything has succeeded.
func (p publication) publish(ctx context.Context, program, destination string) (err error) {
	scratch, err := os.MkdirTemp("", "publish")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	var printed [][]byte
	for _, args := range p.commands() {
		var notices bytes.Buffer
		command := exec.CommandContext(ctx, program, args...)
		command.Dir = scratch
		command.Stderr = &notices
		stdout, err := command.Output()
		if err != nil {
			return fmt.Errorf("fivedice %q: %w\n%s", args, err, &notices)
		}
		printed = append(printed, stdout)
	}
	files, err := p.keep(os.DirFS(scratch), printed[0])
	if err != nil {
		return err
	}
	if p.study != nil {
		studied, err := p.study(ctx)
		if err != nil {
			return err
		}
		maps.Copy(files, studied)
	}
	return replaceFolder(destination, files)
}

func replaceFolder(folder string, files map[string][]byte) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
