// `HashMap(k, v)`: mutable hash tables, shared by reference. Looking up or changing one key takes
// constant time on average. Entries keep the order in which their keys were first inserted, so no
// output depends on a hash. A loop may change the table: it passes over entries that have been
// removed, and does not reach new ones. A key must not change while it is in a table. HashMaps are
// equal if they have the same entries, in any order. A key that holds a NaN equals nothing, so each
// insertion of one adds an entry that only a loop can reach.

// Entries stand in a Vec in their order, and are found through slots, by linear probing. A slot is
// 0, or has the high half of the key's hash above the entry's position plus one. The highest bits
// pick the key's first slot, so probing seldom looks at the wrong entry, and growing looks at none.
//
// A removed entry leaves a gap, until there are so many that the entries are moved together. A loop
// must not lose its place then, so it counts in *serials*: an entry's serial is the number of
// insertions before its own.
type HashMap(k, v) = Table(entries: Vec(Entry(k, v)), state: Ref(State));

type Entry(k, v) = Gap | Entry(k, v);

// `serials` has those of the entries that have been moved. Any later entry's is its position plus
// `closed`. Only gaps lie before the position `oldest`, so a cache that drops its oldest entry does
// not pass over them each time.
type State = State(
  slots: Vec(Int),
  shift: Int,
  gaps: Int,
  oldest: Int,
  closed: Int,
  serials: Vec(Int),
);

// A new table without entries.
pub fn new(): HashMap(k, v) = Table(
  Vec.new(),
  Ref.new(
    State(slots: Vec.filled(8, 0), shift: 61, gaps: 0, oldest: 0, closed: 0, serials: Vec.new()),
  ),
);

// A new table of those entries. Of equal keys, the first keeps its place and the last gives the
// value.
pub fn of(entries: List((k, v))): HashMap(k, v) where Hash(k) = {
  let m = new();
  for (key, value) in entries {
    insert(key, value, m);
  }
  m
};

// The number of entries.
pub fn size(m: HashMap(k, v)): Int = Vec.length(m.entries) - Ref.get(m.state).gaps;

// Whether there is no entry.
pub fn isEmpty(m: HashMap(k, v)): Bool = size(m) == 0;

// The key's value.
pub fn get(key: k, m: HashMap(k, v)): Option(v) where Hash(k) =
  valueOf(entryIn(slotFor(key, tagOf(key), m), m));

// Whether the key has a value.
pub fn has(key: k, m: HashMap(k, v)): Bool where Hash(k) =
  slotsOf(m)[slotFor(key, tagOf(key), m)] != 0;

// Gives the key that value. A key that is there already keeps its place.
pub fn insert(key: k, value: v, m: HashMap(k, v)): Unit where Hash(k) = {
  let tag = tagOf(key);
  store(slotFor(key, tag, m), tag, key, value, m)
};

// Gives the key `f` of its value so far: `update(word, fn(n) => withDefault(0, n) + 1, counts)`.
pub fn update(key: k, f: Option(v) -> v, m: HashMap(k, v)): Unit where Hash(k) = {
  let (tag, before) = (tagOf(key), changes(m));
  let slot = slotFor(key, tag, m);
  let value = f(valueOf(entryIn(slot, m)));
  // If `f` has added or removed an entry, the slot is out of date.
  if changes(m) == before then store(slot, tag, key, value, m) else insert(key, value, m)
};

// Takes the key out, if it is there.
pub fn remove(key: k, m: HashMap(k, v)): Unit where Hash(k) = {
  let slot = slotFor(key, tagOf(key), m);
  if slotsOf(m)[slot] != 0 then discard(slot, positionIn(slotsOf(m)[slot]), m)
};

// Combines the entries in order, with `f(acc, key, value)`.
pub fn fold(f: (a, k, v) -> a, init: a, m: HashMap(k, v)): a = {
  let limit = loopLimit(m);
  fn from(serial: Int, acc: a): a =
    if serial >= limit then acc
    else match entryAt(m, serial) {
      Gap => from(loopNext(m, serial), acc),
      Entry(key, value) => {
        let next = f(acc, key, value);
        from(loopNext(m, serial), next)
      },
    };
  from(0, init)
};

// Calls `f(key, value)` on each entry in order.
pub fn each(f: (k, v) -> Unit, m: HashMap(k, v)): Unit =
  fold(fn(_, key, value) => f(key, value), (), m);

