// Reads sales as comma-separated lines, and reports on them by region and by product.
type Sale = Sale(day: Int, region: Text, product: Text, units: Int, price: Float);

fn parse(line: Text): Option(Sale) = match Text.split(",", line) {
  [day, region, product, units, price] =>
    Some(Sale(Int.parse(day)?, region, product, Int.parse(units)?, Float.parse(price)?)),
  _ => None,
};

fn revenue(sales: List(Sale)): Float =
  sales |> map(fn(s) => Int.toFloat(s.units) * s.price) |> Float.sum;

fn report(key: Sale -> Text, sales: List(Sale)): Unit = {
  for (name, group) in List.groupBy(key, sales) {
    let units = group |> map(fn(s) => s.units) |> sum;
    let bulk = group |> filter(fn(s) => s.units >= 50);
    println(
      "${Text.padRight(12, ' ', name)} ${units} ${Float.fixed(2, revenue(group))} ${Float.fixed(2, revenue(bulk))}",
    );
  }
};

fn main(): Unit = {
  let sales = Text.decodeLossy(IO.readStdin()) |> Text.lines |> List.filterMap(parse);
  report(fn(s) => s.region, sales);
  for quarter in 0..4 {
    report(fn(s) => s.product, sales |> filter(fn(s) => s.day / 92 == quarter));
  }
};
