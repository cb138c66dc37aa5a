# Vec, Ref, Map and Set. `is` prints only what is wrong.
- name: vecs-and-refs
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn holds(v: Vec(Int), xs: List(Int)): Unit = is(Vec.toList(v), xs);
    fn odd(n: Int): Bool = n % 2 == 1;
    fn main(): Text = {
      holds(Vec.filled(2, 7), [7, 7]); holds(Vec.filled(-1, 7), []); holds(Vec.init(3, fn(i) => i * i), [0, 1, 4]); holds(Vec.init(-1, id), []);
      let v = Vec.new();
      is((Vec.isEmpty(v), Vec.pop(v), Vec.last(v), Vec.length(v)), (true, None, None, 0));
      holds(Vec.map(abs, v), []); Vec.sort(v); Vec.reverse(v);
      each(fn(n) => Vec.push(n, v), [3, 2, 1, 9]);
      is((Vec.pop(v), Vec.last(v), Vec.isEmpty(v)), (Some(9), Some(1), false));
      is([-1, 0, 2, 3] |> map(fn(i) => Vec.get(i, v)), [None, Some(3), Some(1), None]);
      is([(1, 2), (-1, 9), (2, 1), (5, 7)] |> map(fn((lo, hi)) => Vec.toList(Vec.slice(lo, hi, v))), [[2], [3, 2, 1], [], []]);
      holds(Vec.map(fn(n) => -n, v), [-3, -2, -1]); holds(Vec.filter(odd, v), [3, 1]);
      is((Vec.fold(fn(t, n) => "${t}${n}", "", v), Vec.findIndex(fn(n) => n < 3, v), Vec.findIndex(fn(n) => n > 3, v)), ("321", Some(1), None));
      is([Vec.any(odd, v), Vec.any(fn(n) => n > 3, v), Vec.all(odd, v), Vec.all(fn(n) => n > 0, v)], [true, false, false, true]);
      let w = Vec.copy(v);
      Vec.sort(w); holds(w, [1, 2, 3]); holds(v, [3, 2, 1]);
      Vec.swap(0, 1, w); holds(w, [2, 1, 3]);
      Vec.extend(w, w); Vec.extendRange(1, 2, v, w); holds(w, [2, 1, 3, 2, 1, 3, 2]);
      Vec.truncate(9, w); Vec.truncate(4, w); Vec.reverse(w); holds(w, [2, 3, 1, 2]);
      Vec.sortBy(fn(x, y) => y - x, w); holds(w, [3, 2, 2, 1]);
      let queue = Vec.of([3]);
      Vec.each(fn(n) => if n > 0 then Vec.push(n - 1, queue), queue); holds(queue, [3, 2, 1, 0]);
      let r = Ref.new(1);
      let shared = r;
      Ref.set(2, r); Ref.update(fn(n) => n * 10, shared); is(Ref.get(r), 20);
      "done"
    };
  out: "done\n"
- name: maps-and-sets
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn has(s: Set(Int), xs: List(Int)): Unit = is(Set.toList(s), xs);
    fn main(): Text = {
      let (m, none) = (Map.of([(2, 'x'), (1, 'a'), (3, 'c'), (2, 'b')]), (Map.empty() : Map(Int, Char)));
      is((Map.toList(m), Map.keys(m), Map.values(m)), ([(1, 'a'), (2, 'b'), (3, 'c')], [1, 2, 3], ['a', 'b', 'c']));
      is((Map.size(m), Map.size(none), Map.isEmpty(m), Map.isEmpty(none)), (3, 0, false, true));
      is((Map.get(2, m), Map.get(4, m), Map.has(3, m), Map.has(0, m), Map.entry(1, m)), (Some('b'), None, true, false, Some((1, 'a'))));
      is([Map.first(m), Map.last(m), Map.first(none), Map.last(none)], [Some((1, 'a')), Some((3, 'c')), None, None]);
      let mark = fn(old) => if old == None then '+' else '!';
      let changed = [
        Map.insert(0, 'z', m), Map.remove(2, m), Map.remove(9, m), Map.removeFirst(m), Map.removeFirst(none), Map.update(1, mark, m),
        Map.update(4, mark, m), Map.map(Char.toUpper, m), Map.filter(fn(key, c) => key > 1 && c < 'c', m),
        Map.union(Map.of([(3, 'n'), (4, 'n')]), m), Map.union(m, Map.of([(3, 'o'), (4, 'o')])), m,
      ];
      is(changed |> map(Map.values) |> map(Text.of), ["zabc", "ac", "abc", "bc", "", "!bc", "abc+", "ABC", "b", "abnn", "abco", "abc"]);
      is(Map.fold(fn(t, key, c) => "${t}${key}${c}", "", m), "1a2b3c");
      Map.each(fn(key, c) => print("${key}${c} "), m);

      let (s, t) = (Set.of([3, 1, 2, 1]), Set.empty() |> Set.insert(4) |> Set.insert(3));
      is((Set.size(s), Set.isEmpty(s), Set.has(1, s), Set.has(4, s)), (3, false, true, false));
      is([Set.first(s), Set.last(s), Set.get(2, s), Set.get(4, s)], [Some(1), Some(3), Some(2), None]);
      has(Set.remove(2, s), [1, 3]); has(Set.union(t, s), [1, 2, 3, 4]); has(s |> Set.without(t), [1, 2]);
      has(Set.intersection(t, s), [3]); has(Set.intersection(s, t), [3]);
      has(Set.filter(fn(n) => n > 1, s), [2, 3]); has(Set.map(fn(n) => -n / 2, s), [-1, 0]);
      is(Set.fold(fn(total, n) => 10 * total + n, 0, s), 123);
      Set.each(fn(n) => print("${n} "), t);
      "done"
    };
  out: "1a 2b 3c 3 4 done\n"
