// Tasks that share nothing and only compute.
fn steps(start: Int): Int = {
  var n = start;
  var count = 0;
  while n != 1 { n = if n & 1 == 0 then n >> 1 else 3 * n + 1; count += 1; }
  count
};

fn work(part: Int): Int = {
  var total = 0;
  for n in 1..=200_000 { total += steps(200_000 * part + n); }
  total
};

fn main(): Int = Task.map(4, work, range(0, 24)) |> sum;
