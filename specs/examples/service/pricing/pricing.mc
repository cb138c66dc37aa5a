// The shop's pricing rules. The Go service calls `price`, which calls back into Go for the catalog. Money is in cents.

extern fn unitPrice(item: Text): Result(Int, Text) = "example.com/shop/internal/catalog.UnitPrice";

pub type Customer = Guest | Member;
pub type Line = Line(item: Text, count: Int);
pub type Charge = Charge(label: Text, cents: Int);
pub type Quote = Quote(charges: List(Charge), total: Int);

pub fn price(customer: Customer, order: List(Line)): Result(Quote, Text) = match tryEach(charge, order) {
  Err(reason) => Err(reason),
  Ok([]) => Err("the order is empty"),
  Ok(goods) => {
    let charges = goods ++ adjustments(customer, total(goods));
    Ok(Quote(charges: charges, total: total(charges)))
  },
};

fn charge(line: Line): Result(Charge, Text) =
  if line.count < 1 || line.count > 1000 then Err("cannot sell ${line.count} of ${line.item}")
  else match unitPrice(line.item) {
    Ok(cents) => Ok(Charge(label: "${line.count} x ${line.item}", cents: cents * line.count)),
    Err(reason) => Err(reason),
  };

fn adjustments(customer: Customer, goods: Int): List(Charge) = match customer {
  Member => [Charge(label: "members' discount", cents: -(goods / 10))],
  Guest if goods < 5000 => [Charge(label: "shipping", cents: 490)],
  Guest => [],
};

fn total(charges: List(Charge)): Int = fold(fn(sum, c) => sum + c.cents, 0, charges);

// Applies `f` to each element, up to the first failure.
fn tryEach(f: a -> Result(b, e), xs: List(a)): Result(List(b), e) = {
  fn go(rest: List(a), done: List(b)): Result(List(b), e) = match rest {
    [] => Ok(reverse(done)),
    [x, ..more] => match f(x) { Ok(y) => go(more, [y, ..done]), Err(e) => Err(e) },
  };
  go(xs, [])
};
