package yacht

import "fivedice/internal/setting"

// At returns the setup under the same rules, from a position given by key. It solves nothing yet.
func (s *Setup) At(position map[string]setting.Value) (*Setup, error) {
	start, err := sheetAt(&s.rules, position)
	if err != nil {
		return nil, err
	}
	return NewSetup(s.rules, start)
}
