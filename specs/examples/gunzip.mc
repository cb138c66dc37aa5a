// Decompresses gzip data (RFC 1951 and 1952) from standard input, or from the files named, to
// standard output.
//
//   monocert run specs/examples/gunzip.mc < notes.txt.gz

fn refuse(reason: Text): a = {
  eprintln("gunzip: ${reason}");
  IO.exit(1)
};

// ---- Bits, which are packed from the low end of each byte

// Three spare bytes follow the input, so that `peek` need not mind the end. `position` and `end`
// count bits.
type Reader = Reader(bytes: Vec(Byte), end: Int, position: Ref(Int));

fn openReader(bytes: Vec(Byte)): Reader = {
  let end = 8 * Vec.length(bytes);
  Vec.extend(Vec.filled(3, Byte.of(0)), bytes);
  Reader(bytes: bytes, end: end, position: Ref.new(0))
};

// At least the next 16 bits, the first of them lowest.
fn peek(r: Reader): Int = {
  let position = Ref.get(r.position);
  let i = position >> 3;
  (Byte.toInt(r.bytes[i]) | Byte.toInt(r.bytes[i + 1]) << 8 | Byte.toInt(r.bytes[i + 2]) << 16)
    >> (position & 7)
};

fn skip(count: Int, r: Reader): Unit = {
  let position = Ref.get(r.position) + count;
  if position > r.end then refuse("unexpected end of input") else Ref.set(position, r.position)
};

// Takes up to 16 bits as a number.
fn bits(count: Int, r: Reader): Int = {
  let value = peek(r) & ((1 << count) - 1);
  skip(count, r);
  value
};

fn word(r: Reader): Int = bits(16, r) | bits(16, r) << 16;

// Moves on to a whole byte, and gives its offset.
fn align(r: Reader): Int = {
  skip(-Ref.get(r.position) & 7, r);
  Ref.get(r.position) >> 3
};

// ---- Canonical Huffman codes

// `counts[n]` codes have n bits, and `symbols` are in the order of their codes. `short` remembers
// what `search` says of every pattern of `shortBits` bits.
type Code = Code(counts: Vec(Int), symbols: Vec(Int), short: Vec(Int));

let shortBits = 10;
let longestBits = 15;

// The symbol whose code starts `input`, as `symbol << 4 | length`, or 0 if none of up to `limit`
// bits does. The codes of one length are consecutive numbers, from `first`, and their symbols start
// at `index`.
fn search(limit: Int, input: Int, counts: Vec(Int), symbols: Vec(Int)): Int = {
  var code = 0;
  var first = 0;
  var index = 0;
  for length in 1..=limit {
    code = code << 1 | (input >> (length - 1) & 1);
    let count = counts[length];
    if code - first < count then return symbols[index + code - first] << 4 | length;
    first = (first + count) << 1;
    index += count;
  }
  0
};

// The code in which symbol i has `lengths[i]` bits, or is unused if that is 0.
fn buildCode(lengths: Vec(Int)): Code = {
  let counts = Vec.filled(longestBits + 1, 0);
  for length in lengths {
    if length > 0 then counts[length] += 1
  }
  if Vec.fold(fn(free, count) => 2 * free - count, 1, Vec.slice(1, longestBits + 1, counts))
    < 0 then refuse("more Huffman codes than their lengths allow");
  let symbols = range(0, Vec.length(lengths)) |> filter(fn(s) => lengths[s] > 0) |> Vec.of;
  Vec.sortBy(fn(s, t) => lengths[s] - lengths[t], symbols);
  let short = Vec.init(1 << shortBits, fn(input) => search(shortBits, input, counts, symbols));
  Code(counts: counts, symbols: symbols, short: short)
};

fn decode(code: Code, r: Reader): Int = {
  let input = peek(r);
  let known = code.short[input & ((1 << shortBits) - 1)];
  let found = if known != 0 then known else search(longestBits, input, code.counts, code.symbols);
  if found == 0 then refuse("invalid Huffman code");
  skip(found & 15, r);
  found >> 4
};

// ---- Blocks

let fixedCodes = (
  buildCode(
    Vec.init(288, fn(s) => if s < 144 then 8 else if s < 256 then 9 else if s < 280 then 7 else 8),
  ),
  buildCode(Vec.filled(30, 5)),
);

// A dynamic block starts with the lengths of its two codes, which are themselves in a code.
fn readCodes(r: Reader): (Code, Code) = {
  let (literals, distances, given) = (bits(5, r) + 257, bits(5, r) + 1, bits(4, r) + 4);
  if literals > 286 || distances > 30 then refuse("too many symbols");
  let lengthLengths = Vec.filled(19, 0);
  let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
  for symbol in take(given, order) {
    lengthLengths[symbol] = bits(3, r)
  }
  let lengthCode = buildCode(lengthLengths);

  let lengths = Vec.new();
  while Vec.length(lengths) < literals + distances {
    let (count, length) = match (decode(lengthCode, r), Vec.last(lengths)) {
      (16, None) => refuse("no code length to repeat"),
      (16, Some(previous)) => (3 + bits(2, r), previous),
      (17, _) => (3 + bits(3, r), 0),
      (18, _) => (11 + bits(7, r), 0),
      (length, _) => (1, length),
    };
    for _ in 0..count {
      Vec.push(length, lengths)
    }
  }
  if Vec.length(lengths) > literals + distances then refuse("too many code lengths");
  (
    buildCode(Vec.slice(0, literals, lengths)),
    buildCode(Vec.slice(literals, literals + distances, lengths)),
  )
};

