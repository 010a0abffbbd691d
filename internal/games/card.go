package games

import (
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim/yacht"
)

// YachtSetup returns the setup of a game of Yacht, which searches for cards. It is nil for any other game.
func YachtSetup(game Game) *yachtgame.Setup {
	if opened, isYacht := game.(*opened[yacht.Turn, *yachtgame.Setup]); isYacht {
		return opened.setup
	}
	return nil
}
