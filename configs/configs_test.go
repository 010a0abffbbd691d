package configs_test

import (
	"testing"

	"fivedice/configs"
)

func TestTheZeroConfigHasNoLineup(t *testing.T) {
	t.Parallel()
	if _, err := new(configs.Config).Lineup(); err == nil {
		t.Error("it has one")
	}
}

func TestABuiltInExperimentLoadsByItsName(t *testing.T) {
	t.Parallel()
	config, err := configs.Load("express-blog", configs.Flags{Games: "1e3", Seed: "7", Title: "Mine"})
	if err != nil {
		t.Fatal(err)
	}
	if config.Name != "express-blog" || config.Games != 1000 || config.Seed != 7 || config.Title != "Mine" {
		t.Errorf("it loads as %+v", config)
	}
}
