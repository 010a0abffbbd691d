package champion

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"

	"fivedice/internal/express/expert"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// The training games decide which positions the network learns. Most are played by the champion from the
// start, against an opponent drawn at random. But habits, people who ask for advice and opponents with their
// own starting sheets lead to positions that such games never reach. So in some games the player often takes
// a second-rate move, some begin from sheets that other dice have made, and in some one side is made to finish on
// a random score.

// The shares of games with each kind of opponent. In the rest it is the expert.
const (
	weakerShare   = 0.25
	mistakenShare = 0.2 // the expert, with up to mostMistakes of its moves at random
	mostMistakes  = 0.12
)

// The shares of games with each departure from ordinary play. They are drawn independently.
const (
	carelessShare     = 0.08
	ownSheetsShare    = 0.08
	forcedFinishShare = 0.08
	// copiesShare is for an opponent that stands for several with the same sheet.
	copiesShare = 0.15
)

// usualExploringShare is the share of its moves in which the player explores. A careless one always does.
const usualExploringShare = 0.03

// trainingGames plays one game after another with a model, and labels positions from them.
type trainingGames struct {
	*evaluator
	random *rand.Rand
	weaker []sim.Player[express.Turn]
	start  standing
	// scoreStep divides every score that the rules allow.
	scoreStep int

	// The game in progress.
	player   standing
	opponent rival
	style    opponentStyle
	// exploringShare is the share of its moves in which the player explores.
	exploringShare float64
	// throwsToForcedFinish counts down to 0. It is negative if nobody is made to finish.
	throwsToForcedFinish int
}

// opponentStyle is how the opponent of a game plays. The zero style is the expert's.
type opponentStyle struct {
	// player, unless nil, chooses in the expert's place.
	player sim.Player[express.Turn]
	// mistakes is the share of moves that are made at random.
	mistakes float64
}

func newTrainingGames(m *Model, weaker []sim.Player[express.Turn], random *rand.Rand) *trainingGames {
	g := &trainingGames{
		evaluator: m.newEvaluator(),
		random:    random,
		weaker:    weaker,
		start:     m.standingOf(express.Sheet{}),
	}
	step := big.NewInt(int64(m.rules.Penalty))
	for _, points := range m.rules.Points {
		step.GCD(nil, nil, step, big.NewInt(int64(points)))
	}
	g.scoreStep = max(int(step.Int64()), 1)
	g.newGame()
	return g
}

func (g *trainingGames) happens(share float64) bool { return g.random.Float64() < share }

func (g *trainingGames) throw() dice.Hand { return dice.Throw(g.random.IntN(dice.Throws)).Hand() }

// fill plays on until it has made all the samples, at most one for each throw.
func (g *trainingGames) fill(ctx context.Context, samples []trainingSample) error {
	for count := 0; count < len(samples); {
		if g.throwsToForcedFinish == 0 {
			g.forceFinish()
		}
		g.throwsToForcedFinish--

		explored, err := g.playThrow(ctx)
		if err != nil {
			return err
		}
		if !explored.over || !g.opponent.over {
			samples[count], err = g.sample(ctx, &explored)
			if err != nil {
				return err
			}
			count++
		}
		if g.player.over && g.opponent.over {
			g.newGame()
		}
	}
	return nil
}

// playThrow plays one throw of the game. It returns a standing that the player could have reached, to be labelled.
func (g *trainingGames) playThrow(ctx context.Context) (explored standing, err error) {
	g.studyThrow(&g.player, g.throw())
	chosen := g.choose(&g.study, trainingScoreWeight)
	explored = g.own.after(g.explore(chosen))
	if g.happens(g.exploringShare) {
		chosen = g.explore(chosen)
	}
	g.player = g.own.after(chosen)
	g.opponent, err = g.actualAnswer(ctx)
	return explored, err
}

// studyThrow studies a throw for a standing, against the game's opponent.
func (g *trainingGames) studyThrow(own *standing, hand dice.Hand) {
	g.studyHand(own, hand, soleRival(g.opponent))
	g.findOutlooks(&g.study, unknownOpponent)
}

