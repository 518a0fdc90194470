package api

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	module     = "minofall"
	moduleRoot = "../.."
)

// importsUnder maps each import of a folder's code to a file that has it. It
// reads the files for every platform, and leaves out tests.
func importsUnder(t *testing.T, folder string) map[string]string {
	t.Helper()
	root, imports := os.DirFS(moduleRoot), map[string]string{}
	require.NoError(t, fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		require.NoError(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		require.NoError(t, err)
		for _, spec := range file.Imports {
			path, err := strconv.Unquote(spec.Path.Value)
			require.NoError(t, err)
			imports[path] = name
		}
		return nil
	}))
	require.NotEmpty(t, imports)
	return imports
}

func TestTheEngineUsesTheStandardLibraryAlone(t *testing.T) {
	for path, file := range importsUnder(t, "engine") {
		host, _, _ := strings.Cut(path, "/")
		assert.False(t, strings.Contains(host, ".") || path == "C", "%s imports %s", file, path)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	for folder, below := range map[string][]string{
		"app":     {"widgets", "storage", "engine"},
		"widgets": {"engine"},
		"storage": {"engine"},
		"engine":  {},
	} {
		for path, file := range importsUnder(t, folder) {
			if inModule, ok := strings.CutPrefix(path, module+"/"); ok {
				top, _, _ := strings.Cut(inModule, "/")
				assert.True(t, top == folder || slices.Contains(below, top), "%s imports %s", file, path)
			}
		}
	}
}
