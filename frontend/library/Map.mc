// `Map(k, v)`: persistent maps, ordered by key. A change gives a new map and shares most of the old
// one. Looking up or changing one key takes logarithmic time. Maps are equal, ordered and shown by
// content.

// A weight-balanced tree: a node holds its size, and neither side weighs more than three times the
// other. A tree's weight is its size plus one.
type Map(k, v) = Empty | Node(Map(k, v), k, v, Map(k, v), Int);

// The map without entries.
pub fn empty(): Map(k, v) = Empty;

// The map of those entries. Of equal keys, the last stays.
pub fn of(entries: List((k, v))): Map(k, v) where Ord(k) =
  Prelude.fold(fn(m, (key, value)) => insert(key, value, m), Empty, entries);

// The number of entries, in constant time.
pub fn size(m: Map(k, v)): Int = match m {
  Empty => 0,
  Node(_, _, _, _, count) => count,
};

// Whether there is no entry.
pub fn isEmpty(m: Map(k, v)): Bool = match m {
  Empty => true,
  Node(_, _, _, _, _) => false,
};

// The key's value.
pub fn get(key: k, m: Map(k, v)): Option(v) where Ord(k) = match locate(key, m) {
  Empty => None,
  Node(_, _, value, _, _) => Some(value),
};

// The key as the map holds it, and its value.
pub fn entry(key: k, m: Map(k, v)): Option((k, v)) where Ord(k) = match locate(key, m) {
  Empty => None,
  Node(_, here, value, _, _) => Some((here, value)),
};

// The subtree that has the key at its top, or an empty one.
fn locate(key: k, m: Map(k, v)): Map(k, v) where Ord(k) = match m {
  Empty => Empty,
  Node(left, here, _, right, _) => {
    let order = compare(key, here);
    if order < 0 then locate(key, left) else if order > 0 then locate(key, right) else m
  },
};

// Whether the key has a value.
pub fn has(key: k, m: Map(k, v)): Bool where Ord(k) = !isEmpty(locate(key, m));

// The map in which the key has that value.
pub fn insert(key: k, value: v, m: Map(k, v)): Map(k, v) where Ord(k) = match m {
  Empty => Node(Empty, key, value, Empty, 1),
  Node(left, here, old, right, count) => {
    let order = compare(key, here);
    if order < 0 then {
      let others = count - size(left);
      leftGrown(insert(key, value, left), here, old, right, others)
    } else if order > 0 then {
      let others = count - size(right);
      rightGrown(left, here, old, insert(key, value, right), others)
    } else Node(left, key, value, right, count)
  },
};

// The map in which the key has `f` of its value so far:
// `update(word, fn(n) => withDefault(0, n) + 1, counts)`.
pub fn update(key: k, f: Option(v) -> v, m: Map(k, v)): Map(k, v) where Ord(k) = match m {
  Empty => Node(Empty, key, f(None), Empty, 1),
  Node(left, here, old, right, count) => {
    let order = compare(key, here);
    if order < 0 then {
      let others = count - size(left);
      leftGrown(update(key, f, left), here, old, right, others)
    } else if order > 0 then {
      let others = count - size(right);
      rightGrown(left, here, old, update(key, f, right), others)
    } else Node(left, key, f(Some(old)), right, count)
  },
};

// The map without the key.
pub fn remove(key: k, m: Map(k, v)): Map(k, v) where Ord(k) = match m {
  Empty => Empty,
  Node(left, here, value, right, count) => {
    let order = compare(key, here);
    if order < 0 then {
      let others = count - size(left);
      leftShrunk(remove(key, left), here, value, right, others)
    } else if order > 0 then {
      let others = count - size(right);
      rightShrunk(left, here, value, remove(key, right), others)
    } else match first(right) {
      None => left,
      Some((next, nextValue)) => {
        let others = count - size(right);
        rightShrunk(left, next, nextValue, removeFirst(right), others)
      },
    }
  },
};

// The entry with the least key.
pub fn first(m: Map(k, v)): Option((k, v)) = match m {
  Empty => None,
  Node(left, key, value, _, _) => if isEmpty(left) then Some((key, value)) else first(left),
};

// The entry with the greatest key.
pub fn last(m: Map(k, v)): Option((k, v)) = match m {
  Empty => None,
  Node(_, key, value, right, _) => if isEmpty(right) then Some((key, value)) else last(right),
};

