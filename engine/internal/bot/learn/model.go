package main

import (
	"math"
	"math/rand/v2"

	"minofall/engine/internal/bot"
)

const (
	// lessons is how often a sample is learned from, on average.
	lessons = 4
	// forgetEvery is how many new samples push out one old one. Old ones came of a worse table.
	forgetEvery = 2
	// fading, times the rate, is the share of each worth that a generation forgets. It keeps rare Patterns modest.
	fading = 4
	// maxSamples bounds the memory.
	maxSamples = 800_000
)

// sample is the Patterns of a position, and what a search found it to be worth.
type sample struct {
	patterns []bot.Pattern
	worth    float64
}

// model fits a worth to each Pattern, by stochastic gradient descent on the squared error of their sum.
type model struct {
	worths [bot.PatternCount]float64
	// worstMiss bounds what one sample teaches, so that the rare lost games do not drown the rest.
	worstMiss float64
	samples   []sample
	random    *rand.Rand
}

func newModel(start *bot.PatternTable, worstMiss float64, seed uint64) *model {
	m := &model{worstMiss: worstMiss, random: rand.New(rand.NewPCG(seed, 1))}
	for i, worth := range start {
		m.worths[i] = float64(worth)
	}
	return m
}

func (m *model) miss(s sample) float64 {
	miss := s.worth
	for _, p := range s.patterns {
		miss -= m.worths[p]
	}
	return miss
}

func (m *model) meanError(samples []sample) float64 {
	total := 0.0
	for _, s := range samples {
		total += math.Abs(m.miss(s))
	}
	return total / float64(len(samples))
}

// fit adds samples to those that it remembers, and learns from a random choice of them all.
func (m *model) fit(fresh []sample, rate float64) {
	m.samples = append(m.samples, fresh...)
	m.samples = m.samples[max(len(fresh)/forgetEvery, len(m.samples)-maxSamples):]
	for i := range m.worths {
		m.worths[i] *= 1 - fading*rate
	}
	count := lessons * len(fresh)
	for i := range count {
		s := m.samples[m.random.IntN(len(m.samples))]
		// The steps shrink to nothing, or the last few samples would leave their noise in the table.
		step := rate * 2 * float64(count-i) / float64(count) * min(max(m.miss(s), -m.worstMiss), m.worstMiss)
		for _, p := range s.patterns {
			m.worths[p] += step
		}
	}
}

func (m *model) round(into *bot.PatternTable) {
	for i, worth := range m.worths {
		into[i] = int16(min(max(math.Round(worth), math.MinInt16), math.MaxInt16))
	}
}
