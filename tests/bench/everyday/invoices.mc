// Reads an order in JSON from each line, and writes its invoice in JSON.
type Item = Item(sku: Text, quantity: Int, price: Float, note: Option(Text));
type Customer = Customer(name: Text, email: Text, verified: Bool);
type Order = Order(id: Int, customer: Customer, tags: List(Text), items: List(Item));
type Invoice = Invoice(order: Int, to: Text, skus: List(Text), cents: Int);

fn invoice(order: Order): Invoice = Invoice(
  order: order.id,
  to: "${order.customer.name} (${order.customer.email})",
  skus: order.items |> map(fn(item) => item.sku),
  cents: order.items
    |> map(fn(item) => item.quantity * Float.toInt(Float.round(item.price * 100.0)))
    |> sum,
);

fn main(): Unit = IO.eachLine(fn(line) => match Json.decode(line) {
  Ok(order) => println(Json.encode(invoice(order))),
  Err(why) => crash(why),
});
