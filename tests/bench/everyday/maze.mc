// Breadth-first search of mazes, with a set of the places that have been seen.
alias Place = (Int, Int);

fn isOpen(seed: Int, (x, y): Place): Bool =
  x >= 0
    && y >= 0
    && x < 300
    && y < 300
    && (x * x * 31 + y * y * 17 + x * y * 7 + seed * (x + y)) % 101 >= 20;

fn neighbours((x, y): Place): List(Place) = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];

fn explore(seed: Int): (Int, Int) = {
  let seen = HashSet.of([(150, 150)]);
  var frontier = [(150, 150)];
  var steps = 0;
  while !List.isEmpty(frontier) {
    var next = [];
    for place in frontier |> flatMap(neighbours) {
      if isOpen(seed, place) && !HashSet.has(place, seen) then {
        HashSet.insert(place, seen);
        next = [place, ..next];
      };
    }
    frontier = next;
    steps += 1;
  }
  (steps, HashSet.size(seen))
};

fn main(): Unit = {
  for seed in 0..10 {
    let (steps, places) = explore(seed);
    println("${steps} ${places}");
  }
};