// The map without its least key. With `first`, it makes a priority queue.
pub fn removeFirst(m: Map(k, v)): Map(k, v) = match m {
  Empty => Empty,
  Node(left, key, value, right, count) => {
    let others = count - size(left);
    if isEmpty(left) then right else leftShrunk(removeFirst(left), key, value, right, others)
  },
};

// The entries of both. For a key that both have, that of `newer` stays.
pub fn union(newer: Map(k, v), m: Map(k, v)): Map(k, v) where Ord(k) =
  if size(newer) <= size(m) then fold(fn(both, key, value) => insert(key, value, both), m, newer)
  else fold(
    fn(both, key, value) => if has(key, newer) then both else insert(key, value, both),
    newer,
    m,
  );

// The same keys, with `f` of each value.
pub fn map(f: v -> w, m: Map(k, v)): Map(k, w) = match m {
  Empty => Empty,
  Node(left, key, value, right, count) => Node(map(f, left), key, f(value), map(f, right), count),
};

// The entries that pass `test(key, value)`.
pub fn filter(test: (k, v) -> Bool, m: Map(k, v)): Map(k, v) where Ord(k) = {
  fn keep(kept: Map(k, v), part: Map(k, v)): Map(k, v) = match part {
    Empty => kept,
    Node(left, key, value, right, _) => {
      let before = keep(kept, left);
      keep(if test(key, value) then insert(key, value, before) else before, right)
    },
  };
  keep(Empty, m)
};

// Combines the entries in order, with `f(acc, key, value)`.
pub fn fold(f: (a, k, v) -> a, init: a, m: Map(k, v)): a = match m {
  Empty => init,
  Node(left, key, value, right, _) => fold(f, f(fold(f, init, left), key, value), right),
};

// Calls `f(key, value)` on each entry in order.
pub fn each(f: (k, v) -> Unit, m: Map(k, v)): Unit = match m {
  Empty => (),
  Node(left, key, value, right, _) => {
    each(f, left);
    f(key, value);
    each(f, right)
  },
};

// The entries in order.
pub fn toList(m: Map(k, v)): List((k, v)) = listOnto(fn(key, value) => (key, value), m, Nil);

// The keys in order.
pub fn keys(m: Map(k, v)): List(k) = listOnto(fn(key, _) => key, m, Nil);

// The values, in the order of their keys.
pub fn values(m: Map(k, v)): List(v) = listOnto(fn(_, value) => value, m, Nil);

fn listOnto(pick: (k, v) -> a, m: Map(k, v), later: List(a)): List(a) = match m {
  Empty => later,
  Node(left, key, value, right, _) =>
    listOnto(pick, left, Cons(pick(key, value), listOnto(pick, right, later))),
};

impl Eq for Map(k, v) where Eq(k), Eq(v) {
  fn equal(m: Map(k, v), n: Map(k, v)): Bool =
    size(m) == size(n) && firstDifference(fn(x, y) => if x == y then 0 else 1, m, n) == 0;
}
impl Ord for Map(k, v) where Ord(k), Ord(v) {
  fn compare(m: Map(k, v), n: Map(k, v)): Int = firstDifference(compare, m, n);
}
impl Hash for Map(k, v) where Hash(k), Hash(v) {
  fn hash(m: Map(k, v)): Int =
    fold(fn(mixed, key, value) => hashMix(mixed, hash((key, value))), 0, m);
}
impl Show for Map(k, v) where Show(k), Show(v) {
  fn showTo(out: Buffer, m: Map(k, v)): Unit = {
    Buffer.add("Map.of(", out);
    showTo(out, toList(m));
    Buffer.add(")", out)
  };
}

// The entries that a walk has yet to pass: one, those of a subtree, and the rest.
type Walk(k, v) = Finished | Next(k, v, Map(k, v), Walk(k, v));

fn descend(m: Map(k, v), later: Walk(k, v)): Walk(k, v) = match m {
  Empty => later,
  Node(left, key, value, right, _) => descend(left, Next(key, value, right, later)),
};

