// Immutable Unicode text. A *position* counts Chars, and takes time to reach. An *offset* counts
// bytes of UTF-8, and takes none: `size`, `next`, `skipWhile`, `search` and `between` scan by
// offsets without making a list.

// The number of Chars.
pub extern fn length(t: Text): Int = "%textLength";

// Whether it is `""`.
pub fn isEmpty(t: Text): Bool = size(t) == 0;

// The characters.
pub fn chars(t: Text): List(Char) = {
  // Going byte by byte shows the compiler that the loop ends and cannot crash, so it fuses with any
  // loop over its result.
  fn from(offset: Int): List(Char) =
    if offset >= size(t) then Nil
    else if loopHas(t, offset) then Cons(charAt(t, offset), from(offset + 1))
    else from(offset + 1);
  from(0)
};

// The text of those characters.
pub fn of(cs: List(Char)): Text = {
  let out = Buffer.new();
  Prelude.each(fn(c) => Buffer.addChar(c, out), cs);
  Buffer.text(out)
};

// Its UTF-8.
pub extern fn bytes(t: Text): Vec(Byte) = "%textBytes";

// The text that the bytes spell, if they are UTF-8.
pub fn decode(bytes: Vec(Byte)): Option(Text) =
  if areText(bytes) then Some(decodeLossy(bytes)) else None;

// The text that the bytes spell, with U+FFFD for what is not UTF-8.
pub extern fn decodeLossy(bytes: Vec(Byte)): Text = "%textOfBytes";

// The parts between separators, empty ones too. An empty separator gives single characters.
pub fn split(separator: Text, t: Text): List(Text) = {
  let last = if isEmpty(separator) then size(t) - 1 else size(t);
  // `most` shows the compiler that the loop ends. As it cannot crash either, it fuses with any loop
  // over its result.
  fn from(start: Int, most: Int, old: Window): List(Text) =
    if most <= 0 || start > last then Nil
    else {
      let found = if isEmpty(separator) then after(start, t) else findFrom(t, separator, start);
      let end = if found < 0 then size(t) else found;
      let window = slide(old, start, end, t);
      Cons(through(window, start, end), from(end + size(separator), most - 1, window))
    };
  from(0, size(t) + 1, Window("", 0))
};

// What stands before and after the first separator.
pub fn splitOnce(separator: Text, t: Text): Option((Text, Text)) = {
  let at = findFrom(t, separator, 0);
  if at < 0 then None else Some((piece(t, 0, at), piece(t, at + size(separator), size(t))))
};

// The parts, with the separator between each two.
pub fn join(separator: Text, parts: List(Text)): Text = {
  let out = Buffer.new();
  fn from(before: Text, rest: List(Text)): Text = match rest {
    Nil => Buffer.text(out),
    Cons(part, more) => {
      Buffer.add(before, out);
      Buffer.add(part, out);
      from(separator, more)
    },
  };
  from("", parts)
};

// The lines, without their `\n` or `\r\n`. The last line needs no ending.
pub fn lines(t: Text): List(Text) = {
  fn from(start: Int, most: Int, old: Window): List(Text) =
    if most <= 0 || start >= size(t) then Nil
    else {
      let found = findFrom(t, "\n", start);
      let end = if found < 0 then size(t) else found;
      let beforeReturn = if found > start && peek(t, found - 1) == 13 then end - 1 else end;
      let window = slide(old, start, beforeReturn, t);
      Cons(through(window, start, beforeReturn), from(end + 1, most - 1, window))
    };
  from(0, size(t), Window("", 0))
};

// The parts between runs of ASCII white space. None is empty.
pub fn words(t: Text): List(Text) = {
  fn isSpace(byte: Int): Bool = byte <= 32 && (byte == 32 || (byte >= 9 && byte <= 13));
  fn skipSpace(at: Int): Int =
    if at < size(t) && isSpace(peek(t, at)) then skipSpace(at + 1) else at;
  fn skipWord(at: Int): Int =
    if at < size(t) && !isSpace(peek(t, at)) then skipWord(at + 1) else at;
  fn from(offset: Int, most: Int, old: Window): List(Text) = {
    let start = skipSpace(offset);
    let end = skipWord(start);
    if most <= 0 || start == end then Nil
    else {
      let window = slide(old, start, end, t);
      Cons(through(window, start, end), from(end, most - 1, window))
    }
  };
  from(0, size(t), Window("", 0))
};

