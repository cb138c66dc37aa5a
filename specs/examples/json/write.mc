// JSON as text, one item to a line.
import Value from "value.mc";

pub fn format(json: Value.Json): Text = {
  let out = Buffer.new();
  write(out, "\n", json);
  Buffer.text(out)
};

// `newline` is a line break and the indentation of the value's own line.
fn write(out: Buffer, newline: Text, json: Value.Json): Unit = match json {
  Value.Null => Buffer.add("null", out),
  Value.Boolean(truth) => showTo(out, truth),
  Value.Number(digits) => Buffer.add(digits, out),
  Value.String(text) => writeString(out, text),
  Value.Array(items) => writeAll(out, newline, "[", "]", write(out), items),
  Value.Object(members) => writeAll(out, newline, "{", "}", writeMember(out), members),
};

fn writeMember(out: Buffer, newline: Text, (key, value): (Text, Value.Json)): Unit = {
  writeString(out, key);
  Buffer.add(": ", out);
  write(out, newline, value)
};

fn writeAll(out: Buffer, newline: Text, open: Text, close: Text, writeOne: (Text, a) -> Unit, items: List(a)): Unit = {
  let deeper = newline ++ "  ";
  fn from(rest: List(a)): Unit = match rest {
    [] => (),
    [item, ..more] => {
      Buffer.add(deeper, out);
      writeOne(deeper, item);
      Buffer.add(if List.isEmpty(more) then newline else ",", out);
      from(more)
    },
  };
  Buffer.add(open, out);
  from(items);
  Buffer.add(close, out)
};

fn writeString(out: Buffer, text: Text): Unit = {
  Buffer.addChar('"', out);
  text |> Text.each(fn(c) => match c {
    '"' | '\\' => Buffer.add("\\${c}", out),
    '\u{8}' => Buffer.add("\\b", out),
    '\u{c}' => Buffer.add("\\f", out),
    '\n' => Buffer.add("\\n", out),
    '\r' => Buffer.add("\\r", out),
    '\t' => Buffer.add("\\t", out),
    _ if c < ' ' => Buffer.add("\\u" ++ Text.padLeft(4, '0', Int.hex(Char.code(c))), out),
    _ => Buffer.addChar(c, out),
  });
  Buffer.addChar('"', out)
};
