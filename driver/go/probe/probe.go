// The probe describes one Go package to the compiler: its exported members, and every type that those lead to. It
// reads export data, so no code of the package runs.
//
//	probe GO PATH OUTPUT
//
// GO is the go command, which is run in the current folder. OUTPUT gets lines of tab-separated fields. A TYPE is the
// position of a "type" line, and base/go/types.h says what the other fields mean.
//
//	missing MESSAGE DETAIL                  the only line, if the package cannot be imported
//	package NAME FOLDER
//	watch   FILE SIZE TIME                  the description holds while these are unchanged; -1 if there is no file
//	member  KIND NAME TYPE DECLARATION PROBLEM
//	type    KEY SPELLING KIND FLAGS LENGTH UNDERLYING STAND-IN PARTS RESULTS
//
// After a type come its "member" lines: methods and fields. Those before the first type are the package's.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/build"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"sort"
	"strconv"
	"strings"
	"time"
)

// A listing is what "go list" says of a package.
type listing struct {
	ImportPath, Name, Dir, Export     string
	Standard                          bool
	GoFiles, CgoFiles, IgnoredGoFiles []string
	Module                            *struct{ GoMod string }
	Error                             *struct{ Err string }
	DepsErrors                        []struct{ Err string }
}

type probe struct {
	folder   string
	started  time.Time
	listings map[string]listing
	listLog  string
	importer types.Importer
	subject  *types.Package
	table    []types.Type
	numbers  map[string]int // By key.
	out      bytes.Buffer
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

func (p *probe) line(fields ...string) {
	p.out.WriteString(strings.Join(fields, "\t") + "\n")
}

// ---- Packages

// isPattern reports whether "go list" would take the path for a set of packages or a file.
func isPattern(path string) bool {
	info, err := os.Stat(path)
	isFile := err == nil && !info.IsDir()
	return strings.Contains(" all std cmd main tool work builtin C ", " "+path+" ") || strings.Contains(path, "...") ||
		strings.HasSuffix(path, ".go") && isFile
}

func (p *probe) list(goCommand, path string) {
	const fields = "ImportPath,Name,Dir,Export,Standard,GoFiles,CgoFiles,IgnoredGoFiles,Module,Error,DepsErrors"
	var log bytes.Buffer
	command := exec.Command(goCommand, "list", "-e", "-deps", "-export", "-buildvcs=false", "-json="+fields, "--", path)
	command.Stderr = &log
	output, err := command.Output()
	p.listLog = log.String()
	// Go 1.19 fails if a package does not compile, and lists it all the same.
	if len(output) == 0 {
		check(err, p.listLog)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var listed listing
		check(decoder.Decode(&listed), "reading what go list printed")
		p.listings[listed.ImportPath] = listed
	}
}

// mayImport applies Go's rule for internal packages. A package that was not listed is taken to be out of reach.
func (p *probe) mayImport(path string) bool {
	index := strings.LastIndex("/"+path+"/", "/internal/")
	if index < 0 {
		return !strings.HasPrefix(path, "vendor/")
	}
	folder := p.listings[path].Dir
	return strings.HasSuffix(folder, path[index:]) &&
		strings.HasPrefix(p.folder+"/", strings.TrimSuffix(folder, path[index:]))
}

// refusal says why the package cannot be imported; the message is empty if it can.
func (p *probe) refusal(path string) (message, detail string) {
	listed := p.listings[path]
	if listed.Error != nil {
		detail = listed.Error.Err
	}
	for _, problem := range listed.DepsErrors {
		detail += " " + problem.Err
	}
	switch {
	case listed.Name == "":
		return "Go has no package `" + path + "` here", detail
	case listed.Name == "main":
		return "`" + path + "` is a program, which cannot be imported", ""
	case !p.mayImport(path):
		return "`" + path + "` is internal to another part of the Go source tree", ""
	case listed.Export == "" && path != "unsafe":
		return "the Go package `" + path + "` does not compile", detail + " " + p.listLog
	}
	return "", ""
}

// whole gives all of a package, of which the export data of its importers has only parts.
func (p *probe) whole(partial *types.Package) *types.Package {
	if loaded, err := p.importer.Import(partial.Path()); err == nil {
		return loaded
	}
	return partial
}

func (p *probe) watch(file string) {
	size, changed := int64(-1), int64(-1)
	// A file that changed while Go was reading it must never seem unchanged. File times lag the clock a little.
	if info, err := os.Stat(file); err == nil && info.ModTime().Before(p.started.Add(-20*time.Millisecond)) {
		size, changed = info.Size(), info.ModTime().UnixNano()
	} else if err == nil {
		size = -2
	}
	p.line("watch", oneLine(file), strconv.FormatInt(size, 10), strconv.FormatInt(changed, 10))
}

// watchSources lists what decides the description, apart from Go's release and the environment.
func (p *probe) watchSources() {
	for _, listed := range p.listings {
		if listed.Standard {
			continue
		}
		p.watch(listed.Dir)
		for _, name := range append(append(listed.GoFiles, listed.CgoFiles...), listed.IgnoredGoFiles...) {
			p.watch(filepath.Join(listed.Dir, name))
		}
		if listed.Module != nil && listed.Module.GoMod != "" {
			p.watch(listed.Module.GoMod)
		}
	}
	for folder := p.folder; ; folder = filepath.Dir(folder) {
		for _, name := range []string{"go.mod", "go.work", "vendor/modules.txt"} {
			p.watch(filepath.Join(folder, name))
		}
		if folder == filepath.Dir(folder) {
			break
		}
	}
	if settings, err := os.UserConfigDir(); err == nil {
		p.watch(filepath.Join(settings, "go", "env"))
	}
	if work := os.Getenv("GOWORK"); filepath.IsAbs(work) {
		p.watch(work)
	}
}

// ---- Writing types

// unalias follows the aliases that Go 1.23 and later keep as types of their own.
func unalias(t types.Type) types.Type {
	for {
		alias, ok := t.(interface{ Rhs() types.Type })
		if !ok {
			return t
		}
		t = alias.Rhs()
	}
}

// A printer writes a type in Go's syntax, with full import paths and without aliases or names of parameters.
type printer struct {
	probe  *probe // Set if a hidden name is to give way to a public alias of it.
	hidden bool   // It has met something that other packages cannot write.
}

func key(t types.Type) string {
	return new(printer).text(t)
}

// spelling is empty for a type that generated code cannot write.
func (p *probe) spelling(t types.Type) string {
	w := printer{probe: p}
	if text := w.text(t); !w.hidden {
		return text
	}
	return ""
}

func qualified(object types.Object) string {
	if object.Pkg() == nil {
		return object.Name()
	}
	return object.Pkg().Path() + "." + object.Name()
}

// memberName keeps apart the unexported fields and methods of different packages, as Go does.
func memberName(object types.Object) string {
	if object.Exported() {
		return object.Name()
	}
	return qualified(object)
}

// publicAlias gives a name for the type in the package or one that it imports, or "".
func (p *probe) publicAlias(t types.Type) string {
	for _, candidate := range append([]*types.Package{p.subject}, p.subject.Imports()...) {
		if !p.mayImport(candidate.Path()) {
			continue
		}
		scope := p.whole(candidate).Scope()
		for _, name := range scope.Names() {
			alias, ok := scope.Lookup(name).(*types.TypeName)
			if ok && alias.Exported() && alias.IsAlias() && !isGeneric(alias.Type()) && types.Identical(alias.Type(), t) {
				return qualified(alias)
			}
		}
	}
	return ""
}

func (w *printer) named(t *types.Named) string {
	object := t.Obj()
	if w.probe != nil && object.Pkg() != nil && !(object.Exported() && w.probe.mayImport(object.Pkg().Path())) {
		alias := w.probe.publicAlias(t)
		w.hidden = w.hidden || alias == ""
		return alias
	}
	var arguments []string
	for i := 0; i < t.TypeArgs().Len(); i++ {
		arguments = append(arguments, w.text(t.TypeArgs().At(i)))
	}
	if arguments == nil {
		return qualified(object)
	}
	return qualified(object) + "[" + strings.Join(arguments, ", ") + "]"
}

func (w *printer) tuple(variables *types.Tuple, variadic bool) string {
	texts := make([]string, variables.Len())
	for i := range texts {
		texts[i] = w.text(variables.At(i).Type())
		if variadic && i == len(texts)-1 {
			texts[i] = "..." + strings.TrimPrefix(texts[i], "[]")
		}
	}
	return strings.Join(texts, ", ")
}

func (w *printer) signature(t *types.Signature) string {
	text := "(" + w.tuple(t.Params(), t.Variadic()) + ")"
	switch t.Results().Len() {
	case 0:
		return text
	case 1:
		return text + " " + w.tuple(t.Results(), false)
	}
	return text + " (" + w.tuple(t.Results(), false) + ")"
}

func (w *printer) channel(t *types.Chan) string {
	element := w.text(t.Elem())
	if strings.HasPrefix(element, "<-") && t.Dir() == types.SendRecv {
		element = "(" + element + ")"
	}
	return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + element
}

func (w *printer) structure(t *types.Struct) string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		field := t.Field(i)
		fields[i] = memberName(field) + " " + w.text(field.Type())
		if field.Embedded() || t.Tag(i) != "" {
			fields[i] += fmt.Sprintf(" %t %x", field.Embedded(), t.Tag(i))
		}
		w.hidden = w.hidden || !field.Exported() || field.Embedded() || t.Tag(i) != ""
	}
	return "struct{" + strings.Join(fields, "; ") + "}"
}

