# Programs with little live data, which take gigabytes if anything keeps what they can no longer reach.
- name: take-does-not-keep-its-input
  source: |
    fn main(): Int = List.init(1000, fn(i) => range(i, 100000) |> take(3)) |> map(sum) |> sum;
  out: "1501500\n"
  memory: 100
- name: a-dead-neighbour-does-not-keep-the-past
  source: |
    type Node = Node(id: Int, kids: List(Node));
    fn step(n: Int, last: Node): Node = if n == 0 then last else step(n - 1, Node(n, drop(1, [last, Node(n, [])])));
    fn main(): Node = step(10000000, Node(0, []));
  out: "Node(id: 1, kids: [Node(id: 1, kids: [])])\n"
  memory: 100
- name: cells-split-between-two-lists
  source: |
    fn split(xs: List(Int), evens: List(Int), odds: List(Int)): (List(Int), List(Int)) = match xs {
      [] => (evens, odds),
      [x, ..rest] => if x % 2 == 0 then split(rest, [x, ..evens], odds) else split(rest, evens, [x, ..odds]),
    };
    fn step(n: Int, last: List(Int)): List(Int) = if n == 0 then last else step(n - 1, fst(split(range(0, 2), [], last)));
    fn main(): List(Int) = step(10000000, []);
  out: "[0]\n"
  memory: 100
- name: a-mutual-loop-lets-go-of-old-arguments
  source: |
    type Link = Link(value: Int, next: Ref(Option(Link)));
    fn start(first: Link, last: Link, n: Int): Int = if n == 0 then first.value else grow(last, n);
    fn grow(last: Link, n: Int): Int =
      if n == 0 then start(last, last, 0)
      else { let link = Link(n, Ref.new(None)); Ref.set(Some(link), last.next); grow(link, n - 1) };
    fn main(): Int = { let link = Link(0, Ref.new(None)); start(link, link, 10000000) };
  out: "1\n"
  memory: 100
- name: pop-lets-go-of-the-element
  source: |
    fn main(): Int = List.init(1000, fn(i) => { let v = Vec.of([[1], range(i, 100000)]); Vec.pop(v); v }) |> map(Vec.length) |> sum;
  out: "1000\n"
  memory: 100
- name: truncate-lets-go-of-the-room
  source: |
    fn main(): Int = List.init(1000, fn(i) => { let v = Vec.filled(100000, i); Vec.truncate(1, v); v }) |> map(Vec.length) |> sum;
  out: "1000\n"
  memory: 250
- name: a-field-that-is-used-later-does-not-keep-its-holder
  source: |
    type Link = Link(value: Int, next: Ref(Option(Link))) | End;
    fn grow(last: Ref(Option(Link)), n: Int): Int =
      if n == 0 then 0 else { let next = Ref.new(None); Ref.set(Some(Link(n, next)), last); grow(next, n - 1) };
    fn run(link: Link, n: Int): Int = match link { End => 0, Link(value, next) => grow(next, n) + value };
    fn main(): Int = [run] |> map(fn(f) => f(Link(7, Ref.new(None)), 10000000)) |> sum;
  out: "7\n"
  memory: 100
- name: a-node-that-waits-to-be-written-over-keeps-nothing
  source: |
    type Tree = Leaf | Fork(Tree, List(Int), Tree);
    fn grow(n: Int): Tree =
      if n == 0 then Leaf
      else { let (l, r) = (grow(n - 1), grow(n - 1)); Fork(l, if n > 99 then [weigh(l), weigh(r)] else [], r) };
    fn weigh(t: Tree): Int = match t { Leaf => 0, Fork(l, xs, r) => weigh(l) + 1 + length(xs) + weigh(r) };
    fn dropLinks(n: Int, t: Tree): Tree = match t {
      Fork(l, xs, r) if n > 0 => {
        let deeper = dropLinks(n - 1, Fork(grow(14), [weigh(l)], Leaf));
        match deeper { Leaf => Fork(Leaf, xs, r), _ => Fork(deeper, xs, r) }
      },
      _ => Leaf,
    };
    fn dropValues(n: Int, t: Tree): Tree = match t {
      Fork(l, xs, r) if n > 0 => {
        let count = length(xs);
        Fork(l, [count + weigh(dropValues(n - 1, Fork(Leaf, range(0, 30000), grow(1))))], r)
      },
      _ => Leaf,
    };
    fn main(): (Int, Int) = (weigh(dropLinks(500, grow(2))), weigh(dropValues(500, grow(2))));
  out: "(1000, 4)\n"
  memory: 100
- name: a-recursion-does-not-keep-what-a-fused-producer-made
  source: |
    fn walk(n: Int): Int = if n == 0 then 0 else range(0, 1)
      |> flatMap(fn(i) => reverse(range(i, 30000)) |> filter(fn(x) => x == 29999))
      |> map(fn(x) => x + walk(n - 1))
      |> sum;
    fn main(): Int = walk(1000);
  out: "29999000\n"
  memory: 100
