# Eq, Ord and Show on the built-in and library types.
- name: show-gives-source-text
  source: |
    fn main(): Unit = each(println, [
      show((-3, Int.least, true, false, (), Byte.of(200))),
      show([1.0, -0.0, 0.1, 1e15, 1e16, 1e21, 0.0001, 1.5e-7, Float.nan, Float.infinity, -Float.infinity]),
      show(['a', 'é', '\'', '"', '\\', '\n', '\0', '\$', '\u{1}', '\u{7f}', '😀']),
      show("a\n\t\r\0\\\"' é😀 \$ \${x} \u{1}\u{1b}\u{9f}\$"),
      show((([] : List(Int)), [[1], [2, 3]], Vec.of(["a"]), Vec.of(([] : List(Int))), Ref.new(Some(1)))),
      show((Map.of([(2, 'b'), (1, 'a')]), Set.of([2, 1]), (Set.empty() : Set(Int)))),
    ]);
  out: |
    (-3, -9223372036854775808, true, false, (), 200)
    [1.0, -0.0, 0.1, 1000000000000000.0, 1e16, 1e21, 0.0001, 1.5e-7, NaN, Inf, -Inf]
    ['a', 'é', '\'', '"', '\\', '\n', '\0', '$', '\u{1}', '\u{7F}', '😀']
    "a\n\t\r\0\\\"' é😀 $ \${x} \u{1}\u{1B}\u{9F}$"
    ([], [[1], [2, 3]], Vec.of(["a"]), Vec.of([]), Ref.new(Some(1)))
    (Map.of([(1, 'a'), (2, 'b')]), Set.of([1, 2]), Set.of([]))
- name: equality-and-order-agree-with-position
  source: |
    fn ascends(xs: List(a)): Bool where Ord(a) = List.indexed(xs) |> all(fn((i, x)) => List.indexed(xs) |> all(fn((j, y)) =>
      compare(x, y) == (if i < j then -1 else if i > j then 1 else 0) && (if i == j then equal(x, y) else !equal(x, y))));
    fn main(): Unit = {
      let lists = [[], [1], [1, 1], [1, 2], [2]];
      each(fn(right) => print(if right then "." else "!"), [
        ascends([Int.least, -1, 0, Int.greatest]), ascends([-Float.infinity, -1.0, 0.0, 0.5]), ascends([false, true]),
        ascends([()]), ascends(map(Byte.of, [0, 127, 128, 255])), ascends(['A', 'a', 'é', '😀']),
        ascends(["", "a", "ab", "b", "\u{ffff}", "😀"]), ascends(lists), ascends(map(Vec.of, lists)),
        ascends(map(Ref.new, [1, 2])), ascends([None, Some(1), Some(2)]), ascends([Ok(2), Err(1)]),
        ascends(map(Set.of, [[], [1], [2, 1], [2]])), ascends(map(Map.of, [[], [(1, 1)], [(1, 1), (2, 0)], [(1, 2)]])),
      ]);
      println("")
    };
  out: "..............\n"
- name: nan-is-unequal-and-sorts-first
  source: |
    fn main(): Unit = {
      let nan = Float.nan;
      println(show([nan == nan, equal(nan, nan), [nan] == [nan], nan < 1.0, 0.0 == -0.0]));
      println(show([compare(nan, nan), compare(nan, -Float.infinity), compare(0.0, nan), compare(-0.0, 0.0)]));
      println(show(sort([1.0, nan, -1.0])))
    };
  out: "[false, false, false, false, true]\n[0, -1, 1, 0]\n[NaN, -1.0, 1.0]\n"
