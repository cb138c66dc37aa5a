# The prelude, List, Option and Result. `is` prints only what is wrong.
- name: the-preludes-functions
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let none: List(Int) = [];
      is((id(1), const(1, 'x'), fst((1, 'x')), snd((1, 'x'))), (1, 1, 1, 'x'));
      is((min(2, 1), max("a", "b"), abs(-3), abs(3)), (1, "b", 3, 3));
      is((show(min(0.0, -0.0)), show(max(-0.0, 0.0))), ("0.0", "-0.0"));
      is((length(none), length([1, 2]), sum(none), sum([1, 2])), (0, 2, 0, 3));
      is([append([1], [2, 3]), append([], [1]), [1] ++ [], reverse([1, 2, 3])], [[1, 2, 3], [1], [1], [3, 2, 1]]);
      is([-1, 0, 1, 3] |> map(fn(n) => take(n, [1, 2])), [[], [], [1], [1, 2]]);
      is([-1, 0, 1, 3] |> map(fn(n) => drop(n, [1, 2])), [[1, 2], [1, 2], [2], []]);
      is((zip([1, 2], ['a']), zip([1], ['a', 'b'])), ([(1, 'a')], [(1, 'a')]));
      is([range(-1, 2), range(2, 2), range(3, 1), replicate(2, 7), replicate(-1, 7)], [[-1, 0, 1], [], [], [7, 7], []]);
      is(filter(fn(n) => n % 2 == 0, range(0, 5)), [0, 2, 4]);
      is(fold(fn(acc, x) => "(${acc}${x})", "z", [1, 2]), "((z1)2)");
      is(foldRight(fn(x, acc) => "(${x}${acc})", "z", [1, 2]), "(1(2z))");
      is((concat([[1], [], [2, 3]]), flatMap(fn(n) => replicate(n, n), [1, 0, 2])), ([1, 2, 3], [1, 2, 2]));
      is([any(id, []), any(id, [false, true]), all(id, []), all(id, [true, false])], [false, true, true, false]);
      is([find(fn(n) => n > 1, [1, 2, 3]), find(fn(n) => n > 3, [1, 2, 3])], [Some(2), None]);
      is([sort([3, 1, 2]), sort([]), sortBy(fn(x, y) => y - x, [1, 30, 2])], [[1, 2, 3], [], [30, 2, 1]]);
      is((mapOption(abs, Some(-1)), mapOption(abs, None), withDefault(1, None), withDefault(1, Some(2))), (Some(1), None, 1, 2));
      "done"
    };
  out: "done\n"
- name: callbacks-run-in-order-and-stop-early
  source: |
    fn said(n: Int): Int = { print("${n}"); n };
    fn main(): Unit = {
      let xs = [1, 2, 3];
      map(said, xs); print(" ");
      filter(fn(n) => said(n) != 2, xs); print(" ");
      flatMap(fn(n) => [said(n)], xs); print(" ");
      foldRight(fn(n, total) => said(n) + total, 0, xs); print(" ");
      any(fn(n) => said(n) == 2, xs); all(fn(n) => said(n) < 2, xs); find(fn(n) => said(n) == 2, xs); print(" ");
      each(fn(n) => print("${n}"), xs); loop(4, 6, fn(i) => print("${i}")); loop(1, 0, fn(_) => print("!")); print(" ");
      List.init(3, said); List.sortOn(said, [2, 1]); List.partition(fn(n) => said(n) == 1, xs); print(" ");
      Vec.init(3, said); Vec.init(0, said); Vec.map(said, Vec.of(xs)); print(" ");
      Map.of(zip(xs, xs)) |> Map.map(said) |> Map.filter(fn(key, _) => said(key) > 1);
      println("")
    };
  out: "123 123 123 321 121212 12345 01221123 012123 123123\n"
- name: sorting-is-stable-at-every-small-size
  source: |
    fn sortsStably(n: Int): Bool = {
      let items = List.init(n, fn(i) => (i * i * 7919 % 11, i));
      sortBy(fn(x, y) => compare(fst(x), fst(y)), items) == flatMap(fn(key) => filter(fn(x) => fst(x) == key, items), range(0, 11))
    };
    fn main(): List(Int) = range(0, 200) |> filter(fn(n) => !sortsStably(n));
  out: "[]\n"
