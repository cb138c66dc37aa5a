// A family of nodes that each do next to nothing, run many times: what it costs is scheduling.
let shards = 16;

node starts <- seed: Int; -> all: [Int; shards] = range(seed, seed + shards);
kind square(label) = <- label: Int; -> label: Int = label * label;
node gather <- parts: [Int; shards]; -> total: Int = sum(parts);

let workers = make(shards, square);
graph squares = starts * workers * gather;

fn main(): Int = {
  fn from(i: Int, total: Int): Int = if i == 1_000_000 then total else from(i + 1, total ^ squares(i));
  from(0, 0)
};
