// Growable arrays, shared by reference. `v[i]` reads an element and `v[i] = x` writes one; both
// crash out of range.

// An empty Vec.
pub extern fn new(): Vec(a) = "%vecNew";

// `x`, `n` times. A mutable `x` is shared, not copied: build a grid's rows with `init`.
pub extern fn filled(n: Int, x: a): Vec(a) = "%vecFilled";

// `f(0)` to `f(n - 1)`.
pub fn init(n: Int, f: Int -> a): Vec(a) =
  if n <= 0 then new()
  else {
    let v = filled(n, f(0));
    for i in 1..length(v) {
      v[i] = f(i);
    }
    v
  };

// The list's elements.
pub fn of(xs: List(a)): Vec(a) = match xs {
  Nil => new(),
  Cons(first, _) => store(0, xs, filled(Prelude.length(xs), first)),
};

fn store(i: Int, xs: List(a), v: Vec(a)): Vec(a) = match xs {
  Nil => v,
  Cons(x, rest) => {
    v[i] = x;
    store(i + 1, rest, v)
  },
};

// The elements as a list.
pub fn toList(v: Vec(a)): List(a) = listFrom(0, v);

fn listFrom(i: Int, v: Vec(a)): List(a) =
  if i < length(v) then Cons(v[i], listFrom(i + 1, v)) else Nil;

// The number of elements.
pub extern fn length(v: Vec(a)): Int = "%vecLength";

// Whether there is no element.
pub fn isEmpty(v: Vec(a)): Bool = length(v) == 0;

// `v[i]`, if `i` is in range.
pub fn get(i: Int, v: Vec(a)): Option(a) = if i >= 0 && i < length(v) then Some(v[i]) else None;

// The last element.
pub fn last(v: Vec(a)): Option(a) = get(length(v) - 1, v);

// Adds `x` at the end, in constant time on average.
pub extern fn push(x: a, v: Vec(a)): Unit = "%vecPush";

// Removes the last element and gives it.
pub fn pop(v: Vec(a)): Option(a) = {
  let top = last(v);
  truncate(length(v) - 1, v);
  top
};

// Keeps at most the first `n` elements.
pub extern fn truncate(n: Int, v: Vec(a)): Unit = "%vecTruncate";

// Adds the elements of `more` at the end of `v`.
pub fn extend(more: Vec(a), v: Vec(a)): Unit = extendRange(0, length(more), more, v);

// Adds `source[lo]` to `source[hi - 1]` at the end of `v`, which may be `source`. It crashes out of
// range.
pub extern fn extendRange(lo: Int, hi: Int, source: Vec(a), v: Vec(a)): Unit = "%vecExtend";

// A new Vec of the elements from `lo` up to, and without, `hi`, as far as there are any.
pub fn slice(lo: Int, hi: Int, v: Vec(a)): Vec(a) = {
  let (start, end, part) = (max(lo, 0), min(hi, length(v)), new());
  if start < end then extendRange(start, end, v, part);
  part
};

// A new Vec of the same elements.
pub fn copy(v: Vec(a)): Vec(a) = {
  let same = new();
  extend(v, same);
  same
};

// Exchanges `v[i]` and `v[j]`.
pub fn swap(i: Int, j: Int, v: Vec(a)): Unit = {
  let x = v[i];
  v[i] = v[j];
  v[j] = x
};

// Reverses in place.
pub fn reverse(v: Vec(a)): Unit = {
  fn inward(i: Int, j: Int): Unit =
    if i < j then {
      swap(i, j, v);
      inward(i + 1, j - 1)
    };
  inward(0, length(v) - 1)
};

// A new Vec of `f` of each element.
pub fn map(f: a -> b, v: Vec(a)): Vec(b) =
  if length(v) == 0 then new()
  else {
    let mapped = filled(length(v), f(v[0]));
    fn from(i: Int): Vec(b) =
      if i < length(mapped) then {
        mapped[i] = f(v[i]);
        from(i + 1)
      } else mapped;
    from(1)
  };

