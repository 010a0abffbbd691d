package express

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"weak"

	"fivedice/internal/express/champion"
	"fivedice/internal/express/expert"
	"fivedice/internal/registry"
)

// ChampionName is the name of the player that plays to win.
const ChampionName = "champion"

func checkChampion(setup *Setup, strategy *registry.Strategy) error {
	_, err := setup.championFrom(strategy.Model)
	return err
}

func newChampion(_ context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	model, err := setup.championFrom(request.Model)
	if err != nil {
		return builtPlayer{}, err
	}
	return builtPlayer{Base: model}, nil
}

// championModel returns the first champion's model among some files' contents or, if none is of that
// kind, the built-in one. Where the rules have no built-in one, its error is a registry.ErrNoModel.
func (s *Setup) championModel(files [][]byte) (*champion.Model, error) {
	if i := slices.IndexFunc(files, champion.IsModel); i >= 0 {
		return s.championFrom(files[i])
	}
	return s.championFrom(nil)
}

// championFrom returns the champion's model in a file's content or, for nil, the built-in one.
func (s *Setup) championFrom(file []byte) (*champion.Model, error) {
	trainCommand := fmt.Sprintf("fivedice train express --player champion %s --out champion.model", ruleFlags(s.rules))
	if file == nil {
		if s.builtIn() == nil {
			return nil, fmt.Errorf("%w; make one with `%s`, and name it as the model", registry.ErrNoModel, trainCommand)
		}
		return s.builtInChampion()
	}
	if expert.IsModel(file) {
		return nil, fmt.Errorf("the model is for expert, not champion; make one for champion with `%s`", trainCommand)
	}
	model, err := decodeChampion(file)
	if err != nil {
		return nil, fmt.Errorf("cannot use the model: %w", err)
	}
	if err := checkTrainedFor(s.rules, model.Rules(), trainCommand); err != nil {
		return nil, err
	}
	return model, nil
}

// BuiltInChampionChecksum identifies the champion's built-in model. It is empty if the rules have none.
func (s *Setup) BuiltInChampionChecksum() string {
	model, err := s.championFrom(nil)
	if err != nil {
		return ""
	}
	return model.Checksum()
}

// decodedChampions holds the models that are in use, by the hash of their files. The variants of a
// sweep then share one model, with its working memory.
var decodedChampions = struct {
	sync.Mutex
	byHash map[[sha256.Size]byte]weak.Pointer[champion.Model]
}{byHash: map[[sha256.Size]byte]weak.Pointer[champion.Model]{}}

func decodeChampion(file []byte) (*champion.Model, error) {
	hash := sha256.Sum256(file)
	decodedChampions.Lock()
	defer decodedChampions.Unlock()
	if known := decodedChampions.byHash[hash].Value(); known != nil {
		return known, nil
	}
	model, err := champion.Decode(file)
	if err != nil {
		return nil, err
	}
	decodedChampions.byHash[hash] = weak.Make(model)
	return model, nil
}
