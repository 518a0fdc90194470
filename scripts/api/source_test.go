package api

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Export string
	GoFiles, CgoFiles  []string
}

// compile returns the packages that match, and an importer of them and of all that they import.
func compile(t *testing.T, patterns ...string) (packages []listed, compiled types.Importer) {
	t.Helper()
	args := []string{"list", "-export", "-deps", "-json=ImportPath,Export,GoFiles,CgoFiles,DepOnly"}
	// Building as this test was built finds the packages in the cache.
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	var stderr bytes.Buffer
	list := exec.CommandContext(t.Context(), "go", append(args, patterns...)...)
	list.Stderr = &stderr
	output, err := list.Output()
	require.NoError(t, err, "%s", &stderr)

	exports := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg struct {
			listed
			DepOnly bool
		}
		require.NoError(t, decoder.Decode(&pkg))
		exports[pkg.ImportPath] = pkg.Export
		if !pkg.DepOnly {
			packages = append(packages, pkg.listed)
		}
	}
	return packages, importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
}

// source is the app's code for this platform, with its types, and without tests or their rig.
type source struct {
	types.Info
	positions *token.FileSet
}

func appSource(t *testing.T) *source {
	t.Helper()
	s := &source{positions: token.NewFileSet(), Info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{},
	}}
	packages, compiled := compile(t, module+"/app/...")
	for _, pkg := range packages {
		if strings.HasSuffix(pkg.ImportPath, "/apptest") {
			continue
		}
		var files []*ast.File
		for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
			code, err := os.ReadFile(filepath.Join(moduleRoot, strings.TrimPrefix(pkg.ImportPath, module), name))
			require.NoError(t, err)
			file, err := parser.ParseFile(s.positions, pkg.ImportPath+"/"+name, code, 0)
			require.NoError(t, err)
			files = append(files, file)
		}
		_, err := (&types.Config{Importer: compiled, FakeImportC: true}).Check(pkg.ImportPath, s.positions, files, &s.Info)
		require.NoError(t, err)
	}
	return s
}

// constants returns each constant expression of a named type, such as "minofall/engine.Mode".
func (s *source) constants(typeName string) map[ast.Expr]types.TypeAndValue {
	found := map[ast.Expr]types.TypeAndValue{}
	for expr, is := range s.Types {
		if is.Value != nil && is.Type.String() == typeName {
			found[expr] = is
		}
	}
	return found
}
