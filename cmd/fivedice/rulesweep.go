package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/terminal"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// loadAnyConfig is loadConfig, but also takes a sweep of rules.
func (c *console) loadAnyConfig(source string, flags configfile.Flags) (*configfile.Config, error) {
	config, err := awaitInput(c, func() (*configfile.Config, error) {
		if source == "-" {
			return configfile.ReadAny("stdin", c.in, flags)
		}
		return configfile.LoadAny(configs.BuiltIns, source, flags)
	})
	if err != nil {
		return nil, err
	}
	for _, warning := range config.Warnings() {
		fmt.Fprintln(c.notices, "warning:", warning)
	}
	return config, nil
}

// playSweep is play for a sweep of rules.
func (r *runCommand) playSweep(ctx context.Context, sweep *job.Sweep) error {
	results, err := sweep.Play(ctx)
	if results == nil {
		return err
	}
	err = errors.Join(err, r.showSweep(results, &r.flags.charts, r.several))
	if err == nil {
		sweep.Notice("Results are in %s", sweep.Dir)
	}
	return err
}

// showSweep prints a sweep of rules, and then its warnings. Among several results, its JSON takes one line.
func (c *console) showSweep(sweep *answer.RuleSweep, charts *chartFlags, amongSeveral bool) error {
	defer c.showWarnings(sweep.AllWarnings())
	if c.json && amongSeveral {
		return json.NewEncoder(c.out).Encode(sweep.Document())
	}
	return show(c, sweep.Document(), func(t *terminal.Terminal) {
		if charts.details {
			t.Answer(sweep.Full(charts.Options))
		} else {
			t.OneScreen(sweep.Full(charts.Options))
		}
	})
}
