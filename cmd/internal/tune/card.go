package tune

import (
	"context"
	"reflect"
	"slices"

	"fivedice/cmd/internal/store"
	"fivedice/internal/games"
	"fivedice/internal/yacht"
	"fivedice/internal/yacht/card"
)

// cardMaker is the method of discovery for Yacht's by_eye. Package card values lists and pars exactly, so
// nothing races, and games are played only to measure what it found.
type cardMaker struct{ *discoverer }

// method returns the search that suits the base and the goal.
func (d *discoverer) method() method {
	base := d.lineup.Strategies[0]
	isPlain := len(base.Habits) == 0 && base.Mistakes == 0
	if base.Player != yacht.ByEye || !isPlain || d.goal.Maximize != maximizeMean {
		return d
	}
	d.checkpoint.Card = &card.Progress{Version: card.Version}
	return cardMaker{d}
}

func (m cardMaker) canResume(saved *checkpoint) bool {
	return saved.Card != nil && saved.Card.Version == card.Version &&
		reflect.DeepEqual(saved.Habits, m.checkpoint.Habits) && slices.Equal(saved.Conditions, m.checkpoint.Conditions)
}

func (m cardMaker) search(ctx context.Context) (*store.Run, error) {
	search, err := games.YachtSetup(m.config.Game).NewCardSearch(
		ctx, m.checkpoint.Habits, m.lineup.Strategies[0].Weights, m.longest, m.config.Seed)
	if err != nil {
		return nil, err
	}
	progress := m.checkpoint.Card
	if !search.CanResume(*progress) {
		*progress = card.Progress{Version: card.Version}
	}
	searching := &stage{bar: m.Progress, label: "searching", total: int64(search.Steps())}
	for progress.Done < search.Steps() {
		searching.show(int64(progress.Done))
		if err := search.Advance(ctx, progress); err != nil {
			return nil, err
		}
		if err := m.saveIfDue(); err != nil {
			return nil, err
		}
	}
	var lists []foundList
	for _, found := range search.Cards(*progress) {
		habits, weights := search.Strategy(found)
		lists = append(lists, foundList{Habits: habits, Weights: weights})
	}
	return m.measure(ctx, lists)
}
