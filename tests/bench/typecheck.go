// Parses and type-checks one Go file with go/types, and nothing more: the peer of a certified compilation.
package main

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
)

func main() {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, os.Args[1], nil, parser.SkipObjectResolution)
	if err == nil {
		config := types.Config{Importer: importer.Default()}
		_, err = config.Check("main", positions, []*ast.File{file}, nil)
	}
	if err != nil {
		log.Fatal(err)
	}
}
