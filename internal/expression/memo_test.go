package expression

import (
	"testing"

	"fivedice/sim/yacht"
)

// Without Hands, an expression that reads the dice has no memo.
func TestAMemoChangesNoMoveAndNoFailure(t *testing.T) {
	t.Parallel()
	game := yachtGame()
	plain := game.Language
	plain.Hands = nil
	for text, hasMemo := range map[string]bool{
		"filter(keep, # > 3) == [6, 6]":                                true,
		"box < 'fives' ? points % rerolls : -boxes_left":               true,
		"len(filter(open, # > box)) * points + turn":                   true,
		"box < 'fives' == ('yacht' in open) != ('chance' not in open)": true,
		"box < 'fives' && points > upper":                              false,
	} {
		tested := must(game.compile(text, ranksMoves, new(Failure))).interpreter
		reference := must(plain.compile(text, ranksMoves, new(Failure))).interpreter
		if env, _ := tested.environments.New().(*environment[yacht.Turn]); (env.memo != nil) != hasMemo {
			t.Errorf("%s: whether it has a memo is not %v", text, hasMemo)
		}
		for i := range game.turns {
			turn := &game.turns[i]
			got, err := tested.highest(turn, turn.Moves())
			want, wantErr := reference.highest(turn, turn.Moves())
			if got != want || (err == nil) != (wantErr == nil) {
				t.Fatalf("%s at %v keeps %b (%v), want %b (%v)", text, *turn, got, err, want, wantErr)
			}
		}
	}
}
