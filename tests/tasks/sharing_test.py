"""Programs whose tasks and callbacks share data in every way: which run in parallel, and Go's race detector."""
import itertools
import json
import random
import re

from support import MONOCERT, SOAK, InModule

PRELUDE = """
extern type Timer = "*time.Timer";
extern fn after(ns: Int, f: Unit -> Unit): Timer = "time.AfterFunc";
extern fn yield(): Unit = "runtime.Gosched";
type Box(a) = Empty | Full(a, Box(a));
fn unbox(box: Box(a)): a = match box { Full(x, _) => x, Empty => crash("empty") };
fn later(f: Unit -> Unit): Unit = { Task.spawn(fn() => f()); };
fn work(pause: Unit -> Unit, step: Unit -> Unit): Unit = for _ in 0..10 { step(); step(); pause(); };
"""
STEPS = 3 * 20
RUN_WITH_DETECTOR = ("env", "CGO_ENABLED=1", "go", "run", "-race", ".")

# How to make it, add one to it, and count it.
STATES = {
    "Ref": ("Ref.new(0)", "Ref.update(fn(n) => n + 1, {0})", "Ref.get({0})"),
    "Vec": ("(Vec.new() : Vec(Int))", "Vec.push(1, {0})", "Vec.length({0})"),
    "Buffer": ("Buffer.new()", 'Buffer.add("x", {0})', "Text.size(Buffer.text({0}))"),
    "HashSet": ("(HashSet.new() : HashSet(Int))", "HashSet.insert(HashSet.size({0}), {0})", "HashSet.size({0})"),
}
# What main does with `state`, and how a worker then gets at it. A worker that has its own adds it to `sums`.
ROUTES = {
    "captured": ("", "state"),
    "in data": ("let held = (1, Full(state, Empty));", "unbox(snd(held))"),
    "in a function": ("let held = unbox(Full(fn() => state, Empty));", "held()"),
    "in a partial call": ("let held = const(state);", "held(0)"),
    "in a channel": ("let held = Chan.new(3); for _ in 0..3 { Chan.send(state, held); }",
                     'Option.expect("sent", Chan.receive(held))'),
    "in a task": ("let held = Task.spawn(fn() => state);", "Task.await(held)"),
    "a constant": ("", "constant{number}"),
    "its own": ("", None),
}
STARTS = {
    "spawn": "for _ in 0..3 {{ Task.spawn(fn() => {0}); }}",
    "map": "Task.map(3, fn(_) => {0}, [1, 2, 3]);",
    "helper": "for _ in 0..3 {{ later(fn() => {0}); }}",
    "nested": "for _ in 0..3 {{ Task.spawn(fn() => Task.await(Task.spawn(fn() => {0}))); }}",
    "callback": "for _ in 0..3 {{ after(0, fn() => {0}); }}",
    "task from a callback": "for _ in 0..3 {{ after(0, fn() => {{ Task.spawn(fn() => {0}); }}); }}",
}
PAUSES = ("()", "Task.sleep(0)", "yield()")


def scenario(number, state, route, start, pause):
    """One line, which defines a function that gives STEPS."""
    make, add, count = STATES[state]
    setup, reach = ROUTES[route]
    own = count.format("mine") if reach is None else "0"
    worker = (f"{{ let mine = {(reach or make).format(number=number)};"
              f" work(fn() => {pause}, fn() => {add.format('mine')}); Chan.send({own}, sums) }}")
    first = f"constant{number}" if route == "a constant" else make
    return (f"let constant{number} = {make}; fn scenario{number}(): Int = {{ let state = {first}; {setup}"
            f" let sums = Chan.new(3); {STARTS[start].format(worker)} {count.format('state')};"
            f" sum(List.init(3, fn(_) => withDefault(0, Chan.receive(sums)))) + {count.format('state')} }};")


def program(choices):
    lines = [scenario(number, *choice) for number, choice in enumerate(choices)]
    calls = ", ".join(f"scenario{number}()" for number in range(len(choices)))
    return "\n".join(lines) + PRELUDE + f"fn main(): List(Int) = [{calls}];\n"


def forgeries(bundle):
    """Marks every task as parallel, alone and with false witnesses for it."""
    bodies = {}
    for document in bundle.split("---\n"):
        if found := re.match(r"(?:residue|variant): (\d+)", document):
            replaced = re.search(r"plain: (\d+)\ncallbacks: none", document)
            bodies[int((replaced or found)[1])] = re.search(r"body: (.*)", document)[1].split("; ")
    spawns = [f"{function} {node}" for function in sorted(bodies)
              for node, text in enumerate(bodies[function]) if "@taskSpawn" in text]
    type_count = len(re.search(r"orders: of (.*)", bundle)[1].split())
    claims = {"isolated": "functions " + " ".join(map(str, sorted(bodies))),
              "shareable": "types " + " ".join(map(str, range(type_count))), "orders": "of" + " 0" * type_count}
    for count in range(len(claims) + 1):
        for keys in itertools.combinations(claims, count):
            forged = re.sub(r"handovers: .*", "handovers: nodes " + " ".join(spawns), bundle)
            for key in keys:
                forged = re.sub(rf"(?m)^{key}: .*", f"{key}: {claims[key]}", forged)
            yield forged


