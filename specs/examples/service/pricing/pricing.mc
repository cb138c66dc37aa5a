// The shop's pricing rules. The Go service calls `price`, which calls back into Go for the catalog.
// Money is in cents.

extern fn unitPrice(item: Text): Result(Int, Text) = "example.com/shop/internal/catalog.UnitPrice";

pub type Customer = Guest | Member;
pub type Line = Line(item: Text, count: Int);
pub type Charge = Charge(label: Text, cents: Int);
pub type Quote = Quote(charges: List(Charge), total: Int);

pub fn price(customer: Customer, order: List(Line)): Result(Quote, Text) = {
  if List.isEmpty(order) then return Err("the order is empty");
  let goods = List.tryMap(charge, order)?;
  let charges = goods ++ adjustments(customer, total(goods));
  Ok(Quote(charges: charges, total: total(charges)))
};

fn charge(line: Line): Result(Charge, Text) = {
  if line.count < 1 || line.count > 1000 then
    return Err("cannot sell ${line.count} of ${line.item}");
  Ok(Charge(label: "${line.count} x ${line.item}", cents: unitPrice(line.item)? * line.count))
};

fn adjustments(customer: Customer, goods: Int): List(Charge) = match customer {
  Member => [Charge(label: "members' discount", cents: -(goods / 10))],
  Guest if goods < 5000 => [Charge(label: "shipping", cents: 490)],
  Guest => [],
};

fn total(charges: List(Charge)): Int = fold(fn(sum, c) => sum + c.cents, 0, charges);
