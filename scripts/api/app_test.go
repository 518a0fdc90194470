package api

import (
	"go/ast"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const appInternal = "app/internal/"

// appRows lists the packages in app/internal from the top down, as docs/architecture.md does.
func appRows() [][]string {
	return [][]string{
		{"instance"},
		{"cli", "screens"},
		{"exercise"},
		{"coaching", "modes"},
		{"stage"},
		{"shell"},
		{"input"},
		{"kit", "packs"},
		{"profile", "text", "look", "sound"},
		{"platform", "wholefile"},
		{"haptic", "fumen"},
	}
}

// rowOf takes a path within app/internal. The rig of the tests has no row, so only tests may import it.
func rowOf(within string) int {
	top, _, _ := strings.Cut(within, "/")
	return slices.IndexFunc(appRows(), func(row []string) bool { return slices.Contains(row, top) })
}

func TestEachRowOfTheAppImportsOnlyRowsBelowIt(t *testing.T) {
	for file, imports := range importsByFile(t, "app") {
		from, isInternal := strings.CutPrefix(path.Dir(file), appInternal)
		if from == "apptest" {
			continue
		}
		row := -1 // app itself stands above them all
		if isInternal {
			row = rowOf(from)
			require.GreaterOrEqual(t, row, 0, "give %s a row", from)
		}
		for _, imported := range imports {
			to, ours := strings.CutPrefix(imported, module+"/"+appInternal)
			if isOwnPart := strings.HasPrefix(to, from+"/"); ours && !isOwnPart {
				assert.Greater(t, rowOf(to), row, "%s imports %s", file, imported)
			}
		}
	}
}

func TestOnlyPlatformDependsOnTheSystem(t *testing.T) {
	// The last is an assertion to a method that no public interface has.
	reach := regexp.MustCompile(`runtime\.GOOS|//go:build|"C"|"syscall"|"unsafe"|go-gl/|IsMobile\(|\.\(interface ?\{`)
	fileSuffix := regexp.MustCompile(`_(linux|windows|darwin|android|ios)\.go$`)
	for file := range importsByFile(t, "app") {
		if strings.HasPrefix(file, appInternal+"platform/") {
			continue
		}
		code, err := fs.ReadFile(os.DirFS(moduleRoot), file)
		require.NoError(t, err)
		assert.Empty(t, reach.FindString(string(code))+fileSuffix.FindString(file), file)
	}
}

func TestNoTypeOfTheAppHasOverThirtyMethods(t *testing.T) {
	for _, object := range appSource(t).Defs {
		if name, ok := object.(*types.TypeName); ok {
			if named, ok := name.Type().(*types.Named); ok {
				assert.LessOrEqual(t, named.NumMethods(), 30, "%s has more than one job", named)
			}
		}
	}
}

func TestAtMostThreeFilesOfTheAppNameAMode(t *testing.T) {
	app, files := appSource(t), map[string]bool{}
	for expr, is := range app.constants(module + "/engine.Mode") {
		// The modes package offers two by their role, which names no mode.
		if role, ok := expr.(*ast.SelectorExpr); ok && types.ExprString(role.X) == "modes" || is.Value.String() == `""` {
			continue
		}
		files[app.positions.Position(expr.Pos()).Filename] = true
	}
	assert.Contains(t, files, module+"/"+appInternal+"modes/modes.go")
	assert.LessOrEqual(t, len(files), 3, "%v: read the mode's description instead", slices.Sorted(maps.Keys(files)))
}