- name: a-fused-producer-does-not-keep-what-its-consumer-extends
  source: |
    type Link = Link(value: Int, next: Ref(Option(Link)));
    fn grow(last: Link, n: Int): Int =
      if n == 0 then last.value else { let link = Link(n, Ref.new(None)); Ref.set(Some(link), last.next); grow(link, n - 1) };
    fn main(): Int = {
      let first = Link(0, Ref.new(None));
      let values = map(fn(link) => link.value, reverse([first, first]));
      grow(first, 10000000) + sum(values)
    };
  out: "1\n"
  memory: 100
- name: a-splice-that-is-added-later-does-not-keep-its-parts
  source: |
    fn nest(n: Int, out: Buffer): Unit = if n > 0 then {
      let line = "<${Text.between(0, 1, Text.repeat(100000, "a${n}"))}>";
      nest(n - 1, out);
      Buffer.add(line, out)
    };
    fn main(): Int = { let out = Buffer.new(); nest(1000, out); Text.size(Buffer.text(out)) };
  out: "3000\n"
  memory: 250
- name: a-short-part-does-not-keep-its-text
  source: |
    fn first(parts: List(Text)): Text = withDefault("", List.first(parts));
    fn parts(i: Int): List(Text) = {
      fn blank(): Text = Text.repeat(1000000, " ");
      fn long(): Text = "w${i}\n${blank()}";
      let prefix = blank();
      [
        first(Text.words(long())), first(Text.lines(long())), first(Text.split("\n", long())), first(Text.split("w", long())),
        Text.trim(long()), Text.trimEnd(long()), Text.trimStart(blank() ++ "w"), Text.slice(0, 2, long()),
        Text.between(0, 2, long()), Text.between(9, 9, long()), fst(withDefault(("", ""), Text.splitOnce("\n", long()))),
        withDefault("", Text.stripPrefix(prefix, prefix ++ "w")), withDefault("", Text.stripSuffix(prefix, long())),
      ]
    };
    fn main(): Int = range(100, 400) |> map(parts) |> reverse |> concat |> map(Text.size) |> sum;
  out: "10500\n"
  memory: 250
  heavy: true
- name: a-long-part-does-not-keep-a-far-longer-text
  source: |
    fn shrink(t: Text): Text = if Text.size(t) < 1000 then t else shrink(Text.slice(0, Text.size(t) * 3 / 4, t));
    fn parts(i: Int): List(Text) = {
      fn long(): Text = Text.repeat(100, "w${i}") ++ Text.repeat(1000000, " ");
      [shrink(long()), Text.trim(long()), ..Text.words(long())]
    };
    fn main(): Int = range(100, 400) |> map(parts) |> reverse |> concat |> map(Text.size) |> sum;
  out: "465300\n"
  memory: 250
  heavy: true
- name: a-string-of-json-does-not-keep-its-input
  source: |
    fn padded(json: Text): Text = json ++ Text.repeat(1000000, " ");
    fn strings(i: Int): (Result(List(Text), Text), Result(Map(Text, Int), Text), Result(Json.Value, Text)) =
      (Json.decode(padded("[\"${Text.repeat(300, "w")}\"]")), Json.decode(padded("{\"k\": ${i}}")), Json.decode(padded("{\"k\": \"v\"}")));
    fn main(): Int = range(100, 400) |> map(strings) |> reverse |> filter(fn((a, b, c)) => Result.isOk(a) && Result.isOk(b) && Result.isOk(c)) |> length;
  out: "300\n"
  memory: 250
  heavy: true
- name: a-part-that-is-read-after-a-recursion-does-not-keep-its-text
  source: |
    fn part(n: Int): Text = Text.between(0, 2, Text.repeat(100000, "a${n}"));
    fn after(n: Int): Int = if n == 0 then 0 else { let p = part(n); let below = after(n - 1); below + Text.length(p) };
    fn around(n: Int): Int = if n == 0 then 0 else {
      let p = part(n);
      var total = 0;
      for round in 0..2 { total += Text.length(p); if round == 0 then total += around(n - 1); }
      total
    };
    fn branch(n: Int): Int = {
      let p = part(n);
      let below = if n > 1 then branch(n - 1) else 0;
      if p == "a1" then below + 1 else below
    };
    fn main(): (Int, Int, Int) = (after(1000), around(1000), branch(1000));
  out: "(2000, 4000, 112)\n"
  memory: 250
  heavy: true
# With a copy of each, these would hold 500 GB and 20 GB.
- name: suffixes-share-their-bytes
  source: |
    fn eat(t: Text, rests: List(Text)): List(Text) =
      match Text.stripPrefix("a", t) { Some(rest) => eat(rest, [rest, ..rests]), None => rests };
    fn main(): (Int, Int) = {
      let t = Text.repeat(1000000, "a");
      (length(reverse(List.init(1000000, fn(i) => Text.between(i, 1000000, t)))), length(eat(Text.slice(0, 200000, t), [])))
    };
  out: "(1000000, 200000)\n"
  memory: 250
  heavy: true
