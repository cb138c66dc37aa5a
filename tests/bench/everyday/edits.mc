// Dynamic programming: the edit distances between lines of standard input, and a knapsack.
fn distance(left: Text, right: Text): Int = {
  let (a, b) = (Vec.of(Text.chars(left)), Vec.of(Text.chars(right)));
  let table = Vec.init(Vec.length(a) + 1, fn(i) => Vec.init(Vec.length(b) + 1, fn(j) => i + j));
  for i in 1..=Vec.length(a) {
    for j in 1..=Vec.length(b) {
      let change = if a[i - 1] == b[j - 1] then 0 else 1;
      table[i][j] = min(table[i - 1][j - 1] + change, min(table[i - 1][j], table[i][j - 1]) + 1);
    }
  }
  table[Vec.length(a)][Vec.length(b)]
};

fn knapsack(items: List((Int, Int)), room: Int): Int = {
  let best = Vec.filled(room + 1, 0);
  for (weight, worth) in items {
    var left = room;
    while left >= weight {
      best[left] = max(best[left], best[left - weight] + worth);
      left -= 1;
    }
  }
  best[room]
};

fn main(): Unit = {
  let lines = IO.readLines();
  for line in take(20, lines) {
    println(show(lines |> map(distance(line)) |> sum));
  }
  println(show(knapsack(range(1, 1000) |> map(fn(i) => (i * 37 % 501 + 1, i * 91 % 997)), 30_000)));
};
