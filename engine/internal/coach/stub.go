package coach

type Unit string

const (
	Points    Unit = "points"
	Seconds   Unit = "seconds"
	LinesSent Unit = "lines"
)

type Opener string

const (
	NoOpener           Opener = ""
	TKI                Opener = "tki"
	PerfectClearOpener Opener = "perfect-clear"
	DTCannon           Opener = "dt-cannon"
)

type Grade uint8

const (
	Worse Grade = iota
	NoBetter
	Better
	Best
)
