// Like cheap.mc, but each node holds a short loop, so the compiler cannot tell that it is cheap and must schedule it.
let shards = 16;

fn mix(rounds: Int, x: Int): Int = if rounds == 0 then x else mix(rounds - 1, x * x + rounds);

node starts <- seed: Int; -> all: [Int; shards] = range(seed, seed + shards);
kind square(label) = <- label: Int; -> label: Int = mix(8, label);
node gather <- parts: [Int; shards]; -> total: Int = sum(parts);

let workers = make(shards, square);
graph squares = starts * workers * gather;

fn main(): Int = {
  fn from(i: Int, total: Int): Int = if i == 1_000_000 then total else from(i + 1, total ^ squares(i));
  from(0, 0)
};
