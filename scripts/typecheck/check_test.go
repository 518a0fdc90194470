package main

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// newModule writes a module that holds one given file, and that imports a
// library which, like Fyne, cannot be compiled without a foreign SDK.
func newModule(t *testing.T, name, source string) string {
	t.Helper()
	files := fstest.MapFS{}
	for path, text := range map[string]string{
		"go.mod":        "module game\ngo 1.25\nrequire driver v0.0.0\nreplace driver => ./driver\n",
		"game.go":       "package game\nimport \"driver\"\nvar width int = driver.Width()\n",
		"driver/go.mod": "module driver\ngo 1.25\n",
		"driver/driver.go": "package driver\n// #include <absent/sdk.h>\nimport \"C\"\n" +
			"var screen _Ctype_screen\nfunc Width() int { return int(C.width()) }\n",
		name: "package game\n" + source,
	} {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files))
	return dir
}

func TestFaultIsFoundOnlyOnItsTarget(t *testing.T) {
	for _, test := range []struct {
		name, file, source string
		fails, passes      string
		message            string
	}{
		{"unknown name", "f_android.go", "func f() { vibrate() }", "android/arm64", "ios/arm64", "undefined: vibrate"},
		{"misused library", "f_ios.go", "import \"driver\"\nvar s string = driver.Width()", "ios/arm64", "darwin/arm64", "cannot use driver.Width()"},
		{"bad syntax", "f_darwin.go", "func f( {", "darwin/arm64", "windows/amd64", "f_darwin.go:2"},
		{"unknown import", "f_windows.go", "import _ \"game/absent\"", "windows/amd64", "android/arm", "game/absent"},
		{"32-bit overflow", "f.go", "var big int = 1 << 40", "android/arm", "android/arm64", "overflows"},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := newModule(t, test.file, test.source)

			_, err := check(dir, test.fails)
			assert.ErrorContains(t, err, test.message)

			checked, err := check(dir, test.passes)
			require.NoError(t, err)
			assert.Equal(t, 1, checked)
		})
	}
}

func TestUnknownTargetIsRefused(t *testing.T) {
	dir := newModule(t, "f.go", "")
	for _, target := range []string{"android", "/arm64", "android/z80", "amiga/arm64"} {
		_, err := check(dir, target)
		assert.ErrorContains(t, err, "not a GOOS/GOARCH pair", target)
	}
}
