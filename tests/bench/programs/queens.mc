// Counts the ways to place twelve queens, by backtracking over a list of the columns taken.
fn safe(column: Int, placed: List(Int)): Bool = {
  fn clear(distance: Int, rest: List(Int)): Bool = match rest {
    [] => true,
    [other, ..above] => other != column && abs(other - column) != distance && clear(distance + 1, above),
  };
  clear(1, placed)
};

fn solutions(columns: List(Int), left: Int, placed: List(Int)): Int =
  if left == 0 then 1
  else columns
    |> filter(fn(column) => safe(column, placed))
    |> fold(fn(total, column) => total + solutions(columns, left - 1, [column, ..placed]), 0);

fn main(): Int = solutions(range(0, 12), 12, []);
