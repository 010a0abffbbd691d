package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"fivedice/cmd/internal/play"
)

func TestPlayOffersItsFileAndKeepsItsPortUntilItIsInterrupted(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		args := []string{"play", "../../docs/examples/express-game.yaml", "--port", "0", "--no-browser"}
		status <- execute(ctx, args, nil, stdout, io.Discard)
		_ = stdout.Close()
	}()
	address := strings.TrimSpace(must(bufio.NewReader(printed).ReadString('\n')))

	request := must(http.NewRequestWithContext(ctx, "POST", address+"ask", strings.NewReader(`{"catalogue": {}}`)))
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	offer := parse[struct{ Catalogue struct{ Offer play.Offer } }](t, string(must(io.ReadAll(response.Body)))).Catalogue.Offer
	if offer.Name != "express" || !strings.Contains(offer.Game, "sums") {
		t.Errorf("the offer is %+v", offer)
	}
	checkOutcome(t, badInput, "running already", "play", "--no-browser", "--port", must(url.Parse(address)).Port())
	checkOutcome(t, badInput, "0 to 65535", "play", "--no-browser", "--port", "70000")
	checkOutcome(t, badInput, "name express or yacht", "play", "yahtzee", "--no-browser", "--port", "0")

	interrupt()
	if got := <-status; got != done {
		t.Errorf("Ctrl-C gives the status %d", got)
	}
}