- name: the-list-module
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn odd(n: Int): Bool = n % 2 == 1;
    fn half(n: Int): Option(Int) = if odd(n) then None else Some(n / 2);
    fn main(): Text = {
      let (xs, none) = ([1, 3, 4, 5, 6], ([] : List(Int)));
      is((List.isEmpty(none), List.isEmpty(xs), List.contains(4, xs), List.contains(2, xs)), (true, false, true, false));
      is([List.first(xs), List.first(none), List.last(xs), List.last(none)], [Some(1), None, Some(6), None]);
      is([-1, 0, 4, 5] |> map(fn(i) => List.get(i, xs)), [None, Some(1), Some(6), None]);
      is((List.init(3, fn(i) => i * i), List.init(-1, id), List.count(odd, xs)), ([0, 1, 4], [], 3));
      is([List.findIndex(fn(n) => n == 4, xs), List.findIndex(odd, [2]), List.findMap(half, xs), List.findMap(half, [1])], [Some(2), None, Some(2), None]);
      is([List.lookup('b', [('a', 1), ('b', 2), ('b', 3)]), List.lookup('c', [('a', 1)])], [Some(2), None]);
      is([List.filterMap(half, xs), List.takeWhile(odd, xs), List.dropWhile(odd, xs)], [[2, 3], [1, 3], [4, 5, 6]]);
      is((List.indexed(['a', 'b']), List.unzip([(1, 'a'), (2, 'b')])), ([(0, 'a'), (1, 'b')], ([1, 2], ['a', 'b'])));
      is((List.zipWith(fn(x, y) => x - y, xs, [1, 1]), List.partition(odd, xs)), ([0, 2], ([1, 3, 5], [4, 6])));
      is([List.chunks(2, xs), List.chunks(0, xs), List.chunks(2, none)], [[[1, 3], [4, 5], [6]], [], []]);
      is([List.intersperse(0, [1, 2, 3]), List.intersperse(0, [1]), List.intersperse(0, [])], [[1, 0, 2, 0, 3], [1], []]);
      is([List.minimum([2, 1, 3]), List.maximum([2, 3, 1]), List.minimum(none), List.reduce(fn(x, y) => x - y, [9, 1, 2])], [Some(1), Some(3), None, Some(6)]);
      is(List.sortOn(Text.length, ["bb", "c", "aa", "a"]), ["c", "a", "bb", "aa"]);
      "done"
    };
  out: "done\n"
- name: options-and-results
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn positive(n: Int): Result(Int, Text) = if n > 0 then Ok(n) else Err("${n}");
    fn main(): Text = {
      let none: Option(Int) = None;
      is([Option.map(abs, Some(-1)), Option.map(abs, none)], [Some(1), None]);
      is([Some("1"), Some("x"), None] |> map(Option.andThen(Int.parse)), [Some(1), None, None]);
      is([Some(1), None] |> map(Option.orElse(Some(2))), [Some(1), Some(2)]);
      is([Some(1), None] |> map(Option.withDefault(2)), [1, 2]);
      is([Some(1), Some(0), None] |> map(Option.filter(fn(n) => n > 0)), [Some(1), None, None]);
      is([Option.isSome(Some(1)), Option.isSome(none), Option.isNone(Some(1)), Option.isNone(none)], [true, false, false, true]);
      is([Some(1), None] |> map(Option.toResult("no")), [Ok(1), Err("no")]);
      is((Option.toList(Some(1)), Option.toList(none), Option.expect("there", Some(1))), ([1], [], 1));
      is([Option.all([Some(1), Some(2)]), Option.all([Some(1), None]), Option.all([])], [Some([1, 2]), None, Some([])]);
      let both = [positive(1), positive(-20)];
      is(both |> map(Result.map(fn(n) => n + 1)), [Ok(2), Err("-20")]);
      is(both |> map(Result.mapError(Text.length)), [Ok(1), Err(3)]);
      is(both |> map(Result.andThen(fn(n) => positive(n - 1))), [Err("0"), Err("-20")]);
      is((map(Result.withDefault(7), both), map(Result.isOk, both), map(Result.toOption, both)), ([1, 7], [true, false], [Some(1), None]));
      is([[1, 2], [1, 0, -1]] |> map(fn(ns) => Result.all(map(positive, ns))), [Ok([1, 2]), Err("0")]);
      is(Result.expect("there", positive(1)), 1);
      "done"
    };
  out: "done\n"
