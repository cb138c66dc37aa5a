// JSON (RFC 8259) to and from any data type, with no code written for it. [json.md](json.md) has
// the shapes, and how to give a type its own.

// JSON of any shape. A number is an `Int` if it is written as one and fits. An object keeps its
// keys' order.
pub type Value =
  | Null
  | Bool(Bool)
  | Int(Int)
  | Float(Float)
  | Text(Text)
  | Array(List(Value))
  | Object(List((Text, Value)));

// A type that can be written: `encodeTo` adds one JSON value to `out`.
pub trait Encode {
  fn encodeTo(out: Buffer, x: Self): Unit;
}

// A type that can be read: `decodeFrom` takes one JSON value from `input`.
pub trait Decode {
  fn decodeFrom(input: Input): Result(Self, Problem);
}

// A type whose values can be the keys of an object, as Text and Int can.
pub trait Key {
  fn keyText(key: Self): Text;
  fn keyOf(text: Text): Option(Self);
}

// The text that is being decoded, and how far that has got.
pub opaque type Input = Input(text: Text, cursor: Ref(Cursor));

// `depth` counts the open arrays and objects. `wrappers` counts the open constructors that have no
// brackets to show.
type Cursor = Cursor(offset: Int, depth: Int, wrappers: Int);

// Why decoding failed, and where.
pub opaque type Problem =
  | Refused(Text)
  | NoSuchCase
  | InMember(Text, Problem)
  | InElement(Int, Problem);

// The value as compact JSON.
pub fn encode(x: a): Text where Encode(a) = {
  let out = borrowBuffer();
  encodeTo(out, x);
  finishBuffer(out)
};

// The value that the text spells. An error reads `items[2].price: expected a number, found null
// (line 4, column 16)`.
pub fn decode(text: Text): Result(a, Text) where Decode(a) = {
  let input =
    inputOf(if Text.startsWith("\u{FEFF}", text) then cut(text, 3, Text.size(text)) else text);
  match decodeFrom(input) {
    Ok(x) => if peek(input) < 0 then Ok(x) else Err(describe(unexpected("the end", input), input)),
    Err(problem) => Err(describe(problem, input)),
  }
};

// For a `decodeFrom` of one's own: fails for that reason.
pub fn refuse(reason: Text): Result(a, Problem) = Err(Refused(reason));

// The value of an object's key. Of equal keys, the last counts.
pub fn member(key: Text, value: Value): Option(Value) = match value {
  Object(members) => List.lookup(key, reverse(members)),
  _ => None,
};

// ---- Scalars

impl Encode for Unit {
  fn encodeTo(out: Buffer, x: Unit): Unit = Buffer.add("null", out);
}
impl Decode for Unit {
  fn decodeFrom(input: Input): Result(Unit, Problem) =
    if takeWord("null", input) then Ok(()) else expected("null", input);
}

impl Encode for Bool {
  fn encodeTo(out: Buffer, x: Bool): Unit = showTo(out, x);
}
impl Decode for Bool {
  fn decodeFrom(input: Input): Result(Bool, Problem) =
    if takeWord("true", input) then Ok(true)
    else if takeWord("false", input) then Ok(false)
    else expected("true or false", input);
}

impl Encode for Int {
  fn encodeTo(out: Buffer, x: Int): Unit = showTo(out, x);
}
impl Decode for Int {
  fn decodeFrom(input: Input): Result(Int, Problem) = {
    let start = takeNumber("an integer", input)?;
    match integerBetween(start, offsetOf(input), input.text) {
      Some(n) => Ok(n),
      None => misfit("a 64-bit integer without a point or an exponent", start, input),
    }
  };
}

impl Encode for Byte {
  fn encodeTo(out: Buffer, x: Byte): Unit = showTo(out, x);
}
impl Decode for Byte {
  fn decodeFrom(input: Input): Result(Byte, Problem) = {
    let start = takeNumber("an integer", input)?;
    match integerBetween(start, offsetOf(input), input.text) {
      Some(n) if n >= 0 && n <= 255 => Ok(Byte.of(n)),
      _ => misfit("an integer from 0 to 255", start, input),
    }
  };
}

