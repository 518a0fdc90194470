// Typecheck checks the module's code for systems whose C toolchains are not at hand.
//
// Usage:
//
//	go run ./scripts/typecheck GOOS/GOARCH...
//
// Neither go build nor go vet can do this, because Fyne's drivers need cgo and
// so the target's SDK. Typecheck reads the Go files that the target would
// compile, takes every C name on trust, and reports the module's own errors.
package main

import (
	"fmt"
	"os"
)

func main() {
	targets := os.Args[1:]
	if len(targets) == 0 {
		fmt.Fprintln(os.Stderr, "usage: typecheck GOOS/GOARCH...")
		os.Exit(2)
	}
	status := 0
	for _, target := range targets {
		checked, err := check(".", target)
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s:\n%v\n", target, err)
			status = 1
			continue
		}
		fmt.Printf("%s: no type errors in %d packages\n", target, checked)
	}
	os.Exit(status)
}
