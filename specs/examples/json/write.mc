// JSON as text, one item to a line.
import Value (Json) from "value.mc";

pub fn format(json: Json): Text = {
  let out = Buffer.new();
  write(out, "\n", json);
  Buffer.text(out)
};

// `newline` is a line break and the indentation of the value's own line.
fn write(out: Buffer, newline: Text, json: Json): Unit = match json {
  Null => Buffer.add("null", out),
  Boolean(truth) => showTo(out, truth),
  Number(digits) => Buffer.add(digits, out),
  String(text) => writeString(out, text),
  Array(items) => writeAll(out, newline, "[", "]", write(out), items),
  Object(members) => writeAll(out, newline, "{", "}", writeMember(out), members),
};

fn writeMember(out: Buffer, newline: Text, (key, value): (Text, Json)): Unit = {
  writeString(out, key);
  Buffer.add(": ", out);
  write(out, newline, value)
};

fn writeAll(
  out: Buffer,
  newline: Text,
  open: Text,
  close: Text,
  writeOne: (Text, a) -> Unit,
  items: List(a),
): Unit = {
  let deeper = newline ++ "  ";
  var separator = "";
  Buffer.add(open, out);
  for item in items {
    Buffer.add(separator, out);
    Buffer.add(deeper, out);
    writeOne(deeper, item);
    separator = ",";
  }
  if !List.isEmpty(items) then Buffer.add(newline, out);
  Buffer.add(close, out)
};

fn writeString(out: Buffer, text: Text): Unit = {
  Buffer.addChar('"', out);
  for c in text {
    match c {
      '"' | '\\' => Buffer.add("\\${c}", out),
      '\u{8}' => Buffer.add(`\b`, out),
      '\u{c}' => Buffer.add(`\f`, out),
      '\n' => Buffer.add(`\n`, out),
      '\r' => Buffer.add(`\r`, out),
      '\t' => Buffer.add(`\t`, out),
      '\0'..='\u{1f}' => Buffer.add(`\u` ++ Text.padLeft(4, '0', Int.hex(Char.code(c))), out),
      _ => Buffer.addChar(c, out),
    }
  }
  Buffer.addChar('"', out)
};
