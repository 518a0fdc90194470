// Package api holds the tests of the module's shape: which package may import
// which, how the app is divided, that each of its phrases is translated, and what
// the public packages export. After changing an export on purpose, rewrite the list with
//
//	go test ./scripts/api -update
package api