// A new Vec of the elements that pass the test.
pub fn filter(test: a -> Bool, v: Vec(a)): Vec(a) = {
  let kept = new();
  fn from(i: Int): Vec(a) =
    if i < length(v) then {
      let x = v[i];
      if test(x) then push(x, kept);
      from(i + 1)
    } else kept;
  from(0)
};

// Combines from the left, with `f(acc, x)`.
pub fn fold(f: (b, a) -> b, init: b, v: Vec(a)): b = {
  fn from(i: Int, acc: b): b = if i < length(v) then from(i + 1, f(acc, v[i])) else acc;
  from(0, init)
};

// Calls `f` on each element, those that it pushes included.
pub fn each(f: a -> Unit, v: Vec(a)): Unit = {
  fn from(i: Int): Unit =
    if i < length(v) then {
      f(v[i]);
      from(i + 1)
    };
  from(0)
};

// The position of the first element that passes the test.
pub fn findIndex(test: a -> Bool, v: Vec(a)): Option(Int) = {
  fn from(i: Int): Option(Int) =
    if i >= length(v) then None else if test(v[i]) then Some(i) else from(i + 1);
  from(0)
};

// Whether some element passes the test.
pub fn any(test: a -> Bool, v: Vec(a)): Bool = match findIndex(test, v) {
  None => false,
  Some(_) => true,
};

// Whether every element passes the test.
pub fn all(test: a -> Bool, v: Vec(a)): Bool = {
  fn from(i: Int): Bool = i >= length(v) || (test(v[i]) && from(i + 1));
  from(0)
};

// Sorts in place, ascending. Ties keep their order.
pub fn sort(v: Vec(a)): Unit where Ord(a) = sortBy(compare, v);

// Sorts in place by `cmp`, which answers like `compare`. Ties keep their order.
pub fn sortBy(cmp: (a, a) -> Int, v: Vec(a)): Unit =
  mergeSort(cmp, 0, length(v), if length(v) <= shortRun then v else copy(v), v);

// So few elements are sorted by insertion, which needs no second Vec.
let shortRun: Int = 10;

// Both Vecs hold the same elements in the range, and `v` gets them sorted. They trade roles at each
// level, so that a level moves each element once.
fn mergeSort(cmp: (a, a) -> Int, lo: Int, hi: Int, spare: Vec(a), v: Vec(a)): Unit =
  if hi - lo <= shortRun then insertionSort(cmp, lo, lo + 1, hi, v)
  else {
    let middle = (lo + hi) >> 1;
    mergeSort(cmp, lo, middle, v, spare);
    mergeSort(cmp, middle, hi, v, spare);
    // Halves that are in order already count as one.
    let border = if cmp(spare[middle - 1], spare[middle]) <= 0 then hi else middle;
    var left = lo;
    var right = border;
    for to in lo..hi {
      var from = left;
      if right >= hi || (left < border && cmp(spare[left], spare[right]) <= 0) then left += 1
      else {
        from = right;
        right += 1
      };
      v[to] = spare[from];
    }
  };

// The elements from `lo` up to `next` are sorted already.
fn insertionSort(cmp: (a, a) -> Int, lo: Int, next: Int, hi: Int, v: Vec(a)): Unit =
  if next < hi then {
    let x = v[next];
    fn sink(gap: Int): Unit =
      if gap > lo && cmp(v[gap - 1], x) > 0 then {
        v[gap] = v[gap - 1];
        sink(gap - 1)
      } else v[gap] = x;
    sink(next);
    insertionSort(cmp, lo, next + 1, hi, v)
  };

// For `for`. The body may shorten the Vec.

extern fn loopLimit(v: Vec(a)): Int = "%vecLength";
fn loopHas(v: Vec(a), i: Int): Bool = i < length(v);
extern fn loopAt(v: Vec(a), i: Int): a = "%vecGet";