// Lengths and distances are written like floating point: the symbol gives a size and the top `kept`
// bits after the leading one, and the bits below those follow it.
fn magnitude(kept: Int, symbol: Int, r: Reader): Int = {
  let extra = (symbol >> kept) - 1;
  if extra <= 0 then symbol
  else ((1 << kept | symbol & ((1 << kept) - 1)) << extra) + bits(extra, r)
};

// Repeats `length` bytes from `start` on. The source may run into what is being written.
fn repeat(start: Int, length: Int, out: Vec(Byte)): Unit = {
  let ready = min(length, Vec.length(out) - start);
  Vec.extendRange(start, start + ready, out, out);
  if ready < length then repeat(start, length - ready, out)
};

fn compressedBlock((literals, distances): (Code, Code), r: Reader, out: Vec(Byte)): Unit =
  while true {
    match decode(literals, r) {
      0..=255 as byte => Vec.push(Byte.of(byte), out),
      256 => break,
      257..=285 as symbol => {
        let length = if symbol == 285 then 258 else 3 + magnitude(2, symbol - 257, r);
        let start = Vec.length(out) - 1 - magnitude(1, decode(distances, r), r);
        if start < 0 then refuse("a distance reaches before the start");
        repeat(start, length, out)
      },
      _ => refuse("invalid length"),
    }
  };

fn storedBlock(r: Reader, out: Vec(Byte)): Unit = {
  let start = align(r) + 4;
  let length = bits(16, r);
  if bits(16, r) != length ^ 0xffff then refuse("a stored block's length is damaged");
  skip(8 * length, r);
  Vec.extendRange(start, start + length, r.bytes, out)
};

// ---- Output

let crcTable = Vec.init(
  256,
  fn(byte) => range(0, 8) |> fold(fn(crc, _) => crc >> 1 ^ (crc & 1) * 0xedb88320, byte),
);

// The CRC of what had the CRC `start`, followed by the bytes.
fn crc32(start: Int, bytes: Vec(Byte)): Int = {
  fn step(crc: Int, byte: Byte): Int = crcTable[(crc ^ Byte.toInt(byte)) & 0xff] ^ crc >> 8;
  Vec.fold(step, start ^ 0xffffffff, bytes) ^ 0xffffffff
};

type Totals = Totals(crc: Int, size: Int);

fn including(bytes: Vec(Byte), totals: Totals): Totals =
  Totals(crc: crc32(totals.crc, bytes), size: (totals.size + Vec.length(bytes)) & 0xffffffff);

// How far back a distance can reach.
let window = 32_768;

// Once `out` is large, writes all but its last window, so that memory does not grow with the
// output.
fn drain(out: Vec(Byte), written: Totals): Totals = {
  if Vec.length(out) < 16 * window then return written;
  let recent = Vec.slice(Vec.length(out) - window, Vec.length(out), out);
  Vec.truncate(Vec.length(out) - window, out);
  let totals = including(out, written);
  IO.write(out);
  Vec.truncate(0, out);
  Vec.extend(recent, out);
  totals
};

// Decodes every block, and gives the totals of all that they hold. The last of that is left in
// `out`.
fn inflate(r: Reader, out: Vec(Byte), written: Totals): Totals = {
  let isLast = bits(1, r) == 1;
  match bits(2, r) {
    0 => storedBlock(r, out),
    1 => compressedBlock(fixedCodes, r, out),
    2 => compressedBlock(readCodes(r), r, out),
    _ => refuse("invalid block type"),
  };
  if isLast then including(out, written) else inflate(r, out, drain(out, written))
};

// ---- The gzip wrapper

fn readHeader(r: Reader): Unit = {
  let start = align(r);
  if bits(16, r) != 0x8b1f then refuse("not in gzip format");
  if bits(8, r) != 8 then refuse("unknown compression method");
  let flags = bits(8, r);
  if flags >= 0x20 then refuse("unknown flags");
  skip(8 * 6, r); // the time, the effort and the system
  fn skipName(): Unit = while bits(8, r) != 0 {};
  if flags & 0x04 != 0 then skip(8 * bits(16, r), r);
  if flags & 0x08 != 0 then skipName();
  if flags & 0x10 != 0 then skipName();
  if flags & 0x02 != 0 && crc32(0, Vec.slice(start, align(r), r.bytes)) & 0xffff != bits(16, r) then
    refuse("the header's CRC is wrong")
};

// A file is one or more members.
fn writeMembers(r: Reader): Unit = {
  let out = Vec.new();
  readHeader(r);
  let totals = inflate(r, out, Totals(crc: 0, size: 0));
  align(r);
  if word(r) != totals.crc then refuse("the CRC is wrong");
  if word(r) != totals.size then refuse("the length is wrong");
  IO.write(out);
  if Ref.get(r.position) < r.end then writeMembers(r)
};

fn main(): Unit = match IO.args() {
  [] => IO.readStdin() |> openReader |> writeMembers,
  paths => for path in paths {
    match IO.readFile(path) {
      Ok(bytes) => bytes |> openReader |> writeMembers,
      Err(message) => refuse(message),
    }
  },
};
