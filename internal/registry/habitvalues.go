package registry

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

// valuesToTry returns the row's Try, unless its values follow from what it takes.
func (h *Habit[T]) valuesToTry(boxes []string) []HabitSpec {
	if h.Takes == TakesNothing {
		return []HabitSpec{{}}
	}
	if h.Takes != TakesBox {
		return h.Try
	}
	var values []HabitSpec
	for _, box := range boxes {
		values = append(values, HabitSpec{Boxes: []string{box}})
	}
	return values
}

// EachWord returns a value to try for each word.
func EachWord(words ...string) []HabitSpec {
	var values []HabitSpec
	for _, word := range words {
		values = append(values, HabitSpec{Word: word})
	}
	return values
}
