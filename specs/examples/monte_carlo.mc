// Estimates pi by throwing darts at a square and counting those that land in the circle within it.
// The work is split over a family of nodes, which run in parallel. An argument sets the darts for
// each shard.

let shards = 8;

type Job = Job(seed: Int, darts: Int);
type Tally = Tally(hits: Int, darts: Int);

// A linear congruential generator modulo 2^64. Only its high bits are good, so `coordinate` takes
// the top 31.
fn next(state: Int): Int = state * 6364136223846793005 + 1442695040888963407;
fn coordinate(state: Int): Int = state >> 33 & 0x7fffffff;

fn throw(job: Job): Tally = {
  var state = job.seed;
  var hits = 0;
  for _ in 0..job.darts {
    let x = coordinate(next(state));
    state = next(next(state));
    let y = coordinate(state);
    if x * x + y * y < 1 << 62 then hits += 1;
  }
  Tally(hits: hits, darts: job.darts)
};

fn add(a: Tally, b: Tally): Tally = Tally(hits: a.hits + b.hits, darts: a.darts + b.darts);

node plan
  <- darts: Int;
  -> jobs: [Job; shards] =
    range(0, shards) |> map(fn(i) => Job(seed: (i + 1) * 0x9e3779b97f4a7c15, darts: darts));

kind thrower(shard) =
  <- shard: Job;
  -> shard: Tally = throw(shard);

node combine
  <- tallies: [Tally; shards];
  -> total: Tally = fold(add, Tally(hits: 0, darts: 0), tallies);

let throwers = make(shards, thrower);
graph simulate = plan * throwers * combine;

fn main(): Text = {
  let darts = match IO.args() {
    [] => 1_000_000,
    [count, .._] => match Int.parse(count) {
      Some(n) if n > 0 => n,
      _ => crash("the number of darts must be a positive Int, not ${show(count)}"),
    },
  };
  let total = simulate(darts);
  let estimate = 4.0 * Int.toFloat(total.hits) / Int.toFloat(total.darts);
  "${total.hits} of ${total.darts} darts hit: pi is about ${Float.fixed(4, estimate)}"
};
