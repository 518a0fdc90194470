// Package engine is Minofall's game: its rules, modes, clock and replays. It
// imports no toolkit and does no disk work.
//
// A game is its [Setup] and its inputs, and nothing else. It has one [Seat] or
// two, each played by a person or the bot. A [Session] plays a game against the
// wall clock, and logs the inputs that each seat's [Controls] take. A [Replay]
// is that log, finished or not; a saved game is an unfinished Replay. A
// [Playback] shows any moment of one by simulating it again. Both fill a [View]
// for drawing.
//
// Time and randomness are integers of the engine's own, so a Replay plays the
// same on every processor.
package engine
