// Package platform holds every reach past Fyne's public API, and every branch
// on the operating system. The rest of the app is the same code everywhere.
//
// What is here rests on the source of one version of Fyne. A test fails when
// that version changes, and lists what to check again.
package platform
