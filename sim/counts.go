package sim

import (
	"cmp"

	"fivedice/sim/internal/seat"
)

// counts is everything counted over a range of games. It is all integers, so
// ranges merge to the same result however they were cut.
type counts struct {
	Strategies []strategyCounts `json:"strategies"`
	Opponents  []histogram      `json:"opponents,omitempty"`
	Pairs      []pairCounts     `json:"pairs"`
}

type strategyCounts struct {
	Scores       histogram      `json:"scores"`
	TotalSquares seat.Sum       `json:"total_squares"` // of each game's scores, summed over tables
	Best         landmark       `json:"best"`
	Worst        landmark       `json:"worst"`
	Habits       []int64        `json:"habits"`
	Cells        [][]seat.Ratio `json:"series"`
	Mistakes     seat.Ledger    `json:"mistakes,omitempty"`

	Seated     histogram `json:"seated"` // its scores at tables
	Wins       histogram `json:"wins"`   // the win units that each of those took
	WinSquares seat.Sum  `json:"win_squares"`
}

type pairCounts struct {
	DiffSquares seat.Sum `json:"diff_squares"`
	Changed     int64    `json:"changed"`
	Meetings    int64    `json:"meetings"`
	Wins        int64    `json:"wins"`
	Ties        int64    `json:"ties"`
}

// landmark is a best or worst game. Game 0 means none yet.
type landmark struct {
	Game  int64 `json:"game"`
	Table int   `json:"table"`
	Score int32 `json:"score"`
}

// keep takes the other if its score lies further in the direction, or as far but earlier.
func (l *landmark) keep(other landmark, direction int) {
	order := cmp.Or(direction*cmp.Compare(other.Score, l.Score), cmp.Compare(l.Game, other.Game), l.Table-other.Table)
	if other.Game != 0 && (l.Game == 0 || order > 0) {
		*l = other
	}
}

func newCounts(s *setup) counts {
	c := counts{Opponents: make([]histogram, len(s.Opponents)), Pairs: make([]pairCounts, len(s.pairs()))}
	for _, e := range s.Strategies {
		c.Strategies = append(c.Strategies, strategyCounts{Habits: make([]int64, len(e.Habits)), Cells: seat.NewCells(s.Series)})
	}
	return c
}

// observe has the seat's breakdowns and mistakes recorded here.
func (c *strategyCounts) observe(st *seat.Seat) { st.Cells, st.Ledger = c.Cells, &c.Mistakes }

// reset zeroes the counts and keeps their memory.
func (c *counts) reset() {
	for i := range c.Strategies {
		s := &c.Strategies[i]
		clear(s.Scores.counts)
		clear(s.Seated.counts)
		clear(s.Wins.counts)
		clear(s.Habits)
		for _, cells := range s.Cells {
			clear(cells)
		}
		s.Best, s.Worst, s.Mistakes = landmark{}, landmark{}, s.Mistakes[:0]
		s.TotalSquares, s.WinSquares = seat.Sum{}, seat.Sum{}
	}
	for _, h := range c.Opponents {
		clear(h.counts)
	}
	clear(c.Pairs)
}

func (c *counts) merge(other *counts) {
	for i := range c.Strategies {
		c.Strategies[i].merge(&other.Strategies[i])
	}
	for i := range c.Opponents {
		c.Opponents[i].merge(&other.Opponents[i])
	}
	for i, from := range other.Pairs {
		p := &c.Pairs[i]
		p.DiffSquares.Add(from.DiffSquares)
		p.Changed += from.Changed
		p.Meetings += from.Meetings
		p.Wins += from.Wins
		p.Ties += from.Ties
	}
}

func (c *strategyCounts) merge(other *strategyCounts) {
	c.Scores.merge(&other.Scores)
	c.Seated.merge(&other.Seated)
	c.Wins.merge(&other.Wins)
	c.TotalSquares.Add(other.TotalSquares)
	c.WinSquares.Add(other.WinSquares)
	c.Best.keep(other.Best, +1)
	c.Worst.keep(other.Worst, -1)
	c.Mistakes.Merge(other.Mistakes)
	for i, count := range other.Habits {
		c.Habits[i] += count
	}
	for i, cells := range other.Cells {
		for j, cell := range cells {
			c.Cells[i][j][0] += cell[0]
			c.Cells[i][j][1] += cell[1]
		}
	}
}