impl Encode for Float {
  fn encodeTo(out: Buffer, x: Float): Unit =
    if Float.isFinite(x) then showTo(out, x) else Buffer.add("null", out);
}
impl Decode for Float {
  fn decodeFrom(input: Input): Result(Float, Problem) =
    floatFrom(takeNumber("a number", input)?, input);
}

impl Encode for Text {
  fn encodeTo(out: Buffer, x: Text): Unit = addString(x, out);
}
impl Decode for Text {
  fn decodeFrom(input: Input): Result(Text, Problem) = readString("a string", toKeep, input);
}

impl Encode for Char {
  fn encodeTo(out: Buffer, x: Char): Unit = addString(Char.toText(x), out);
}
impl Decode for Char {
  fn decodeFrom(input: Input): Result(Char, Problem) = {
    let start = skipSpace(input);
    let text = readString("a string", toRead, input)?;
    match Text.next(0, text) {
      Some((c, end)) if end == Text.size(text) => Ok(c),
      _ => misfit("a string of one character", start, input),
    }
  };
}

impl Key for Text {
  fn keyText(key: Text): Text = key;
  fn keyOf(text: Text): Option(Text) = Some(text);
}
impl Key for Int {
  fn keyText(key: Int): Text = Int.toText(key);
  fn keyOf(text: Text): Option(Int) = Int.parse(text);
}

// ---- Containers

impl Encode for Option(a) where Encode(a) {
  fn encodeTo(out: Buffer, o: Option(a)): Unit = match o {
    None => encodeTo(out, ()),
    Some(x) => encodeTo(out, x),
  };
}
impl Decode for Option(a) where Decode(a) {
  fn decodeFrom(input: Input): Result(Option(a), Problem) =
    if takeWord("null", input) then Ok(None) else Ok(Some(decodeFrom(input)?));
}

impl Encode for Ref(a) where Encode(a) {
  fn encodeTo(out: Buffer, r: Ref(a)): Unit = encodeTo(out, Ref.get(r));
}
impl Decode for Ref(a) where Decode(a) {
  fn decodeFrom(input: Input): Result(Ref(a), Problem) = Ok(Ref.new(decodeFrom(input)?));
}

impl Encode for List(a) where Encode(a) {
  fn encodeTo(out: Buffer, xs: List(a)): Unit =
    close(fold(addElement(out), '[', xs), '[', ']', out);
}
impl Decode for List(a) where Decode(a) {
  fn decodeFrom(input: Input): Result(List(a), Problem) =
    Ok(reverse(readElements(fn(xs, x) => Cons(x, xs), [], input)?));
}

impl Encode for Vec(a) where Encode(a) {
  fn encodeTo(out: Buffer, v: Vec(a)): Unit =
    close(Vec.fold(addElement(out), '[', v), '[', ']', out);
}
impl Decode for Vec(a) where Decode(a) {
  fn decodeFrom(input: Input): Result(Vec(a), Problem) = readElements(
    fn(v, x) => {
      Vec.push(x, v);
      v
    },
    Vec.new(),
    input,
  );
}

impl Encode for Set(a) where Encode(a) {
  fn encodeTo(out: Buffer, s: Set(a)): Unit = encodeTo(out, Set.toList(s));
}
impl Decode for Set(a) where Decode(a), Ord(a) {
  fn decodeFrom(input: Input): Result(Set(a), Problem) =
    readElements(fn(s, x) => Set.insert(x, s), Set.empty(), input);
}