func (w *printer) methodSet(t *types.Interface) string {
	methods := make([]string, t.NumMethods())
	for i := range methods {
		methods[i] = memberName(t.Method(i)) + w.signature(t.Method(i).Type().(*types.Signature))
		w.hidden = w.hidden || !t.Method(i).Exported()
	}
	if len(methods) == 0 {
		return "any"
	}
	sort.Strings(methods)
	return "interface{" + strings.Join(methods, "; ") + "}"
}

func (w *printer) text(t types.Type) string {
	switch t := unalias(t).(type) {
	case *types.Named:
		return w.named(t)
	case *types.Pointer:
		return "*" + w.text(t.Elem())
	case *types.Slice:
		return "[]" + w.text(t.Elem())
	case *types.Array:
		return "[" + strconv.FormatInt(t.Len(), 10) + "]" + w.text(t.Elem())
	case *types.Map:
		return "map[" + w.text(t.Key()) + "]" + w.text(t.Elem())
	case *types.Chan:
		return w.channel(t)
	case *types.Signature:
		return "func" + w.signature(t)
	case *types.Struct:
		return w.structure(t)
	case *types.Interface:
		return w.methodSet(t)
	default:
		return t.String()
	}
}

// ---- Describing types

func (p *probe) number(t types.Type) string {
	text := key(t)
	number, known := p.numbers[text]
	if !known {
		number = len(p.table)
		p.numbers[text] = number
		p.table = append(p.table, unalias(t))
	}
	return strconv.Itoa(number)
}

