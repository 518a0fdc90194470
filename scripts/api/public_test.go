package api

import (
	"flag"
	"fmt"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const goldenFile = "public.txt"

var update = flag.Bool("update", false, "rewrite "+goldenFile)

func TestThePublicAPIIsAsListed(t *testing.T) {
	l := listing{lines: map[string]bool{}, seen: map[*types.TypeName]bool{}}
	for _, pkg := range load(t, module+"/engine", module+"/storage", module+"/widgets", module+"/app") {
		for _, name := range pkg.Scope().Names() {
			l.addObject(pkg.Scope().Lookup(name))
		}
	}
	got := strings.Join(slices.Sorted(maps.Keys(l.lines)), "\n") + "\n"
	if *update {
		require.NoError(t, os.WriteFile(goldenFile, []byte(got), 0o644))
	}
	want, err := os.ReadFile(goldenFile)
	require.NoError(t, err)
	assert.Equal(t, string(want), got, "an export is a promise: if the change is meant, run go test ./scripts/api -update")
}

// load reads packages from the compiler's export data.
func load(t *testing.T, paths ...string) []*types.Package {
	t.Helper()
	_, compiled := compile(t, paths...)
	packages := make([]*types.Package, len(paths))
	for i, path := range paths {
		var err error
		packages[i], err = compiled.Import(path)
		require.NoError(t, err)
	}
	return packages
}

// listing has a line for all that another module can reach. That includes the
// members of internal types, wherever an alias, field or signature lets one out.
type listing struct {
	lines map[string]bool
	seen  map[*types.TypeName]bool
}

func shortName(pkg *types.Package) string { return strings.TrimPrefix(pkg.Path(), module+"/") }

func isOurs(obj types.Object) bool {
	return obj.Pkg() != nil && strings.HasPrefix(obj.Pkg().Path(), module+"/")
}

func (l listing) add(name, kind string, typ types.Type, suffix string) {
	l.lines[fmt.Sprintf("%s: %s %s%s", name, kind, types.TypeString(typ, shortName), suffix)] = true
	l.follow(typ)
}

func (l listing) addObject(obj types.Object) {
	if !obj.Exported() {
		return
	}
	name := shortName(obj.Pkg()) + "." + obj.Name()
	switch obj := obj.(type) {
	case *types.Const:
		l.add(name, "const", obj.Type(), " = "+obj.Val().ExactString())
	case *types.Var:
		l.add(name, "var", obj.Type(), "")
	case *types.Func:
		l.add(name, "is", obj.Type(), "")
	case *types.TypeName:
		if obj.IsAlias() {
			l.add(name, "alias of", types.Unalias(obj.Type()), "")
		}
		l.follow(obj.Type())
	}
}

// follow lists each of the module's types that typ mentions.
func (l listing) follow(typ types.Type) {
	switch typ := types.Unalias(typ).(type) {
	case *types.Named:
		for argument := range typ.TypeArgs().Types() {
			l.follow(argument)
		}
		if obj := typ.Obj(); isOurs(obj) && !l.seen[obj] {
			l.seen[obj] = true
			l.addType(typ.Origin())
		}
	case *types.Signature:
		for _, tuple := range []*types.Tuple{typ.Params(), typ.Results()} {
			for v := range tuple.Variables() {
				l.follow(v.Type())
			}
		}
	case *types.Map:
		l.follow(typ.Key())
		l.follow(typ.Elem())
	case interface{ Elem() types.Type }: // pointers, slices, arrays and channels
		l.follow(typ.Elem())
	}
}

func (l listing) addType(typ *types.Named) {
	name := types.TypeString(typ, shortName)
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		l.lines[name+": type struct"] = true
		l.addFields(name, fields)
	} else {
		l.add(name, "type", typ.Underlying(), "")
	}
	// An embedded type from another module has a line of its own, which stands for its methods.
	for method := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if obj := method.Obj(); obj.Exported() && isOurs(obj) {
			l.add(name+"."+obj.Name(), "method", obj.Type(), "")
		}
	}
}

func (l listing) addFields(owner string, fields *types.Struct) {
	for i := range fields.NumFields() {
		field, kind, tag := fields.Field(i), "field", ""
		if field.Embedded() {
			kind = "embedded"
		}
		if fields.Tag(i) != "" {
			tag = " `" + fields.Tag(i) + "`"
		}
		if field.Exported() || field.Embedded() {
			l.add(owner+"."+field.Name(), kind, field.Type(), tag)
		}
	}
}
