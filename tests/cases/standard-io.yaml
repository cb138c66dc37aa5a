# Input, output and the process.
- name: reading-lines-and-then-the-rest
  stdin: "one\r\n\ntwo\nrest\n"
  source: |
    fn main(): Unit = {
      println(show([IO.readLine(), IO.readLine(), IO.readLine()]));
      IO.write(IO.readStdin());
      IO.flush();
      println(show((IO.readLine(), IO.readLines(), IO.readStdin())))
    };
  out: "[Some(\"one\"), Some(\"\"), Some(\"two\")]\nrest\n(None, [], Vec.of([]))\n"
- name: the-last-line-needs-no-ending
  stdin: "a\né"
  source: |
    fn main(): List(Text) = IO.readLines();
  out: "[\"a\", \"é\"]\n"
- name: each-line
  stdin: "1\n2\n"
  source: |
    fn main(): Unit = IO.eachLine(fn(line) => println("<${line}>"));
  out: "<1>\n<2>\n"
- name: files
  files: {given.txt: "é\n"}
  source: |
    fn fails(r: Result(a, Text), path: Text): Bool = match r { Ok(_) => false, Err(message) => Text.contains(path, message) };
    fn main(): Unit = {
      println(show((IO.readText("given.txt"), IO.writeText("given.txt", "a"), IO.readFile("given.txt"))));
      println(show((IO.writeFile("bytes", Vec.of([Byte.of(255)])), IO.readFile("bytes"), IO.readText("bytes"))));
      println(show([fails(IO.readFile("absent"), "absent"), fails(IO.readText("absent"), "absent"), fails(IO.writeText("no/folder", ""), "no/folder")]))
    };
  out: |
    (Ok("é\n"), Ok(()), Ok(Vec.of([97])))
    (Ok(()), Ok(Vec.of([255])), Err("read bytes: not UTF-8"))
    [true, true, true]
- name: the-environment-and-the-clock
  source: |
    fn main(): (Bool, Option(Text), Bool, List(Text)) = {
      let start = IO.clock();
      (Option.isSome(IO.env("PATH")), IO.env("MONOCERT_NEVER_SET"), start > 1_500_000_000 * 1_000_000_000 && IO.clock() >= start, IO.args())
    };
  out: "(true, None, true, [])\n"
- name: standard-error-and-a-flush-at-exit
  source: |
    fn main(): Unit = { print("kept"); IO.eprint("a"); eprintln("b"); print("!"); IO.exit(3) };
  out: "kept!"
  exit: 3
  stderr: "ab\n"
- name: a-crash-names-its-caller-and-flushes
  source: |
    fn main(): Int = {
      print("kept");
      crash("on purpose")
    };
  out: "kept"
  exit: 1
  stderr: "main.mc:3"
