// Refused with B017: the two arguments of `pair` disagree about `a`, and neither is allowed to win.
fn pair(x: a, y: a): List(a) = [x, y];

fn main(): Int = length(pair(1, "two"));
