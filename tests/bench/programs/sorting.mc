// Sorts records by a comparison function: in place by quicksort, and as linked lists by merge sort.
type Item = Item(key: Int, serial: Int);

fn byKey(x: Item, y: Item): Int = if x.key != y.key then x.key - y.key else x.serial - y.serial;

fn quicksort(cmp: (a, a) -> Int, lo: Int, hi: Int, v: Vec(a)): Unit =
  if hi - lo > 1 then {
    let pivot = v[hi - 1];
    fn partition(i: Int, split: Int): Int =
      if i == hi - 1 then split
      else if cmp(v[i], pivot) < 0 then { Vec.swap(i, split, v); partition(i + 1, split + 1) }
      else partition(i + 1, split);
    let split = partition(lo, lo);
    Vec.swap(split, hi - 1, v);
    quicksort(cmp, lo, split, v);
    quicksort(cmp, split + 1, hi, v)
  };

fn merge(cmp: (a, a) -> Int, xs: List(a), ys: List(a)): List(a) = match (xs, ys) {
  ([], _) => ys,
  (_, []) => xs,
  ([x, ..moreXs], [y, ..moreYs]) =>
    if cmp(x, y) <= 0 then [x, ..merge(cmp, moreXs, ys)] else [y, ..merge(cmp, xs, moreYs)],
};

// Sorts the first `n` elements.
fn mergeSort(cmp: (a, a) -> Int, n: Int, xs: List(a)): List(a) =
  if n <= 1 then take(n, xs) else merge(cmp, mergeSort(cmp, n / 2, xs), mergeSort(cmp, n - n / 2, drop(n / 2, xs)));

fn items(n: Int, salt: Int): Vec(Item) =
  Vec.init(n, fn(i) => Item(key: (i * i + salt) % 1_000_003 * 7919 % 65_521, serial: i));

fn digest(total: Int, item: Item): Int = (total * 31 + item.serial) % 1_000_003;

fn main(): Unit = {
  let v = items(1_000_000, 0);
  quicksort(byKey, 0, Vec.length(v), v);
  println(show(Vec.fold(digest, 0, v)));
  loop(0, 12, fn(salt) =>
    items(20_000, salt) |> Vec.toList |> mergeSort(byKey, 20_000) |> fold(digest, 0) |> show |> println)
};
