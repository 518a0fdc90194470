// Package storage keeps the player's settings, scores, unfinished games and replays.
//
// Fyne's Preferences hold the settings, the high scores and the recent history.
// Fyne rewrites that file in place, so a crash can empty it. Behind it stands a
// safe copy of everything, which is only ever appended to or replaced whole, and
// from which Preferences are restored. docs/storage.md describes the files.
//
// An app calls Dir and Open before it creates its fyne.App, Store.Attach after,
// and Store.Close once the app has stopped running.
package storage
