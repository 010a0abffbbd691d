// Package limits holds the sizes of an experiment within which no counter overflows.
package limits

// The limits of a run and of its lineup.
const (
	MaxGames      = 1_000_000_000_000 // the highest game number
	MaxStrategies = 1000              // in a lineup, not counting its opponents
	MaxTables     = 10_000            // in a tournament
	MaxSeats      = 4                 // at a table of a tournament, or with fixed opponents
	MaxWorkers    = 1024              // that play at once
	MaxHabits     = 64                // of one strategy
)
