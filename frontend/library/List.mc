// The list functions that are not in the prelude.

// Whether there is no element.
pub fn isEmpty(xs: List(a)): Bool = match xs {
  Nil => true,
  Cons(_, _) => false,
};

// The first element.
pub fn first(xs: List(a)): Option(a) = match xs {
  Nil => None,
  Cons(x, _) => Some(x),
};

// The last element.
pub fn last(xs: List(a)): Option(a) = fold(fn(_, x) => Some(x), None, xs);

// The element at position `i`, counted from 0.
pub fn get(i: Int, xs: List(a)): Option(a) = if i < 0 then None else first(drop(i, xs));

// `f(0)` to `f(n - 1)`.
pub fn init(n: Int, f: Int -> a): List(a) = {
  fn from(i: Int): List(a) = if i < n then Cons(f(i), from(i + 1)) else Nil;
  from(0)
};

// Whether some element equals `x`.
pub fn contains(x: a, xs: List(a)): Bool where Eq(a) = any(fn(y) => x == y, xs);

// How many elements pass the test.
pub fn count(test: a -> Bool, xs: List(a)): Int = {
  var passed = 0;
  for x in xs {
    if test(x) then passed += 1;
  }
  passed
};

// The position of the first element that passes the test.
pub fn findIndex(test: a -> Bool, xs: List(a)): Option(Int) = {
  var i = 0;
  for x in xs {
    if test(x) then return Some(i);
    i += 1;
  }
  None
};

// The first value that `f` gives.
pub fn findMap(f: a -> Option(b), xs: List(a)): Option(b) = match xs {
  Nil => None,
  Cons(x, rest) => match f(x) {
    None => findMap(f, rest),
    found => found,
  },
};

// What is paired with the first key that equals `key`.
pub fn lookup(key: k, pairs: List((k, v))): Option(v) where Eq(k) =
  findMap(fn((candidate, value)) => if candidate == key then Some(value) else None, pairs);

// The values that `f` gives.
pub fn filterMap(f: a -> Option(b), xs: List(a)): List(b) = match xs {
  Nil => Nil,
  Cons(x, rest) => match f(x) {
    None => filterMap(f, rest),
    Some(y) => Cons(y, filterMap(f, rest)),
  },
};

// Each element after its position: `indexed(['a'])` is `[(0, 'a')]`.
pub fn indexed(xs: List(a)): List((Int, a)) = {
  fn from(i: Int, rest: List(a)): List((Int, a)) = match rest {
    Nil => Nil,
    Cons(x, more) => Cons((i, x), from(i + 1, more)),
  };
  from(0, xs)
};

// `f` of the elements at each position, as many as the shorter list has.
pub fn zipWith(f: (a, b) -> c, xs: List(a), ys: List(b)): List(c) = match xs {
  Nil => Nil,
  Cons(x, moreXs) => match ys {
    Nil => Nil,
    Cons(y, moreYs) => Cons(f(x, y), zipWith(f, moreXs, moreYs)),
  },
};

// The firsts and the seconds.
pub fn unzip(pairs: List((a, b))): (List(a), List(b)) = (map(fst, pairs), map(snd, pairs));

// The elements before the first that fails the test.
pub fn takeWhile(test: a -> Bool, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(x, rest) => if test(x) then Cons(x, takeWhile(test, rest)) else Nil,
};

// The elements from the first that fails the test.
pub fn dropWhile(test: a -> Bool, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(x, rest) => if test(x) then dropWhile(test, rest) else xs,
};

// The elements that pass the test, and those that fail it.
pub fn partition(test: a -> Bool, xs: List(a)): (List(a), List(a)) = {
  fn from(rest: List(a), passed: List(a), failed: List(a)): (List(a), List(a)) = match rest {
    Nil => (reverse(passed), reverse(failed)),
    Cons(x, more) =>
      if test(x) then from(more, Cons(x, passed), failed) else from(more, passed, Cons(x, failed)),
  };
  from(xs, Nil, Nil)
};

// Runs of `n` elements, the last perhaps shorter. There are none if `n` is below 1.
pub fn chunks(n: Int, xs: List(a)): List(List(a)) =
  if n < 1 || isEmpty(xs) then Nil else Cons(take(n, xs), chunks(n, drop(n, xs)));

// The elements, with `separator` between each two.
pub fn intersperse(separator: a, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(x, rest) =>
    if isEmpty(rest) then xs else Cons(x, Cons(separator, intersperse(separator, rest))),
};

// The first of the least elements.
pub fn minimum(xs: List(a)): Option(a) where Ord(a) = reduce(min, xs);

// The first of the greatest elements.
pub fn maximum(xs: List(a)): Option(a) where Ord(a) = reduce(max, xs);

// Like `fold`, starting from the first element.
pub fn reduce(f: (a, a) -> a, xs: List(a)): Option(a) = match xs {
  Nil => None,
  Cons(x, rest) => Some(fold(f, x, rest)),
};

// The elements in the order of their keys, each key computed once. Ties keep their order.
pub fn sortOn(key: a -> k, xs: List(a)): List(a) where Ord(k) = {
  // Each key goes with the cell of its element, which is one word however large the element is.
  fn keyed(cell: List(a)): List((k, List(a))) = match cell {
    Nil => Nil,
    Cons(x, rest) => Cons((key(x), cell), keyed(rest)),
  };
  keyed(xs)
    |> sortBy(fn(x, y) => compare(fst(x), fst(y)))
    |> filterMap(fn((_, cell)) => first(cell))
};

// The first of the elements whose key is least. Each key is computed once.
pub fn minBy(key: a -> k, xs: List(a)): Option(a) where Ord(k) =
  bestBy(key, fn(new, best) => new < best, xs);

// The first of the elements whose key is greatest. Each key is computed once.
pub fn maxBy(key: a -> k, xs: List(a)): Option(a) where Ord(k) =
  bestBy(key, fn(new, best) => new > best, xs);

fn bestBy(key: a -> k, beats: (k, k) -> Bool, xs: List(a)): Option(a) = {
  fn from(best: a, bestKey: k, rest: List(a)): a = match rest {
    Nil => best,
    Cons(x, more) => {
      let new = key(x);
      if beats(new, bestKey) then from(x, new, more) else from(best, bestKey, more)
    },
  };
  match xs {
    Nil => None,
    Cons(x, rest) => Some(from(x, key(x), rest)),
  }
};

// For each key, the elements that have it, in their order.
pub fn groupBy(key: a -> k, xs: List(a)): Map(k, List(a)) where Ord(k) =
  xs
    |> fold(
      fn(groups, x) => Map.update(key(x), fn(group) => Cons(x, withDefault(Nil, group)), groups),
      Map.empty(),
    )
    |> Map.map(reverse);

// `f` of each element, or else the first error. It stops there.
pub fn tryMap(f: a -> Result(b, e), xs: List(a)): Result(List(b), e) = {
  var done = [];
  for x in xs {
    done = Cons(f(x)?, done);
  }
  Ok(reverse(done))
};

// Like `fold`, but stops at the first error and gives that.
pub fn tryFold(f: (b, a) -> Result(b, e), init: b, xs: List(a)): Result(b, e) = {
  var acc = init;
  for x in xs {
    acc = f(acc, x)?;
  }
  Ok(acc)
};
