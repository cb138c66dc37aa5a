// Turns lines of prose into HTML: escapes them, marks their long words, and wraps them at 40 columns.
fn escape(t: Text): Text = t |> Text.replace("&", "&amp;") |> Text.replace("<", "&lt;");

fn mark(word: Text): Text = if Text.length(word) > 8 then "<b>${Text.toUpper(word)}</b>" else word;

fn wrap(words: List(Text)): Text = {
  let out = Buffer.new();
  var column = 0;
  for word in words {
    let width = Text.length(word);
    if column > 0 && column + width >= 40 then {
      Buffer.addChar('\n', out);
      column = 0
    };
    if column > 0 then {
      Buffer.addChar(' ', out);
      column += 1
    };
    Buffer.add(word, out);
    column += width;
  }
  Buffer.text(out)
};

fn render(line: Text): Text =
  if Text.startsWith("e", line) then "<h2>${escape(Text.trim(line))}</h2>"
  else "<p>${escape(line) |> Text.words |> map(mark) |> wrap}</p>";

fn main(): Unit = IO.eachLine(fn(line) => println(render(line)));
