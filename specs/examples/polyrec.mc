// Refused with E_POLYREC. It is well typed, but `grow` at one type needs `grow` at a larger one, so no finite set of
// copies is enough.
fn grow(x: a, n: Int): Int = if n == 0 then 0 else 1 + grow([x], n - 1);

fn main(): Int = grow(0, 3);
