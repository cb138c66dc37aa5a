# Task and Chan. tests/tasks/ has which of them run in parallel, and the race detector.
- name: channels-and-results
  source: |
    fn nap(n: Int): Int = { Task.sleep(1); n };
    fn timed(f: Unit -> a): Task((a, Bool)) = Task.spawn(fn() => (f(), true));
    fn main(): Unit = {
      let (ping, pong) = (Chan.new(0), Chan.new(-1));
      let echo: Task(Unit) = Task.spawn(fn() => { Chan.each(fn(n) => Chan.send(n + 1, pong), ping); Chan.close(pong) });
      for i in 0..3 { Chan.send(i, ping); print("${Chan.receive(pong)} "); }
      Chan.close(ping);
      Chan.close(ping);
      println(show((Chan.receive(pong), Task.await(echo), Task.await(echo))));
      let kept: Chan(Unit) = Chan.new(2);
      Chan.send((), kept);
      Chan.close(kept);
      println(show((Chan.receive(kept), Chan.receive(kept))));
      let built = Task.spawn(fn() => Vec.of([nap(1)]));
      var shared = 0;
      let adder = Task.spawn(fn() => { shared += nap(2); fn(n: Int) => nap(n) + shared });
      println(show((Task.await(built), Task.await(adder)(nap(3)), Task.await(timed(fn() => 1.5)))));
      println(show(map(Task.spawn, [fn() => 'a', fn() => 'b']) |> map(Task.await)))
    };
  out: |
    Some(1) Some(2) Some(3) (None, (), ())
    (Some(()), None)
    (Vec.of([1]), 5, (1.5, true))
    ['a', 'b']
- name: map-keeps-to-its-limit
  source: |
    fn most(limit: Int): Int = {
      var running = 0;
      var peak = 0;
      Task.map(limit, fn(_) => { running += 1; peak = max(peak, running); Task.sleep(20); running -= 1 }, range(0, 6));
      peak
    };
    fn main(): (Bool, Int) = (most(3) <= 3, most(0));
  out: "(true, 1)\n"
- name: many-sleeping-tasks
  source: |
    fn main(): Int = List.init(100_000, fn(i) => Task.spawn(fn() => { Task.sleep(100); i })) |> map(Task.await) |> sum;
  out: "4999950000\n"
- name: a-line-is-never-torn
  source: |
    fn main(): Unit = { Task.map(8, fn(k) => for i in 0..20000 { println("task ${k} line ${i}"); }, range(0, 8)); };
  script: monocert run main.mc | sort -u | grep -cE '^task [0-7] line [0-9]+$'
  out: "160000\n"
- name: a-crash-in-a-task-that-nobody-awaits
  source: |
    fn main(): Unit = { println("before"); Task.spawn(fn() => 1 / length([])); Task.sleep(600_000) };
  out: "before\n"
  exit: 1
  stderr: "crash: division by zero\n  at main.mc:1:"
- name: a-sender-that-waits-at-a-closing-channel
  source: |
    fn main(): Unit = {
      let c = Chan.new(0);
      Task.spawn(fn() => { Task.sleep(5); Chan.close(c) });
      Chan.send(1, c)
    };
  out: ""
  exit: 1
  stderr: "crash: send on a closed channel\n  at main.mc:4:3"
- name: the-last-task-ends-without-sending
  source: |
    fn main(): Option(Int) = { let c = Chan.new(0); Task.spawn(fn() => Task.sleep(5)); Chan.receive(c) };
  out: ""
  exit: 1
  stderr: "crash: every task is waiting"
- name: a-callback-may-wake-a-task-until-go-drops-it
  source: |
    extern type Timer = "*time.Timer";
    extern fn after(ns: Int, f: Unit -> Unit): Timer = "time.AfterFunc";
    fn main(): Option(Int) = {
      let c = Chan.new(0);
      after(300_000_000, fn() => Chan.send(1, c));
      println(show(Chan.receive(c)));
      Chan.receive(c)
    };
  out: "Some(1)\n"
  exit: 1
  stderr: "crash: every task is waiting"
