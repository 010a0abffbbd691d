package play

import (
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// This file has the requests and the replies. web/protocol.js is their other side, and explains each field.

// Request has one of its fields.
type Request struct {
	Catalogue *struct{}     `json:"catalogue"`
	Step      *StepRequest  `json:"step"`
	Advice    *GameRequest  `json:"advice"`
	Tutor     *TutorRequest `json:"tutor"`
	Review    *GameRequest  `json:"review"`
	Prepare   *GameRequest  `json:"prepare"`
	Trial     *Trial        `json:"trial"`
}

// Reply has the field of its request, or the progress of a review.
type Reply struct {
	Catalogue *Catalogue  `json:"catalogue,omitempty"`
	Step      *Step       `json:"step,omitempty"`
	Advice    *Advice     `json:"advice,omitempty"`
	Objection *Cost       `json:"objection,omitempty"`
	Progress  *Progress   `json:"progress,omitempty"`
	Review    *Review     `json:"review,omitempty"`
	Trial     *TrialReply `json:"trial,omitempty"`
}

// GameRequest is about a written game.
type GameRequest struct {
	Game string `json:"game"`
}

// TutorRequest is about a move that the player means to make.
type TutorRequest struct {
	GameRequest
	Move      sim.Move `json:"move"`
	Tolerance float64  `json:"tolerance"`
}

// StepRequest is a written game, and at most one action.
type StepRequest struct {
	Game     string    `json:"game"`
	New      *NewGame  `json:"new"`
	Open     *File     `json:"open"`
	Dice     []int     `json:"dice"`
	LastDice []int     `json:"last_dice"`
	Roll     bool      `json:"roll"`
	Move     *sim.Move `json:"move"`
	Player   string    `json:"player"`
	Undo     bool      `json:"undo"`
	Seed     uint64    `json:"seed"`
}

// NewGame names a game and a preset, and seats the players.
type NewGame struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
	Seats []Seat `json:"seats"`
}

// Seat is a player, with its sheet if the game is under way.
type Seat struct {
	Name        string         `json:"name"`
	Filled      map[string]int `json:"filled"`
	ExtraYachts int            `json:"extra_yachts"`
	Rows        []int          `json:"rows"`
	Fifth       []int          `json:"fifth"`
}

// File is what the browser has read. Its name is only for messages.
type File struct {
	Name  string `json:"name"`
	Bytes []byte `json:"bytes"`
}

// Catalogue is what can be played.
type Catalogue struct {
	Games      []gameInfo `json:"games"`
	DarkCharts string     `json:"dark_charts"`
	Offer      *Offer     `json:"offer,omitempty"`
}

// Offer is what the command line asked for: a game by its name, or a file's written game.
type Offer struct {
	Name string `json:"name"`
	Game string `json:"game,omitempty"`
}

type gameInfo struct {
	Name    string       `json:"name"`
	Title   string       `json:"title"`
	Presets []presetInfo `json:"presets"`
	Players []choice     `json:"players"`
}

type choice struct {
	Name string `json:"name"`
	Help string `json:"help"`
}

type presetInfo struct {
	choice
	Sheet sheetView `json:"sheet"`
}

// Step is a written game, and what the page shows of it.
type Step struct {
	Game string `json:"game"`
	View view   `json:"view"`
}

type view struct {
	Name          string       `json:"name"`
	Heading       string       `json:"heading"`
	Seats         []seatView   `json:"seats"`
	Awaits        string       `json:"awaits"`
	Seat          int          `json:"seat"`
	Turn          int          `json:"turn"`
	Dice          []int        `json:"dice"`
	DiceWanted    int          `json:"dice_wanted"`
	RollsLeft     int          `json:"rolls_left"`
	TakesLastDice bool         `json:"takes_last_dice"`
	Free          bool         `json:"free"`
	Moves         []moveView   `json:"moves"`
	Log           []loggedMove `json:"log"`
	CanUndo       bool         `json:"can_undo"`
}

// What a view may await.
const (
	awaitsDice    = "dice"
	awaitsMove    = "move"
	awaitsNothing = "nothing"
)