impl Encode for HashSet(a) where Encode(a) {
  fn encodeTo(out: Buffer, s: HashSet(a)): Unit =
    close(HashSet.fold(addElement(out), '[', s), '[', ']', out);
}
impl Decode for HashSet(a) where Decode(a), Hash(a) {
  fn decodeFrom(input: Input): Result(HashSet(a), Problem) = readElements(
    fn(s, x) => {
      HashSet.insert(x, s);
      s
    },
    HashSet.new(),
    input,
  );
}

impl Encode for Map(k, v) where Key(k), Encode(v) {
  fn encodeTo(out: Buffer, m: Map(k, v)): Unit =
    close(Map.fold(addMember(out), '{', m), '{', '}', out);
}
impl Decode for Map(k, v) where Key(k), Ord(k), Decode(v) {
  fn decodeFrom(input: Input): Result(Map(k, v), Problem) =
    readEntries(fn(m, key, value) => Map.insert(key, value, m), Map.empty(), input);
}

impl Encode for HashMap(k, v) where Key(k), Encode(v) {
  fn encodeTo(out: Buffer, m: HashMap(k, v)): Unit =
    close(HashMap.fold(addMember(out), '{', m), '{', '}', out);
}
impl Decode for HashMap(k, v) where Key(k), Hash(k), Decode(v) {
  fn decodeFrom(input: Input): Result(HashMap(k, v), Problem) = readEntries(
    fn(m, key, value) => {
      HashMap.insert(key, value, m);
      m
    },
    HashMap.new(),
    input,
  );
}

impl Encode for Value {
  fn encodeTo(out: Buffer, value: Value): Unit = match value {
    Null => encodeTo(out, ()),
    Bool(truth) => encodeTo(out, truth),
    Int(n) => encodeTo(out, n),
    Float(x) => encodeTo(out, x),
    Text(text) => encodeTo(out, text),
    Array(elements) => encodeTo(out, elements),
    Object(members) => close(
      fold(fn(before, (key, x)) => addMember(out, before, key, x), '{', members),
      '{',
      '}',
      out,
    ),
  };
}
impl Decode for Value {
  fn decodeFrom(input: Input): Result(Value, Problem) = match Char.of(peek(input)) {
    '"' => Ok(Text(decodeFrom(input)?)),
    '[' => Ok(Array(decodeFrom(input)?)),
    '{' =>
      Ok(Object(reverse(readEntries(fn(members, key, x) => Cons((key, x), members), [], input)?))),
    _ =>
      if takeWord("null", input) then Ok(Null)
      else if takeWord("true", input) then Ok(Bool(true))
      else if takeWord("false", input) then Ok(Bool(false))
      else {
        let start = takeNumber("a value", input)?;
        match integerBetween(start, offsetOf(input), input.text) {
          Some(n) => Ok(Int(n)),
          None => Ok(Float(floatFrom(start, input)?)),
        }
      },
  };
}

// ---- What a structural `decodeFrom` calls

// Calls `f` on each key, to read its value.
fn readMembers(f: Text -> Result(Unit, Problem), input: Input): Result(Unit, Problem) =
  readObject(f, toRead, input);

fn readObject(
  f: Text -> Result(Unit, Problem),
  longestCopy: Int,
  input: Input,
): Result(Unit, Problem) = {
  enter('{', "an object", input)?;
  if leave('}', input) then return Ok(());
  while true {
    let key = readKey(longestCopy, input)?;
    match f(key) {
      Err(problem) => return Err(InMember(key, problem)),
      Ok(_) => (),
    };
    if !take(',', input) then
      return if leave('}', input) then Ok(()) else expected("',' or '}'", input);
  }
};

fn readField(slot: Ref(Option(a)), input: Input): Result(Unit, Problem) where Decode(a) =
  Ok(Ref.set(Some(decodeFrom(input)?), slot));

// An absent key reads as `null`, if its type takes that.
fn filled(label: Text, slot: Ref(Option(a))): Result(a, Problem) where Decode(a) =
  match Ref.get(slot) {
    Some(x) => Ok(x),
    None =>
      decodeFrom(inputOf("null"))
        |> Result.mapError(fn(_) => InMember(label, Refused("the key is missing"))),
  };

