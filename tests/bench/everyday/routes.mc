// Dijkstra's shortest paths. A persistent Set of pairs is the priority queue.
type Road = Road(to: Int, miles: Int);

fn roadsFrom(town: Int, towns: Int): List(Road) =
  range(1, 6)
    |> map(fn(k) => Road(
      to: (town + k * k * (town % 13 + 1) + k * 37) % towns,
      miles: (town * k * 7919) % 97 + 1,
    ));

fn distances(roads: Vec(List(Road)), start: Int): Vec(Int) = {
  let best = Vec.filled(Vec.length(roads), Int.greatest);
  fn visit(queue: Set((Int, Int))): Vec(Int) = match Set.first(queue) {
    None => best,
    Some((miles, town)) => {
      var rest = Set.remove((miles, town), queue);
      if miles == best[town] then {
        for road in roads[town] {
          if miles + road.miles < best[road.to] then {
            best[road.to] = miles + road.miles;
            rest = Set.insert((best[road.to], road.to), rest);
          };
        }
      };
      visit(rest)
    },
  };
  best[start] = 0;
  visit(Set.of([(0, start)]))
};

fn main(): Unit = {
  let roads = Vec.init(50_000, fn(town) => roadsFrom(town, 50_000));
  for start in 0..8 {
    let reached =
      distances(roads, start * 1000) |> Vec.toList |> filter(fn(miles) => miles < Int.greatest);
    println("${length(reached)} ${sum(reached)}");
  }
};