// Without ASCII white space at either end.
pub fn trim(t: Text): Text = piece(t, skipWhile(Char.isSpace, 0, t), beforeSpace(size(t), t));

// Without ASCII white space at the start.
pub fn trimStart(t: Text): Text = piece(t, skipWhile(Char.isSpace, 0, t), size(t));

// Without ASCII white space at the end.
pub fn trimEnd(t: Text): Text = piece(t, 0, beforeSpace(size(t), t));

fn beforeSpace(end: Int, t: Text): Int =
  if end > 0 && Char.isSpace(charAt(t, end - 1)) then beforeSpace(end - 1, t) else end;

// In lower case, character by character.
pub fn toLower(t: Text): Text = if mayHave('A', 'Z', 0, t) then map(Char.toLower, t) else t;

// In upper case, character by character.
pub fn toUpper(t: Text): Text = if mayHave('a', 'z', 0, t) then map(Char.toUpper, t) else t;

// Whether a character from the offset on is in that range, or is not ASCII.
fn mayHave(first: Char, last: Char, offset: Int, t: Text): Bool = {
  let byte = peek(t, offset);
  let isSuspect = byte >= 0x80 || (byte >= Char.code(first) && byte <= Char.code(last));
  offset < size(t) && (isSuspect || mayHave(first, last, offset + 1, t))
};

// Whether `part` stands somewhere in it.
pub fn contains(part: Text, t: Text): Bool = findFrom(t, part, 0) >= 0;

// Whether it starts with `part`.
pub fn startsWith(part: Text, t: Text): Bool = cut(t, 0, size(part)) == part;

// Whether it ends with `part`.
pub fn endsWith(part: Text, t: Text): Bool = cut(t, size(t) - size(part), size(t)) == part;

// What follows `part`, if it starts so.
pub fn stripPrefix(part: Text, t: Text): Option(Text) =
  if startsWith(part, t) then Some(piece(t, size(part), size(t))) else None;

// What precedes `part`, if it ends so.
pub fn stripSuffix(part: Text, t: Text): Option(Text) =
  if endsWith(part, t) then Some(piece(t, 0, size(t) - size(part))) else None;

// The position at which `part` first stands.
pub fn indexOf(part: Text, t: Text): Option(Int) = {
  let at = findFrom(t, part, 0);
  if at < 0 then None else Some(length(cut(t, 0, at)))
};

// With `new` for each `old`, from the left. An empty `old` changes nothing.
pub fn replace(old: Text, new: Text, t: Text): Text = {
  fn from(start: Int, found: Int, most: Int, out: Buffer): Text =
    if most <= 0 || found < 0 then {
      Buffer.add(cut(t, start, size(t)), out);
      Buffer.text(out)
    } else {
      Buffer.add(cut(t, start, found), out);
      Buffer.add(new, out);
      from(found + size(old), findFrom(t, old, found + size(old)), most - 1, out)
    };
  let first = findFrom(t, old, 0);
  if old == "" || first < 0 then t else from(0, first, size(t), Buffer.new())
};

// The characters from position `lo` up to, and without, `hi`, as far as there are any.
pub fn slice(lo: Int, hi: Int, t: Text): Text = {
  fn advance(count: Int, offset: Int): Int =
    if count > 0 && offset < size(t) then advance(count - 1, after(offset, t)) else offset;
  let start = advance(lo, 0);
  if hi <= lo then "" else piece(t, start, advance(hi - max(lo, 0), start))
};

// The text, `n` times over.
pub extern fn repeat(n: Int, t: Text): Text = "%textRepeat";

// Filled at the start to at least `width` Chars: `padLeft(3, '0', "7")` is `007`.
pub fn padLeft(width: Int, fill: Char, t: Text): Text = padding(width, fill, t) ++ t;

// Filled at the end to at least `width` Chars.
pub fn padRight(width: Int, fill: Char, t: Text): Text = t ++ padding(width, fill, t);

fn padding(width: Int, fill: Char, t: Text): Text = {
  let count = if size(t) / 4 >= width then 0 else width - length(t);
  let common = match fill {
    ' ' => "                                ",
    '0' => "00000000000000000000",
    _ => "",
  };
  if count <= size(common) then cut(common, 0, count) else repeat(count, Char.toText(fill))
};

