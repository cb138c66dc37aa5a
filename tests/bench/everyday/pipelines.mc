// Nested pipelines over ranges, where Go has nested loops.
fn triples(n: Int): List((Int, Int, Int)) =
  range(1, n)
    |> flatMap(fn(c) => range(1, c) |> flatMap(fn(b) => range(1, b) |> map(fn(a) => (a, b, c))))
    |> filter(fn((a, b, c)) => a * a + b * b == c * c);

fn divisors(n: Int): List(Int) = range(1, n / 2 + 1) |> filter(fn(d) => n % d == 0);

fn squares(n: Int): Int =
  range(0, n)
    |> flatMap(fn(i) => range(0, i) |> map(fn(j) => i ^ j))
    |> filter(fn(x) => x % 3 == 0)
    |> map(fn(x) => x * x)
    |> sum;

fn main(): Unit = {
  let found = triples(700);
  println("${length(found)} ${found |> map(fn((a, b, c)) => a + b + c) |> sum}");
  println(show(range(1, 10_000) |> List.count(fn(n) => sum(divisors(n)) > n)));
  println(show(squares(10_000)));
};
