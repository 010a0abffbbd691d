package main

import (
	"fmt"
	"math"
	"os"

	opener "github.com/pkg/browser"
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/play"
	"fivedice/cmd/internal/play/server"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
)

// defaultPort is fixed because a browser keeps a page's game by its address, the port included.
const defaultPort = 5656

type playCommand struct {
	*console
	port      int
	noBrowser bool
}

func newPlay(c *console) *cobra.Command {
	p := &playCommand{console: c}
	command := &cobra.Command{
		Use:   "play [express|yacht|FILE]",
		Short: "Play in the browser: follow a real game, practise, or try a rule",
		Long: `Open a page that keeps the sheets, gives advice, and reviews the game. FILE is a
written game to go on with, as review reads it.

The page is served to this machine alone, until Ctrl-C. The browser keeps the
game, and has it again the next time that the page is served on the same port.`,
		Example: `  fivedice play
  fivedice play yacht
  fivedice play game.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: p.run,
	}
	command.Flags().IntVar(&p.port, "port", defaultPort, "serve on this port; 0 is any that is free")
	command.Flags().BoolVar(&p.noBrowser, "no-browser", false, "only print the page's address")
	return command
}

func (p *playCommand) run(command *cobra.Command, args []string) error {
	if p.port < 0 || p.port > math.MaxUint16 {
		return refuse("--port is from 0 to %d, not %d", math.MaxUint16, p.port)
	}
	table := new(play.Table)
	if len(args) > 0 {
		var err error
		table.Offer, err = awaitInput(p.console, func() (*play.Offer, error) { return p.readOffer(args[0]) })
		if err != nil {
			return err
		}
	}
	listener, err := server.Listen(command.Context(), p.port)
	if err != nil {
		return refuse("%v\nIf `fivedice play` is running already, use its page or stop it. Otherwise choose "+
			"another --port; the browser keeps a game for each port.", err)
	}
	address := fmt.Sprintf("http://%s/", listener.Addr())
	fmt.Fprintln(p.out, address)
	fmt.Fprintln(p.notices, "Ctrl-C stops the page. The browser keeps your game.")
	if !p.noBrowser {
		go p.openBrowser(address) // Some openers return only when the browser is closed.
	}
	return server.Serve(command.Context(), listener, table)
}

func (p *playCommand) readOffer(argument string) (*play.Offer, error) {
	if games.CatalogueOf(argument) != nil {
		return &play.Offer{Name: argument}, nil
	}
	if _, err := os.Stat(argument); err != nil && argument != "-" {
		return nil, refuse("%s: there is no such file or game; name express or yacht, and choose the rules on the page", argument)
	}
	written, err := (&reviewCommand{console: p.console}).readGame(argument)
	if err != nil {
		return nil, err
	}
	text, err := configfile.MarshalWrittenGame(written)
	return &play.Offer{Name: written.Game.Catalogue().Name, Game: string(text)}, err
}

func (p *playCommand) openBrowser(address string) {
	opener.Stdout = nil // Standard output has only the address.
	opener.Stderr = nil
	if opener.OpenURL(address) != nil {
		fmt.Fprintln(p.notices, "No browser could be started, so open that address yourself.")
	}
}
