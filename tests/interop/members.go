//go:build ignore

// Lists what Go packages export, as one JSON object a line. It shares nothing with the compiler's probe.
//
//	go run members.go PATH...
package main

import (
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
)

type member struct {
	Path, Owner, Name string
	Kind              string // function, method, value, variable, field, type, struct or interface.
	Arity             int
	NeedsPointer      bool     // Only a pointer to the owner has the method.
	Labels            []string // The fields of a struct, or the methods of an interface.
}

func emit(m member) {
	if err := json.NewEncoder(os.Stdout).Encode(m); err != nil {
		log.Fatal(err)
	}
}

func listType(path string, named *types.Named) {
	owner := named.Obj().Name()
	var receiver types.Type = types.NewPointer(named)
	var labels []string
	emit(member{Path: path, Name: owner, Kind: "type"})
	if types.IsInterface(named) {
		receiver = named
	}
	methods, byValue := types.NewMethodSet(receiver), types.NewMethodSet(named)
	for i := 0; i < methods.Len(); i++ {
		if method := methods.At(i).Obj(); method.Exported() {
			labels = append(labels, method.Name())
			emit(member{Path: path, Owner: owner, Name: method.Name(), Kind: "method",
				Arity: method.Type().(*types.Signature).Params().Len(), NeedsPointer: byValue.Lookup(nil, method.Name()) == nil})
		}
	}
	if types.IsInterface(named) {
		emit(member{Path: path, Name: owner, Kind: "interface", Labels: labels})
	}
	if structure, ok := named.Underlying().(*types.Struct); ok {
		labels = nil
		for i := 0; i < structure.NumFields(); i++ {
			if field := structure.Field(i); field.Exported() {
				labels = append(labels, field.Name())
				emit(member{Path: path, Owner: owner, Name: field.Name(), Kind: "field"})
			}
		}
		emit(member{Path: path, Name: owner, Kind: "struct", Labels: labels})
	}
}

func listObject(path string, object types.Object) {
	switch object := object.(type) {
	case *types.Func:
		if signature := object.Type().(*types.Signature); signature.TypeParams().Len() == 0 {
			emit(member{Path: path, Name: object.Name(), Kind: "function", Arity: signature.Params().Len()})
		}
	case *types.TypeName:
		// The methods of an alias are counted where they are declared.
		if named, ok := object.Type().(*types.Named); ok && !object.IsAlias() && named.TypeParams().Len() == 0 {
			listType(path, named)
		}
	case *types.Var:
		emit(member{Path: path, Name: object.Name(), Kind: "variable"})
	case *types.Const:
		emit(member{Path: path, Name: object.Name(), Kind: "value"})
	}
}

func main() {
	paths := os.Args[1:]
	listed, err := exec.Command("go", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...).Output()
	if err != nil {
		log.Fatal(err)
	}
	files := map[string]string{}
	for _, line := range strings.Split(string(listed), "\n") {
		path, file, _ := strings.Cut(line, " ")
		files[path] = file
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for _, path := range paths {
		loaded, err := reader.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range loaded.Scope().Names() {
			if token.IsExported(name) {
				listObject(path, loaded.Scope().Lookup(name))
			}
		}
	}
}
