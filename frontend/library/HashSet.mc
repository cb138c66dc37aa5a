// `HashSet(a)`: mutable sets, shared by reference, with the costs and the order of a `HashMap`.

type HashSet(a) = Members(table: HashMap(a, Unit));

// A new set without members.
pub fn new(): HashSet(a) = Members(HashMap.new());

// A new set of those elements.
pub fn of(xs: List(a)): HashSet(a) where Hash(a) = {
  let s = new();
  for x in xs {
    insert(x, s);
  }
  s
};

// The number of members.
pub fn size(s: HashSet(a)): Int = HashMap.size(s.table);

// Whether there is no member.
pub fn isEmpty(s: HashSet(a)): Bool = size(s) == 0;

// Whether `x` is a member.
pub fn has(x: a, s: HashSet(a)): Bool where Hash(a) = HashMap.has(x, s.table);

// Makes `x` a member. One that is there already keeps its place.
pub fn insert(x: a, s: HashSet(a)): Unit where Hash(a) = HashMap.insert(x, (), s.table);

// Takes `x` out, if it is a member.
pub fn remove(x: a, s: HashSet(a)): Unit where Hash(a) = HashMap.remove(x, s.table);

// Combines the members in order, with `f(acc, x)`.
pub fn fold(f: (b, a) -> b, init: b, s: HashSet(a)): b =
  HashMap.fold(fn(acc, x, _) => f(acc, x), init, s.table);

// Calls `f` on each member in order.
pub fn each(f: a -> Unit, s: HashSet(a)): Unit = HashMap.each(fn(x, _) => f(x), s.table);

// The members in order.
pub fn toList(s: HashSet(a)): List(a) = HashMap.keys(s.table);

// A new set of the same members.
pub fn copy(s: HashSet(a)): HashSet(a) = Members(HashMap.copy(s.table));

impl Eq for HashSet(a) where Hash(a) {
  fn equal(s: HashSet(a), t: HashSet(a)): Bool = s.table == t.table;
}
impl Hash for HashSet(a) where Hash(a) {
  fn hash(s: HashSet(a)): Int = hash(s.table);
}
impl Show for HashSet(a) where Show(a) {
  fn showTo(out: Buffer, s: HashSet(a)): Unit = {
    Buffer.add("HashSet.of(", out);
    showTo(out, toList(s));
    Buffer.add(")", out)
  };
}

fn loopLimit(s: HashSet(a)): Int = HashMap.loopLimit(s.table);

fn loopHas(s: HashSet(a), serial: Int): Bool = HashMap.loopHas(s.table, serial);

fn loopAt(s: HashSet(a), serial: Int): a = fst(HashMap.loopAt(s.table, serial));

fn loopNext(s: HashSet(a), serial: Int): Int = HashMap.loopNext(s.table, serial);
