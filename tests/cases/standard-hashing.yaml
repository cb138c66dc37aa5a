# Hash, HashMap and HashSet.
- name: a-table-agrees-with-a-list
  source: |
    type Weak = Weak(Int);
    impl Hash for Weak { fn hash(w: Weak): Int = match w { Weak(n) => n % 5 }; }
    fn trial(key: Int -> k, span: Int): Int where Hash(k), Show(k) = {
      let table = HashMap.new();
      var model = [];
      var state = span;
      for step in 0..6000 {
        state = state * 6364136223846793005 + 1442695040888963407;
        let k = key(((state >> 33) & 0xffffff) % span);
        let isShrinking = step / 1000 % 2 == 1;
        if (state >> 60) & 7 < (if isShrinking then 7 else 2) then {
          HashMap.remove(k, table);
          model = filter(fn((other, _)) => other != k, model)
        } else {
          let old = List.lookup(k, model);
          assertEqual((HashMap.get(k, table), HashMap.has(k, table)), (old, old != None));
          if step % 2 == 0 then HashMap.insert(k, step, table)
          else HashMap.update(k, fn(seen) => { assertEqual(seen, old); step }, table);
          model = if old == None then model ++ [(k, step)] else map(fn(e) => if fst(e) == k then (k, step) else e, model)
        };
        var walked = [];
        for entry in table { walked = [entry, ..walked]; }
        assertEqual((HashMap.toList(table), reverse(walked), HashMap.size(table)), (model, model, length(model)));
      }
      span
    };
    fn main(): Int = trial(id, 7) + trial(id, 300) + trial(Weak, 100) + trial(fn(n) => (show(n), [n]), 50);
  out: "457\n"
- name: a-loop-may-change-its-table
  source: |
    fn main(): Unit = {
      let m = HashMap.of(map(fn(i) => (i, i), range(0, 1000)));
      var seen = [];
      for (key, _) in m {
        seen = [key, ..seen];
        for gone in key..key + 10 { HashMap.remove(gone, m); }
        HashMap.insert(-1 - key, 0, m);
      }
      assertEqual(reverse(seen), map(fn(i) => 10 * i, range(0, 100)));
      HashMap.each(fn(key, _) => HashMap.remove(key, m), m);
      HashMap.update(1, fn(_) => { for i in 0..100 { HashMap.insert(i, 0, m); } 7 }, m);
      HashMap.update(2, fn(_) => { for i in 2..100 { HashMap.remove(i, m); } 8 }, m);
      println(show(m))
    };
  out: "HashMap.of([(0, 0), (1, 7), (2, 8)])\n"
- name: tables-as-values
  source: |
    type Name = Name(Text);
    fn folded(n: Name): Text = match n { Name(t) => Text.toLower(t) };
    impl Eq for Name { fn equal(x: Name, y: Name): Bool = folded(x) == folded(y); }
    impl Hash for Name { fn hash(x: Name): Int = hash(folded(x)); }
    fn distinct(xs: List(a)): Int where Hash(a) = HashSet.size(HashSet.of(xs));
    fn main(): Unit = {
      let s: HashSet(Name) = HashSet.of([Name("A"), Name("a"), Name("b")]);
      let copy = HashSet.copy(s);
      HashSet.remove(Name("B"), s);
      for name in copy { print(folded(name)); }
      println(" ${s} ${distinct([HashSet.of([1, 2]), HashSet.of([2, 1]), HashSet.of([1])])}");
      println("${distinct([Set.of(range(0, 9)), Set.of(reverse(range(0, 9)))])} ${distinct([Vec.of([()]), Vec.of([()])])}");
      println("${distinct([Float.nan, Float.nan])} ${distinct([Ok('a'), Err(true), Ok('a')])}")
    };
  out: "ab HashSet.of([Name(\"A\")]) 2\n1 1\n2 2\n"
- name: patterned-keys-are-spread
  source: |
    fn fill(key: Int -> k): Int where Hash(k) = HashSet.size(HashSet.of(List.init(300_000, key)));
    fn main(): Int = fill(fn(i) => i << 32) + fill(fn(i) => i << 44) + fill(fn(i) => (i, i)) + fill(fn(i) => (i, -i));
  out: "1200000\n"
- name: a-table-that-stays-small-takes-no-more-room
  source: |
    fn main(): Int = {
      let s = HashSet.new();
      for i in 0..5_000_000 { HashSet.insert(i, s); HashSet.remove(i - 100, s); }
      HashSet.size(s)
    };
  out: "100\n"
  memory: 30
# Either loop would take minutes if it were quadratic.
- name: dropping-the-oldest-entry-and-nan-keys-take-constant-time
  source: |
    fn main(): Unit = {
      let cache = HashSet.new();
      var dropped = 0;
      for i in 0..900_000 {
        HashSet.insert(i, cache);
        if HashSet.size(cache) <= 300_000 then continue;
        for oldest in cache { assertEqual(oldest, dropped); HashSet.remove(oldest, cache); dropped += 1; break; }
      }
      for x in cache { HashSet.remove(x, cache); }
      HashSet.insert(7, cache);
      println(show((dropped, HashSet.fold(fn(xs, x) => [x, ..xs], [], cache))));
      let odd = HashMap.new();
      for i in 0..600_000 { HashMap.insert((Float.nan, 0), i, odd); HashMap.insert((0.5, i % 3), i, odd); }
      println(show((HashMap.size(odd), HashMap.get((Float.nan, 0), odd), HashMap.get((0.5, 2), odd))));
      println(show(hash(Float.nan) == hash(-Float.nan)))
    };
  out: "(600000, [7])\n(600003, None, Some(599999))\ntrue\n"
- name: a-field-with-its-own-eq-needs-its-own-hash
  source: |
    type Name = Name(Text);
    impl Eq for Name { fn equal(x: Name, y: Name): Bool = true; }
    type Person = Person(name: Name);
    fn main(): Int = hash(Person(Name("a")));
  error: E_TRAIT
  line: 4
- name: a-programs-names-hide-the-new-ones
  source: |
    trait Hash { fn hash(x: Self): Text; }
    type Json = Null | Text(Text);
    type Chan(a) = Chan(a);
    type Job = Task;
    type Kind = HashMap;
    impl Hash for Json { fn hash(x: Json): Text = "own"; }
    fn assert(n: Int): Int = n;
    fn main(): Text = "${hash(Json.Null)} ${assert(1)} ${Chan(Task)} ${HashMap} ${Prelude.hash(Null) == Prelude.hash(Null)}";
  out: "own 1 Chan(Task) HashMap true\n"
- name: hash-maps
  source: |
    type Key = Key(name: Text, at: (Int, Int));
    fn main(): Unit = {
      let counts = HashMap.new();
      for w in Text.words("b a b c a b") { HashMap.update(w, fn(n) => withDefault(0, n) + 1, counts); }
      HashMap.remove("a", counts);
      HashMap.insert("a", 9, counts);
      println(show(HashMap.toList(counts)));
      let seen = HashSet.of([Key("x", (1, 2))]);
      println(show((HashSet.has(Key("x", (1, 2)), seen), HashSet.has(Key("x", (2, 1)), seen), HashSet.size(HashSet.of([0.0, -0.0])))))
    };
  out: "[(\"b\", 3), (\"c\", 1), (\"a\", 9)]\n(true, false, 1)\n"
- name: an-own-eq-needs-an-own-hash
  source: |
    type Name = Name(Text);
    impl Eq for Name { fn equal(x: Name, y: Name): Bool = true; }
    fn main(): Int = HashSet.size(HashSet.of([Name("a"), Name("b")]));
  error: E_TRAIT
