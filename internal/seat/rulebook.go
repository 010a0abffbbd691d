package seat

// Rulebook is what package sim has to know about a game. It is saved with every tally.
type Rulebook struct {
	// Game is the game's name, as in a config.
	Game string `json:"game"`
	// Rules names the preset of rules.
	Rules string `json:"rules"`
	// HouseRules holds the value of each rule that differs from the preset.
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Start describes the position that every game starts from. It is "" for an empty sheet.
	Start string `json:"start,omitempty"`
	// SharedDice is true where everyone at a table plays the same throws.
	SharedDice bool `json:"shared_dice"`
	// Series declares what the game records in Seat.Cells, in the same order.
	Series []Series `json:"series"`
}

// Series declares one of a game's breakdowns: a ratio for each label, or a single ratio.
type Series struct {
	// Name is the series' key in a summary's JSON.
	Name string `json:"name"`
	// Title describes the series to a reader.
	Title string `json:"title"`
	// By says what the labels are.
	By string `json:"by,omitempty"`
	// Labels names the cases. It is empty for a single ratio.
	Labels []string `json:"labels,omitempty"`
	// Percent is true if the ratios are shares of games.
	Percent bool `json:"percent,omitempty"`
}

// Ratio is one cell of a series: the sum of some observations, and then their number.
// It is an array because that is how tallies are saved.
type Ratio [2]int64

// Sum returns the sum of the observations.
func (r *Ratio) Sum() int64 { return r[0] }

// Count returns the number of observations.
func (r *Ratio) Count() int64 { return r[1] }

// Add records count observations that sum to sum.
func (r *Ratio) Add(sum, count int) {
	r[0] += int64(sum)
	r[1] += int64(count)
}

// Merge adds the observations of another ratio.
func (r *Ratio) Merge(other Ratio) {
	r[0] += other.Sum()
	r[1] += other.Count()
}

// NewCells returns zeroed cells for each of the series: one for each label, or a single one.
func NewCells(declared []Series) [][]Ratio {
	cells := make([][]Ratio, len(declared))
	for i, series := range declared {
		cells[i] = make([]Ratio, max(1, len(series.Labels)))
	}
	return cells
}
