// Pipelines of map, filter, zip and fold over linked lists.
fn round(seed: Int): Int = {
  let numbers = range(0, 10_000) |> map(fn(n) => n * seed + 1) |> filter(fn(n) => n % 3 != 0);
  zip(numbers, reverse(numbers)) |> map(fn((x, y)) => x ^ y) |> fold(fn(total, n) => (total + n) % 1_000_003, 0)
};

fn main(): Int = range(0, 300) |> map(round) |> sum;
