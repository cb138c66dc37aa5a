// What every file sees without qualification. A program's own names shadow these; `Prelude.map`
// reaches them all the same.

// An immutable linked list, also written `[]`, `[1, 2]` and `[x, ..rest]`.
pub type List(a) = Nil | Cons(a, List(a));

// A value that may be absent.
pub type Option(a) = None | Some(a);

// A value, or the reason that there is none.
pub type Result(a, e) = Ok(a) | Err(e);

// Equality, behind `==` and `!=`.
pub trait Eq {
  fn equal(x: Self, y: Self): Bool;
}

// Order, behind `<` and its kin: `compare` is negative, zero or positive as `x` is below, tied with
// or above `y`.
pub trait Ord {
  fn compare(x: Self, y: Self): Int;
}

// A number that is the same for equal values, behind `HashMap` and `HashSet`. It may differ from
// run to run. An impl gives the hash of what its `equal` compares:
// `hash((Text.toLower(x.name), x.age))`.
pub trait Hash {
  fn hash(x: Self): Int;
}

// A value's source text, behind `show` and splices: `showTo` adds it to `out`.
pub trait Show {
  fn showTo(out: Buffer, x: Self): Unit;
}

// The value as source text: `show([Some("a")])` is `[Some("a")]`.
pub fn show(x: a): Text where Show(a) = {
  let out = bufferNew();
  showTo(out, x);
  bufferText(out)
};

// Writes to standard output, which is buffered until the program ends, crashes or waits for input.
pub extern fn print(text: Text): Unit = "%print";

// Writes a line to standard output.
pub fn println(text: Text): Unit = printLine(text);

// Writes a line to standard error, at once.
pub fn eprintln(text: Text): Unit = printError(text ++ "\n");

// Prints the reason and the caller's place on standard error, and exits with status 1.
pub extern fn crash(reason: Text): a = "%crash";

// Crashes, at the caller's place, unless the condition holds.
pub fn assert(condition: Bool): Unit = crashUnlessEmpty(unlessTrue(condition));

// Crashes, at the caller's place and showing both values, unless they are equal.
pub fn assertEqual(got: a, wanted: a): Unit where Eq(a), Show(a) =
  crashUnlessEmpty(unlessEqual(got, wanted));

// The compiler writes the two bodies above in place of each call that has all its arguments.
fn crashUnlessEmpty(reason: Text): Unit = if reason != "" then crash(reason);

fn unlessTrue(condition: Bool): Text = if condition then "" else "assertion failed";

fn unlessEqual(got: a, wanted: a): Text where Eq(a), Show(a) =
  if got == wanted then "" else "assertion failed: got ${got}, wanted ${wanted}";

// For the program that `monocert test` builds: which test to run, and a mark that it did not exit.
fn chosenTest(): Int = IO.env("MONOCERT_TEST") |> Option.andThen(Int.parse) |> withDefault(1);
fn finishTest(): Unit = eprintln("\u{1}the test has ended");

// Its argument.
pub fn id(x: a): a = x;

// Its first argument.
pub fn const(x: a, y: b): a = x;

// The first of a pair.
pub fn fst(pair: (a, b)): a = match pair {
  (x, _) => x,
};

// The second of a pair.
pub fn snd(pair: (a, b)): b = match pair {
  (_, y) => y,
};

// The lesser, or `x` in a tie.
pub fn min(x: a, y: a): a where Ord(a) = if compare(y, x) < 0 then y else x;

// The greater, or `x` in a tie.
pub fn max(x: a, y: a): a where Ord(a) = if compare(y, x) > 0 then y else x;

// The absolute value. That of `Int.least` wraps to itself.
pub fn abs(n: Int): Int = if n < 0 then -n else n;

// The number of elements.
pub fn length(xs: List(a)): Int = lengthPlus(0, xs);

fn lengthPlus(count: Int, xs: List(a)): Int = match xs {
  Nil => count,
  Cons(_, rest) => lengthPlus(count + 1, rest),
};

// `xs` and then `ys`, as `xs ++ ys`. Only `xs` is copied.
pub fn append(xs: List(a), ys: List(a)): List(a) = match xs {
  Nil => ys,
  Cons(x, rest) => Cons(x, append(rest, ys)),
};

// The elements, last first.
pub fn reverse(xs: List(a)): List(a) = reverseOnto(Nil, xs);

fn reverseOnto(done: List(a), xs: List(a)): List(a) = match xs {
  Nil => done,
  Cons(x, rest) => reverseOnto(Cons(x, done), rest),
};

// The first `n` elements, or all if there are fewer.
pub fn take(n: Int, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(x, rest) => if n <= 0 then Nil else Cons(x, take(n - 1, rest)),
};

// What follows the first `n` elements.
pub fn drop(n: Int, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(_, rest) => if n <= 0 then xs else drop(n - 1, rest),
};