// explore returns an option that is plausible, but often not the chosen one. To choose well the
// champion must also know the chances after the moves that come second.
func (g *trainingGames) explore(chosen int) int {
	const (
		keepShare = 0.3
		// Options are compared by their chance, plus up to noise, plus so much for each unit of value.
		noise         = 0.2
		chancePerUnit = 0.05
	)
	if g.happens(keepShare) {
		return chosen
	}
	best := math.Inf(-1)
	for i, outlook := range g.outlooks[:g.own.count] {
		units := float64(g.own.values[i]) / float64(g.unit*expert.Point)
		appeal := outlook.estimate().Chance + float64(chancePerUnit*units) + float64(noise*g.random.Float64())
		if appeal > best {
			best = appeal
			chosen = i
		}
	}
	return chosen
}

// actualAnswer returns the opponent after it has answered the throw under study, in the game's style.
func (g *trainingGames) actualAnswer(ctx context.Context) (rival, error) {
	answer := g.answered.rivals[0]
	theirs := g.theirs[0]
	switch {
	case g.opponent.over:
		// It has no move to make.
	case g.happens(g.style.mistakes):
		// As with a strategy's mistakes, a random move never stops by choice.
		answer.standing = theirs.after(g.random.IntN((theirs.turn.Moves() & express.PlayOn).Len()))
	case g.style.player != nil:
		turns := []express.Turn{theirs.turn}
		moves := make([]sim.Move, 1)
		if err := g.style.player.Choose(ctx, turns, moves); err != nil {
			return answer, err
		}
		// Options are in the order of their moves, so the moves before this one give its index.
		earlierMoves := theirs.turn.Moves() & (1<<moves[0] - 1)
		answer.standing = theirs.after(earlierMoves.Len())
	}
	return answer, nil
}

// newGame starts a game of a kind drawn at random.
func (g *trainingGames) newGame() {
	g.player = g.start
	g.opponent = rival{standing: g.start, copies: 1}
	g.exploringShare = usualExploringShare
	if g.happens(carelessShare) {
		g.exploringShare = 1
	}
	if g.happens(copiesShare) {
		g.opponent.copies = 2 + g.random.IntN(maxOpponents-1)
	}

	g.style = g.randomStyle()

	longestGame := g.rules.MarksLeft(&g.start.sheet)
	if g.happens(ownSheetsShare) {
		throws := g.random.IntN(longestGame)
		otherThrows := throws
		if atDifferentStages := g.happens(0.5); atDifferentStages {
			otherThrows = g.random.IntN(longestGame)
		}
		g.player = g.playAlone(throws)
		g.opponent.standing = g.playAlone(otherThrows)
	}
	g.throwsToForcedFinish = -1
	if g.happens(forcedFinishShare) {
		g.throwsToForcedFinish = g.random.IntN(longestGame)
	}
}

func (g *trainingGames) randomStyle() opponentStyle {
	draw := g.random.Float64()
	switch {
	case draw < mistakenShare:
		return opponentStyle{mistakes: mostMistakes * g.random.Float64()}
	case draw < mistakenShare+weakerShare && len(g.weaker) > 0:
		return opponentStyle{player: g.weaker[g.random.IntN(len(g.weaker))]}
	}
	return opponentStyle{}
}

// playAlone returns a standing after at most so many throws of fairly good play. Its game is not over.
func (g *trainingGames) playAlone(throws int) standing {
	const randomMoveShare = 0.05
	current := g.start
	for range throws {
		g.studyHand(&current, g.throw(), &rivalSet{})
		option := g.own.expertsChoice()
		if g.happens(randomMoveShare) {
			option = g.random.IntN(g.own.count)
		}
		after := g.own.after(option)
		if after.over {
			break
		}
		current = after
	}
	return current
}

// forceFinish ends the game of one side, usually the opponent, on a score that the other may or may not pass.
func (g *trainingGames) forceFinish() {
	const (
		opponentsShare = 0.75
		deviation      = 1.5 // in units
	)
	finishing, other := &g.player, &g.opponent.standing
	if g.happens(opponentsShare) {
		finishing, other = other, finishing
	}
	score := float64(float64(other.value)/expert.Point) + float64(deviation*float64(g.unit)*g.random.NormFloat64())
	*finishing = finishedOn(g.scoreStep * int(math.Round(score/float64(g.scoreStep))))
}
