// Builds and walks many short-lived binary trees, beside one that stays alive.
type Tree(a) = Leaf | Node(Tree(a), a, Tree(a));

fn build(depth: Int, label: Int): Tree(Int) =
  if depth == 0 then Leaf else Node(build(depth - 1, 2 * label), label, build(depth - 1, 2 * label + 1));

fn foldTree(f: (b, a) -> b, init: b, tree: Tree(a)): b = match tree {
  Leaf => init,
  Node(left, x, right) => foldTree(f, f(foldTree(f, init, left), x), right),
};

fn check(tree: Tree(Int)): Int = foldTree(fn(total, x) => total + x % 7, 0, tree);

fn main(): Unit = {
  let deepest = 17;
  let kept = build(deepest, 1);
  [4, 8, 12, 16] |> each(fn(depth) => {
    let count = 1 << (deepest + 4 - depth);
    fn repeat(i: Int, total: Int): Int = if i == count then total else repeat(i + 1, total + check(build(depth, i)));
    println("${count} of depth ${depth}: ${repeat(0, 0)}")
  });
  println("kept: ${check(kept)}")
};
