package answer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/store"
	"fivedice/internal/registry"
)

// Card is all that a person needs to play a discovered list at the table, and fits one printed page.
type Card struct {
	// Title says how many rules it has, and Heading names the game and its rules.
	Title, Heading string
	// Worth says what it scores.
	Worth []string
	// Order says how to read Rules, and Steps how to choose among the moves that they leave.
	Order        string
	Rules, Steps []string
	// Notes is the small print of the rules.
	Notes []string
	// Weights has the pars, and no rows if the base has none.
	Weights *Table
}

// How to read the order of a card's rules. Both say that each habit narrows what the earlier ones leave.
const (
	expressOrder = "A move is one fifth die to set aside, and two sums to mark. After each throw, go down the rules " +
		"until one move is left. Each rule chooses among the moves that the rules above it leave. If none of them " +
		"follows it fully, keep those that come closest. Skip a rule whose “if” or “once” does not hold before you move."
	yachtOrder = "After each roll, go down the rules, and skip any whose “if” does not hold. The first that says which " +
		"dice to keep decides: reroll the others. To keep all five is to fill a box at once. Once you are to fill a box, " +
		"as you must after the last roll, skip the rules about keeping. A rule about boxes only narrows your choice of " +
		"box, so read on, and skip it if it would leave you no move. To keep a face is to keep all the dice that show it."
)

// HasCard reports whether the results are those of a discovery that found a list worth learning.
func (r *Results) HasCard() bool { return r.Discovery != nil && r.usefulLength() > 0 }

// card returns that of the longest list that is worth learning, or nil if there is none.
func (r *Results) card() *Card {
	if !r.HasCard() {
		return nil
	}
	length := r.usefulLength()
	list := &r.Discovery.Lists[length-1]
	s := r.standings(r.goal())
	worth := fmt.Sprintf("Played by this card, your %s is %s.", r.measure(r.goal()), s.figureInProse(length))
	if best := r.Discovery.BestPlayer; best != nil {
		worth += fmt.Sprintf(" The best computer player has %s.", s.figureInProse(len(r.Discovery.Lists)+1))
	}
	if strings.Contains(worth, PlusMinus) {
		worth += " ± is a 95% interval."
	}
	card := &Card{
		Title:   "A card of " + Plural(length, "rule"),
		Heading: Heading(r.Game, r.Rules, r.HouseRules),
		Worth:   slices.Concat(r.circumstances(), []string{worth}, r.perfectRerolls()),
		Order:   expressOrder,
		Rules:   list.Sentences,
		Steps:   r.baseSteps(),
		Notes:   list.Notes,
		Weights: r.weightsTable(list),
	}
	if r.Game == solvedGame {
		card.Order = yachtOrder
	}
	return card
}

// tables returns the card for a screen or a post.
func (c *Card) tables() []*Table {
	rules := &Table{
		Title:       c.Title,
		Header:      []string{"Rule", "Advice"},
		WordColumns: 2,
		Notes:       slices.Concat([]string{c.Order}, c.Notes),
		MinRows:     len(c.Rules) + 1,
	}
	for i, rule := range c.Rules {
		rules.Add(strconv.Itoa(i+1), rule)
	}
	rules.Add("Last", strings.Join(c.Steps, " "))
	return withRows([]*Table{rules, c.Weights})
}

// basePlayer returns the row of the base's player, or nil if the results do not say.
func (r *Results) basePlayer() *registry.PlayerInfo {
	recipe := r.Strategies[baseline].Recipe
	if recipe == nil {
		return nil
	}
	return catalogueOf(r.Game).Player(recipe.Player)
}

// baseSteps says how the base chooses among the moves that a list leaves.
func (r *Results) baseSteps() []string {
	base := &r.Strategies[baseline]
	step := "Play as " + inProse(base.Name) + " does"
	player := r.basePlayer()
	switch {
	case player == nil || len(base.HabitNames) > 0 || base.Recipe.Mistakes > 0:
		return []string{step + "."}
	case len(player.Steps) == 0:
		return []string{step + ": " + player.Help + "."}
	}
	return player.Steps
}

// perfectRerolls returns a sentence if the lists' figures rest on odds that no person works out at the table.
func (r *Results) perfectRerolls() []string {
	player := r.basePlayer()
	if r.Game != solvedGame || player == nil || len(player.Steps) > 0 || player.Name == "random" {
		return nil
	}
	return []string{"These figures assume perfect rerolls. Those of `fivedice discover yacht-card` do not."}
}

// weightsTable gives a list's weights in the catalogue's order, which for pars is that of the sheet.
func (r *Results) weightsTable(list *store.HabitList) *Table {
	table := &Table{Title: "Weights", Header: []string{"Feature", "Weight"}, WordColumns: 1}
	for _, weight := range catalogueOf(r.Game).Weights {
		value, has := list.Weights[weight.Name]
		written := strconv.FormatFloat(value, 'f', -1, 64)
		switch {
		case !has:
		case weight.Name == "upper":
			table.Title = "Pars, with a factor of " + written + " for the upper boxes"
			table.Header = []string{"Box", "Par"}
		default:
			table.Add(strings.ReplaceAll(weight.Name, "_", " "), written)
		}
	}
	table.MinRows = len(table.Rows)
	return table
}
