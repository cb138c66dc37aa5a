// Multiplies matrices of Floats, and finds the product's greatest eigenvalue by power iteration.
alias Matrix = Vec(Vec(Float));

fn sumOver(n: Int, term: Int -> Float): Float = {
  fn from(i: Int, total: Float): Float = if i == n then total else from(i + 1, total + term(i));
  from(0, 0.0)
};

fn dot(u: Vec(Float), v: Vec(Float)): Float = sumOver(Vec.length(u), fn(i) => u[i] * v[i]);

fn apply(m: Matrix, v: Vec(Float)): Vec(Float) = Vec.map(fn(row) => dot(row, v), m);

fn main(): Text = {
  let n = 500;
  let m = Vec.init(n, fn(i) => Vec.init(n, fn(j) => 1.0 / Int.toFloat((i + j) * (i + j + 1) / 2 + i + 1)));
  let square = Vec.map(fn(row) => apply(m, row), m);
  fn iterate(left: Int, v: Vec(Float)): Float = {
    let image = apply(square, v);
    let norm = Float.sqrt(dot(image, image));
    if left == 0 then norm else iterate(left - 1, Vec.map(fn(x) => x / norm, image))
  };
  Float.fixed(9, Float.sqrt(iterate(600, Vec.filled(n, 1.0))))
};
