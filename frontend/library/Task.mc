// `Task(a)`: work that goes on beside its caller. [tasks.md](tasks.md) says which tasks run in
// parallel.

// The channel gets the result, and whoever takes it puts it back.
type Task(a) = Started(Chan(a));

// Starts `f()`. The program ends when `main` does, whatever its tasks are doing.
pub fn spawn(f: Unit -> a): Task(a) = Started(start(f));

// The task's result, waiting until there is one. Any task may ask, any number of times.
pub fn await(t: Task(a)): a = match t {
  Started(result) => {
    let x = Chan.take(result)[0];
    Chan.send(x, result);
    x
  },
};

// `f` of each element, in order, from tasks of which at most `limit`, and at least one, run at a
// time.
pub fn map(limit: Int, f: a -> b, xs: List(a)): List(b) =
  Prelude.map(await, startAll(Chan.new(max(limit, 1)), f, xs));

// `running` holds a Unit for each task that has not ended.
fn startAll(running: Chan(Unit), f: a -> b, xs: List(a)): List(Task(b)) = match xs {
  Nil => Nil,
  Cons(x, rest) => {
    Chan.send((), running);
    Cons(
      spawn(fn() => {
        let y = f(x);
        Chan.receive(running);
        y
      }),
      startAll(running, f, rest),
    )
  },
};

// Waits at least that long, while other tasks run.
pub extern fn sleep(milliseconds: Int): Unit = "%taskSleep";

// The compiler writes the body of `spawn` in place of each call, where the function is known.
extern fn start(f: Unit -> a): Chan(a) = "%taskSpawn";