- name: expecting-an-absent-value
  source: |
    fn main(): Int = Option.expect("no number given", Int.parse("x"));
  out: ""
  exit: 1
  stderr: "crash: no number given"
- name: expecting-an-error
  source: |
    fn main(): Int = Result.expect("reading", Err("no such file"));
  out: ""
  exit: 1
  stderr: 'crash: reading: "no such file"'
- name: lists-of-a-million
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let n = 1_000_000;
      let xs = range(0, n);
      let pairs = zip(xs, reverse(xs));
      let same = [
        take(n, xs), drop(n, xs ++ xs), map(id, xs), filter(const(true), xs), concat([xs, []]), flatMap(fn(x) => [x], xs),
        concat(List.chunks(1, xs)), foldRight(Cons, [], xs), sort(map(snd, pairs)), List.sortOn(id, xs), List.init(n, id),
        List.filterMap(Some, xs), List.takeWhile(const(true), xs), List.zipWith(min, xs, xs), fst(List.unzip(List.indexed(xs))),
        snd(List.partition(const(false), xs)), Option.expect("all", Option.all(map(Some, xs))),
        Result.withDefault([], Result.all(map(Ok, xs))), Vec.toList(Vec.of(xs)),
      ];
      is(List.findIndex(fn(ys) => ys != xs, same), None);
      is((sum(replicate(n, 1)), length(List.intersperse(0, xs)), compare(xs, xs ++ [0])), (n, 2 * n - 1, -1));
      is((any(fn(x) => x < 0, xs), all(fn(x) => x < n, xs), find(fn(x) => x < 0, xs), List.count(fn(x) => x < 5, xs)), (false, true, None, 5));
      is([List.last(xs), List.get(n - 1, xs), List.maximum(xs), List.lookup(0, pairs), List.findIndex(fn(x) => x == n - 1, xs)], replicate(5, Some(n - 1)));
      is(Text.length(show(replicate(n, 1))), 3 * n);
      "done"
    };
  out: "done\n"
- name: structural-library-functions-are-total
  source: |
    fn lists(xs: List(Int)): Bool = {
      let ys = xs |> map(abs) |> filter(fn(n) => n > 0) |> reverse |> flatMap(fn(n) => [n]) |> take(2) |> drop(1);
      concat([ys ++ xs]) < xs || zip(xs, ys) == [] || length(ys) + sum(ys) + fold(max, 0, xs) + foldRight(min, 0, xs) > 0
    };
    fn maps(m: Map(Int, Int)): Text = show(m |> Map.insert(1, 2) |> Map.remove(3) |> Map.get(1)) ++ show(Set.of([1]));
    fn main(): (Bool, Text) = (lists([1]), maps(Map.empty()));
  out: "(true, \"Some(2)Set.of([1])\")\n"
  total: {lists: true, maps: true}
- name: library-callbacks-need-no-closure
  source: |
    fn main(): Int = {
      let k = length([1, 2]);
      let v = Vec.init(3, fn(i) => i + k) |> Vec.map(fn(x) => x * k) |> Vec.filter(fn(x) => x > k);
      Vec.sortBy(fn(x, y) => (y - x) * k, v);
      let m = Map.of([(1, 1)]) |> Map.update(1, fn(_) => k) |> Map.map(fn(x) => x + k) |> Map.filter(fn(_, x) => x > k);
      Vec.fold(fn(total, x) => total + x * k, 0, v) + Map.fold(fn(total, _, x) => total + x * k, 0, m)
        + Text.fold(fn(total, _) => total + k, 0, "ab") + foldRight(fn(x, total) => x + total * k, 0, sort([2, 1]))
    };
  out: "53\n"
  closures: 0
