package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"fivedice/internal/limits"
	"fivedice/sim"
)

// Run is the record of a run, finished or not. It serves as the checkpoint and as the result.
type Run struct {
	// Experiment is the config's identity. Only runs with the same one may be joined.
	Experiment string `json:"experiment"`
	// PlayersVersion is the version of the players. It is part of the identity, and is repeated here
	// so that a message can name it as the cause of a mismatch.
	PlayersVersion string `json:"players"`
	// Games is the number of games that the config asks for, over all shards.
	Games int64 `json:"games"`
	// Until, if above 0, is the 95% half-width at which the run ends early.
	Until float64 `json:"until,omitempty"`
	// OnlyDiffs is true if Until is asked of the differences alone.
	OnlyDiffs bool `json:"only_diffs,omitempty"`
	// Shard is the part of the games that this record covers.
	Shard Shard `json:"shard,omitzero"`
	// Finished is true once nothing is left to play in this shard.
	Finished bool `json:"finished"`
	// BotFiles has an element for each word of each bot's command: the digest of the file that the word
	// names, or nothing. Format 1 may lack it.
	BotFiles []string `json:"bot_files,omitempty"`
	// Tally holds the games played so far.
	Tally *sim.Tally `json:"tally"`
	// Tuning is set if the run is a tuning's validation.
	Tuning *Tuning `json:"tuning,omitempty"`
	// Discovery is set if the run measures a discovery's lists. Its strategies are then the base, each
	// list, and the best player if there is one.
	Discovery *Discovery `json:"discovery,omitempty"`
	// Explanation is set if the run compares the two strategies of an explanation.
	Explanation *Explanation `json:"explanation,omitempty"`
}

// Search returns the kind of search that the run belongs to, as in "a tuning", and the file that holds
// the run's config. Both are empty for an ordinary run.
func (r *Run) Search() (kind, configFile string) {
	switch {
	case r.Tuning != nil:
		return "a tuning", TunedFile
	case r.Discovery != nil:
		return "a search for habits", DiscoveredFile
	default:
		return "", ""
	}
}

// ReadRun returns the run in a folder, and refuses a folder without one.
func ReadRun(dir string) (*Run, error) {
	run, err := Read[Run](dir, TallyFile)
	if err != nil {
		return nil, err
	}
	if run == nil && HoldsSweep(dir) {
		return nil, Refuse("%s holds a sweep of rules, whose settings are runs of their own; name one of its subfolders", dir)
	}
	if summary := filepath.Join(dir, "summary.json"); run == nil && exists(summary) {
		return nil, Refuse("%s has no %s; `fivedice report` can still draw the file %s", dir, TallyFile, summary)
	}
	if run == nil {
		return nil, Refuse("%s holds no results: it has no %s", dir, TallyFile)
	}
	return run, nil
}

// UnmarshalJSON decodes a record, and refuses one that contradicts itself.
func (r *Run) UnmarshalJSON(data []byte) error {
	type plain Run // Without methods, so that decoding it does not come back here.
	if err := json.Unmarshal(data, (*plain)(r)); err != nil {
		return err
	}
	if r.Tally == nil || r.Games < 1 || r.Games > limits.MaxGames || !r.Shard.isValid() {
		return errors.New("it describes no run")
	}
	shardFirst, shardGames := r.Shard.Range(r.Games)
	first, played := r.Tally.Games()
	endedEarly := r.Finished && r.Until == 0 && played < shardGames
	if first != shardFirst || played > shardGames || endedEarly {
		return errors.New("its games are not those of its run")
	}
	return nil
}

// Played returns the number of games in the tally, which is 0 if there is no tally yet.
func (r *Run) Played() int64 {
	if r.Tally == nil {
		return 0
	}
	_, played := r.Tally.Games()
	return played
}

// Summary returns the run's statistics, with a warning if they fall short of what the config asks.
func (r *Run) Summary() *sim.Summary {
	summary := r.Tally.Summary()
	summary.Complete = r.Finished && r.Shard.IsWhole()
	for i := range summary.Strategies {
		hideArguments(&summary.Strategies[i])
	}
	summary.Warnings = append(summary.Warnings, r.Shortfalls(summary)...)
	return summary
}

// Shortfalls says how the run, which has the given summary, falls short of what its config asks.
func (r *Run) Shortfalls(summary *sim.Summary) []string {
	var warnings []string
	warn := func(format string, args ...any) {
		warnings = append(warnings, fmt.Sprintf(format, args...))
	}
	first, count := r.Shard.Range(r.Games)
	if !r.Shard.IsWhole() {
		warn("this is only shard %s: games %d to %d of %d", r.Shard, first, first+count-1, r.Games)
	}
	switch {
	case !r.Finished:
		warn("incomplete: %d of %d games were played", summary.Games, count)
	case r.Until == 0 || r.IsPrecise(summary):
	case r.OnlyDiffs:
		warn("the games ran out before every difference was within ±%v; that takes %s",
			r.Until, roughGames(gamesForDiffs(summary, r.Until)))
	default:
		warn("the games ran out before every interval was within ±%v", r.Until)
	}
	return warnings
}

// hideArguments puts a hash in the place of a bot's folder and arguments, since a summary is meant to be shared.
func hideArguments(strategy *sim.StrategySummary) {
	if strategy.Recipe == nil || len(strategy.Recipe.Program) == 0 {
		return
	}
	const hashDigits = 8
	recipe := *strategy.Recipe // The tally keeps its own.
	hash := digest(fmt.Appendf(nil, "%q", recipe.Program))
	recipe.Program = []string{filepath.Base(recipe.Program[0]), hash[:hashDigits]}
	strategy.Recipe = &recipe
}
