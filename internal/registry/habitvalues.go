package registry

import "slices"

// EachNumber returns a value to try for each number.
func EachNumber(numbers ...int) []HabitSpec {
	var values []HabitSpec
	for _, number := range numbers {
		values = append(values, HabitSpec{Numbers: []int{number}})
	}
	return values
}

// EachSet returns a value to try for each list of numbers. A set's numbers must ascend, as a config's do.
func EachSet(sets ...[]int) []HabitSpec {
	var values []HabitSpec
	for _, set := range sets {
		values = append(values, HabitSpec{Numbers: set})
	}
	return values
}

// EachOrder returns a value to try for each list of boxes.
func EachOrder(orders ...[]string) []HabitSpec {
	var values []HabitSpec
	for _, order := range orders {
		values = append(values, HabitSpec{Boxes: order})
	}
	return values
}

// ValuesToTry returns the row's Try or, if it has none, values that follow from its kind and range:
//
//   - for one number, those of Range.spread;
//   - for a set of numbers, each of those alone, and each run of them from the lowest or up to the highest;
//   - for a lead, each of those, at any score;
//   - for boxes, each of the game's boxes alone;
//   - for an expression, none.
func (h *Habit[T]) ValuesToTry(boxes []string) []HabitSpec {
	if h.Try != nil {
		return h.Try
	}
	var values []HabitSpec
	switch h.Takes {
	case TakesNothing:
		values = []HabitSpec{{}}
	case TakesNumber, TakesThreshold:
		values = EachNumber(h.Range.spread()...)
	case TakesNumbers:
		numbers := h.Range.spread()
		values = EachNumber(numbers...)
		for length := 2; length < len(numbers); length++ {
			values = append(values, EachSet(numbers[:length], numbers[len(numbers)-length:])...)
		}
	case TakesLead:
		for _, lead := range h.Range.spread() {
			values = append(values, HabitSpec{Numbers: []int{lead, h.Range.Low}})
		}
	case TakesBox, TakesBoxes:
		for _, box := range boxes {
			values = append(values, HabitSpec{Boxes: []string{box}})
		}
	case TakesExpression:
	}
	return values
}

// roundNumbers are on the scale of a box's points, and of a whole game's.
var roundNumbers = []int{0, 5, 10, 15, 20, 30, 50, 100, 150, 200, 300, 500}

// spread returns, in ascending order, every number of a short range. Of a longer one it returns the
// round numbers or, if it holds hardly any, numbers at even steps.
func (r Range) spread() []int {
	const mostNumbers, fewestRoundNumbers = 12, 4
	step := (r.High-r.Low)/mostNumbers + 1
	isOutside := func(number int) bool { return number < r.Low || number > r.High }
	round := slices.DeleteFunc(slices.Clone(roundNumbers), isOutside)
	if step > 1 && len(round) >= fewestRoundNumbers {
		return round
	}
	var numbers []int
	for number := r.Low; number <= r.High; number += step {
		numbers = append(numbers, number)
	}
	return numbers
}
