// Calls a helper 10^8 times, each time with a fresh lambda that captures a local.
fn twice(f: Int -> Int, x: Int): Int = f(f(x));

fn main(): Int = {
  fn from(i: Int, total: Int): Int =
    if i == 100_000_000 then total else from(i + 1, twice(fn(x) => (x ^ i) * 31 + 7, total));
  from(0, 0)
};
