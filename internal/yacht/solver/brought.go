package solver

import (
	"context"
	"encoding/binary"
	"fmt"
	"unsafe"

	"fivedice/internal/browser"
	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/sim/yacht"
)

// Values that are brought along.
//
// A browser solves some thirty times more slowly, and a phone has no room for a decision table. So the site has a
// file with each preset's values, and works out a turn's moves when it comes.
//
// The forecasts are too large to bring whole. But only those of the first turns depend on nearly all the others,
// and those turns have few states. So each of the top levels has a file. Below them, the forecasts that can follow
// a sheet are worked out when that sheet comes. Either way, they have the same bits as those of NewChampion.
//
// A file is the values' own memory, in little-endian order, and serves only the build that wrote it.

func valuesFile(rules *yacht.Rules) string { return "yacht-" + rules.Name() + ".values" }

func forecastsFile(rules *yacht.Rules, level int) string {
	return fmt.Sprintf("yacht-%s-%d.forecasts", rules.Name(), level)
}

// isBrought reports whether there are files for the states.
func (s *stateSpace) isBrought() bool {
	return s.start == s.rules.EmptySheet() && len(s.rules.HouseRules()) == 0
}

// bringsLevel reports whether a level's forecasts have a file. One level more would halve the work on the first
// sheet below them. But none is brought that takes over about 6 MB, packed.
func (s *stateSpace) bringsLevel(level int) bool {
	const fewBoxes = 12
	boxes := s.start.Open().Len()
	mostFilled := 4
	if boxes <= fewBoxes {
		mostFilled = 6
	}
	return s.isBrought() && boxes-level <= mostFilled
}

// FilesToBring solves a preset, and returns the files that Bring reads, by name. The only error is the context's.
func FilesToBring(ctx context.Context, rules yacht.Rules) (map[string][]byte, error) {
	s, err := Solve(ctx, rules, rules.EmptySheet(), WholeGame)
	if err != nil {
		return nil, err
	}
	t, err := newStateForecasts(ctx, s)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{valuesFile(&rules): appendMemory(nil, s.stateValues)}
	for level := len(s.levels) - 1; s.bringsLevel(level); level-- {
		var file []byte
		for _, key := range s.levels[level] {
			for _, f := range t.ofNode(key) {
				file = binary.LittleEndian.AppendUint16(file, uint16(len(f)))
				file = appendMemory(file, f)
			}
		}
		files[forecastsFile(&rules, level)] = file
	}
	return files, nil
}

func appendMemory[T float64 | kernel.Segment](file []byte, values []T) []byte {
	file, _ = binary.Append(file, binary.LittleEndian, values) // That fails only for types of no fixed size.
	return file
}

// cutMemory returns the first values in a file, without copying them, and the rest of the file.
func cutMemory[T float64 | kernel.Segment](file []byte, count int) (values []T, rest []byte) {
	if count == 0 {
		return nil, file
	}
	rest = file[count*int(unsafe.Sizeof(values[0])):]
	return unsafe.Slice((*T)(unsafe.Pointer(&file[0])), count), rest
}

// Bring is Solve for a browser. It solves only what no file has, and its decision table stores nothing.
func Bring(
	ctx context.Context, rules yacht.Rules, start yacht.Sheet, horizon Horizon, files browser.Files,
) (*Solution, error) {
	s := newSolution(newStateSpace(rules, start, horizon.detail()), horizon, maxCachedTurns)
	s.files = files
	if horizon == WholeGame && s.isBrought() {
		s.stateValues, _ = cutMemory[float64](files.Read(valuesFile(&rules)), len(s.stateValues))
	} else if err := s.solve(ctx); err != nil {
		return nil, err
	}
	s.table = s.emptyTable(nil)
	return s, s.table.makeRoom(ctx, s, 0)
}

// forecastSupply fills a table of forecasts as they are wanted.
type forecastSupply struct {
	lock       parallel.Lock
	forecaster *forecaster
	files      browser.Files
	isRead     [boxSlots]bool // by level
}

// provide sees to the forecasts of the states that can follow a sheet, and have so many boxes open.
// The only error is the context's.
func (t *stateForecasts) provide(ctx context.Context, sheet yacht.Sheet, level int) error {
	if t.supply == nil || !t.covers(sheet) {
		return nil
	}
	if err := t.supply.lock.Acquire(ctx); err != nil {
		return err
	}
	defer t.supply.lock.Release()
	if t.bringsLevel(level) {
		t.readLevel(level)
		return nil
	}
	for _, keys := range t.levels[1 : level+1] {
		for _, key := range keys {
			if key.canFollow(t.keyOf(sheet)) {
				t.supply.forecaster.fillNode(ctx, key, sheet.Open(), sheet.Upper())
			}
		}
	}
	return nil
}

// canFollow reports whether a game can come to a node from another.
func (k nodeKey) canFollow(earlier nodeKey) bool {
	mayMakeYacht := earlier.open().Has(yacht.Yacht)
	return k.open()&^earlier.open() == 0 && (mayMakeYacht || k.yachtMade() == earlier.yachtMade())
}

// readLevel takes a level's forecasts from their file, and sends for those of the next turn.
func (t *stateForecasts) readLevel(level int) {
	supply := t.supply
	if supply.isRead[level] {
		return
	}
	supply.isRead[level] = true
	file := supply.files.Read(forecastsFile(&t.rules, level))
	for _, key := range t.levels[level] {
		forecasts := t.ofNode(key)
		for state := range forecasts {
			segments := int(binary.LittleEndian.Uint16(file))
			forecasts[state], file = cutMemory[kernel.Segment](file[2:], segments)
		}
	}
	if t.bringsLevel(level-1) && !supply.isRead[level-1] {
		supply.files.Expect(forecastsFile(&t.rules, level-1))
	}
}
