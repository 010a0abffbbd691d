package main

import (
	"errors"
	"fmt"

	"fivedice/internal/configfile"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// parsed is a flag whose text goes through a function, so that it can take the forms of a config,
// such as 1M or 1,000,000. It implements pflag.Value.
type parsed struct {
	// kind stands for the value in the help, as N does in "--games N".
	kind string
	// text is the value as it was typed, or the default.
	text string
	// set parses the text and stores the value.
	set func(text string) error
	// repeatable is true if set keeps every value that it is given.
	repeatable bool
}

func (p *parsed) String() string { return p.text }

func (p *parsed) Type() string { return p.kind }

func (p *parsed) Set(text string) error {
	p.text = text
	err := p.set(text)
	// The flag library names the flag and its value itself.
	if located, ok := errors.AsType[*configfile.Error](err); ok {
		return located.Cause
	}
	return err
}

// single is a flag that holds one value. It refuses a second, which would take the place of the first.
type single struct {
	pflag.Value
	first *string
}

func (s *single) Set(text string) error {
	if s.first != nil && *s.first != text {
		return fmt.Errorf("it is given twice, first as %q, and takes only one value", *s.first)
	}
	s.first = &text
	return s.Value.Set(text)
}

// refuseRepeatedFlags makes a single of each flag that is no list, in a command and all below it.
func refuseRepeatedFlags(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		_, isList := flag.Value.(pflag.SliceValue)
		own, isParsed := flag.Value.(*parsed)
		isRepeatable := isList || isParsed && own.repeatable
		if !isRepeatable {
			flag.Value = &single{Value: flag.Value}
		}
	})
	for _, subcommand := range command.Commands() {
		refuseRepeatedFlags(subcommand)
	}
}

// integerFlag adds a flag for a whole number from low to high. Its default is what *to holds.
func integerFlag[T int | int64](command *cobra.Command, to *T, name string, low, high int64, usage string) {
	set := func(text string) error {
		n, err := configfile.Integer(name, text, low, high)
		*to = T(n)
		return err
	}
	flag := &parsed{kind: "N", set: set}
	if *to != 0 {
		flag.text = fmt.Sprint(*to)
	}
	command.Flags().Var(flag, name, usage)
}

// optionalFlag adds a flag for a whole number, which leaves *to nil unless it is given.
func optionalFlag(command *cobra.Command, to **int, name, usage string) {
	const limit = 1_000_000_000
	set := func(text string) error {
		n, err := configfile.Integer(name, text, -limit, limit)
		*to = new(int(n))
		return err
	}
	command.Flags().Var(&parsed{kind: "N", set: set}, name, usage)
}

// seedFlag adds --seed, whose default is 1.
func seedFlag(command *cobra.Command, to *uint64) {
	*to = 1
	set := func(text string) error {
		seed, err := configfile.Seed("seed", text)
		*to = seed
		return err
	}
	command.Flags().Var(&parsed{kind: "N", text: "1", set: set}, "seed", "the seed of the dice")
}

// textFlag adds a flag that refuses an empty value, which usually comes from an unset shell variable.
func textFlag(command *cobra.Command, to *string, name, kind, usage string) {
	set := func(text string) error {
		if text == "" {
			return errors.New("it needs a value")
		}
		*to = text
		return nil
	}
	command.Flags().Var(&parsed{kind: kind, set: set}, name, usage)
}
