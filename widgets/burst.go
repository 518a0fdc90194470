package widgets

import (
	"math"
	"math/rand/v2"
	"time"

	"minofall/engine"
)

// mostParticles is the size of the largest burst. Each particle is a draw call, which is what a burst costs.
const mostParticles = 48

type burstKind uint8

const (
	// rowSparks fly up from the cleared cells, or from the piece after a spin that cleared nothing.
	rowSparks burstKind = iota
	// starburst spreads from a ring round the middle of the well, which is left for words.
	starburst
	// fountain rises from both of its lower corners.
	fountain
)

// burst is a set of particles. Where each one is follows from these and the time alone.
type burst struct {
	kind      burstKind
	start     time.Time
	seed      uint64
	intensity float64
	from      clearedRows
}

// particle is measured in cells, from the well's lower left corner, and in seconds.
type particle struct {
	x, y, speedX, speedY float64
	gravity, drag        float64
	size, life           float64
	tint                 engine.Tint
}

func (b *burst) count() int { return 4 + int(b.intensity*(mostParticles-4)) }

// length is the life of the last particle.
func (b *burst) length() time.Duration {
	switch b.kind {
	case starburst:
		return 1100 * time.Millisecond
	case fountain:
		return 1300 * time.Millisecond
	}
	return 270*time.Millisecond + time.Duration(b.intensity*float64(480*time.Millisecond))
}

// particle returns one of the burst as it sets out, in a well of that size.
func (b *burst) particle(index, columns, rows int) particle {
	var source rand.PCG
	source.Seed(b.seed, uint64(index))
	between := func(low, high float64) float64 { return low + (high-low)*float64(source.Uint64())/math.MaxUint64 }
	width, height := float64(columns), float64(rows)
	// share spreads the particles evenly, which chance alone would not.
	share := (float64(index) + between(0, 0.99)) / float64(b.count())
	p := particle{life: between(0.7, 1) * b.length().Seconds(), tint: engine.Cyan + engine.Tint(index%7)}
	switch b.kind {
	case rowSparks:
		p.x, p.y, p.tint = b.from.source(index, share*width)
		p.speedX, p.speedY = between(-3, 3)*(0.5+b.intensity), between(0.4, 1)*(15+14*b.intensity)
		p.gravity, p.drag, p.size = 26, 2.5, between(0.22, 0.38+0.08*b.intensity)
	case starburst:
		sin, cos := math.Sincos(2 * math.Pi * share)
		speed := width * between(0.3, 1)
		p.x, p.y, p.speedX, p.speedY = width*(0.5+0.36*cos), height*(0.58+0.13*sin), 0.6*speed*cos, 2.6*speed*sin
		p.gravity, p.drag, p.size = 9, 4.5, between(0.28, 0.5)
	case fountain:
		side := float64(index % 2)
		p.x, p.speedX, p.speedY = side*width, (1-2*side)*width*between(0.2, 2.7), height*(1.5+2.3*share)
		p.gravity, p.drag, p.size = height, 3, between(0.3, 0.55)
	}
	return p
}

// source returns where a spark starts, and the colour of the cell there.
func (c *clearedRows) source(index int, across float64) (x, y float64, tint engine.Tint) {
	if c.count == 0 {
		at := c.figure.Points[index%len(c.figure.Points)]
		return float64(at.X) + 0.5, float64(at.Y) + 0.5, c.figure.Tint
	}
	row := index % c.count
	return across, float64(c.y[row]) + 0.5, c.tints[row][int(across)]
}

// at returns the particle's middle and side at an age. It shrinks to nothing, which unlike a fade needs no new colours.
func (p *particle) at(age float64) (x, y, size float64) {
	coasted := (1 - math.Exp(-p.drag*age)) / p.drag
	fallSpeed := p.gravity / p.drag
	return p.x + p.speedX*coasted, p.y + (p.speedY+fallSpeed)*coasted - fallSpeed*age, p.size * clamp01(2.5*(1-age/p.life))
}