func (p *probe) numberAll(variables *types.Tuple) string {
	numbers := make([]string, variables.Len())
	for i := range numbers {
		numbers[i] = p.number(variables.At(i).Type())
	}
	return strings.Join(numbers, " ")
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

type shape struct {
	kind, flags, parts, results string
	length                      int64
}

func flag(letter string, set bool) string {
	if set {
		return letter
	}
	return ""
}

func (p *probe) shapeOf(t types.Type) shape {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return shape{kind: basicKind(t)}
	case *types.Slice:
		return shape{kind: "slice", parts: p.number(t.Elem())}
	case *types.Array:
		return shape{kind: "array", parts: p.number(t.Elem()), length: t.Len()}
	case *types.Pointer:
		return shape{kind: "pointer", parts: p.number(t.Elem())}
	case *types.Map:
		return shape{kind: "map", parts: p.number(t.Key()) + " " + p.number(t.Elem())}
	case *types.Chan:
		flags := flag("s", t.Dir() != types.RecvOnly) + flag("r", t.Dir() != types.SendOnly)
		return shape{kind: "channel", flags: flags, parts: p.number(t.Elem())}
	case *types.Signature:
		return shape{kind: "function", flags: flag("v", t.Variadic()), parts: p.numberAll(t.Params()), results: p.numberAll(t.Results())}
	case *types.Interface:
		if t.Empty() {
			return shape{kind: "any"}
		}
		return shape{kind: "interface"}
	}
	return shape{kind: "struct"}
}

// A usage records how a package's exported declarations mention one of its struct types.
type usage struct {
	subject            types.Type
	byValue, byPointer bool
}

