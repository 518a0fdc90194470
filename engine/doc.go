// Package engine is Minofall's game: its rules, modes, clock and replays. It
// uses the standard library alone.
//
// A game is its [Setup] and its inputs, and nothing else. A [Session] plays one
// against the wall clock and logs each input. A [Replay] is that log, finished
// or not; a saved game is an unfinished Replay. A [Playback] shows any moment
// of one by simulating it again. Both fill a [View] for drawing.
//
// Time and randomness are integers of the engine's own, so a Replay plays the
// same on every processor.
package engine
