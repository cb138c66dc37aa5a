# What `emit --package` gives Go. tests/commands/module has one of each kind of signature.
- name: accessors-comments-and-json
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    kit/kit.mc: |
      // A place on the plane.
      pub type Point = Point(x: Float, y_axis: Float);
      pub type Colour = Red | Green;
      pub type Shape = Dot | Circle(radius: Float, colour: Colour);
      pub type Scene = Scene(shapes: List(Shape), places: Map(Text, Point), tags: Set(Int), note: Option(Text));

      // Makes the user's scene: it's ``fixed''.
      //
      // Heading Or Not
      //
      //     let s = scene();
      //       s.shapes
      // - one
      //   more
      // +build nothing
      pub fn scene(): Scene = Scene([Dot, Circle(2.5, Green)], Map.of([("o", Point(0.0, 1.0))]), Set.of([2, 1]), None);
      pub fn describe(s: Scene): Text = Json.encode(s);
      pub fn counts(): HashMap(Text, Int) = HashMap.of([("b", 1), ("a", 2)]);
    main.go: |
      package main
      import ("encoding/json"; "ex.test/m/kit"; "fmt")
      func main() {
        s := kit.NewScene()
        more := s.Places.Insert("p", kit.Point{X: 3})
        point, found := more.Get("p")
        fmt.Println(s.Places.Len(), more.Keys(), point, found, s.Places.Has("p"), more.Remove("o").Values(), s.Tags.Values())
        counts := kit.Counts()
        counts.Insert("c", 3)
        fmt.Println(counts.Keys(), kit.NewSetInt().Insert(4).Has(4))
        text, err := json.Marshal(s)
        fmt.Println(string(text), err != nil, string(text) == kit.Describe(s))
        var back kit.Scene
        if json.Unmarshal([]byte(kit.Describe(s)), &back) == nil { fmt.Println(kit.Describe(back) == kit.Describe(s)) }
        fmt.Println(json.Unmarshal([]byte(`{"Circle":{"radius":"x"}}`), new(kit.Shape)))
        _, err = json.Marshal(kit.Shape{})
        fmt.Println(err != nil)
      }
  script: |
    monocert emit kit/kit.mc --package kit -o kit/kit.go && go run .
    monocert certify kit/kit.mc --package kit --marshal >log.txt 2>&1
    monocert emit kit.cert.yaml -o kit/kit.go && go run . | tail -n +3 && gofmt -l kit && go vet ./kit
    grep -B1 '^type Point' kit/kit.go && grep -B10 '^func NewScene' kit/kit.go | head -10
  out: |
    1 [o p] {3 0} true false [{3 0}] [1 2]
    [b a c] true
     true false
    Shape has no JSON form; monocert emit --marshal gives one to each type that the module Json can handle
    true
    {"shapes":["Dot",{"Circle":{"radius":2.5,"colour":"Green"}}],"places":{"o":{"x":0.0,"y_axis":1.0}},"tags":[1,2],"note":null} false true
    true
    Circle.radius: expected a number, found a string (line 1, column 21)
    true
    // A place on the plane.
    type Point struct {
    // Makes the user's scene: it's ` `fixed' '.
    //
    // Heading Or Not.
    //
    //	let s = scene();
    //	  s.shapes
    //
    // - one
    // more
    // \+build nothing
- name: a-bundle-cannot-gain-codecs
  source: "pub fn one(): Int = 1;"
  script: monocert certify main.mc --package p >log.txt && monocert emit main.cert.yaml --package p --marshal
  out: ""
  exit: 2
  stderr: "give `--marshal` when it is made"
- name: errors-vecs-and-crashes
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    kit/kit.mc: |
      import Errors from "go:errors";
      import Io from "go:io";
      import Strings from "go:strings";
      pub fn isEnd(e: Go.Error): Bool = Errors.Is(e, Io.EOF);
      pub fn relay(f: Unit -> Result(Int, Go.Error)): Result(Int, Go.Error) = Result.mapError(Go.wrap("relay"), f());
      pub fn add(to: Vec(Int), from: Vec(Int)): Unit = { to[0] += from[0]; to[1] += from[0] };
      pub fn repeat(n: Int): Text = Strings.Repeat("a", n);
      pub fn call(f: Unit -> Unit): Unit = f();
    main.go: |
      package main
      import ("errors"; "ex.test/m/kit"; "fmt"; "io")
      func attempt(f func()) { defer func() { fmt.Printf("%q\n", fmt.Sprint(recover())) }(); f() }
      func main() {
        _, err := kit.Relay(func() (int64, error) { return 0, io.EOF })
        fmt.Println(err, errors.Is(err, io.EOF), kit.IsEnd(err))
        both := []int64{1, 10}
        kit.Add(both, both)
        fmt.Println(both)
        attempt(func() { kit.Repeat(-1) })
        attempt(func() { kit.Call(func() { panic("the caller's own") }) })
      }
  script: monocert emit kit/kit.mc --package kit -o kit/kit.go && go run .
  out: |
    relay: EOF true true
    [2 12]
    "crash: strings.Repeat panicked: strings: negative Repeat count\n  at kit.mc:7:31"
    "the caller's own"
- name: go-cannot-recover-a-programs-crash
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    h/h.go: "package h\nfunc Shield(f func()) { defer func() { recover() }(); f() }\n"
  source: |
    import H from "go:ex.test/m/h";
    import Strings from "go:strings";
    fn main(): Unit = { H.Shield(fn() => println(Strings.Repeat("a", -1))); println("survived") };
  out: ""
  exit: 1
  stderr: "negative Repeat count\n  at main.mc:3:46"
- name: an-opaque-type-is-a-handle-without-parts
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    kit/kit.mc: |
      type Secret = Secret(Int);
      pub opaque type Id = Id(number: Int);
      pub opaque type Mode = Fast | Slow;
      pub opaque type Box(a) = Empty | Full(a, Secret);
      pub type User = User(id: Id, mode: Mode);
      pub fn user(n: Int): User = User(Id(n), Slow);
      pub fn box(id: Id): Result(Box(Int), Go.Error) = Ok(Full(id.number, Secret(1)));
      pub fn unbox(b: Box(Int)): Int = match b { Empty => 0, Full(n, _) => n };
    main.go: |
      package main
      import ("encoding/json"; "ex.test/m/kit"; "fmt")
      func main() {
        user := kit.NewUser(7)
        box, _ := kit.Box(user.Id)
        text, _ := json.Marshal(user.Id)
        fmt.Println(kit.Unbox(box), string(text))
      }
  script: |
    monocert emit kit/kit.mc --package kit --marshal -o kit/kit.go && go run . && go doc -all ./kit >doc.txt &&
      ! grep -E 'Number|Fast|Full|Secret|Opaque' doc.txt
  out: "7 {\"number\":7}\n"