// The entries in order.
pub fn toList(m: HashMap(k, v)): List((k, v)) =
  listFrom(fn(key, value) => (key, value), 0, m.entries);

// The keys in order.
pub fn keys(m: HashMap(k, v)): List(k) = listFrom(fn(key, _) => key, 0, m.entries);

// The values, in the order of their keys.
pub fn values(m: HashMap(k, v)): List(v) = listFrom(fn(_, value) => value, 0, m.entries);

fn listFrom(pick: (k, v) -> a, position: Int, entries: Vec(Entry(k, v))): List(a) =
  if position >= Vec.length(entries) then Nil
  else match entries[position] {
    Gap => listFrom(pick, position + 1, entries),
    Entry(key, value) => Cons(pick(key, value), listFrom(pick, position + 1, entries)),
  };

// A new table of the same entries.
pub fn copy(m: HashMap(k, v)): HashMap(k, v) =
  Table(Vec.copy(m.entries), Ref.new(State(..Ref.get(m.state), slots: Vec.copy(slotsOf(m)))));

impl Eq for HashMap(k, v) where Hash(k), Eq(v) {
  fn equal(m: HashMap(k, v), n: HashMap(k, v)): Bool = {
    if size(m) != size(n) then return false;
    for (key, value) in m {
      if get(key, n) != Some(value) then return false;
    }
    true
  };
}
impl Hash for HashMap(k, v) where Hash(k), Hash(v) {
  fn hash(m: HashMap(k, v)): Int =
    fold(fn(total, key, value) => total + hashMix(hash(key), hash(value)), 0, m);
}
impl Show for HashMap(k, v) where Show(k), Show(v) {
  fn showTo(out: Buffer, m: HashMap(k, v)): Unit = {
    Buffer.add("HashMap.of(", out);
    showTo(out, toList(m));
    Buffer.add(")", out)
  };
}

// ---- Slots

fn slotsOf(m: HashMap(k, v)): Vec(Int) = Ref.get(m.state).slots;

fn positionIn(held: Int): Int = (held & 0xffffffff) - 1;

// What a slot holds of the key. Mixing spreads even a hash that is the key itself.
fn tagOf(key: k): Int where Hash(k) = hashMix(hash(key), 0) & -0x100000000;

// The slot that has the key, or else the free one that it would take.
fn slotFor(key: k, tag: Int, m: HashMap(k, v)): Int where Eq(k) = {
  let slots = slotsOf(m);
  fn from(unwrapped: Int): Int = {
    let slot = unwrapped & (Vec.length(slots) - 1);
    let held = slots[slot];
    if held == 0 then return slot;
    if (held ^ tag) >> 32 != 0 then return from(slot + 1);
    match m.entries[positionIn(held)] {
      Entry(candidate, _) if candidate == key => slot,
      _ => from(slot + 1),
    }
  };
  from(tag >> Ref.get(m.state).shift)
};

fn entryIn(slot: Int, m: HashMap(k, v)): Entry(k, v) = {
  let held = slotsOf(m)[slot];
  if held == 0 then Gap else m.entries[positionIn(held)]
};

fn valueOf(entry: Entry(k, v)): Option(v) = match entry {
  Gap => None,
  Entry(_, value) => Some(value),
};

fn store(slot: Int, tag: Int, key: k, value: v, m: HashMap(k, v)): Unit where Eq(k) =
  match entryIn(slot, m) {
    Gap => add(slot, tag, key, value, m),
    Entry(first, _) => m.entries[positionIn(slotsOf(m)[slot])] = Entry(first, value),
  };

// A number that grows with each entry that is added or removed.
fn changes(m: HashMap(k, v)): Int = 2 * loopLimit(m) - size(m);

// A key that holds a NaN can never be found, so it gets no slot: many would make one long run.
fn add(slot: Int, tag: Int, key: k, value: v, m: HashMap(k, v)): Unit where Eq(k) = {
  Vec.push(Entry(key, value), m.entries);
  if key == key then slotsOf(m)[slot] = tag | Vec.length(m.entries);
  if 4 * size(m) > 3 * Vec.length(slotsOf(m)) then spread(size(m), m.state)
};

