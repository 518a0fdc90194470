package api

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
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

// importsByFile returns the imports of each file under a folder. It reads the
// files for every platform, and leaves out tests.
func importsByFile(t *testing.T, folder string) map[string][]string {
	t.Helper()
	root, imports := os.DirFS(moduleRoot), map[string][]string{}
	require.NoError(t, fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || strings.Contains(name, "/testdata/") || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		require.NoError(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		require.NoError(t, err)
		imports[name] = nil
		for _, spec := range file.Imports {
			path, err := strconv.Unquote(spec.Path.Value)
			require.NoError(t, err)
			imports[name] = append(imports[name], path)
		}
		return nil
	}))
	require.NotEmpty(t, imports)
	return imports
}

func TestTheEngineImportsNoToolkitAndDoesNoDiskWork(t *testing.T) {
	isTool := regexp.MustCompile(`^engine/internal/(bot/tune|bot/learn|puzzle/generate)/`).MatchString // programs, which the engine cannot import
	system := []string{"C", "os", "syscall", "net", "io/fs", "io/ioutil", "path/filepath"}
	for name, imports := range importsByFile(t, "engine") {
		for _, path := range imports {
			root, _, _ := strings.Cut(path, "/")
			foreign := strings.Contains(root, ".") && !strings.HasPrefix(path, "golang.org/x/text/")
			reachesOut := slices.Contains(system, root) || slices.Contains(system, path)
			assert.False(t, foreign || reachesOut && !isTool(name), "%s imports %s", name, path)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	for folder, below := range map[string][]string{
		"app":     {"widgets", "storage", "engine"},
		"widgets": {"engine"},
		"storage": {"engine"},
		"engine":  {},
	} {
		for file, imports := range importsByFile(t, folder) {
			for _, path := range imports {
				if inModule, ok := strings.CutPrefix(path, module+"/"); ok {
					top, _, _ := strings.Cut(inModule, "/")
					assert.True(t, top == folder || slices.Contains(below, top), "%s imports %s", file, path)
				}
			}
		}
	}
}
