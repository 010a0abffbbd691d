package games_test

import (
	"slices"
	"testing"

	expressgame "fivedice/internal/express"
	"fivedice/internal/games"
)

// A config is saved with a key for each feature, and a key that is given twice cannot be read back.
func TestAWeightThatTwoPlayersTakeIsListedOnce(t *testing.T) {
	t.Parallel()
	doubled := expressgame.Definition
	doubled.Players = slices.Concat(doubled.Players, doubled.Players)
	got := doubled.Catalogue().Weights
	want := games.CatalogueOf("express").Weights
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("the features are %v, want %v", got, want)
	}
}
