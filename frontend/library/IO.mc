// The world outside. Standard output is buffered, and flushed at the end, at a crash and before
// waiting for input. An error is the system's message, with the path in it.

// The command's arguments, without the program's name.
pub fn args(): List(Text) = Vec.toList(arguments());

// All that is left of standard input.
pub extern fn readStdin(): Vec(Byte) = "%readStdin";

// The next line of standard input, without its `\n` or `\r\n`; `None` at the end.
pub fn readLine(): Option(Text) = {
  let line = Buffer.new();
  if addLine(line) then Some(Buffer.text(line)) else None
};

// The lines that are left of standard input.
pub fn readLines(): List(Text) = match readLine() {
  None => Nil,
  Some(line) => Cons(line, readLines()),
};

// Calls `f` on each line of standard input as it arrives.
pub fn eachLine(f: Text -> Unit): Unit = match readLine() {
  None => (),
  Some(line) => {
    f(line);
    eachLine(f)
  },
};

// The file's bytes.
pub fn readFile(path: Text): Result(Vec(Byte), Text) = {
  let bytes = Vec.new();
  unlessFailed(addFile(path, bytes), bytes)
};

// The file's text. It is an error if that is not UTF-8.
pub fn readText(path: Text): Result(Text, Text) =
  Text.decode(readFile(path)?) |> Option.toResult("read ${path}: not UTF-8");

// A file that is open to be read by lines.
pub opaque type File = File(number: Int);

// Opens the file. Only the line at hand is kept in memory.
pub fn open(path: Text): Result(File, Text) = {
  let message = Buffer.new();
  let number = fileOpen(path, message);
  unlessFailed(Buffer.text(message), File(number))
};

// The file's next line, without its `\n` or `\r\n` and with U+FFFD for what is not UTF-8; `None` at
// the end.
pub fn nextLine(file: File): Result(Option(Text), Text) = {
  let buffer = Buffer.new();
  let message = fileLine(file.number, buffer);
  let line = Buffer.text(buffer);
  let ending =
    if Text.endsWith("\r\n", line) then 2 else if Text.endsWith("\n", line) then 1 else 0;
  unlessFailed(
    message,
    if line == "" then None else Some(Text.between(0, Text.size(line) - ending, line)),
  )
};

// Closes the file. To read it afterwards is an error.
pub fn close(file: File): Unit = fileClose(file.number);

// Combines the lines of the file from the first, with `f(acc, line)`, as `nextLine` gives them.
pub fn foldFileLines(f: (a, Text) -> a, init: a, path: Text): Result(a, Text) = {
  fn from(file: File, acc: a): Result(a, Text) = match nextLine(file) {
    Ok(Some(line)) => from(file, f(acc, line)),
    last => {
      close(file);
      Result.map(fn(_) => acc, last)
    },
  };
  open(path) |> Result.andThen(fn(file) => from(file, init))
};

// Calls `f` on each line of the file, as `nextLine` gives them.
pub fn eachFileLine(f: Text -> Unit, path: Text): Result(Unit, Text) =
  foldFileLines(fn(_, line) => f(line), (), path);

// Creates or replaces the file.
pub fn writeFile(path: Text, bytes: Vec(Byte)): Result(Unit, Text) =
  unlessFailed(replaceFile(path, bytes), ());

// Creates or replaces the file, with the text's UTF-8.
pub fn writeText(path: Text, text: Text): Result(Unit, Text) = writeFile(path, Text.bytes(text));

// Writes bytes to standard output.
pub extern fn write(bytes: Vec(Byte)): Unit = "%write";

// Writes to standard error, at once and without a line ending.
pub extern fn eprint(text: Text): Unit = "%printError";

// Sends on what standard output holds back.
pub extern fn flush(): Unit = "%flush";

// Ends the program with that status.
pub extern fn exit(code: Int): a = "%exit";

// The environment variable's value, if it is set.
pub fn env(name: Text): Option(Text) = {
  let value = Buffer.new();
  if addVariable(name, value) then Some(Buffer.text(value)) else None
};

// Nanoseconds since 1970. Within one run it never goes backwards.
pub extern fn clock(): Int = "%clock";

fn unlessFailed(message: Text, x: a): Result(a, Text) =
  if message == "" then Ok(x) else Err(message);

extern fn arguments(): Vec(Text) = "%arguments";
extern fn addLine(line: Buffer): Bool = "%readLine";
extern fn addFile(path: Text, bytes: Vec(Byte)): Text = "%readFile";
extern fn replaceFile(path: Text, bytes: Vec(Byte)): Text = "%writeFile";
extern fn addVariable(name: Text, value: Buffer): Bool = "%environment";
extern fn fileOpen(path: Text, message: Buffer): Int = "%fileOpen";
extern fn fileLine(number: Int, line: Buffer): Text = "%fileLine";
extern fn fileClose(number: Int): Unit = "%fileClose";
