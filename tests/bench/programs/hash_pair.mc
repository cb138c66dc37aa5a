// Small and large tables with pairs as keys: count, look up keys of which half are absent, remove, and walk.
fn cell(n: Int): (Int, Int) = (n >> 6, n & 63);

fn round(keys: Int, seed: Int): Int = {
  let counts = HashMap.new();
  var state = seed;
  var total = 0;
  for i in 0..6 * keys {
    state = state * 6364136223846793005 + 1442695040888963407;
    let draw = (state >> 33) & 0x3fffffff;
    if i < 3 * keys then HashMap.update(cell(draw % keys), fn(n) => withDefault(0, n) + 1, counts)
    else if i % 6 == 0 then HashMap.remove(cell(draw % keys), counts)
    else total += withDefault(0, HashMap.get(cell(draw % (2 * keys)), counts));
  }
  for (_, count) in counts { total += count; }
  total + HashMap.size(counts)
};

fn main(): Int = {
  var total = round(1_000_000, 0);
  for seed in 0..1000 { total += round(1000, seed); }
  total
};
