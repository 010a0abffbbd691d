package main

import (
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// defaultExperiments are played when run is given no config.
var defaultExperiments = []string{"yacht-million", "express-blog"}

// checkRulesFitDefaults refuses --rules and --set if they do not fit both default experiments, and
// names an experiment that they do fit. If they fit none, it leaves the mistake to be found later.
func checkRulesFitDefaults(flags configfile.Flags) error {
	var ruleArgs []string
	if flags.Rules != "" {
		ruleArgs = append(ruleArgs, "--rules", flags.Rules)
	}
	for _, assignment := range flags.Set {
		ruleArgs = append(ruleArgs, "--set", assignment)
	}
	if ruleArgs == nil {
		return nil
	}
	rulesOnly := configfile.Flags{Rules: flags.Rules, Set: flags.Set}
	fails := func(experiment string) bool {
		_, err := configfile.Load(configs.BuiltIns, experiment, rulesOnly)
		return err != nil
	}
	if !slices.ContainsFunc(defaultExperiments, fails) {
		return nil
	}
	fitting := slices.DeleteFunc(slices.Clone(defaultExperiments), fails)
	if len(fitting) == 0 {
		return nil
	}
	command := answer.Command(slices.Concat([]string{"fivedice", "run", fitting[0]}, ruleArgs)).String()
	return refuse("without a config, run plays both games, and these rules are for only one; "+
		"name an experiment, as in `%s`", command)
}
