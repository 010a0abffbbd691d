package express

import (
	"io"

	"fivedice/internal/bot"
	"fivedice/internal/registry"
	"fivedice/sim/express"
)

// NewBot implements registry.Building.
func (s *Setup) NewBot(name string, program bot.Program, log io.Writer) registry.Bot[express.Turn] {
	return bot.New(name, program, log, bot.Game[express.Turn, botTurn]{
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
	Moves     []botMove  `json:"moves"`
	Opponents []botSheet `json:"opponents,omitempty"`
}

type botSheet struct {
	Rows  [express.Rows]int `json:"rows"`
	Fifth [faces]int        `json:"fifth"`
	Score int               `json:"score"`
	Over  bool              `json:"over"`
}

type botMove struct {
	Fifth *int   `json:"fifth"`
	Sums  [2]int `json:"sums"`
	Score int    `json:"score"`
	Stop  bool   `json:"stop,omitempty"`
}

func newBotTurn(turn *express.Turn, withOpponents bool) botTurn {
	described := botTurn{Game: turn.Spot().Game(), Sheet: newBotSheet(turn.Sheet()), Dice: turn.Hand().Faces()}
	for move := range turn.Moves().All() {
		split := turn.Split(move)
		described.Moves = append(described.Moves, botMove{
			Fifth: markedFace(split),
			Sums:  [2]int{split.Low(), split.High()},
			Score: turn.ScoreAfter(move),
			Stop:  move >= express.Stop,
		})
	}
	if withOpponents {
		for sheet := range turn.Opponents() {
			described.Opponents = append(described.Opponents, newBotSheet(sheet))
		}
	}
	return described
}

func newBotSheet(sheet *express.Sheet) botSheet {
	return botSheet{Rows: rowMarksOf(sheet), Fifth: fifthMarksOf(sheet), Score: sheet.Score(), Over: sheet.Over()}
}
