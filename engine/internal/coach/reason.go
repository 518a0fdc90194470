package coach

// Reason is why a placement was worse than another.
type Reason uint8

// The reasons, which the engine's constants of the same names describe.
const (
	NoReason Reason = iota
	CoversHoles
	BuriesHole
	BlocksWell
	MissesClear
	MissesSpin
	BreaksChain
	StacksHigh
	RoughSurface
	TopsOut
	WastesT
	WastesI
	ClosesSlot
	OpensSecondWell
	MissesPerfectClear
	Slips
	ClearsCheaply
	SpoilsSetUp
)

// Word returns the reason's name in files and on the command line, or "" for none or an unknown one.
func (r Reason) Word() string {
	return map[Reason]string{
		CoversHoles: "covers-holes", BuriesHole: "buries-hole", BlocksWell: "blocks-well",
		MissesClear: "misses-clear", MissesSpin: "misses-spin", BreaksChain: "breaks-back-to-back",
		StacksHigh: "stacks-high", RoughSurface: "rough-surface", TopsOut: "tops-out",
		WastesT: "wastes-t", WastesI: "wastes-i", ClosesSlot: "closes-slot", OpensSecondWell: "opens-second-well",
		MissesPerfectClear: "misses-perfect-clear", Slips: "slips", ClearsCheaply: "clears-cheaply",
		SpoilsSetUp: "spoils-set-up",
	}[r]
}