// Checks a value's syntax, and keeps nothing of it.
fn skip(input: Input): Result(Unit, Problem) = match Char.of(peek(input)) {
  '"' => {
    readString("a string", toRead, input)?;
    Ok(())
  },
  '[' => readArray(fn(_) => skip(input), (), input),
  '{' => readMembers(fn(_) => skip(input), input),
  _ => {
    if !(takeWord("null", input) || takeWord("true", input) || takeWord("false", input)) then {
      takeNumber("a value", input)?;
    };
    Ok(())
  },
};

// One element of an array that must have `count`, with the punctuation around it.
fn readPart(position: Int, count: Int, input: Input): Result(a, Problem) where Decode(a) = {
  if position == 0 then enter('[', "an array", input)?
  else if !take(',', input) then return expected("an array of ${count} elements", input);
  let x = decodeFrom(input) |> Result.mapError(fn(problem) => InElement(position, problem));
  if position + 1 < count || !Result.isOk(x) || leave(']', input) then x
  else expected("']' after ${count} elements", input)
};

// A type such as `type Odd = Odd(Option(Odd))` would recur for ever without reading anything.
fn readOnlyField(input: Input): Result(a, Problem) where Decode(a) = {
  let wrappers = Ref.get(input.cursor).wrappers;
  if wrappers >= 100_000 then return refuse("the type holds itself without end");
  Ref.set(Cursor(..Ref.get(input.cursor), wrappers: wrappers + 1), input.cursor);
  let x = decodeFrom(input);
  Ref.set(Cursor(..Ref.get(input.cursor), wrappers: wrappers), input.cursor);
  x
};

// Reads `"Name"` with `f(false, name)`, or `{"Name": fields}` with `f(true, name)`.
fn readCase(cases: Text, f: (Bool, Text) -> Result(a, Problem), input: Input): Result(a, Problem) =
  {
    let hasFields = peek(input) == Char.code('{');
    if hasFields then enter('{', "an object", input)?;
    let start = skipSpace(input);
    if peek(input) != Char.code('"') then return expected("one of ${cases}", input);
    let name =
      if hasFields then readKey(toRead, input)? else readString("a string", toRead, input)?;
    match f(hasFields, name) {
      Err(NoSuchCase) => {
        moveTo(start, input);
        refuse(
          "expected one of ${cases}, found ${if hasFields then "the key " else ""}${excerpt(encode(name))}",
        )
      },
      Err(problem) => Err(InMember(name, problem)),
      Ok(x) => if !hasFields || leave('}', input) then Ok(x) else expected("'}'", input),
    }
  };

fn noCase(): Result(a, Problem) = Err(NoSuchCase);

// ---- Writing

// Each of these writes `before`, which is a bracket or a comma, and gives what stands before the
// next.

fn addElement(out: Buffer, before: Char, x: a): Char where Encode(a) = {
  Buffer.addChar(before, out);
  encodeTo(out, x);
  ','
};

fn addMember(out: Buffer, before: Char, key: k, value: v): Char where Key(k), Encode(v) = {
  addElement(out, before, keyText(key));
  addElement(out, ':', value)
};

fn close(before: Char, opening: Char, closing: Char, out: Buffer): Unit = {
  if before == opening then Buffer.addChar(opening, out);
  Buffer.addChar(closing, out)
};

// ---- Arrays and objects

fn readElements(f: (b, a) -> b, init: b, input: Input): Result(b, Problem) where Decode(a) =
  readArray(fn(acc) => Ok(f(acc, decodeFrom(input)?)), init, input);

fn readEntries(f: (b, k, v) -> b, init: b, input: Input): Result(b, Problem)
    where Key(k), Decode(v) = {
  var acc = init;
  fn readEntry(text: Text): Result(Unit, Problem) = match keyOf(text) {
    Some(key) => {
      acc = f(acc, key, decodeFrom(input)?);
      Ok(())
    },
    None => refuse("this is no key of the map's type"),
  };
  readObject(readEntry, toKeep, input)?;
  Ok(acc)
};

