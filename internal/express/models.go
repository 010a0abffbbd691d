package express

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivedice/internal/express/champion"
	"fivedice/internal/express/expert"
	"fivedice/sim/express"
)

// model returns the model in a file's content. It reads each only once.
func (s *Setup) model(file []byte) (*expert.Model, error) {
	key := sha256.Sum256(file)
	s.modelsLock.Lock()
	defer s.modelsLock.Unlock()
	if known := s.models[key]; known != nil {
		return known, nil
	}
	model, err := loadModel(s.rules, file)
	if err != nil {
		return nil, err
	}
	s.models[key] = model
	return model, nil
}

func loadModel(rules express.Rules, file []byte) (*expert.Model, error) {
	trainCommand := fmt.Sprintf("fivedice train express %s --out my.model", ruleFlags(rules))
	model, err := decodeExpert(file)
	if err != nil {
		return nil, fmt.Errorf("cannot use the model: %w", err)
	}
	if err := checkTrainedFor(rules, model.Rules(), trainCommand); err != nil {
		return nil, err
	}
	return model, nil
}

// decodeExpert reads an expert's model from its own file, or from a champion's, which includes one.
func decodeExpert(file []byte) (*expert.Model, error) {
	if !champion.IsModel(file) {
		return expert.Decode(file)
	}
	model, err := decodeChampion(file)
	if err != nil {
		return nil, err
	}
	return model.Expert(), nil
}

// checkTrainedFor refuses a model that was trained for other rules than those in force.
func checkTrainedFor(inForce, trainedFor express.Rules, trainCommand string) error {
	if !expert.SameGame(trainedFor, inForce) {
		return fmt.Errorf("the model was trained for other rules (%s); make one for these with `%s`",
			ruleFlags(trainedFor), trainCommand)
	}
	return nil
}

// ruleFlags returns the flags that select a rule set.
func ruleFlags(rules express.Rules) string {
	flags := []string{"--rules " + rules.Name()}
	houseRules := rules.HouseRules()
	for _, key := range slices.Sorted(maps.Keys(houseRules)) {
		flags = append(flags, "--set "+key+"="+houseRules[key])
	}
	return strings.Join(flags, " ")
}

// modelInPoints is modelOrOwn for the uses that need values in points.
func (s *Setup) modelInPoints(ctx context.Context, file []byte) (*expert.Model, error) {
	model, err := s.modelOrOwn(ctx, file)
	if err != nil {
		return nil, err
	}
	if model.Objective().Chance {
		return nil, errors.New("the model plays for a target, so it cannot value moves in points; use one trained for the mean")
	}
	return model, nil
}

// ModelForMean implements registry.Analysis.
func (s *Setup) ModelForMean(files ...[]byte) []byte {
	for _, file := range files {
		if file == nil {
			continue
		}
		if model, err := s.model(file); err == nil && !model.Objective().Chance {
			return file
		}
	}
	return nil
}
