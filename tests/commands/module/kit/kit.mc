// One of each thing that a package can export.
extern type Reader = "*strings.Reader";
extern fn readAll(r: Reader): Result(Vec(Byte), Text) = "io.ReadAll";
extern fn goRepeat(t: Text, n: Int): Text = "strings.Repeat";

pub type Colour = Red | Green | Blue;
pub type Point = Point(x: Float, y: Float);
pub type Shape = Dot | Circle(centre: Point, radius: Float) | Path(List(Point));
pub type Tree(a) = Leaf | Branch(Tree(a), a, Tree(a));
pub type Rose = Rose(label: Text, children: List(Rose));
pub type Chain = Chain(Int, Option(Chain));
pub type Twins = Twins(one_way: Int, oneWay: Int, pair: (Int, Text), nothing: Unit);
pub type Light = Red | Off;

let squares = map(fn(n) => n * n, range(0, 10));

pub fn add(a: Int, b: Int): Int = a + b;
pub fn scalars(x: Float, b: Bool, c: Char, byte: Byte, type_: Text): Text = "${x} ${b} ${c} ${byte} ${type_}";
pub fn square(n: Int): Int = sum(take(1, drop(n, squares)));
pub fn nothing(u: Unit): Unit = u;
pub fn divide(a: Int, b: Int): (Int, Int) = (a / b, a % b);
pub fn parse(t: Text): Result(Int, Text) = match Int.parse(t) { Some(n) => Ok(n), None => Err("no number: ${t}") };
pub fn require(b: Bool): Result(Unit, Text) = if b then Ok(()) else Err("false");
pub fn parseAll(ts: List(Text)): List(Result(Int, Text)) = map(parse, ts);
pub fn first(xs: List(Int)): Option(Int) = find(fn(_) => true, xs);
pub fn orZero(o: Option(Int)): Int = withDefault(0, o);
pub fn number(ts: List(Text)): List((Int, Text)) = zip(range(0, length(ts)), ts);
pub fn double(v: Vec(Int)): Unit = loop(0, Vec.length(v), fn(i) => v[i] = 2 * v[i]);
pub fn next(c: Colour): Colour = match c { Colour.Red => Green, Green => Blue, Blue => Colour.Red };
pub fn isOff(l: Light): Bool = l == Off;
pub fn mirror(p: Point): Point = Point(x: p.y, y: p.x);
pub fn grow(s: Shape): Shape = match s { Circle(c, r) => Circle(c, 2.0 * r), other => other };
pub fn insert(n: Int, t: Tree(Int)): Tree(Int) = match t {
  Leaf => Branch(Leaf, n, Leaf),
  Branch(l, m, r) => if n < m then Branch(insert(n, l), m, r) else Branch(l, m, insert(n, r)),
};
pub fn depth(t: Tree(Text)): Int = match t { Leaf => 0, Branch(l, _, r) => 1 + max(depth(l), depth(r)) };
pub fn labels(r: Rose): List(Text) = [r.label, ..flatMap(labels, r.children)];
pub fn chain(n: Int): Chain = Chain(n, if n == 0 then None else Some(chain(n - 1)));
pub fn twins(t: Twins): Twins = t;
pub fn index(words: List(Text)): Map(Text, Int) = Map.of(zip(words, range(0, length(words))));
pub fn lookUp(word: Text, m: Map(Text, Int)): Option(Int) = Map.get(word, m);
pub fn counter(): Ref(Int) = Ref.new(0);
pub fn tick(r: Ref(Int)): Int = { Ref.set(Ref.get(r) + 1, r); Ref.get(r) };
pub fn foldInts(f: (Int, Int) -> Int, xs: List(Int)): Int = fold(f, 0, xs);
pub fn adder(n: Int): Int -> Int = fn(m) => n + m;
pub fn read(r: Reader): Result(Vec(Byte), Text) = readAll(r);
pub fn repeat(t: Text, n: Int): Text = goRepeat(t, n);
pub fn say(t: Text): Unit = println(t);
pub fn quit(): Unit = IO.exit(3);
pub fn point(): Point = Point(1.0, 2.0);
pub fn generic(x: a): a = x;
fn private(): Int = 0;
