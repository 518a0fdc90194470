package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"minofall/engine/internal/bot"
)

const (
	// A weight is varied by this share of its starting size, and by minSpread more.
	relativeSpread = 0.3
	minSpread      = 2
	// learningRate is how far the mean moves towards the better half. A low one averages out luck.
	learningRate = 0.7
)

// fitnessFunc rates weights on the games of one round; higher is better.
type fitnessFunc func(ctx context.Context, weights bot.Weights, round int) (float64, error)

// evolution is an evolution strategy: it tries random changes to the mean in
// opposite pairs, and moves the mean towards the better half of them.
type evolution struct {
	// mean and spread have an element for each number in bot.Weights.
	mean, spread []float64
	pairs, round int
	random       *rand.Rand
}

// newEvolution leaves a weight that starts at 0 alone, as no part of the aim.
func newEvolution(start bot.Weights, pairs int) *evolution {
	e := &evolution{pairs: pairs, random: rand.New(rand.NewPCG(firstSeed, 0))}
	for _, field := range numbersOf(&start) {
		weight, spread := float64(field.value.Int()), 0.0
		if weight != 0 {
			spread = math.Abs(weight)*relativeSpread + minSpread
		}
		e.mean, e.spread = append(e.mean, weight), append(e.spread, spread)
	}
	return e
}

// step plays one generation and returns its mean fitness.
func (e *evolution) step(ctx context.Context, rate fitnessFunc) (float64, error) {
	type candidate struct {
		point   []float64
		fitness float64
	}
	var candidates []candidate
	total := 0.0
	for range e.pairs {
		for _, point := range e.opposites() {
			fitness, err := rate(ctx, weightsAt(point), e.round)
			if err != nil {
				return 0, err
			}
			candidates, total = append(candidates, candidate{point, fitness}), total+fitness
		}
	}
	e.round++
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.fitness, a.fitness) })
	for i, mean := range e.mean {
		for _, c := range candidates[:e.pairs] {
			e.mean[i] += learningRate * (c.point[i] - mean) / float64(e.pairs)
		}
	}
	return total / float64(len(candidates)), nil
}

func (e *evolution) opposites() (pair [2][]float64) {
	for i, mean := range e.mean {
		change := e.random.NormFloat64() * e.spread[i]
		pair[0], pair[1] = append(pair[0], mean+change), append(pair[1], mean-change)
	}
	return pair
}

// number is a field of bot.Weights that can be tuned.
type number struct {
	name  string
	value reflect.Value
}

func numbersOf(w *bot.Weights) (numbers []number) {
	fields := reflect.ValueOf(w).Elem()
	for i := range fields.NumField() {
		if value := fields.Field(i); value.CanInt() {
			numbers = append(numbers, number{fields.Type().Field(i).Name, value})
		}
	}
	return numbers
}

func weightsAt(point []float64) (w bot.Weights) {
	for i, field := range numbersOf(&w) {
		field.value.SetInt(int64(math.Round(point[i])))
	}
	return w
}

// literal writes the weights that are not 0 as Go.
func literal(w bot.Weights) string {
	var set []string
	for _, field := range numbersOf(&w) {
		if weight := field.value.Int(); weight != 0 {
			set = append(set, fmt.Sprintf("%s: %d", field.name, weight))
		}
	}
	return "Weights{" + strings.Join(set, ", ") + "}"
}
