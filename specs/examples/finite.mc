// Each of these recurs at another type, or passes on a larger one, and still needs only a few
// copies.

fn swap(x: a, y: b, n: Int): Int = if n == 0 then 0 else 1 + swap(y, x, n - 1);

fn keep(x: a, y: b, n: Int): Int = if n == 0 then 0 else 1 + keep(x, [x], n - 1);

fn wrap(x: a, n: Int): Int = if n == 0 then 0 else cut([x], n);
fn cut(y: b, n: Int): Int = 1 + wrap(1, n - 1);

fn four(x: a): List(List(List(List(a)))) = [[[[x]]]];
fn sixteen(x: a): Int = length(x |> four |> four |> four |> four);
fn deep(x: a): Int = sixteen(x |> four |> four |> four |> four);

type Box(a) = Box(a);
trait Nested {
  fn outer(x: Self): Int;
  fn inner(x: Self): Int;
  fn idle(x: Self): Int;
}
impl Nested for Box(a) {
  fn outer(x: Box(a)): Int = inner(Box(x));
  fn inner(x: Box(a)): Int = 1;
  fn idle(x: Box(a)): Int = ignore(Box(x));
}
fn ignore(y: b): Int where Nested(b) = 2;

fn host(x: a): Int = {
  fn _unused(y: b): Int = host([x]);
  3
};

fn main(): List(Int) =
  [swap(1, true, 5), keep(1, 'c', 4), wrap(true, 3), deep(0), outer(Box(0)), idle(Box(0)), host(0)];
