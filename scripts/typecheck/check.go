package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// listing is the part of go list's account of a package that the check needs.
type listing struct {
	ImportPath string
	Dir        string
	GoFiles    []string
	CgoFiles   []string
	ImportMap  map[string]string // import paths that stand for others, as vendored ones do
	DepOnly    bool              // true unless the package is the module's own
}

// check type-checks the module in dir for a target such as "ios/arm64", and
// returns how many of the module's packages it read.
func check(dir, target string) (int, error) {
	known, err := exec.Command("go", "tool", "dist", "list").Output()
	if err != nil {
		return 0, fmt.Errorf("list Go's targets: %w", err)
	}
	if !slices.Contains(strings.Fields(string(known)), target) {
		return 0, fmt.Errorf("%q is not a GOOS/GOARCH pair that Go knows", target)
	}
	goos, goarch, _ := strings.Cut(target, "/")
	listings, err := list(dir, goos, goarch)
	if err != nil {
		return 0, err
	}

	c := checker{
		files:    token.NewFileSet(),
		sizes:    types.SizesFor("gc", goarch),
		packages: map[string]*types.Package{"unsafe": types.Unsafe},
	}
	var faults []error
	checked := 0
	for _, pkg := range listings {
		if pkg.ImportPath == "unsafe" {
			continue
		}
		faults = append(faults, c.add(pkg))
		if !pkg.DepOnly {
			checked++
		}
	}
	if checked == 0 {
		return 0, errors.New("no package is built for this target")
	}
	return checked, errors.Join(faults...)
}

// list returns the module's packages and all that they import, each after its imports.
func list(dir, goos, goarch string) ([]listing, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,DepOnly", "./...")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w: %s", err, &stderr)
	}

	var listings []listing
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg listing
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("read go list's output: %w", err)
		}
		listings = append(listings, pkg)
	}
	return listings, nil
}

// checker holds the packages checked so far for one target.
type checker struct {
	files    *token.FileSet
	sizes    types.Sizes
	packages map[string]*types.Package
}

// add checks a package whose imports have all been added, and returns its faults.
func (c checker) add(pkg listing) error {
	var syntax []*ast.File
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		syntax = append(syntax, file)
	}

	var faults []error
	config := types.Config{
		FakeImportC:      true,
		IgnoreFuncBodies: pkg.DepOnly,
		Sizes:            c.sizes,
		Importer:         importer{c.packages, pkg.ImportMap},
		Error:            func(err error) { faults = append(faults, err) },
	}
	checked, err := config.Check(pkg.ImportPath, c.files, syntax, nil)
	c.packages[pkg.ImportPath] = checked
	// Without their C types, libraries have errors that say nothing about our code.
	if err == nil || pkg.DepOnly {
		return nil
	}
	return errors.Join(faults...)
}

// importer serves one package's imports from those already checked.
type importer struct {
	packages map[string]*types.Package
	renamed  map[string]string
}

// Import implements [types.Importer].
func (i importer) Import(path string) (*types.Package, error) {
	if actual, ok := i.renamed[path]; ok {
		path = actual
	}
	pkg, ok := i.packages[path]
	if !ok {
		return nil, fmt.Errorf("package %s could not be read", path)
	}
	return pkg, nil
}
