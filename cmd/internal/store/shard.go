package store

import "fmt"

// MaxShards keeps the products in Shard.Range within 64 bits.
const MaxShards = 1_000_000

// Shard is one of the equal parts into which a run's games are cut. The zero Shard is the whole run.
type Shard struct {
	// Index says which part it is, from 1 to Count.
	Index int64 `json:"index"`
	// Count is the number of parts.
	Count int64 `json:"count"`
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// IsWhole reports whether the shard has all of a run's games: it is the zero Shard, or 1/1.
func (s Shard) IsWhole() bool { return s.Count <= 1 }

// Range returns the number of the shard's first game, and how many games it has, in a run of so
// many games. The shards of a run follow each other, and differ in size by one game at most.
func (s Shard) Range(games int64) (first, count int64) {
	if s.IsWhole() {
		return 1, games
	}
	before := games * (s.Index - 1) / s.Count
	last := games * s.Index / s.Count
	return before + 1, last - before
}

func (s Shard) isValid() bool {
	if s == (Shard{}) {
		return true
	}
	return 1 <= s.Index && s.Index <= s.Count && s.Count <= MaxShards
}
