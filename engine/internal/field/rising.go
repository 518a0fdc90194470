package field

// MostRising is the most rows of garbage that rise after one lock.
const MostRising = mostRising
