package sim

import (
	"fivedice/internal/blocks"
	"fivedice/internal/limits"
)

// Block is [blocks.Block].
type Block = blocks.Block

// Options is [blocks.Options].
type Options = blocks.Options

// These are in package limits.
const (
	MaxGames      = limits.MaxGames
	MaxStrategies = limits.MaxStrategies
	MaxTables     = limits.MaxTables
	MaxSeats      = limits.MaxSeats
	MaxWorkers    = limits.MaxWorkers
	MaxHabits     = limits.MaxHabits
)