- name: a-task-runs-while-main-waits-for-input
  source: |
    fn main(): Option(Text) = { var n = 0; Task.spawn(fn() => { n += 1; println("task"); }); IO.readLine() };
  script: monocert build main.mc && mkfifo pipe && (./main <pipe | (exec 3>pipe; read -r line; echo "$line" >&3; cat))
  out: "Some(\"task\")\n"
- name: tasks-and-channels
  source: |
    fn main(): (Int, List(Int)) = {
      let c = Chan.new(4);
      let producer = Task.spawn(fn() => { for i in 0..1000 { Chan.send(i, c); } Chan.close(c) });
      fn drain(total: Int): Int = match Chan.receive(c) { Some(n) => drain(total + n), None => total };
      let total = drain(0);
      Task.await(producer);
      (total, Task.map(3, fn(n) => { Task.sleep(30 - 10 * n); n * n }, [1, 2, 3]))
    };
  out: "(499500, [1, 4, 9])\n"
- name: tasks-that-share-a-var-take-turns
  source: |
    fn main(): Int = {
      var count = 0;
      let tasks = List.init(8, fn(_) => Task.spawn(fn() => { for _ in 0..200000 { count += 1; } }));
      each(Task.await, tasks);
      count
    };
  out: "1600000\n"
- name: waiting-for-ever-is-a-crash
  source: |
    fn main(): Option(Int) = { println("before"); Chan.receive(Chan.new(0)) };
  out: "before\n"
  exit: 1
  stderr: "crash:"
- name: callbacks-on-other-goroutines-do-not-race
  source: |
    extern type Timer = "*time.Timer";
    extern fn after(ns: Int, f: Unit -> Unit): Timer = "time.AfterFunc";
    extern fn sleep(ns: Int): Unit = "time.Sleep";
    fn wait(done: Ref(Int), tries: Int): Unit = if Ref.get(done) < 8 && tries > 0 then { sleep(10_000_000); wait(done, tries - 1) };
    fn main(): Unit = {
      let done = Ref.new(0);
      loop(0, 8, fn(k) => { after(0, fn(_) => { loop(0, 20000, fn(i) => println("worker ${k} line ${i}")); Ref.update(fn(n) => n + 1, done) }); });
      wait(done, 1000)
    };
  script: monocert run main.mc | sort -u | grep -cE '^worker [0-7] line [0-9]+$'
  out: "160000\n"
- name: a-crash-on-another-goroutine
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    h/h.go: |
      package h
      func Wait(f func()) { done := make(chan int); go func() { f(); done <- 1 }(); <-done }
  source: |
    extern fn wait(f: Unit -> Unit): Unit = "ex.test/m/h.Wait";
    fn main(): Unit = wait(fn(_) => crash("boom"));
  out: ""
  exit: 1
  stderr: "crash: boom"
- name: a-programs-own-chan-beside-the-librarys
  source: |
    type Chan(a) = Chan(a);
    type Task = Task;
    fn same(x: a): a = x;
    fn main(): (Chan(Int), Task, Int) = {
      let c = same(Prelude.Chan.new(1));
      Prelude.Chan.send(1, c);
      (same(Chan(2)), Task, Prelude.Task.await(Prelude.Task.spawn(fn() => 3)))
    };
  out: "(Chan(2), Task, 3)\n"
- name: a-package-takes-turns-with-its-tasks
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    kit/kit.mc: |
      let total: Ref(Int) = Ref.new(0);
      pub fn add(n: Int): Int = {
        Task.map(4, fn(_) => { Task.sleep(0); Ref.update(fn(sum) => sum + 1, total) }, range(0, n));
        Ref.get(total) / (n + 1)
      };
    main.go: |
      package main
      import ("ex.test/m/kit"; "fmt"; "sync")
      func main() {
        func() { defer func() { fmt.Println(recover() != nil) }(); kit.Add(-1) }()
        var all sync.WaitGroup
        for i := 0; i < 8; i++ { all.Add(1); go func() { defer all.Done(); kit.Add(50) }() }
        all.Wait()
        fmt.Println(kit.Add(0))
      }
  script: monocert emit kit/kit.mc --package kit -o kit/kit.go && go vet ./kit && CGO_ENABLED=1 go run -race .
  out: "true\n400\n"
