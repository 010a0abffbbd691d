package play

import (
	"fivedice/cmd/internal/chart"
	"fivedice/internal/games"
	"fivedice/internal/registry"
)

var presetHelp = map[string]string{
	"clubhouse": "Yacht as in Clubhouse Games: 12 boxes, and a bonus of 35",
	"classic":   "The old game of Yacht: 12 boxes, and no bonus",
	"yahtzee":   "13 boxes, a bonus of 35, and jokers",
	"yatzy":     "The Nordic game: 15 boxes, with pairs, and a bonus of 50",
	"standard":  "Any die may be the fifth, as on Board Game Arena",
	"boxed":     "The fifth die must be a new face until three are in use",
	"easy":      "As standard, but a row's penalty is 150",
}

func (t *Table) catalogue() (*Catalogue, error) {
	catalogue := &Catalogue{DarkCharts: chart.DarkStyle(), Offer: t.Offer}
	for _, game := range games.Catalogues() {
		info := gameInfo{Name: game.Name, Title: game.Title}
		for _, preset := range game.Presets {
			opened, err := games.Open(game.Name, games.Keys{Preset: preset})
			if err != nil {
				return nil, err
			}
			referee, err := newReferee(opened.RuleSet())
			if err != nil {
				return nil, err
			}
			info.Presets = append(info.Presets, presetInfo{choice{preset, presetHelp[preset]}, referee.emptySheet()})
		}
		for _, name := range seatable[game.Name] {
			info.Players = append(info.Players, choice{name, playerHelp(game, name)})
		}
		catalogue.Games = append(catalogue.Games, info)
	}
	return catalogue, nil
}

func playerHelp(game *registry.Catalogue, name string) string {
	for _, readyMade := range game.Strategies {
		if readyMade.Name == name {
			return readyMade.Help
		}
	}
	return game.Player(name).Help
}
