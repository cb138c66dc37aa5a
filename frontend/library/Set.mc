// `Set(a)`: persistent ordered sets, with the costs of a `Map`. Sets are equal, ordered and shown
// by content.

type Set(a) = Members(Map(a, Unit));

fn members(s: Set(a)): Map(a, Unit) = match s {
  Members(m) => m,
};

// The set without members.
pub fn empty(): Set(a) = Members(Map.empty());

// The set of those elements.
pub fn of(xs: List(a)): Set(a) where Ord(a) = Prelude.fold(fn(s, x) => insert(x, s), empty(), xs);

// The number of members, in constant time.
pub fn size(s: Set(a)): Int = Map.size(members(s));

// Whether there is no member.
pub fn isEmpty(s: Set(a)): Bool = size(s) == 0;

// Whether `x` is a member.
pub fn has(x: a, s: Set(a)): Bool where Ord(a) = Map.has(x, members(s));

// The member that ties with `x`.
pub fn get(x: a, s: Set(a)): Option(a) where Ord(a) = mapOption(fst, Map.entry(x, members(s)));

// The set with `x`.
pub fn insert(x: a, s: Set(a)): Set(a) where Ord(a) = Members(Map.insert(x, (), members(s)));

// The set without `x`.
pub fn remove(x: a, s: Set(a)): Set(a) where Ord(a) = Members(Map.remove(x, members(s)));

// The least member.
pub fn first(s: Set(a)): Option(a) = mapOption(fst, Map.first(members(s)));

// The greatest member.
pub fn last(s: Set(a)): Option(a) = mapOption(fst, Map.last(members(s)));

// The members of either.
pub fn union(other: Set(a), s: Set(a)): Set(a) where Ord(a) =
  Members(Map.union(members(other), members(s)));

// The members of both.
pub fn intersection(other: Set(a), s: Set(a)): Set(a) where Ord(a) =
  if size(s) <= size(other) then filter(fn(x) => has(x, other), s)
  else filter(fn(x) => has(x, s), other);

// The members of `s` that are not in `unwanted`.
pub fn without(unwanted: Set(a), s: Set(a)): Set(a) where Ord(a) =
  if size(unwanted) <= size(s) then fold(fn(left, x) => remove(x, left), s, unwanted)
  else filter(fn(x) => !has(x, unwanted), s);

// The members that pass the test.
pub fn filter(test: a -> Bool, s: Set(a)): Set(a) where Ord(a) =
  of(Prelude.filter(test, toList(s)));

// The set of `f` of each member.
pub fn map(f: a -> b, s: Set(a)): Set(b) where Ord(b) = of(Prelude.map(f, toList(s)));

// Combines the members in order, with `f(acc, x)`.
pub fn fold(f: (b, a) -> b, init: b, s: Set(a)): b = Prelude.fold(f, init, toList(s));

// Calls `f` on each member in order.
pub fn each(f: a -> Unit, s: Set(a)): Unit = Prelude.each(f, toList(s));

// The members in order.
pub fn toList(s: Set(a)): List(a) = Map.keys(members(s));

impl Eq for Set(a) where Eq(a) {
  fn equal(s: Set(a), t: Set(a)): Bool = members(s) == members(t);
}
impl Ord for Set(a) where Ord(a) {
  fn compare(s: Set(a), t: Set(a)): Int = compare(members(s), members(t));
}
impl Hash for Set(a) where Hash(a) {
  fn hash(s: Set(a)): Int = hash(members(s));
}
impl Show for Set(a) where Show(a) {
  fn showTo(out: Buffer, s: Set(a)): Unit = {
    Buffer.add("Set.of(", out);
    showTo(out, toList(s));
    Buffer.add(")", out)
  };
}

// For `for`.

fn loopLimit(s: Set(a)): Int = size(s);
fn loopAt(s: Set(a), rank: Int): a = fst(Map.loopAt(members(s), rank));
