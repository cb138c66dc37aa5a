// Has every kind of table, node and mark, for a mutant to spoil and a forgery to edit.
trait Size { fn size(x: Self): Int; fn twin(x: Self): Self; fn unused(x: Self): Int; }
impl Size for Int { fn size(x: Int): Int = x; fn twin(x: Int): Int = x - 1; fn unused(x: Int): Int = 0; }
impl Size for Bool { fn size(x: Bool): Int = 1; fn twin(x: Bool): Bool = !x; fn unused(x: Bool): Int = 0; }
impl Size for Box(a) where Size(a) {
  fn size(box: Box(a)): Int = size(box.item);
  fn twin(box: Box(a)): Box(a) = Box(..box, item: twin(box.item));
  fn unused(box: Box(a)): Int = 0;
}

type Box(a) = Box(item: a, tag: Char);
type Action = Action(Int -> Int);

let offset = 2;
let tally = Ref.new(3);

fn probe(n: Int): Int = { print("${n} "); n };
fn same(x: a): a = x;
fn pick(x: a, y: a): a = y;
fn swap(x: a, y: b): (b, a) = (y, x);
fn conflict(x: a, y: b): a = pick(x, x);
fn apply(f: a -> b, x: a): b = f(x);
fn tagged(x: a, tag: b): (a, b) = apply(fn(y) => (same(y), tag), x);
fn ignore(f: Int -> Int, x: a): a = x;
fn staged(x: Int): Int -> Int = { probe(x); fn(y) => x * y };
fn both(f: Int -> Int -> Int, x: Int, y: Int): Int = f(x)(y);
fn act(action: Action): Int = match action { Action(f) => f(1) };
fn even(xs: List(a)): Bool = match xs { [] => true, [_, ..rest] => odd(rest) };
fn odd(xs: List(a)): Bool = !even(xs);
fn stay(xs: List(Int), n: Int): Int = if n > 0 then stay(xs, n - 1) else length(xs);
fn upTo(i: Int, n: Int, sum: Int): Int = if i < n then upTo(i + 1, n, sum + i) else sum;
fn past(i: Int, n: Int): Int = if i < n then past(i + 2, n) else i;
fn ping(n: Int, i: Int): Int = if i < n then pong(i + 1, n) else i;
fn pong(i: Int, n: Int): Int = ping(n, i);
fn chase(i: Int, n: Int): Int = if i < n then chase(i + 1, n + 1) else i;
fn beyond(i: Int, n: Int): Int = if i < n then i else beyond(i + 1, n);
fn tasks(count: Ref(Int), steps: Chan(Int)): Int = {
  let apart = Task.spawn(fn() => { Chan.send(offset, steps); Vec.of([1]) });
  let sharing = Task.spawn(fn() => { Ref.set(5, count); fn(n: Int) => n + Ref.get(count) });
  Task.await(apart)[0] + Task.await(sharing)(1) + hindered(Action(abs), fn(n) => n + offset)
};
fn tallied(): Int = Ref.get(tally);
fn hindered(action: Action, known: Int -> Int): Int = {
  let reading = Task.spawn(fn() => tallied() + 1);
  let unknown = Task.spawn(fn() => act(action));
  let holding = Task.spawn(fn() => known(1));
  let giving = Task.spawn(fn() => Action(abs));
  let nested = Task.spawn(fn() => Task.await(Task.spawn(fn() => offset)));
  let lending = Task.spawn(fn() => { let own = Ref.new(1); Task.await(Task.spawn(fn() => Ref.get(own))) });
  let quiet = Task.spawn(fn() => snd(flow()));
  let sum = Task.await(reading) + Task.await(unknown) + Task.await(holding) + act(Task.await(giving));
  sum + Task.await(nested) + Task.await(lending) + Task.await(quiet) + Task.await(Task.spawn(fn() => sweep()))
};
fn quad(x: a): (a, a, a, a) = (x, x, x, x);

node seeds -> all: [Int; 2] = [3, 4]; -> cells: Vec(Int) = Vec.of([5]);
kind square(label) = <- label: Int; -> label: Int = label * label + offset;
node peek <- cells: Vec(Int); -> first: Int = cells[0];
node report <- parts: [Int; 2]; -> total: Int = probe(sum(parts));
let squares = make(2, square);
graph flow = (seeds => peek);
node start -> all: [Int; 2] = [3, 4];
graph sweep = start * squares * report;

fn main(): (Int, Bool, Float) = {
  let (low, high) = (probe(1), probe(2));
  probe(low) + probe(high);
  let _ = (swap(1, true), conflict(1, 'c'), tagged(1, "a"), tagged(1, 2.5), tagged(true, ()), quad(quad(quad(quad(1)))));
  let _ = (ignore(probe, 1), ignore(probe, true), apply(pick(1), 2), apply(fn(x) => x * low - high, 3), apply(probe, 4), apply(abs, 5));
  let sizes = size(twin(true)) + size(twin(Box(Box(7, 'a'), 'b'))) + match "key" { "" | "a" => 1, _ => 0 };
  let counts = ping(2, 0) + chase(0, 0) + beyond(0, 1) + tasks(Ref.new(0), Chan.new(1));
  (sizes + counts + both(staged, 2, 3) + act(Action(probe)) + stay([1], 2) + upTo(0, 5, 0) + past(0, 3) + snd(flow()) + sweep(), even([1, 2]), 0.5)
};