// Compares the two as their lists of entries would be, but looks at nothing after the first
// difference.
fn firstDifference(cmp: ((k, v), (k, v)) -> Int, m: Map(k, v), n: Map(k, v)): Int =
  match walkBeside(cmp, m, descend(n, Finished)) {
    Err(order) => order,
    Ok(Finished) => 0,
    Ok(_) => -1,
  };

// What is left of the walk after as many entries as `m` has, or else the order at the first
// difference.
fn walkBeside(
  cmp: ((k, v), (k, v)) -> Int,
  m: Map(k, v),
  walk: Walk(k, v),
): Result(Walk(k, v), Int) = match m {
  Empty => Ok(walk),
  Node(left, key, value, right, _) => match walkBeside(cmp, left, walk) {
    Err(order) => Err(order),
    Ok(Finished) => Err(1),
    Ok(Next(otherKey, otherValue, otherRight, later)) => {
      let order = cmp((key, value), (otherKey, otherValue));
      if order != 0 then Err(order) else walkBeside(cmp, right, descend(otherRight, later))
    },
  },
};

// These four make a node of which one side is new, and may have gained or lost an entry. `others`
// is the weight of the other side, which so need not be fetched from memory.

fn leftGrown(left: Map(k, v), key: k, value: v, right: Map(k, v), others: Int): Map(k, v) = {
  let count = size(left);
  if count < 3 * others then Node(left, key, value, right, count + others)
  else rotateRight(left, key, value, right, count + others)
};

fn rightGrown(left: Map(k, v), key: k, value: v, right: Map(k, v), others: Int): Map(k, v) = {
  let count = size(right);
  if count < 3 * others then Node(left, key, value, right, count + others)
  else rotateLeft(left, key, value, right, count + others)
};

fn leftShrunk(left: Map(k, v), key: k, value: v, right: Map(k, v), others: Int): Map(k, v) = {
  let count = size(left);
  if others <= 3 * (count + 1) then Node(left, key, value, right, count + others)
  else rotateLeft(left, key, value, right, count + others)
};

fn rightShrunk(left: Map(k, v), key: k, value: v, right: Map(k, v), others: Int): Map(k, v) = {
  let count = size(right);
  if others <= 3 * (count + 1) then Node(left, key, value, right, count + others)
  else rotateRight(left, key, value, right, count + others)
};

// Lifts the right child, or its inner child if that weighs twice as much as the outer. `total` is
// the size of the whole. The right side is the heavier, and so is never empty.
fn rotateLeft(left: Map(k, v), key: k, value: v, right: Map(k, v), total: Int): Map(k, v) =
  match right {
    Empty => Empty,
    Node(inner, rightKey, rightValue, outer, _) => {
      let beyond = size(outer) + 1;
      match inner {
        Node(low, innerKey, innerValue, high, count) if count + 1 >= 2 * beyond => {
          let above = size(high) + beyond;
          Node(
            Node(left, key, value, low, total - above - 1),
            innerKey,
            innerValue,
            Node(high, rightKey, rightValue, outer, above),
            total,
          )
        },
        _ =>
          Node(Node(left, key, value, inner, total - beyond), rightKey, rightValue, outer, total),
      }
    },
  };

// The mirror image of `rotateLeft`.
fn rotateRight(left: Map(k, v), key: k, value: v, right: Map(k, v), total: Int): Map(k, v) =
  match left {
    Empty => Empty,
    Node(outer, leftKey, leftValue, inner, _) => {
      let beyond = size(outer) + 1;
      match inner {
        Node(low, innerKey, innerValue, high, count) if count + 1 >= 2 * beyond => {
          let below = size(low) + beyond;
          Node(
            Node(outer, leftKey, leftValue, low, below),
            innerKey,
            innerValue,
            Node(high, key, value, right, total - below - 1),
            total,
          )
        },
        _ => Node(outer, leftKey, leftValue, Node(inner, key, value, right, total - beyond), total),
      }
    },
  };

// For `for`, which finds each entry by its rank, and so needs neither a stack nor memory.

fn loopLimit(m: Map(k, v)): Int = size(m);

fn loopAt(m: Map(k, v), rank: Int): (k, v) = match m {
  Empty => crash("no entry has this rank"),
  Node(left, key, value, right, _) => {
    let before = size(left);
    if rank < before then loopAt(left, rank)
    else if rank > before then loopAt(right, rank - before - 1)
    else (key, value)
  },
};
