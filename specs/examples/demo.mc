// Huffman coding, written once and used for letters and for words. Each generic is copied for the
// types at which `main` needs it, and each copy has a certificate:
// `monocert audit specs/examples/demo.mc` lists them.

type Tree(a) = Leaf(a) | Branch(Tree(a), Tree(a));

// A leftist heap, least weight on top. A node's rank is the length of its right spine.
type Heap(a) = Empty | Node(rank: Int, weight: Int, item: a, left: Heap(a), right: Heap(a));

fn rank(heap: Heap(a)): Int = match heap {
  Empty => 0,
  Node(rank: r, ..) => r,
};

fn merge(one: Heap(a), other: Heap(a)): Heap(a) = match (one, other) {
  (Empty, heap) | (heap, Empty) => heap,
  (Node(weight: heavier, ..), Node(weight: lighter, ..)) if lighter < heavier => merge(other, one),
  (Node(_, weight, item, left, right), _) => {
    let merged = merge(right, other);
    if rank(left) >= rank(merged) then Node(rank(merged) + 1, weight, item, left, merged)
    else Node(rank(left) + 1, weight, item, merged, left)
  },
};

fn push(weight: Int, item: a, heap: Heap(a)): Heap(a) =
  merge(heap, Node(1, weight, item, Empty, Empty));

// Joins the two lightest trees until one is left.
fn join(forest: Heap(Tree(a))): Option(Tree(a)) = match forest {
  Empty => None,
  Node(_, weight, tree, left, right) => match merge(left, right) {
    Empty => Some(tree),
    Node(_, nextWeight, next, l, r) =>
      merge(l, r) |> push(weight + nextWeight, Branch(tree, next)) |> join,
  },
};

fn huffman(symbols: List(a)): Option(Tree(a)) where Ord(a) =
  symbols
    |> fold(
      fn(counts, symbol) => Map.update(symbol, fn(n) => withDefault(0, n) + 1, counts),
      Map.empty(),
    )
    |> Map.fold(fn(forest, symbol, count) => push(count, Leaf(symbol), forest), Empty)
    |> join;

fn codes(prefix: Text, tree: Tree(a)): List((a, Text)) = match tree {
  Leaf(symbol) => [(symbol, prefix)],
  Branch(zero, one) => codes(prefix ++ "0", zero) ++ codes(prefix ++ "1", one),
};

fn decode(root: Tree(a), message: Text): List(a) = {
  fn walk(tree: Tree(a), bits: List(Char)): List(a) = match (tree, bits) {
    (Leaf(symbol), []) => [symbol],
    (Leaf(symbol), _) => [symbol, ..walk(root, bits)],
    (Branch(zero, one), [bit, ..rest]) => walk(if bit == '0' then zero else one, rest),
    (Branch(_, _), []) => [],
  };
  walk(root, Text.chars(message))
};

fn report(title: Text, symbols: List(a)): Unit where Ord(a), Show(a) = match huffman(symbols) {
  None | Some(Leaf(_)) => println("${title}: nothing to tell apart"),
  Some(tree) => {
    let table = codes("", tree);
    let message =
      symbols |> List.filterMap(fn(symbol) => List.lookup(symbol, table)) |> Text.join("");
    let intact = decode(tree, message) == symbols;
    println("${length(symbols)} ${title} in ${Text.length(message)} bits, read back: ${intact}");
    table
      |> List.sortOn(fn((_, code)) => Text.length(code))
      |> take(3)
      |> each(fn((symbol, code)) => println("  ${Text.padRight(6, ' ', show(symbol))} ${code}"))
  },
};

fn main(): Unit = {
  let text = "one copy for each type and one proof for each copy and one check for each proof";
  report("letters", Text.chars(text));
  report("words", Text.words(text))
};