- name: a-map-agrees-with-an-array
  source: |
    fn main(): Text = {
      let model = Vec.filled(300, None);
      fn step(left: Int, seed: Int, m: Map(Int, Int)): Text = {
        let (key, removes) = ((seed >> 8) % 300, (seed >> 24) % 4 < 1 + left / 2000 % 3);
        model[key] = if removes then None else Some(left);
        let next = if removes then Map.remove(key, m) else Map.insert(key, left, m);
        let entries = Vec.toList(model) |> List.indexed |> List.filterMap(fn((i, o)) => mapOption(fn(x) => (i, x), o));
        if Map.toList(next) != entries || Map.size(next) != length(entries) then "differs at ${left}"
        else if left == 0 then "agrees"
        else step(left - 1, (seed * 1103515245 + 12345) & 0x7fffffff, next)
      };
      step(12_000, 1, Map.empty())
    };
  out: "agrees\n"
- name: a-map-stays-balanced
  source: |
    type Key = Key(Int);
    let comparisons = Ref.new(0);
    impl Eq for Key { fn equal(x: Key, y: Key): Bool = compare(x, y) == 0; }
    impl Ord for Key {
      fn compare(Key(x): Key, Key(y): Key): Int = { Ref.update(fn(n) => n + 1, comparisons); compare(x, y) };
    }
    // No subtree has more than three quarters of the weight of its parent.
    fn shallow(s: Set(Key)): Bool = {
      let bound = Float.log(Int.toFloat(Set.size(s) + 1)) / Float.log(4.0 / 3.0);
      Set.toList(s) |> all(fn(key) => { Ref.set(0, comparisons); Set.has(key, s) && Int.toFloat(Ref.get(comparisons)) <= bound })
    };
    fn main(): List(Bool) = {
      let up = range(0, 20_000);
      let inward = flatMap(fn(n) => [n, 50_000 - n], up);
      let sets = [up, reverse(up), inward] |> map(fn(ns) => Set.of(map(Key, ns)));
      let thinned = up |> filter(fn(n) => n & (n + 1) != 0) |> fold(fn(s, n) => Set.remove(Key(n), s), Set.of(map(Key, up)));
      map(shallow, [thinned, ..sets])
    };
  out: "[true, true, true, true]\n"
- name: collections-of-a-million
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let n = 1_000_000;
      let (up, down) = (Vec.init(n, id), Vec.init(n, fn(i) => n - 1 - i));
      Vec.sort(down);
      is((down == up, compare(Vec.filter(const(true), Vec.map(abs, up)), up), Text.length(show(Vec.filled(n, 1)))), (true, 0, 3 * n + 8));
      let s = Set.of(range(0, n));
      is((Set.size(s), s == Set.insert(0, s), Set.toList(s) == Vec.toList(up), Set.fold(max, 0, s)), (n, true, true, n - 1));
      is(Set.toList(Vec.fold(fn(left, i) => Set.remove(i + 1, left), s, up)), [0]);
      "done"
    };
  out: "done\n"
- name: a-maps-constructors-are-private
  source: |
    fn main(): Int = Map.size(Map.Empty);
  error: E_UNBOUND
- name: a-sets-constructor-is-private
  source: |
    fn main(): Int = Set.size(Members(Map.empty()));
  error: E_UNBOUND
- name: a-programs-constructors-do-not-clash-with-the-librarys
  source: |
    type Tree = Empty | Node(Map(Int, Tree));
    fn main(): Tree = Node(Map.of([(1, Empty)]));
  out: "Node(Map.of([(1, Empty)]))\n"
- name: a-private-library-function
  source: |
    fn main(): Int = lengthPlus(0, [1]);
  error: E_UNBOUND
- name: only-the-library-binds-primitives
  source: |
    extern fn size(t: Text): Int = "%textSize";
    fn main(): Int = size("a");
  error: E_EXTERN
