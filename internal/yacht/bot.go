package yacht

import (
	"io"

	"fivedice/internal/bot"
	"fivedice/internal/registry"
	"fivedice/sim/yacht"
)

// NewBot implements registry.Building.
func (s *Setup) NewBot(name string, program bot.Program, log io.Writer) registry.Bot[yacht.Turn] {
	return bot.New(name, program, log, bot.Game[yacht.Turn, botTurn]{
		Name:       gameName,
		Rules:      s.rules.Name(),
		HouseRules: s.rules.HouseRules(),
		Describe:   newBotTurn,
		RandomMove: randomMove,
	})
}

// botTurn is a turn as a bot sees it. docs/bots.md explains the keys.
type botTurn struct {
	Game      int64      `json:"game"`
	Sheet     botSheet   `json:"sheet"`
	Dice      [5]int     `json:"dice"`
	Rerolls   int        `json:"rerolls"`
	Moves     []botMove  `json:"moves"`
	Opponents []botSheet `json:"opponents,omitempty"`
}

type botSheet struct {
	Open      []string `json:"open"`
	Upper     int      `json:"upper"`
	Score     int      `json:"score"`
	YachtMade bool     `json:"yacht_made"`
}

type botMove struct {
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
	Keep   []int  `json:"keep,omitzero"`
}

func newBotTurn(turn *yacht.Turn, withOpponents bool) botTurn {
	described := botTurn{
		Game:    turn.Spot().Game(),
		Sheet:   newBotSheet(turn.Sheet()),
		Dice:    turn.Hand().Faces(),
		Rerolls: turn.Rerolls(),
	}
	for move := range turn.Moves().All() {
		if fillsBox(move) {
			box := yacht.Box(move)
			described.Moves = append(described.Moves, botMove{Box: box.String(), Points: new(turn.Points(box))})
		} else {
			described.Moves = append(described.Moves, botMove{Keep: yacht.Keep(turn.Hand(), move)})
		}
	}
	if withOpponents {
		for sheet := range turn.Opponents() {
			described.Opponents = append(described.Opponents, newBotSheet(sheet))
		}
	}
	return described
}

func newBotSheet(sheet yacht.Sheet) botSheet {
	return botSheet{
		Open:      appendBoxNames([]string{}, sheet.Open()),
		Upper:     sheet.Upper(),
		Score:     sheet.Score(),
		YachtMade: sheet.YachtMade(),
	}
}