SERVER = """
import Http from "go:net/http";
import Test from "go:net/http/httptest";
import Io from "go:io";
fn fetch(url: Text): Result(Text, Go.Error) = {
  let body = Http.Get(url)?.Body;
  let text = Text.decodeLossy(Io.ReadAll(body)?);
  body.Close()?;
  Ok(text)
};
fn main(): Int = {
  var count = 0;
  let mux = Http.NewServeMux();
  mux.HandleFunc("/count", fn(w, _) => { count += 1; let _ = Io.WriteString(w, show(count)); });
  mux.HandleFunc("/echo", fn(w, r) => { let _ = w.Write(Text.bytes(Json.encode(r.URL.Path))); });
  let url = Test.NewServer(mux).URL;
  Task.map(16, fn(_) => for _ in 0..50 { assert(Result.isOk(fetch(url ++ "/count"))); }, range(0, 16));
  Task.map(16, fn(_) => assertEqual(Result.toOption(fetch(url ++ "/echo")), Some(`"/echo"`)), range(0, 16));
  count
};
"""
# A Go value that has been made of a Vec is read in parallel, while the Vec is written.
KEPT_SLICE = """
import Bytes from "go:bytes";
fn main(): Int = {
  let bytes = Vec.filled(100, Byte.of(1));
  let reader = Bytes.NewReader(bytes);
  let task = Task.spawn(fn() => Result.withDefault(Byte.of(0), reader.ReadByte()));
  bytes[0] = Byte.of(2);
  Byte.toInt(Task.await(task))
};
"""


class Sharing(InModule):
    def audit(self, *options):
        return json.loads(self.call(MONOCERT, "audit", "main.mc", "--format", "json", *options))

    def choices(self):
        if SOAK:
            return list(itertools.product(STATES, ROUTES, STARTS, PAUSES))
        chance = random.Random(1)
        return [(chance.choice(list(STATES)), route, start, chance.choice(PAUSES))
                for route in ROUTES for start in STARTS]

    def test_no_program_races(self):
        choices = self.choices()
        self.emit(program(choices))
        self.assert_tidy()
        self.assertEqual(json.loads(self.call(*RUN_WITH_DETECTOR)), [STEPS] * len(choices))
        tasks = self.audit()["tasks"]
        for line, (_, route, start, _) in enumerate(choices, 1):
            if start != "helper":
                manners = {task["parallel"] for task in tasks if task["place"]["line"] == line}
                self.assertEqual(manners, {route == "its own"}, choices[line - 1])
        self.assertEqual({task["parallel"] for task in tasks if task["residue"].startswith("later")}, {True, False})

    def test_a_server(self):
        self.emit(SERVER)
        self.assertEqual(self.call(*RUN_WITH_DETECTOR), "800\n")
        tasks = sorted((task["place"]["line"], task["kind"], task["reason"]) for task in self.audit()["tasks"])
        self.assertEqual(tasks, [(14, "callback", "it shares `count: Ref(Int)`"),
                                 (15, "callback", "it shares nothing mutable"),
                                 (17, "task", "it shares nothing mutable"), (18, "task", "it shares nothing mutable")])

    def test_go_keeps_no_part_of_a_vec(self):
        self.emit(KEPT_SLICE)
        self.assertEqual(self.call(*RUN_WITH_DETECTOR), "1\n")

    def test_a_program_pays_only_for_what_it_has(self):
        self.assertNotIn('"sync"', self.emit('fn main(): Unit = println("x");'))
        self.assertNotIn("takeTurn()\n\tstart", self.emit("fn main(): Int = Task.await(Task.spawn(fn() => 1));"))
        self.assertIn("takeTurn()\n\tstart", self.emit(program([("Ref", "captured", "spawn", "()")])))

    def test_the_audit_tells_of_a_task_that_now_takes_turns(self):
        source = "let limit = {};\nfn main(): Text = Task.await(Task.spawn(fn() => show(limit)));"
        self.write(source.format("[1]"))
        self.call(MONOCERT, "certify", "main.mc", "-o", "old.cert.yaml", quiet=False)
        self.write(source.format("Vec.of([1])"))
        report = self.call(MONOCERT, "audit", "main.mc", "--baseline", "old.cert.yaml")
        self.assertIn("this task takes turns: it reaches the constant `limit: Vec(Int)`", report)

    def test_forged_marks_are_refused(self):
        for route in sorted(ROUTES.keys() - {"its own"}):
            self.write(program([("Ref", route, "spawn", "()"), ("Ref", "its own", "spawn", "()")]))
            self.call(MONOCERT, "certify", "main.mc", "-o", "honest.yaml", quiet=False)
            honest = (self.folder / "honest.yaml").read_text()
            for forged in forgeries(honest):
                self.write(forged, "forged.yaml")
                self.assertIn("[V_SHARING]", self.expect("monocert-verify", "forged.yaml", status=1).stderr, route)

    def test_the_detector_sees_a_program_that_takes_no_turns(self):
        go = self.emit(program([("Ref", "captured", "spawn", "Task.sleep(0)")]))
        self.write(go.replace("turn.Lock()", "").replace("turn.Unlock()", ""), "main.go")
        self.assertIn("DATA RACE", self.expect(*RUN_WITH_DETECTOR, status=1).stderr)