// Pairs of elements at the same position, as many as the shorter list has.
pub fn zip(xs: List(a), ys: List(b)): List((a, b)) = match xs {
  Nil => Nil,
  Cons(x, moreXs) => match ys {
    Nil => Nil,
    Cons(y, moreYs) => Cons((x, y), zip(moreXs, moreYs)),
  },
};

// The integers from `lo` up to, and without, `hi`.
pub fn range(lo: Int, hi: Int): List(Int) = if lo >= hi then Nil else Cons(lo, range(lo + 1, hi));

// `x`, `n` times.
pub fn replicate(n: Int, x: a): List(a) = if n <= 0 then Nil else Cons(x, replicate(n - 1, x));

// `f` of each element.
pub fn map(f: a -> b, xs: List(a)): List(b) = match xs {
  Nil => Nil,
  Cons(x, rest) => Cons(f(x), map(f, rest)),
};

// The elements that pass the test.
pub fn filter(test: a -> Bool, xs: List(a)): List(a) = match xs {
  Nil => Nil,
  Cons(x, rest) => if test(x) then Cons(x, filter(test, rest)) else filter(test, rest),
};

// Combines from the left: `fold(f, z, [x, y])` is `f(f(z, x), y)`.
pub fn fold(f: (b, a) -> b, init: b, xs: List(a)): b = match xs {
  Nil => init,
  Cons(x, rest) => fold(f, f(init, x), rest),
};

// Combines from the right: `foldRight(f, z, [x, y])` is `f(x, f(y, z))`.
pub fn foldRight(f: (a, b) -> b, init: b, xs: List(a)): b = foldFlipped(f, init, reverse(xs));

fn foldFlipped(f: (a, b) -> b, init: b, xs: List(a)): b = match xs {
  Nil => init,
  Cons(x, rest) => foldFlipped(f, f(x, init), rest),
};

// The lists, one after another.
pub fn concat(lists: List(List(a))): List(a) = match lists {
  Nil => Nil,
  Cons(xs, rest) => append(xs, concat(rest)),
};

// The lists that `f` gives, one after another.
pub fn flatMap(f: a -> List(b), xs: List(a)): List(b) = match xs {
  Nil => Nil,
  Cons(x, rest) => append(f(x), flatMap(f, rest)),
};

// Whether some element passes the test. It stops at the first that does.
pub fn any(test: a -> Bool, xs: List(a)): Bool = match xs {
  Nil => false,
  Cons(x, rest) => test(x) || any(test, rest),
};

// Whether every element passes the test. It stops at the first that does not.
pub fn all(test: a -> Bool, xs: List(a)): Bool = match xs {
  Nil => true,
  Cons(x, rest) => test(x) && all(test, rest),
};

// The first element that passes the test.
pub fn find(test: a -> Bool, xs: List(a)): Option(a) = match xs {
  Nil => None,
  Cons(x, rest) => if test(x) then Some(x) else find(test, rest),
};

// Calls `f` on each element.
pub fn each(f: a -> Unit, xs: List(a)): Unit = match xs {
  Nil => (),
  Cons(x, rest) => {
    f(x);
    each(f, rest)
  },
};

// The total, which wraps like `+`.
pub fn sum(xs: List(Int)): Int = sumPlus(0, xs);

fn sumPlus(total: Int, xs: List(Int)): Int = match xs {
  Nil => total,
  Cons(x, rest) => sumPlus(total + x, rest),
};

// The elements in ascending order. Ties keep their order.
pub fn sort(xs: List(a)): List(a) where Ord(a) = sortBy(compare, xs);

// The elements in the order of `cmp`, which answers like `compare`. Ties keep their order.
pub fn sortBy(cmp: (a, a) -> Int, xs: List(a)): List(a) = {
  let v = Vec.of(xs);
  Vec.sortBy(cmp, v);
  Vec.toList(v)
};

// `f` of the value, if there is one.
pub fn mapOption(f: a -> b, o: Option(a)): Option(b) = match o {
  None => None,
  Some(x) => Some(f(x)),
};

// The value, or else `fallback`.
pub fn withDefault(fallback: a, o: Option(a)): a = match o {
  None => fallback,
  Some(x) => x,
};

// Calls `f(i)` for each `i` from `lo` up to, and without, `hi`.
pub fn loop(lo: Int, hi: Int, f: Int -> Unit): Unit =
  if lo < hi then {
    f(lo);
    loop(lo + 1, hi, f)
  };

impl Eq for Int {
  fn equal(x: Int, y: Int): Bool = x == y;
}
impl Ord for Int {
  fn compare(x: Int, y: Int): Int = intCompare(x, y);
}
impl Show for Int {
  fn showTo(out: Buffer, x: Int): Unit = bufferAddInt(x, out);
}

