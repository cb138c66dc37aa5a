# Right programs in which it is hard for the back end's checker to see that a value is set.
- name: a-mutual-loop-walks-a-list-and-never-sets-a-slot-again
  source: |
    fn scaled(xs: List(Int), total: Int, by: Float): Int = match xs {
      [] => total,
      [x, ..rest] => if x < 3 then scaled(rest, total + x * Float.toInt(by), by) else bare(rest, total + x * Float.toInt(by)),
    };
    fn bare(xs: List(Int), total: Int): Int = match xs {
      [] => total,
      [x, ..rest] => if 1 > 2 then scaled(rest, total, 1.0) else bare(rest, total + x),
    };
    fn main(): List(Int) = map(fn(n) => scaled(range(0, n), 0, Int.toFloat(n)), [5, 6]);
  out: "[34, 45]\n"
- name: a-call-of-a-function-value-that-is-never-made
  source: |
    fn use(f: Option((Char, Byte) -> Float), g: Option(Byte -> Unit)): Float = {
      match g { Some(run) => run(Byte.of(1)), None => () };
      match f { Some(run) => run('a', Byte.of(1)), None => 1.5 }
    };
    fn main(): List(Float) = map(fn(f) => f(None, None), Vec.toList(Vec.of([use])));
  out: "[1.5]\n"
- name: the-last-way-to-apply-is-through-a-value-that-may-be-unset
  source: |
    fn add(x: Int, y: Int, z: Int): Int = x + y + z;
    fn early(x: Int): (Int, Int) -> Int = { print("e"); add(x) };
    fn late(x: Int, y: Int): Int -> Int = { print("l"); add(x, y) };
    fn both(x: Int): (Int, Int) -> Int = { print("b"); late(x) };
    fn main(): List(Int) = map(fn(f) => f(1, 2, 3), [early, late, both]);
  out: "elbl[6, 6, 6]\n"
