package games

import (
	"context"

	"fivedice/internal/explain"
	"fivedice/internal/expression"
	"fivedice/internal/registry"
)

// Explainer is the part of a [Game] that says why a habit gains or loses, and when.
type Explainer interface {
	// Conditions lists those worth trying on a habit.
	Conditions() []registry.Condition
	// Compare is [explain.Comparer.Compare].
	Compare(ctx context.Context, request explain.Request) (*explain.Comparison, error)
}

func (g *opened[T, S]) Conditions() []registry.Condition { return g.setup.Conditions() }

func (g *opened[T, S]) Compare(ctx context.Context, request explain.Request) (*explain.Comparison, error) {
	language := expression.Language[T]{Variables: g.definition.Variables, AllBoxes: g.definition.Boxes, Boxes: g.setup.BoxNames()}
	language.Hands, _ = any(g.setup).(registry.Hands[T]) // A game need not offer them.
	comparer := explain.Comparer[T]{Setup: g.setup, Builder: g.Builder, Language: language}
	return comparer.Compare(ctx, request)
}