// The characters, last first.
pub fn reverse(t: Text): Text = {
  let out = Buffer.new();
  fn from(offset: Int): Text =
    if offset < 0 then Buffer.text(out)
    else {
      if loopHas(t, offset) then Buffer.addChar(charAt(t, offset), out);
      from(offset - 1)
    };
  from(size(t) - 1)
};

// The text of `f` of each character.
pub fn map(f: Char -> Char, t: Text): Text = {
  let out = Buffer.new();
  for c in t {
    Buffer.addChar(f(c), out);
  }
  Buffer.text(out)
};

// Combines the characters from the left, with `f(acc, c)`.
pub fn fold(f: (a, Char) -> a, init: a, t: Text): a = {
  fn from(offset: Int, acc: a): a =
    if offset < size(t) then from(after(offset, t), f(acc, charAt(t, offset))) else acc;
  from(0, init)
};

// Calls `f` on each character.
pub fn each(f: Char -> Unit, t: Text): Unit = {
  fn from(offset: Int): Unit =
    if offset < size(t) then {
      f(charAt(t, offset));
      from(after(offset, t))
    };
  from(0)
};

// Whether every character passes the test.
pub fn all(test: Char -> Bool, t: Text): Bool = skipWhile(test, 0, t) == size(t);

// The number of bytes, which is the offset of the end.
pub extern fn size(t: Text): Int = "%textSize";

// The character at the offset, and the offset after it; `None` outside the text.
pub fn next(offset: Int, t: Text): Option((Char, Int)) =
  if offset >= 0 && offset < size(t) then Some((charAt(t, offset), after(offset, t))) else None;

// The first offset, from this one on, whose character fails the test, or else the end.
pub fn skipWhile(test: Char -> Bool, offset: Int, t: Text): Int =
  if offset >= 0 && offset < size(t) && test(charAt(t, offset)) then
    skipWhile(test, after(offset, t), t)
  else offset;

// The first offset, from this one on, at which `part` stands.
pub fn search(part: Text, offset: Int, t: Text): Option(Int) = {
  let at = if offset > size(t) then -1 else findFrom(t, part, max(offset, 0));
  if at < 0 then None else Some(at)
};

// The text from offset `lo` up to `hi`, in constant time. An offset inside a character stands for
// that one's start. A result of 256 bytes or more is not copied, and keeps all of `t` in memory.
pub fn between(lo: Int, hi: Int, t: Text): Text = cutOrCopy(t, lo, hi, 255);

// A part to give out. A `cut` keeps all of `t` in memory, so it is only for reading at once.
fn piece(t: Text, lo: Int, hi: Int): Text = cutOrCopy(t, lo, hi, hi);

// A `piece` from that offset on, which neighbouring parts share so that each needs no copy of its
// own. It is short, or else is just one part.
type Window = Window(text: Text, offset: Int);

// A window that holds the part, which must not start before the old one does.
fn slide(old: Window, lo: Int, hi: Int, t: Text): Window =
  if hi <= old.offset + size(old.text) then old else Window(piece(t, lo, max(hi, lo + 255)), lo);

fn through(window: Window, lo: Int, hi: Int): Text =
  cut(window.text, lo - window.offset, hi - window.offset);

// The offset after the character at this one. A first byte tells the width.
fn after(offset: Int, t: Text): Int = {
  let first = peek(t, offset);
  offset + (if first < 0xc0 then 1 else if first < 0xe0 then 2 else if first < 0xf0 then 3 else 4)
};

extern fn byteAt(t: Text, offset: Int): Byte = "%textByte";
extern fn byteToInt(b: Byte): Int = "%byteToInt";
extern fn charAt(t: Text, offset: Int): Char = "%textChar";
extern fn peek(t: Text, offset: Int): Int = "%textPeek";
extern fn cut(t: Text, lo: Int, hi: Int): Text = "%textBetween";
extern fn cutOrCopy(t: Text, lo: Int, hi: Int, longestCopy: Int): Text = "%textPart";
extern fn findFrom(t: Text, part: Text, offset: Int): Int = "%textFind";
extern fn areText(bytes: Vec(Byte)): Bool = "%bytesAreText";

// For `for`, which goes by offsets and passes over those inside a Char.

extern fn loopLimit(t: Text): Int = "%textSize";
fn loopHas(t: Text, offset: Int): Bool = byteToInt(byteAt(t, offset)) & 0xc0 != 0x80;
extern fn loopAt(t: Text, offset: Int): Char = "%textChar";