// Moves what the slots hold into the fewest that leave half of them free.
fn spread(count: Int, state: Ref(State)): Unit = {
  var bits = 3;
  while 1 << bits < 2 * count {
    bits += 1;
  }
  if bits > 31 then crash("a HashMap has too many entries");
  let (fresh, mask) = (Vec.filled(1 << bits, 0), (1 << bits) - 1);
  for held in Ref.get(state).slots {
    if held == 0 then continue;
    var slot = (held >> (64 - bits)) & mask;
    while fresh[slot] != 0 {
      slot = (slot + 1) & mask;
    }
    fresh[slot] = held;
  }
  Ref.set(State(..Ref.get(state), slots: fresh, shift: 64 - bits), state)
};

// Frees a slot. Each later one of its run moves back into the free one, unless that lies before its
// key's first.
fn vacate(slot: Int, shift: Int, slots: Vec(Int)): Unit = {
  let mask = Vec.length(slots) - 1;
  var free = slot;
  var next = (slot + 1) & mask;
  while slots[next] != 0 {
    let distance = (next - (slots[next] >> shift)) & mask;
    if distance >= (next - free) & mask then {
      slots[free] = slots[next];
      free = next
    };
    next = (next + 1) & mask;
  }
  slots[free] = 0
};

// ---- Gaps

fn discard(slot: Int, position: Int, m: HashMap(k, v)): Unit = {
  let state = Ref.get(m.state);
  vacate(slot, state.shift, state.slots);
  m.entries[position] = Gap;
  var oldest = state.oldest;
  while oldest < Vec.length(m.entries) && isGap(m.entries[oldest]) {
    oldest += 1;
  }
  Ref.set(State(..state, gaps: state.gaps + 1, oldest: oldest), m.state);
  if state.gaps > size(m) + 16 then closeGaps(m)
};

fn closeGaps(m: HashMap(k, v)): Unit = {
  let state = Ref.get(m.state);
  let (moves, serials) = (Vec.filled(Vec.length(m.entries), 0), Vec.new());
  for position in 0..Vec.length(m.entries) {
    if isGap(m.entries[position]) then continue;
    moves[position] = position - Vec.length(serials);
    m.entries[Vec.length(serials)] = m.entries[position];
    Vec.push(serialOf(position, state), serials);
  }
  Vec.truncate(Vec.length(serials), m.entries);
  for slot in 0..Vec.length(state.slots) {
    let held = state.slots[slot];
    if held != 0 then state.slots[slot] = held - moves[positionIn(held)];
  }
  Ref.set(
    State(..state, gaps: 0, oldest: 0, closed: state.closed + state.gaps, serials: serials),
    m.state,
  );
  if Vec.length(state.slots) > 8 * size(m) then spread(size(m), m.state)
};

fn isGap(entry: Entry(k, v)): Bool = match entry {
  Gap => true,
  Entry(_, _) => false,
};

// ---- Loops

fn serialOf(position: Int, state: State): Int =
  if position < Vec.length(state.serials) then state.serials[position] else position + state.closed;

// The first position whose serial is at least this one.
fn positionOf(serial: Int, state: State): Int = {
  fn between(lo: Int, hi: Int): Int = {
    let middle = (lo + hi) >> 1;
    if lo >= hi then lo
    else if state.serials[middle] < serial then between(middle + 1, hi)
    else between(lo, middle)
  };
  let least = serial - state.closed;
  if least >= Vec.length(state.serials) then least
  else between(max(least, 0), Vec.length(state.serials))
};

fn entryAt(m: HashMap(k, v), serial: Int): Entry(k, v) = {
  let position = positionOf(serial, Ref.get(m.state));
  if serialOf(position, Ref.get(m.state)) == serial then m.entries[position] else Gap
};

fn loopLimit(m: HashMap(k, v)): Int = Vec.length(m.entries) + Ref.get(m.state).closed;

fn loopHas(m: HashMap(k, v), serial: Int): Bool = !isGap(entryAt(m, serial));

fn loopAt(m: HashMap(k, v), serial: Int): (k, v) = match entryAt(m, serial) {
  Entry(key, value) => (key, value),
  Gap => crash("a loop has come to a removed entry"),
};

fn loopNext(m: HashMap(k, v), serial: Int): Int = {
  let state = Ref.get(m.state);
  serialOf(max(positionOf(serial + 1, state), state.oldest), state)
};
