package bot

import (
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// ExpressTurn is a turn of Can't Stop Express as a bot sees it.
type ExpressTurn struct {
	Game      int64          `json:"game"`
	Sheet     expressSheet   `json:"sheet"`
	Dice      [5]int         `json:"dice"`
	Moves     []expressMove  `json:"moves"`
	Opponents []expressSheet `json:"opponents,omitempty"`
}

type expressSheet struct {
	Rows  [express.Rows]int `json:"rows"`
	Fifth [6]int            `json:"fifth"`
	Score int               `json:"score"`
	Over  bool              `json:"over"`
}

type expressMove struct {
	Fifth *int   `json:"fifth"`
	Sums  [2]int `json:"sums"`
	Score int    `json:"score"`
	Stop  bool   `json:"stop,omitempty"`
}

// ViewExpress is the View of Can't Stop Express.
func ViewExpress(t *express.Turn, watch bool) ExpressTurn {
	view := ExpressTurn{Game: t.Spot().Game(), Sheet: viewExpressSheet(t.Sheet()), Dice: t.Hand().Faces()}
	for m := range t.Moves().All() {
		split := t.Split(m)
		move := expressMove{Sums: [2]int{split.Low(), split.High()}, Score: t.ScoreAfter(m), Stop: m >= express.Stop}
		if !t.Free() {
			move.Fifth = new(split.Fifth())
		}
		view.Moves = append(view.Moves, move)
	}
	for sheet := range t.Opponents() {
		if watch {
			view.Opponents = append(view.Opponents, viewExpressSheet(sheet))
		}
	}
	return view
}

func viewExpressSheet(sheet *express.Sheet) expressSheet {
	view := expressSheet{Score: sheet.Score(), Over: sheet.Over()}
	for i := range view.Rows {
		view.Rows[i] = sheet.Marks(i + 2)
	}
	for i := range view.Fifth {
		view.Fifth[i] = sheet.Fifth(i + 1)
	}
	return view
}

// YachtTurn is a turn of Yacht as a bot sees it.
type YachtTurn struct {
	Game      int64        `json:"game"`
	Sheet     yachtSheet   `json:"sheet"`
	Dice      [5]int       `json:"dice"`
	Rerolls   int          `json:"rerolls"`
	Moves     []yachtMove  `json:"moves"`
	Opponents []yachtSheet `json:"opponents,omitempty"`
}

type yachtSheet struct {
	Open      []string `json:"open"`
	Upper     int      `json:"upper"`
	Score     int      `json:"score"`
	YachtMade bool     `json:"yacht_made"`
}

type yachtMove struct {
	Box    string `json:"box,omitempty"`
	Points *int   `json:"points,omitempty"`
	Keep   []int  `json:"keep,omitzero"`
}

// ViewYacht is the View of Yacht.
func ViewYacht(t *yacht.Turn, watch bool) YachtTurn {
	view := YachtTurn{Game: t.Spot().Game(), Sheet: viewYachtSheet(t.Sheet()), Dice: t.Hand().Faces(), Rerolls: t.Rerolls()}
	for m := range t.Moves().All() {
		if m < yacht.FirstKeep {
			view.Moves = append(view.Moves, yachtMove{Box: yacht.Box(m).String(), Points: new(t.Points(yacht.Box(m)))})
		} else {
			view.Moves = append(view.Moves, yachtMove{Keep: yacht.Keep(t.Hand(), m)})
		}
	}
	for sheet := range t.Opponents() {
		if watch {
			view.Opponents = append(view.Opponents, viewYachtSheet(sheet))
		}
	}
	return view
}

func viewYachtSheet(sheet yacht.Sheet) yachtSheet {
	view := yachtSheet{Open: []string{}, Upper: sheet.Upper(), Score: sheet.Score(), YachtMade: sheet.YachtMade()}
	for box := range sheet.Open().All() {
		view.Open = append(view.Open, box.String())
	}
	return view
}
