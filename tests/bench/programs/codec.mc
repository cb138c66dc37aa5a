// Decodes the orders on standard input and encodes them, each as often as an argument says.
type Item = Item(sku: Text, quantity: Int, price: Float, note: Option(Text));
type Customer = Customer(name: Text, email: Text, verified: Bool);
type Order = Order(id: Int, customer: Customer, tags: List(Text), items: List(Item), weight: Float);

fn decode(text: Text): List(Order) = Json.decode(text) |> Result.expect("decoding");

fn main(): Int = {
  let text = Text.decodeLossy(IO.readStdin());
  let counts = Vec.of(List.filterMap(Int.parse, IO.args()));
  var orders = [];
  for _ in 0..counts[0] { orders = decode(text); }
  var size = 0;
  for _ in 0..counts[1] { size += Text.size(Json.encode(orders)); }
  size + length(orders)
};
