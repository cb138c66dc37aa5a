// A hundred thousand tasks that all sleep at once.
fn main(): Int = List.init(100_000, fn(i) => Task.spawn(fn() => { Task.sleep(500); i })) |> map(Task.await) |> sum;