impl Eq for Float {
  fn equal(x: Float, y: Float): Bool = x == y;
}
impl Ord for Float {
  // Only NaN differs from itself, and it goes first.
  fn compare(x: Float, y: Float): Int =
    if x < y then -1 else if x > y then 1 else if x == y then 0 else compare(x == x, y == y);
}
impl Show for Float {
  fn showTo(out: Buffer, x: Float): Unit = bufferAddFloat(x, out);
}

impl Eq for Bool {
  fn equal(x: Bool, y: Bool): Bool = if x then y else !y;
}
impl Ord for Bool {
  fn compare(x: Bool, y: Bool): Int = (if x then 1 else 0) - (if y then 1 else 0);
}
impl Show for Bool {
  fn showTo(out: Buffer, x: Bool): Unit = bufferAdd(if x then "true" else "false", out);
}

impl Eq for Unit {
  fn equal(x: Unit, y: Unit): Bool = true;
}
impl Ord for Unit {
  fn compare(x: Unit, y: Unit): Int = 0;
}
impl Show for Unit {
  fn showTo(out: Buffer, x: Unit): Unit = bufferAdd("()", out);
}

impl Eq for Byte {
  fn equal(x: Byte, y: Byte): Bool = x == y;
}
impl Ord for Byte {
  fn compare(x: Byte, y: Byte): Int = intCompare(byteToInt(x), byteToInt(y));
}
impl Show for Byte {
  fn showTo(out: Buffer, x: Byte): Unit = bufferAdd(intText(byteToInt(x)), out);
}

impl Eq for Char {
  fn equal(x: Char, y: Char): Bool = x == y;
}
impl Ord for Char {
  fn compare(x: Char, y: Char): Int = intCompare(charCode(x), charCode(y));
}
impl Show for Char {
  fn showTo(out: Buffer, x: Char): Unit = {
    bufferAdd("'", out);
    addEscaped(x, '\'', out);
    bufferAdd("'", out)
  };
}

impl Eq for Text {
  fn equal(x: Text, y: Text): Bool = x == y;
}
impl Ord for Text {
  fn compare(x: Text, y: Text): Int = textCompare(x, y);
}
impl Show for Text {
  fn showTo(out: Buffer, x: Text): Unit = {
    bufferAdd("\"", out);
    addEscapedFrom(0, x, out);
    bufferAdd("\"", out)
  };
}

fn addEscapedFrom(offset: Int, text: Text, out: Buffer): Unit =
  if offset < textSize(text) then {
    let c = textChar(text, offset);
    let startsChar = byteToInt(textByte(text, offset)) & 0xc0 != 0x80;
    if c == '\$' && offset + 1 < textSize(text) && textChar(text, offset + 1) == '{' then
      bufferAdd("\\\$", out)
    else if startsChar then addEscaped(c, '"', out);
    addEscapedFrom(offset + 1, text, out)
  };

fn addEscaped(c: Char, quote: Char, out: Buffer): Unit = {
  let code = charCode(c);
  if c == quote || c == '\\' then {
    bufferAdd("\\", out);
    bufferAddChar(c, out)
  } else if code >= 0x20 && (code < 0x7f || code > 0x9f) then bufferAddChar(c, out)
  else match c {
    '\n' => bufferAdd("\\n", out),
    '\t' => bufferAdd("\\t", out),
    '\r' => bufferAdd("\\r", out),
    '\0' => bufferAdd("\\0", out),
    _ => {
      bufferAdd("\\u{", out);
      if code >= 16 then bufferAdd(intText(code >> 4), out);
      bufferAddChar(textChar("0123456789ABCDEF", code & 15), out);
      bufferAdd("}", out)
    },
  }
};

// The list impls recur on their first list alone, which is the shape that a totality mark can
// follow.

impl Eq for List(a) where Eq(a) {
  fn equal(xs: List(a), ys: List(a)): Bool = match xs {
    Nil => match ys {
      Nil => true,
      Cons(_, _) => false,
    },
    Cons(x, moreXs) => match ys {
      Nil => false,
      Cons(y, moreYs) => equal(x, y) && equal(moreXs, moreYs),
    },
  };
}
impl Ord for List(a) where Ord(a) {
  fn compare(xs: List(a), ys: List(a)): Int = match xs {
    Nil => match ys {
      Nil => 0,
      Cons(_, _) => -1,
    },
    Cons(x, moreXs) => match ys {
      Nil => 1,
      Cons(y, moreYs) => {
        let order = compare(x, y);
        if order != 0 then order else compare(moreXs, moreYs)
      },
    },
  };
}
impl Show for List(a) where Show(a) {
  fn showTo(out: Buffer, xs: List(a)): Unit = {
    bufferAdd("[", out);
    showElements(out, "", xs)
  };
}

