// Its cycle needs a use, a method, and a demand for each of the three reasons.
trait Size { fn size(x: Self): Int; fn weight(x: Self): Int; }
type Box(a) = Box(a);
type Pair(a, b) = Pair(a, b);

impl Size for Box(a) {
  fn size(box: Box(a)): Int = 0;
  fn weight(box: Box(a)): Int = again(1, [box]);
}
impl Size for Pair(a, b) where Size(b) {
  fn size(pair: Pair(a, b)): Int = match pair { Pair(_, second) => weight(second) };
  fn weight(pair: Pair(a, b)): Int = 0;
}

fn measure(x: a): Int where Size(a) = size(x);
fn again(tag: a, x: b): Int = measure(Pair(tag, Box((tag, x))));
fn main(): Int = again('a', 1);
