// Sorts a list of records in two ways, and renders each as a table.
type Player = Player(name: Text, team: Text, score: Int, average: Float);

fn player(i: Int): Player = {
  let draw = i * 48271 % 2147483647 * 48271 % 2147483647;
  Player(
    name: "player${draw % 100_000}-${i}",
    team: "team${draw % 53}",
    score: draw % 5003,
    average: Int.toFloat(draw % 9973) / 7.0,
  )
};

fn row(rank: Int, p: Player): Text =
  "${Text.padLeft(6, ' ', show(rank))} | ${Text.padRight(20, ' ', p.name)} | ${p.team} | ${p.score} | ${Float.fixed(2, p.average)}";

fn render(players: List(Player)): Text =
  players |> List.indexed |> map(fn((i, p)) => row(i + 1, p)) |> Text.join("\n");

fn main(): Unit = {
  let players = List.init(80_000, player);
  println(render(players |> List.sortOn(fn(p) => (-p.score, p.name))));
  println(render(players |> sortBy(fn(p, q) => compare(p.name, q.name))));
};