fn showElements(out: Buffer, separator: Text, xs: List(a)): Unit where Show(a) = match xs {
  Nil => bufferAdd("]", out),
  Cons(x, rest) => {
    bufferAdd(separator, out);
    showTo(out, x);
    showElements(out, ", ", rest)
  },
};

impl Eq for Vec(a) where Eq(a) {
  fn equal(v: Vec(a), w: Vec(a)): Bool = Vec.length(v) == Vec.length(w) && equalFrom(0, v, w);
}
impl Ord for Vec(a) where Ord(a) {
  fn compare(v: Vec(a), w: Vec(a)): Int = compareFrom(0, v, w);
}
impl Show for Vec(a) where Show(a) {
  fn showTo(out: Buffer, v: Vec(a)): Unit = {
    bufferAdd("Vec.of(", out);
    showTo(out, Vec.toList(v));
    bufferAdd(")", out)
  };
}

fn equalFrom(i: Int, v: Vec(a), w: Vec(a)): Bool where Eq(a) =
  i >= Vec.length(v) || (equal(v[i], w[i]) && equalFrom(i + 1, v, w));

fn compareFrom(i: Int, v: Vec(a), w: Vec(a)): Int where Ord(a) =
  if i >= Vec.length(v) || i >= Vec.length(w) then compare(Vec.length(v), Vec.length(w))
  else {
    let order = compare(v[i], w[i]);
    if order != 0 then order else compareFrom(i + 1, v, w)
  };

impl Eq for Ref(a) where Eq(a) {
  fn equal(r: Ref(a), s: Ref(a)): Bool = equal(refGet(r), refGet(s));
}
impl Ord for Ref(a) where Ord(a) {
  fn compare(r: Ref(a), s: Ref(a)): Int = compare(refGet(r), refGet(s));
}
impl Show for Ref(a) where Show(a) {
  fn showTo(out: Buffer, r: Ref(a)): Unit = {
    bufferAdd("Ref.new(", out);
    showTo(out, refGet(r));
    bufferAdd(")", out)
  };
}

// A table mixes whatever hash it is given, so a scalar can stand for itself.

impl Hash for Int {
  fn hash(x: Int): Int = x;
}
impl Hash for Float {
  fn hash(x: Float): Int = hashFloat(x);
}
impl Hash for Bool {
  fn hash(x: Bool): Int = if x then 1 else 0;
}
impl Hash for Unit {
  fn hash(x: Unit): Int = 0;
}
impl Hash for Byte {
  fn hash(x: Byte): Int = byteToInt(x);
}
impl Hash for Char {
  fn hash(x: Char): Int = charCode(x);
}
impl Hash for Text {
  fn hash(x: Text): Int = hashText(x);
}
impl Hash for List(a) where Hash(a) {
  fn hash(xs: List(a)): Int = fold(mixInto, 0, xs);
}
impl Hash for Vec(a) where Hash(a) {
  fn hash(v: Vec(a)): Int = Vec.fold(mixInto, 0, v);
}
impl Hash for Ref(a) where Hash(a) {
  fn hash(r: Ref(a)): Int = hash(refGet(r));
}

fn mixInto(mixed: Int, x: a): Int where Hash(a) = hashMix(mixed, hash(x));

// Bound here rather than taken from their modules, so that a program that names none of those loads
// none.

extern fn bufferNew(): Buffer = "%bufferNew";
extern fn bufferAdd(text: Text, out: Buffer): Unit = "%bufferAdd";
extern fn bufferAddChar(c: Char, out: Buffer): Unit = "%bufferAddChar";
extern fn bufferAddInt(n: Int, out: Buffer): Unit = "%bufferAddInt";
extern fn bufferAddFloat(x: Float, out: Buffer): Unit = "%bufferAddFloat";
extern fn bufferText(out: Buffer): Text = "%bufferText";
extern fn printLine(text: Text): Unit = "%printLine";
extern fn printError(text: Text): Unit = "%printError";
extern fn intText(n: Int): Text = "%intText";
extern fn byteToInt(b: Byte): Int = "%byteToInt";
extern fn charCode(c: Char): Int = "%charCode";
extern fn intCompare(x: Int, y: Int): Int = "%intCompare";
extern fn textCompare(x: Text, y: Text): Int = "%textCompare";
extern fn textSize(text: Text): Int = "%textSize";
extern fn textByte(text: Text, offset: Int): Byte = "%textByte";
extern fn textChar(text: Text, offset: Int): Char = "%textChar";
extern fn refGet(r: Ref(a)): a = "%refGet";
extern fn hashMix(left: Int, right: Int): Int = "%hashMix";
extern fn hashText(text: Text): Int = "%hashText";
extern fn hashFloat(x: Float): Int = "%hashFloat";