// `f` reads an element.
fn readArray(f: b -> Result(b, Problem), init: b, input: Input): Result(b, Problem) = {
  fn from(position: Int, acc: b): Result(b, Problem) = match f(acc) {
    Err(problem) => Err(InElement(position, problem)),
    Ok(next) =>
      if take(',', input) then from(position + 1, next)
      else if leave(']', input) then Ok(next)
      else expected("',' or ']'", input),
  };
  enter('[', "an array", input)?;
  if leave(']', input) then Ok(init) else from(0, init)
};

fn readKey(longestCopy: Int, input: Input): Result(Text, Problem) = {
  let key = readString("a key", longestCopy, input)?;
  if take(':', input) then Ok(key) else expected("':'", input)
};

fn enter(bracket: Char, wanted: Text, input: Input): Result(Unit, Problem) = {
  if peek(input) != Char.code(bracket) then return expected(wanted, input);
  let cursor = Ref.get(input.cursor);
  if cursor.depth >= 1000 then return refuse("arrays and objects nest more than 1,000 deep");
  Ok(Ref.set(Cursor(..cursor, offset: cursor.offset + 1, depth: cursor.depth + 1), input.cursor))
};

fn leave(bracket: Char, input: Input): Bool = {
  if !take(bracket, input) then return false;
  Ref.set(Cursor(..Ref.get(input.cursor), depth: Ref.get(input.cursor).depth - 1), input.cursor);
  true
};

// ---- Strings

// Values of `longestCopy`. A string that is not copied keeps the whole input in memory.
let toKeep: Int = Int.greatest;
let toRead: Int = 0;

fn readString(wanted: Text, longestCopy: Int, input: Input): Result(Text, Problem) = {
  if peek(input) != Char.code('"') then return expected(wanted, input);
  let start = offsetOf(input) + 1;
  let end = plainEnd(start, input.text);
  if byteAt(input.text, end) != Char.code('"') then return readEscaped(start, Buffer.new(), input);
  moveTo(end + 1, input);
  Ok(cutOrCopy(input.text, start, end, longestCopy))
};

// The first offset, from this one on, of a byte that a string must escape, or else the end.
fn plainEnd(offset: Int, text: Text): Int = {
  let byte = byteAt(text, offset);
  if byte < 0x20 || byte == Char.code('"') || byte == Char.code('\\') then offset
  else plainEnd(offset + 1, text)
};

fn readEscaped(start: Int, out: Buffer, input: Input): Result(Text, Problem) = {
  let end = plainEnd(start, input.text);
  Buffer.add(cut(input.text, start, end), out);
  moveTo(end, input);
  match Char.of(byteAt(input.text, end)) {
    '"' => {
      moveTo(end + 1, input);
      Ok(Buffer.text(out))
    },
    '\\' => match escapeAt(end, input.text) {
      Some((c, after)) => {
        Buffer.addChar(c, out);
        readEscaped(after, out, input)
      },
      None => refuse("this is no escape of JSON"),
    },
    '\0'..='\u{1F}' => refuse("a control character in a string must be escaped"),
    _ => refuse("the string is not closed"),
  }
};

// The character, and the offset after its escape. Half of a surrogate pair is U+FFFD.
fn escapeAt(offset: Int, text: Text): Option((Char, Int)) =
  match Char.of(byteAt(text, offset + 1)) {
    ('"' | '\\' | '/') as c => Some((c, offset + 2)),
    'n' => Some(('\n', offset + 2)),
    'r' => Some(('\r', offset + 2)),
    't' => Some(('\t', offset + 2)),
    'b' => Some(('\u{8}', offset + 2)),
    'f' => Some(('\u{C}', offset + 2)),
    _ => match (unitAt(offset, text)?, unitAt(offset + 6, text)) {
      (0xd800..=0xdbff as high, Some(0xdc00..=0xdfff as low)) =>
        Some((Char.of(0x10000 + ((high - 0xd800) << 10) + low - 0xdc00), offset + 12)),
      (unit, _) => Some((Char.of(unit), offset + 6)),
    },
  };

