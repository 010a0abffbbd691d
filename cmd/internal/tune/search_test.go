package tune

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/terminal"
)

func TestExactFiguresChooseTheWinnerAndSetItAgainstThePlainPlayer(t *testing.T) {
	t.Parallel()
	// So few games cannot tell these settings apart.
	tuning, _ := tuneInto(t, readConfig(`{game: yacht, games: 200, strategies: [{name: at $t, play: weighted,
		vary: {t: [14, 17, 20]}, habits: [prefer: "!(box == 'choice' && points < $t)"]}]}`), t.TempDir())
	fresh := tuning.Validation
	if tuning.Best["t"] != "17" || fresh.Baseline != "at never" || fresh.WithinNoise {
		t.Fatalf("it chose %v, with %+v", tuning.Best, fresh)
	}
	if gain := *fresh.ExactGain; math.Abs(gain-0.004) > 0.0005 {
		t.Errorf("the exact gain is %v", gain)
	}
}

func TestNoCandidateIsTiedWithoutItsExactValue(t *testing.T) {
	t.Parallel()
	tuning, _ := tuneInto(t, readConfig(`{game: yacht, games: 5000, strategies: [{name: at $t, play: weighted,
		vary: {t: 14-26}, habits: [prefer: "!(box == 'choice' && points < $t)"]}]}`), t.TempDir())
	for _, candidate := range tuning.Candidates {
		if candidate.Tied && candidate.ExactValue == nil {
			t.Errorf("%s counts as tied", candidate.Name)
		}
	}
}

func TestThePlainPlayerWinsIfEverySettingHarms(t *testing.T) {
	t.Parallel()
	for _, values := range []string{"[2, 3]", "{from: 1.0, to: 3.0}", "{from: 1, to: 3.997, step: 0.003}"} {
		tuning, _ := tuneInto(t, readConfig(`{game: express, games: 128, strategies: [{play: seasoned,
			vary: {n: `+values+`}, habits: [{prefer: "rows_used_after", when: "throw > $n"}]}]}`), t.TempDir())
		if tuning.Best["n"] != never {
			t.Errorf("of %s it chose %v", values, tuning.Best)
		}
	}
}

func TestTheWinnerMeetsItsPlainPlayerBesideAnUnrelatedBaseline(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	tuneInto(t, readConfig(`{game: express, games: 1000,
		strategies: [blog, {name: d $n, play: greedy, vary: {n: [1, 6]}, habits: [discard: [$n]]}]}`), dir)
	var screen strings.Builder
	var text terminal.Terminal
	text.OneScreen(answer.NewResults(must(store.ReadRun(dir))).Brief(answer.Options{}))
	must(text.WriteTo(&screen))
	if !regexp.MustCompile(`It gains \S+ ± \S+ points over the plain player`).MatchString(screen.String()) {
		t.Error(screen.String())
	}
}

func TestWithOpponentsTheGoalIsWinsUnlessTheConfigOrASavedSearchHasAnother(t *testing.T) {
	t.Parallel()
	const config = "{game: express, games: 200, strategies: [{play: greedy, vary: {t: [0]}, habits: [stop_at: $t]}]"
	const opponents = ", opponents: [blog]"
	forTheMean := t.TempDir()
	tuneInto(t, readConfig(config+opponents+"}"), forTheMean)
	for _, test := range []struct{ more, dir, want string }{
		{more: "", dir: t.TempDir(), want: maximizeMean},
		{more: opponents, dir: t.TempDir(), want: maximizeWinShare},
		{more: opponents + ", tune: mean", dir: t.TempDir(), want: maximizeMean},
		{more: opponents, dir: forTheMean, want: maximizeMean},
	} {
		c := readConfig(config + test.more + "}")
		ChooseGoal(c, test.dir, &job.Options{Notices: io.Discard})
		if c.Goal.Maximize != test.want {
			t.Errorf("%+v: the goal is %s", test, c.Goal.Maximize)
		}
	}
}

func TestADiscoveryLosesNoBlockOfGamesWhenItIsInterrupted(t *testing.T) {
	t.Parallel()
	const config = `{game: express, games: 2000, strategies: [greedy]}`
	// discover counts the moves of the bar. It is interrupted at stopAt, unless that is 0.
	discover := func(dir string, stopAt int) (*store.Discovery, error) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		moves := 0
		count := func() {
			moves++
			if moves == stopAt {
				cancel()
			}
		}
		options := &job.Options{Workers: 1, Notices: io.Discard, Progress: onBlock(count), SaveEvery: time.Hour}
		results, err := Discover(ctx, readConfig(config), 1, dir, options)
		if err != nil {
			return nil, err
		}
		return results.Discovery, nil
	}

	dir := t.TempDir()
	if _, err := discover(dir, 1); !errors.Is(err, context.Canceled) {
		t.Fatalf("the discovery ended with %v", err)
	}
	round := must(store.Read[checkpoint](dir, store.SearchFile)).Trials[0]
	if round.Played != 0 || round.Parts[0].Played == 0 {
		t.Errorf("want the first round saved in part, got %d and %d games", round.Played, round.Parts[0].Played)
	}
	want := must(discover(t.TempDir(), 0))
	if diff := cmp.Diff(want, must(discover(dir, 0))); diff != "" {
		t.Error(diff)
	}

	// The lists that are measured are those that were found, whatever the user has made of the file.
	check(os.WriteFile(filepath.Join(dir, store.DiscoveredFile), []byte(config), 0o600))
	if diff := cmp.Diff(want, must(discover(dir, 0))); diff != "" {
		t.Error(diff)
	}
}
