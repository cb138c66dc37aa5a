// The probe tells the compiler what Go has under the names that a program's externs give. It reads export data, so no
// code of the packages runs.
//
//	probe GO PACKAGE < requests
//
// GO is the go command, and PACKAGE the name of the package being generated, or is empty. Each request is a line
// "value|pointer|function PATH NAME", the extern types first. The answer has tab-separated fields: a line for each
// request, then one for each Go type that those mention, as backend/interop/signatures.h describes them.
//
//	found   TYPE
//	missing MESSAGE DETAIL CANDIDATES
//	type    KIND PATH NAME FLAGS PARTS RESULTS ACCEPTS FITS DISPLAY
package main

import (
	"bytes"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

type request struct{ kind, path, name string }

// A listing is what "go list" says of a package.
type listing struct{ name, folder, exportFile, problem string }

type failure struct{ message, detail, candidates string }

type probe struct {
	folder, generated string
	listings          map[string]listing
	listLog           string
	importer          types.Importer
	externTypes       []types.Type // Nil for one that was not found.
	table             []types.Type
	numbers           map[types.Type]int
}

func check(err error, detail string) {
	if err != nil {
		fmt.Fprintln(os.Stderr, strings.TrimSpace(detail+"\n"+err.Error()))
		os.Exit(1)
	}
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

// isPattern reports whether "go list" would take the path for a set of packages or a file.
func isPattern(path string) bool {
	return strings.Contains(" all std cmd main tool work C ", " "+path+" ") || strings.Contains(path, "...") ||
		strings.HasSuffix(path, ".go") && isFile(path)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (p *probe) list(goCommand string, requests []request) {
	const format = "{{.ImportPath}}\x01{{.Name}}\x01{{.Dir}}\x01{{.Export}}\x01" +
		"{{with .Error}}{{.Err}}{{end}}{{range .DepsErrors}} {{.Err}}{{end}}\x02"
	// "errors" keeps the list from being empty, which would mean the current folder.
	arguments := []string{"list", "-e", "-export", "-buildvcs=false", "-f", format, "--", "errors"}
	seen := map[string]bool{}
	for _, r := range requests {
		if !seen[r.path] && !isPattern(r.path) {
			arguments = append(arguments, r.path)
		}
		seen[r.path] = true
	}
	var log bytes.Buffer
	command := exec.Command(goCommand, arguments...)
	command.Stderr = &log
	output, err := command.Output()
	p.listLog = log.String()
	// Go 1.19 fails if a package does not compile, and lists them all the same.
	if len(output) == 0 {
		check(err, p.listLog)
	}
	for _, record := range strings.Split(string(output), "\x02\n") {
		if fields := strings.Split(record, "\x01"); len(fields) == 5 {
			p.listings[fields[0]] = listing{fields[1], fields[2], fields[3], fields[4]}
		}
	}
}

// mayImport applies Go's rule for internal packages. A package that was not listed is taken to be out of reach.
func (p *probe) mayImport(path string) bool {
	index := strings.LastIndex("/"+path+"/", "/internal/")
	if index < 0 {
		return !strings.HasPrefix(path, "vendor/")
	}
	folder := p.listings[path].folder
	return strings.HasSuffix(folder, path[index:]) &&
		strings.HasPrefix(p.folder+"/", strings.TrimSuffix(folder, path[index:]))
}

func (p *probe) load(path string) (*types.Package, *failure) {
	listed := p.listings[path]
	switch {
	case listed.name == "":
		return nil, &failure{message: "Go has no package `" + path + "` here", detail: listed.problem}
	case listed.name == "main":
		return nil, &failure{message: "`" + path + "` is a program, which cannot be imported"}
	case listed.name == p.generated && listed.folder == p.folder:
		return nil, &failure{message: "`" + path + "` is the package being generated, which cannot import itself",
			detail: "move the Go code that it calls into a package of its own"}
	case !p.mayImport(path):
		return nil, &failure{message: "`" + path + "` is internal to another part of the Go source tree"}
	case listed.exportFile == "" && path != "unsafe":
		return nil, &failure{message: "the Go package `" + path + "` does not compile", detail: listed.problem + " " + p.listLog}
	}
	loaded, err := p.importer.Import(path)
	check(err, "reading the export data of "+path)
	return loaded, nil
}

// isKind reports whether an object is a type, if that is wanted, or else something to call.
func isKind(object types.Object, wantType bool) bool {
	if _, isType := object.(*types.TypeName); isType || wantType {
		return isType == wantType
	}
	_, callable := object.Type().Underlying().(*types.Signature)
	return callable
}

func isGeneric(t types.Type) bool {
	if named, ok := t.(*types.Named); ok && named.TypeArgs().Len() > 0 {
		return false
	}
	generic, ok := t.(interface{ TypeParams() *types.TypeParamList })
	return ok && generic.TypeParams().Len() > 0
}

func (p *probe) find(r request) (types.Type, *failure) {
	loaded, problem := p.load(r.path)
	if problem != nil {
		return nil, problem
	}
	wantType, noun := r.kind != "function", "function"
	if wantType {
		noun = "type"
	}
	quoted := "`" + r.path + "." + r.name + "`"
	object := loaded.Scope().Lookup(r.name)
	if object == nil {
		var candidates []string
		for _, name := range loaded.Scope().Names() {
			if token.IsExported(name) && isKind(loaded.Scope().Lookup(name), wantType) {
				candidates = append(candidates, name)
			}
		}
		return nil, &failure{message: "Go has no " + noun + " " + quoted, candidates: strings.Join(candidates, " ")}
	}
	constraint, _ := object.Type().Underlying().(*types.Interface)
	switch {
	case !isKind(object, wantType):
		return nil, &failure{message: quoted + " is not a Go " + noun}
	case isGeneric(object.Type()) || constraint != nil && !constraint.IsMethodSet():
		return nil, &failure{message: quoted + " is generic in Go, and externs are monomorphic",
			detail: "declare an instance of it in a Go package, and name that"}
	case r.kind == "pointer":
		return types.NewPointer(object.Type()), nil
	case r.kind == "function":
		return object.Type().Underlying(), nil
	}
	return object.Type(), nil
}

func (p *probe) number(t types.Type) string {
	number, known := p.numbers[t]
	if !known {
		number = len(p.table)
		p.numbers[t] = number
		p.table = append(p.table, t)
	}
	return strconv.Itoa(number) + " "
}

func (p *probe) tuple(variables *types.Tuple) (numbers string) {
	for i := 0; i < variables.Len(); i++ {
		numbers += p.number(variables.At(i).Type())
	}
	return numbers
}

// name gives the name by which generated code can spell a type. One that is hidden has a name, but none to spell.
func (p *probe) name(t types.Type) (path, name string, hidden bool) {
	if basic, ok := t.(*types.Basic); ok {
		return "", basic.Name(), basic.Kind() == types.UnsafePointer
	}
	named, ok := t.(interface{ Obj() *types.TypeName })
	if !ok {
		return "", "", false
	}
	object := named.Obj()
	if object.Pkg() == nil {
		return "", strings.Replace(object.Name(), "any", "interface{}", 1), false
	}
	instance, ok := t.(interface{ TypeArgs() *types.TypeList })
	hidden = !object.Exported() || !p.mayImport(object.Pkg().Path()) || ok && instance.TypeArgs().Len() > 0
	return object.Pkg().Path(), object.Name(), hidden
}

func basicKind(basic *types.Basic) string {
	switch {
	case basic.Kind() == types.Uint8:
		return "byte"
	case basic.Kind() == types.Int32:
		return "rune"
	case basic.Info()&types.IsInteger != 0:
		return "integer"
	case basic.Info()&types.IsFloat != 0:
		return "float"
	case basic.Info()&types.IsBoolean != 0:
		return "bool"
	case basic.Info()&types.IsString != 0:
		return "string"
	}
	return "other"
}

func (p *probe) shape(t types.Type) (kind, parts, results string) {
	if types.Identical(t, types.Universe.Lookup("error").Type()) {
		return "error", "", ""
	}
	switch underlying := t.Underlying().(type) {
	case *types.Basic:
		return basicKind(underlying), "", ""
	case *types.Slice:
		return "slice", p.number(underlying.Elem()), ""
	case *types.Array:
		return "array", p.number(underlying.Elem()), ""
	case *types.Pointer:
		return "pointer", p.number(underlying.Elem()), ""
	case *types.Signature:
		return "function", p.tuple(underlying.Params()), p.tuple(underlying.Results())
	case *types.Interface:
		if underlying.Empty() {
			return "any", "", ""
		}
	}
	return "other", "", ""
}

func (p *probe) describe(t types.Type) []string {
	kind, parts, results := p.shape(t)
	path, name, hidden := p.name(t)
	var flags, accepts, fits string
	if hidden {
		flags += "h"
	}
	if signature, ok := t.Underlying().(*types.Signature); ok && signature.Variadic() {
		flags += "v"
	}
	for i, externType := range p.externTypes {
		if externType != nil && types.AssignableTo(externType, t) {
			accepts += strconv.Itoa(i) + " "
		}
		if externType != nil && types.AssignableTo(t, externType) {
			fits += strconv.Itoa(i) + " "
		}
	}
	display := oneLine(types.TypeString(t, (*types.Package).Name))
	return []string{"type", kind, path, name, flags, parts, results, accepts, fits, display}
}

func readRequests() (requests []request) {
	input, err := io.ReadAll(os.Stdin)
	check(err, "reading requests")
	for words := strings.Fields(string(input)); len(words) >= 3; words = words[3:] {
		requests = append(requests, request{words[0], words[1], words[2]})
	}
	return requests
}

func main() {
	folder, err := os.Getwd()
	check(err, "")
	p := &probe{folder: folder, generated: os.Args[2], listings: map[string]listing{}, numbers: map[types.Type]int{}}
	p.importer = importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(p.listings[path].exportFile)
	})
	requests := readRequests()
	p.list(os.Args[1], requests)
	for _, r := range requests {
		found, problem := p.find(r)
		if r.kind != "function" {
			p.externTypes = append(p.externTypes, found)
		}
		if problem != nil {
			fmt.Printf("missing\t%s\t%.400s\t%s\n", problem.message, oneLine(problem.detail), problem.candidates)
		} else {
			fmt.Printf("found\t%s\n", p.number(found))
		}
	}
	// The table grows meanwhile.
	for i := 0; i < len(p.table); i++ {
		fmt.Println(strings.Join(p.describe(p.table[i]), "\t"))
	}
}
