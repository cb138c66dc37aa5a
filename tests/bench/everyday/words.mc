// The twenty commonest words of standard input, whatever their case and punctuation.
fn plain(word: Text): Text = {
  let bare =
    Text.stripSuffix(",", word) |> Option.orElse(Text.stripSuffix(".", word)) |> withDefault(word);
  Text.toLower(bare)
};

fn main(): Unit = {
  let counts = HashMap.new();
  IO.eachLine(fn(line) => {
    for word in Text.words(line) {
      HashMap.update(plain(word), fn(n) => withDefault(0, n) + 1, counts);
    }
  });
  let commonest = HashMap.toList(counts) |> List.sortOn(fn((word, n)) => (-n, word)) |> take(20);
  for (word, n) in commonest {
    println("${n} ${word}");
  }
};
