package sim

// summaryFormat is the version of the summary's JSON. Keys may be added within a version.
const summaryFormat = 1

// Summary is the statistics of a run, and marshals to summary.json. Floats carry
// 12 significant digits. A nil pointer means too few games to say.
type Summary struct {
	Format     int               `json:"format"`
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Start      string            `json:"start,omitempty"`
	Seed       uint64            `json:"seed"`
	Games      int64             `json:"games"`
	// Complete is false for a run that was cut short, and for a shard.
	Complete bool `json:"complete"`
	// Seats and Opponents say at what tables the wins were counted.
	Seats      int               `json:"seats"`
	Opponents  []string          `json:"opponents,omitempty"`
	Tournament bool              `json:"tournament,omitempty"`
	Strategies []StrategySummary `json:"strategies"`
	Pairs      []PairSummary     `json:"pairs"`
	Warnings   []string          `json:"warnings,omitempty"`
}

// Interval is a 95% confidence interval: low, then high.
type Interval [2]float64

// StrategySummary describes one strategy's final scores.
type StrategySummary struct {
	Name  string    `json:"name"`
	Games int64     `json:"games"`
	Mean  float64   `json:"mean"`
	SD    *float64  `json:"sd"`
	SE    *float64  `json:"se"`
	CI95  *Interval `json:"ci95"`
	Min   int       `json:"min"`
	Max   int       `json:"max"`
	// Quantiles gives, for shares such as "0.5", the lowest score whose cumulative share reaches it.
	Quantiles map[string]int `json:"quantiles"`
	BestGame  Landmark       `json:"best_game"`
	WorstGame Landmark       `json:"worst_game"`
	// Habits gives, for each of HabitNames, the share of games in which it changed a move.
	Habits     []float64 `json:"habits"`
	HabitNames []string  `json:"habit_names"`
	// Histogram pairs each score that occurred with its count.
	Histogram [][2]int64 `json:"histogram"`

	ExactMean         *float64     `json:"exact_mean,omitempty"`
	ExactErrorBound   float64      `json:"exact_error_bound,omitempty"`
	ExactDistribution [][2]float64 `json:"exact_distribution,omitempty"`
	Fit               *Fit         `json:"fit,omitempty"`

	// WinShare counts a win shared by n players as 1/n.
	WinShare     float64   `json:"win_share"`
	WinShareCI95 *Interval `json:"win_share_ci95"`
	// WinByScore pairs each final score with the win share that it brought.
	WinByScore [][2]float64 `json:"win_by_score"`

	Series SeriesList  `json:"series"`
	Regret *Regret     `json:"regret,omitempty"`
	Sweep  *SweepPoint `json:"sweep,omitempty"`
	Note   string      `json:"note,omitempty"`
}

// Landmark names a game to replay.
type Landmark struct {
	Game  int64 `json:"game"`
	Score int   `json:"score"`
	// Table counts from 1 the tables of a strategy that plays differently at each.
	Table int `json:"table,omitempty"`
}

// PairSummary compares strategy A with strategy B on the same dice.
type PairSummary struct {
	A string `json:"a"`
	B string `json:"b"`
	// Diff is the mean of A's score less B's.
	Diff float64   `json:"diff"`
	CI95 *Interval `json:"ci95"`
	// WithinNoise is true unless Diff is significant at 5%, corrected for the number of pairs.
	WithinNoise bool `json:"within_noise"`
	// Win, Tie and Loss are A's chances against B at a real table.
	Win  float64 `json:"win"`
	Tie  float64 `json:"tie"`
	Loss float64 `json:"loss"`
	// Changed is the share of games whose scores differ.
	Changed         float64   `json:"changed"`
	DiffWhenChanged *float64  `json:"diff_when_changed"`
	CI95WhenChanged *Interval `json:"ci95_when_changed"`
	// Note says in words why there is no interval.
	Note string `json:"note,omitempty"`
}