func (u *usage) note(t types.Type) {
	switch t := unalias(t).(type) {
	case *types.Named:
		u.byValue = u.byValue || types.Identical(t, u.subject)
	case *types.Pointer:
		u.byPointer = u.byPointer || types.Identical(t.Elem(), u.subject)
	case *types.Slice:
		u.note(t.Elem())
	case *types.Signature:
		for _, variables := range []*types.Tuple{t.Params(), t.Results()} {
			for i := 0; i < variables.Len(); i++ {
				u.note(variables.At(i).Type())
			}
		}
	case *types.Struct:
		for i := 0; i < t.NumFields(); i++ {
			if t.Field(i).Exported() {
				u.note(t.Field(i).Type())
			}
		}
	case *types.Interface:
		for i := 0; i < t.NumMethods(); i++ {
			u.note(t.Method(i).Type())
		}
	}
}

// noteMethods passes over the methods that decode into their receiver, which even a type like time.Time has.
func (u *usage) noteMethods(t *types.Named) {
	for i := 0; i < t.NumMethods(); i++ {
		method := t.Method(i)
		name, signature := method.Name(), method.Type().(*types.Signature)
		if method.Exported() && !strings.HasPrefix(name, "Unmarshal") && name != "GobDecode" && name != "Scan" {
			u.note(signature.Recv().Type())
			u.note(signature)
		}
	}
}

// isUsedByPointer is false for a struct that its package mentions by value, and never by pointer.
func (p *probe) isUsedByPointer(t *types.Named) bool {
	u := usage{subject: t}
	u.noteMethods(t)
	scope := p.whole(t.Obj().Pkg()).Scope()
	for _, name := range scope.Names() {
		object := scope.Lookup(name)
		if _, isType := object.(*types.TypeName); object.Exported() && !isType {
			u.note(object.Type())
		} else if named, ok := object.Type().(*types.Named); ok && object.Exported() {
			u.note(named.Underlying())
			u.noteMethods(named)
		}
	}
	return u.byPointer || !u.byValue
}

func methodsOf(t types.Type) (methods []*types.Selection) {
	set := types.NewMethodSet(t)
	for i := 0; i < set.Len(); i++ {
		methods = append(methods, set.At(i))
	}
	return methods
}

// standIn gives the interface in which a program holds a value of a hidden type: that of its usable methods.
func (p *probe) standIn(t types.Type) types.Type {
	var methods []*types.Func
	for _, method := range methodsOf(t) {
		signature := method.Type().(*types.Signature)
		if method.Obj().Exported() && p.spelling(signature) != "" {
			bare := types.NewSignatureType(nil, nil, nil, signature.Params(), signature.Results(), signature.Variadic())
			methods = append(methods, types.NewFunc(token.NoPos, nil, method.Obj().Name(), bare))
		}
	}
	return types.NewInterfaceType(methods, nil).Complete()
}

func (p *probe) member(kind, name string, t, declared types.Type, problem string) {
	number := ""
	if t != nil {
		number = p.number(t)
	}
	p.line("member", kind, name, number, oneLine(types.TypeString(declared, (*types.Package).Name)), problem)
}

// fieldNames adds the exported names of a struct's fields, and of those of the structs that it embeds.
func fieldNames(t types.Type, seen map[string]bool, names []string) []string {
	if pointer, ok := unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	structure, ok := t.Underlying().(*types.Struct)
	if !ok || seen["type "+key(t)] {
		return names
	}
	seen["type "+key(t)] = true
	for i := 0; i < structure.NumFields(); i++ {
		field := structure.Field(i)
		if field.Exported() && !seen[field.Name()] {
			seen[field.Name()] = true
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = fieldNames(field.Type(), seen, names)
		}
	}
	return names
}

func (p *probe) describeMembers(t types.Type) {
	for _, method := range methodsOf(t) {
		if method.Obj().Exported() {
			p.member("method", method.Obj().Name(), method.Type(), method.Type(), "")
		} else {
			p.line("member", "hidden", memberName(method.Obj()))
		}
	}
	if _, isStruct := t.Underlying().(*types.Struct); !isStruct {
		return
	}
	for _, name := range fieldNames(t, map[string]bool{}, nil) {
		object, route, _ := types.LookupFieldOrMethod(t, true, nil, name)
		if field, ok := object.(*types.Var); ok && len(route) == 1 {
			p.member("field", name, field.Type(), field.Type(), "")
		} else if ok {
			p.member("promoted", name, field.Type(), field.Type(), "")
		}
	}
}

