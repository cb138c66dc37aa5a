// Formats the JSON on standard input, or in the file named. It shows parser combinators; a program
// that only needs JSON has the library's `Json`.
//
//   echo '{"a":[1,2]}' | monocert run specs/examples/json/main.mc
import Read from "read.mc";
import Write from "write.mc";

fn input(): Result(Text, Text) = match IO.args() {
  [] => IO.readStdin() |> Text.decode |> Option.toResult("the input is not UTF-8"),
  [path] => IO.readText(path),
  _ => Err("give one file, or none to read standard input"),
};

fn main(): Text = match input() |> Result.andThen(Read.parse) {
  Ok(json) => Write.format(json),
  Err(message) => {
    eprintln("json: ${message}");
    IO.exit(1)
  },
};
