// A family of nodes that each compute for a long time: the longest Collatz chain in a share of the numbers.
let shards = 16;

fn steps(n: Int, taken: Int): Int =
  if n == 1 then taken else steps(if n & 1 == 0 then n >> 1 else 3 * n + 1, taken + 1);

fn longest(n: Int, best: Int): Int = if n > 2_000_000 then best else longest(n + shards, max(best, steps(n, 0)));

node starts -> all: [Int; shards] = range(1, shards + 1);
kind search(label) = <- label: Int; -> label: Int = longest(label, 0);
node gather <- parts: [Int; shards]; -> best: Int = fold(max, 0, parts);

let workers = make(shards, search);
graph collatz = starts * workers * gather;

fn main(): Int = collatz();
