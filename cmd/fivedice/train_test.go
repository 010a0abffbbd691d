package main

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	"fivedice/internal/training"
)

func TestTrainingReportsByTheClock(t *testing.T) {
	t.Parallel()
	var stderr bytes.Buffer
	train := &trainCommand{
		console:  newConsole(nil, nil, &stderr),
		training: training.Plan{Rounds: 3603},
		began:    time.Unix(0, 0),
	}
	for done := 1; done <= 40; done++ {
		train.showProgress(done, train.began.Add(time.Duration(done)*time.Second))
	}
	const want = "trained 3 of 3603 rounds; about 1h0m0s left\ntrained 33 of 3603 rounds; about 59m30s left\n"
	if stderr.String() != want {
		t.Errorf("it prints\n%s", &stderr)
	}
}

func TestAFileThatAppearsDuringTrainingIsKeptAndSoIsTheModel(t *testing.T) {
	t.Parallel()
	_, path := newWorkDir(t, "mine")
	err := (&trainCommand{file: path}).save([]byte("model"))
	beside := must(filepath.Glob(path + ".*"))
	if statusOf(err) != badInput || readFile(path) != "mine" || len(beside) != 1 || readFile(beside[0]) != "model" {
		t.Errorf("the error is %v, and beside the file are %q", err, beside)
	}
}