func (p *probe) describeType(t types.Type) {
	form, spelling := p.shapeOf(t), p.spelling(t)
	underlying, standIn := "", ""
	named, isNamed := t.(*types.Named)
	if isNamed {
		underlying = key(t.Underlying())
		if !types.IsInterface(t) {
			p.number(types.NewPointer(t))
		}
	}
	if spelling == "" {
		standIn = p.number(p.standIn(t))
	}
	flags := form.flags + flag("c", types.Comparable(t)) + flag("p", isNamed && form.kind == "struct" && p.isUsedByPointer(named))
	p.line("type", key(t), spelling, form.kind, flags, strconv.FormatInt(form.length, 10), underlying, standIn, form.parts, form.results)
	p.describeMembers(t)
}

// ---- Describing the package

func isGeneric(t types.Type) bool {
	if instance, ok := t.(interface{ TypeArgs() *types.TypeList }); ok && instance.TypeArgs().Len() > 0 {
		return false
	}
	generic, ok := t.(interface{ TypeParams() *types.TypeParamList })
	constraint, _ := t.Underlying().(*types.Interface)
	return ok && generic.TypeParams().Len() > 0 || constraint != nil && !constraint.IsMethodSet()
}

// constantType gives a type that holds the constant on every machine, or nil if there is none.
func constantType(object *types.Const) types.Type {
	value := object.Val()
	switch object.Type() {
	case types.Typ[types.UntypedInt]:
		if _, fits := constant.Int64Val(value); fits {
			return types.Typ[types.Int64]
		}
		if _, fits := constant.Uint64Val(value); fits {
			return types.Typ[types.Uint64]
		}
		return nil
	case types.Typ[types.UntypedFloat]:
		if nearest, _ := constant.Float64Val(value); math.IsInf(nearest, 0) {
			return nil
		}
	}
	return types.Default(object.Type())
}

func (p *probe) describeMember(object types.Object) {
	kind, t, problem := "function", object.Type(), ""
	switch object := object.(type) {
	case *types.TypeName:
		kind = "type"
	case *types.Var:
		kind = "variable"
	case *types.Const:
		kind = "constant"
		if t = constantType(object); t == nil {
			problem = "is too large for 64 bits"
		}
	case *types.Builtin:
		t, problem = nil, "is built into Go's compiler"
	}
	if t != nil && isGeneric(t) {
		t, problem = nil, "is generic in Go, and only what is monomorphic can be bound"
	}
	p.member(kind, object.Name(), t, object.Type(), problem)
}

func (p *probe) describe(path string) {
	if message, detail := p.refusal(path); message != "" {
		p.line("missing", message, fmt.Sprintf("%.400s", oneLine(detail)))
		return
	}
	var err error
	p.subject, err = p.importer.Import(path)
	check(err, "reading the export data of "+path)
	p.line("package", p.subject.Name(), oneLine(p.listings[path].Dir))
	for _, name := range p.subject.Scope().Names() {
		if token.IsExported(name) {
			p.describeMember(p.subject.Scope().Lookup(name))
		}
	}
	// The table grows meanwhile.
	for i := 0; i < len(p.table); i++ {
		p.describeType(p.table[i])
	}
	// Outside a module, the compiler turns Go's settings off.
	if os.Getenv("GOENV") != "off" || !p.listings[path].Standard {
		p.watchSources()
	}
}

// keepAliases undoes a default of the probe's own go.mod, under which reading a generic alias panics.
func keepAliases() {
	for _, release := range build.Default.ReleaseTags {
		if release == "go1.23" {
			check(os.Setenv("GODEBUG", os.Getenv("GODEBUG")+",gotypesalias=1"), "")
		}
	}
}

func main() {
	goCommand, path, output := os.Args[1], os.Args[2], os.Args[3]
	folder, err := os.Getwd()
	check(err, "")
	p := &probe{folder: folder, started: time.Now(), listings: map[string]listing{}, numbers: map[string]int{}}
	p.importer = importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(p.listings[path].Export)
	})
	if !isPattern(path) {
		p.list(goCommand, path)
	}
	keepAliases()
	p.describe(path)
	check(os.WriteFile(output, p.out.Bytes(), 0o600), "")
}