// The number of a `\u` escape.
fn unitAt(offset: Int, text: Text): Option(Int) = {
  if byteAt(text, offset) != Char.code('\\') || byteAt(text, offset + 1) != Char.code('u') then
    return None;
  var unit = 0;
  for at in offset + 2 .. offset + 6 {
    unit = 16 * unit + Char.digit(16, Char.of(byteAt(text, at)))?;
  }
  Some(unit)
};

// ---- Numbers

// Moves past a number, and gives the offset of its start.
fn takeNumber(wanted: Text, input: Input): Result(Int, Problem) = {
  let (start, text) = (skipSpace(input), input.text);
  let whole = if byteAt(text, start) == Char.code('-') then start + 1 else start;
  var end = if byteAt(text, whole) == Char.code('0') then whole + 1 else digitsEnd(whole, text);
  if end == start then return expected(wanted, input);
  if end > whole && byteAt(text, end) == Char.code('.') then end = digitsEnd(end + 1, text);
  if isDigit(byteAt(text, end - 1)) && byteAt(text, end) | 0x20 == Char.code('e') then {
    let sign = byteAt(text, end + 1);
    end = digitsEnd(
      if sign == Char.code('+') || sign == Char.code('-') then end + 2 else end + 1,
      text,
    )
  };
  moveTo(end, input);
  if isDigit(byteAt(text, end - 1)) then Ok(start) else refuse("the number lacks a digit")
};

fn isDigit(byte: Int): Bool = byte >= Char.code('0') && byte <= Char.code('9');

fn digitsEnd(offset: Int, text: Text): Int =
  if isDigit(byteAt(text, offset)) then digitsEnd(offset + 1, text) else offset;

// The number, if it has no point or exponent, and fits. Eighteen digits always do.
fn integerBetween(start: Int, end: Int, text: Text): Option(Int) = {
  if end - start > 18 then return Int.parse(cut(text, start, end));
  let isNegative = byteAt(text, start) == Char.code('-');
  var n = 0;
  for offset in (if isNegative then start + 1 else start)..end {
    let byte = byteAt(text, offset);
    if !isDigit(byte) then return None;
    n = 10 * n + byte - Char.code('0');
  }
  Some(if isNegative then -n else n)
};

// The number that has just been taken.
fn floatFrom(start: Int, input: Input): Result(Float, Problem) = {
  let x = match shortFloatBetween(start, offsetOf(input), input.text) {
    Some(short) => short,
    None => Float.parseNumeral(cut(input.text, start, offsetOf(input))),
  };
  if Float.isFinite(x) then Ok(x) else misfit("a number that a Float can hold", start, input)
};

// Fifteen digits and their power of ten are both exact as Floats, so one division rounds correctly.
fn shortFloatBetween(start: Int, end: Int, text: Text): Option(Float) = {
  if end - start > 15 then return None;
  var digits = 0;
  var scale = 0;
  let isNegative = byteAt(text, start) == Char.code('-');
  for offset in (if isNegative then start + 1 else start)..end {
    let byte = byteAt(text, offset);
    if byte == Char.code('.') then scale = 1
    else if isDigit(byte) then {
      digits = 10 * digits + byte - Char.code('0');
      scale = 10 * scale
    } else return None;
  }
  let size = Int.toFloat(digits) / Int.toFloat(max(scale, 1));
  Some(if isNegative then -size else size)
};

// ---- The cursor

fn inputOf(text: Text): Input = Input(text, Ref.new(Cursor(offset: 0, depth: 0, wrappers: 0)));

fn offsetOf(input: Input): Int = Ref.get(input.cursor).offset;

