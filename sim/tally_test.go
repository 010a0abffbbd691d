package sim_test

import (
	"encoding/json"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
)

// savedAndRead returns a copy of a tally that has been through JSON.
func savedAndRead(t tester, tally *sim.Tally) *sim.Tally {
	t.Helper()
	var read sim.Tally
	if err := json.Unmarshal([]byte(asJSON(tally)), &read); err != nil {
		t.Fatal(err)
	}
	return &read
}

func TestTalliesJoinToTheSameBytesHoweverTheGamesAreCut(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawExperiment(t)
		first := rapid.Int64Range(1, 1_000_000).Draw(t, "first game")
		shards := rapid.SliceOfN(rapid.Int64Range(0, 40), 1, 4).Draw(t, "games of each shard")

		joined := e.NewTally(seed, first)
		var games int64
		for _, count := range shards {
			if err := joined.Append(savedAndRead(t, tallyOf(t, e, first+games, count, 1))); err != nil {
				t.Fatal(err)
			}
			games += count
		}
		whole := tallyOf(t, e, first, games, 1)
		equal(t, "the joined tally", asJSON(joined), asJSON(whole))
		equal(t, "its summary", asJSON(savedAndRead(t, joined).Summary()), asJSON(whole.Summary()))
	})
}

func TestTalliesOfDifferentRunsDoNotJoin(t *testing.T) {
	t.Parallel()
	tally := expressAtOneTable().NewTally(seed, 1)
	wantError(t, tally.Append(expressAtOneTable().NewTally(seed+1, 1)), "different experiments")
	wantError(t, tally.Append(expressWithOpponents().NewTally(seed, 1)), "different experiments")
}

func TestADamagedTallyIsRefused(t *testing.T) {
	t.Parallel()
	const misfit, badHistogram = "do not fit the experiment", "ascending scores with positive counts"
	tournament := asJSON(tallyOf(t, yachtTournament(), 1, 10, 1))
	withOpponents := asJSON(tallyOf(t, expressWithOpponents(), 1, 10, 1))
	for _, damage := range []struct{ saved, pattern, replacement, message string }{
		{saved: tournament, pattern: `"games":10`, replacement: `"games":11`, message: misfit},
		{saved: tournament, pattern: `"first_game":1`, replacement: `"first_game":0`, message: misfit},
		{saved: tournament, pattern: `"habits":\[\]`, replacement: `"habits":[1]`, message: misfit},
		{saved: tournament, pattern: `"series":\[\[`, replacement: `"series":[[[1,1],`, message: misfit},
		{saved: tournament, pattern: `"seated":\[`, replacement: `"seated":[[-5,1],`, message: misfit},
		{saved: tournament, pattern: `"changed":\d+`, replacement: `"changed":11`, message: misfit},
		{saved: tournament, pattern: `"meetings":\d+`, replacement: `"meetings":0`, message: misfit},
		{saved: tournament, pattern: `"pairs":\[`, replacement: `"pairs":[{"meetings":1},`, message: misfit},
		{saved: tournament, pattern: `"seats":2`, replacement: `"seats":9`, message: "2 to 4 seats"},
		{saved: tournament, pattern: `"scores":\[`, replacement: `"scores":[[999,1],`, message: badHistogram},
		{saved: tournament, pattern: `"scores":\[`, replacement: `"scores":[[-5,0],`, message: badHistogram},
		{saved: tournament, pattern: `"scores":\[`, replacement: `"scores":[[-1048577,1],`, message: badHistogram},
		{saved: withOpponents, pattern: `"opponents":\[\[`, replacement: `"opponents":[[[-9999,1],`, message: misfit},
	} {
		t.Run(damage.replacement, func(t *testing.T) {
			t.Parallel()
			damaged := regexp.MustCompile(damage.pattern).ReplaceAllString(damage.saved, damage.replacement)
			wantError(t, json.Unmarshal([]byte(damaged), new(sim.Tally)), damage.message)
		})
	}
}
