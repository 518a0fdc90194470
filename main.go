// Minofall is a falling-block game for desktops and phones.
package main

import (
	_ "embed"
	"os"

	"minofall/app"
)

// A plain build finds FyneApp.toml only if it lies nearby, so the binary carries it.
var (
	//go:embed FyneApp.toml
	manifest string
	//go:embed Icon.png
	icon []byte
)

func main() {
	os.Exit(app.Main(manifest, icon, os.Args[1:]))
}