type seatView struct {
	Name  string    `json:"name"`
	Sheet sheetView `json:"sheet"`
	Over  bool      `json:"over"`
	Won   bool      `json:"won"`
}

type loggedMove struct {
	Seat int      `json:"seat"`
	Dice [5]int   `json:"dice"`
	Move moveView `json:"move"`
}

type sheetView struct {
	Total   int           `json:"total"`
	Yacht   *yachtSheet   `json:"yacht,omitempty"`
	Express *expressSheet `json:"express,omitempty"`
}

type yachtSheet struct {
	Boxes            []boxView `json:"boxes"`
	Upper            int       `json:"upper"`
	BonusAt          int       `json:"bonus_at"`
	Bonus            int       `json:"bonus"`
	BonusEarned      bool      `json:"bonus_earned"`
	ExtraYachtPoints int       `json:"extra_yacht_points"`
	ExtraYachts      int       `json:"extra_yachts"`
}

type boxView struct {
	Name     string `json:"name"`
	Label    string `json:"label"`
	Upper    bool   `json:"upper"`
	Open     bool   `json:"open"`
	Points   *int   `json:"points,omitempty"`
	Possible []int  `json:"possible,omitempty"`
}

type expressSheet struct {
	Rows    []rowView   `json:"rows"`
	Penalty int         `json:"penalty"`
	SafeAt  int         `json:"safe_at"`
	FullAt  int         `json:"full_at"`
	Fifth   []trackView `json:"fifth"`
	Tracks  int         `json:"tracks"`
	Track   int         `json:"track"`
}

type rowView struct {
	Sum    int `json:"sum"`
	Marks  int `json:"marks"`
	Points int `json:"points"`
	Score  int `json:"score"`
}

type trackView struct {
	Face  int `json:"face"`
	Marks int `json:"marks"`
}

type moveView struct {
	registry.Action
	ID    sim.Move `json:"id"`
	Label string   `json:"label"`
	Total int      `json:"total"`
	Aside int      `json:"aside,omitempty"`
	Ends  bool     `json:"ends,omitempty"`
}

// Advice values the moves of the pending decision.
type Advice struct {
	Objective strategies.Objective `json:"objective"`
	Exact     bool                 `json:"exact"`
	Settled   bool                 `json:"settled"`
	Moves     []advisedMove        `json:"moves"`
}

type advisedMove struct {
	ID         sim.Move `json:"id"`
	Value      float64  `json:"value"`
	ErrorBound float64  `json:"error_bound,omitempty"`
}

// Cost is what was given away.
type Cost struct {
	Loss     float64 `json:"loss"`
	Margin   float64 `json:"margin"`
	IsChance bool    `json:"is_chance"`
	Exact    bool    `json:"exact"`
}

// Progress counts the positions that a review has valued.
type Progress struct {
	Done int `json:"done"`
	Of   int `json:"of"`
}

// Review is the review command's, with charts and sheets.
type Review struct {
	Finished bool             `json:"finished"`
	Judged   bool             `json:"judged"`
	Players  []reviewedPlayer `json:"players"`
	Chances  *drawnChart      `json:"chances,omitempty"`
}

type reviewedPlayer struct {
	Name        string      `json:"name"`
	Score       int         `json:"score"`
	Expected    float64     `json:"expected"`
	Luck        float64     `json:"luck"`
	Loss        float64     `json:"loss"`
	Value       float64     `json:"value"`
	Exact       bool        `json:"exact"`
	KeepsUnseen bool        `json:"keeps_unseen"`
	GivenAway   *Cost       `json:"given_away,omitempty"`
	Chart       *drawnChart `json:"chart"`
	Costliest   []mistake   `json:"costliest"`
}

type mistake struct {
	Turn   int       `json:"turn"`
	Sheet  sheetView `json:"sheet"`
	Dice   [5]int    `json:"dice"`
	Played moveView  `json:"played"`
	Best   moveView  `json:"best"`
	Cost   Cost      `json:"cost"`
}

type drawnChart struct {
	Title   string `json:"title"`
	Caption string `json:"caption"`
	Wide    string `json:"wide"`
	Narrow  string `json:"narrow"`
}