fn moveTo(offset: Int, input: Input): Unit =
  Ref.set(Cursor(..Ref.get(input.cursor), offset: offset), input.cursor);

// Moves past white space, and gives the offset there.
fn skipSpace(input: Input): Int = {
  peek(input);
  offsetOf(input)
};

// Moves past white space, and gives the byte there.
fn peek(input: Input): Int = {
  let byte = byteAt(input.text, offsetOf(input));
  if byte > 0x20 then byte else peekPastSpace(offsetOf(input), input)
};

fn peekPastSpace(offset: Int, input: Input): Int = match byteAt(input.text, offset) {
  0x20 | 0x0a | 0x0d | 0x09 => peekPastSpace(offset + 1, input),
  byte => {
    moveTo(offset, input);
    byte
  },
};

// Moves past the character, if it is next.
fn take(c: Char, input: Input): Bool = {
  if peek(input) != Char.code(c) then return false;
  moveTo(offsetOf(input) + 1, input);
  true
};

fn takeWord(word: Text, input: Input): Bool = {
  let start = skipSpace(input);
  for i in 0..Text.size(word) {
    if byteAt(input.text, start + i) != byteAt(word, i) then return false;
  }
  moveTo(start + Text.size(word), input);
  true
};

// ---- Messages

fn expected(wanted: Text, input: Input): Result(a, Problem) = Err(unexpected(wanted, input));

fn unexpected(wanted: Text, input: Input): Problem = {
  let start = skipSpace(input);
  let end = Text.skipWhile(
    fn(c) => Char.isAlpha(c) || Char.isDigit(c) || c == '-' || c == '.',
    start,
    input.text,
  );
  let found = match Text.next(start, input.text) {
    None => "the end",
    Some(('"', _)) => "a string",
    Some(('[', _)) => "an array",
    Some(('{', _)) => "an object",
    Some((c, _)) => if end > start then excerpt(Text.between(start, end, input.text)) else show(c),
  };
  Refused("expected ${wanted}, found ${found}")
};

// For a value that has just been taken.
fn misfit(wanted: Text, start: Int, input: Input): Result(a, Problem) = {
  let found = excerpt(Text.between(start, offsetOf(input), input.text));
  moveTo(start, input);
  refuse("expected ${wanted}, found ${found}")
};

fn excerpt(text: Text): Text =
  if Text.size(text) <= 100 then text else Text.between(0, 100, text) ++ "...";

fn describe(problem: Problem, input: Input): Text = {
  fn isName(key: Text): Bool =
    key != "" && Text.all(fn(c) => Char.isAlpha(c) || Char.isDigit(c) || c == '_', key);
  fn within(path: Text, inner: Problem): Text = match inner {
    InElement(position, rest) => within(excerpt("${path}[${position}]"), rest),
    InMember(key, rest) if !isName(key) => within(excerpt("${path}[${encode(key)}]"), rest),
    InMember(key, rest) => within(excerpt(if path == "" then key else "${path}.${key}"), rest),
    NoSuchCase => within(path, Refused("there is no such constructor")),
    Refused(reason) => if path == "" then reason else "${path}: ${reason}",
  };
  let lines = Text.split("\n", Text.between(0, offsetOf(input), input.text));
  let column = Text.length(withDefault("", List.last(lines))) + 1;
  "${within("", problem)} (line ${length(lines)}, column ${column})"
};

extern fn borrowBuffer(): Buffer = "%bufferBorrow";
extern fn finishBuffer(out: Buffer): Text = "%bufferFinish";
extern fn addString(text: Text, out: Buffer): Unit = "%bufferAddJson";
extern fn cut(text: Text, lo: Int, hi: Int): Text = "%textBetween";
extern fn cutOrCopy(text: Text, lo: Int, hi: Int, longestCopy: Int): Text = "%textPart";

// -1 past the end.
extern fn byteAt(text: Text, offset: Int): Int = "%textPeek";
