// Counts pseudo-random keys in a persistent AVL tree, generic in its keys and values.
type Avl(k, v) = Empty | Node(Avl(k, v), k, v, Avl(k, v), Int);

fn height(tree: Avl(k, v)): Int = match tree { Empty => 0, Node(_, _, _, _, h) => h };

fn node(l: Avl(k, v), key: k, value: v, r: Avl(k, v)): Avl(k, v) =
  Node(l, key, value, r, max(height(l), height(r)) + 1);

fn balance(l: Avl(k, v), key: k, value: v, r: Avl(k, v)): Avl(k, v) =
  if height(l) > height(r) + 1 then match l {
    Node(ll, lk, lv, lr, _) if height(ll) >= height(lr) => node(ll, lk, lv, node(lr, key, value, r)),
    Node(ll, lk, lv, Node(ml, mk, mv, mr, _), _) => node(node(ll, lk, lv, ml), mk, mv, node(mr, key, value, r)),
    _ => crash("unbalanced"),
  } else if height(r) > height(l) + 1 then match r {
    Node(rl, rk, rv, rr, _) if height(rr) >= height(rl) => node(node(l, key, value, rl), rk, rv, rr),
    Node(Node(ml, mk, mv, mr, _), rk, rv, rr, _) => node(node(l, key, value, ml), mk, mv, node(mr, rk, rv, rr)),
    _ => crash("unbalanced"),
  } else node(l, key, value, r);

fn insert(key: k, value: v, tree: Avl(k, v)): Avl(k, v) where Ord(k) = match tree {
  Empty => Node(Empty, key, value, Empty, 1),
  Node(l, here, old, r, h) =>
    if key < here then balance(insert(key, value, l), here, old, r)
    else if key > here then balance(l, here, old, insert(key, value, r))
    else Node(l, key, value, r, h),
};

fn lookup(key: k, tree: Avl(k, v)): Option(v) where Ord(k) = match tree {
  Empty => None,
  Node(l, here, value, r, _) =>
    if key < here then lookup(key, l) else if key > here then lookup(key, r) else Some(value),
};

fn weigh(tree: Avl(Int, Int)): Int = match tree {
  Empty => 0,
  Node(l, key, count, r, _) => weigh(l) + key * count * count + weigh(r),
};

fn main(): Unit = {
  fn tally(left: Int, seed: Int, tree: Avl(Int, Int)): Avl(Int, Int) =
    if left == 0 then tree else {
      let key = seed >> 15;
      let count = withDefault(0, lookup(key, tree));
      tally(left - 1, (seed * 1103515245 + 12345) & 0x7fffffff, insert(key, count + 1, tree))
    };
  let tree = tally(300_000, 1, Empty);
  println("${height(tree)} ${weigh(tree)}")
};
