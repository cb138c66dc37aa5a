// Replays transfers between named accounts, by folding them into a record that holds a persistent Map.
type Event = Deposit(to: Text, amount: Int) | Transfer(from: Text, to: Text, amount: Int);
type Ledger = Ledger(balances: Map(Text, Int), refused: Int);

fn credit(account: Text, amount: Int, balances: Map(Text, Int)): Map(Text, Int) =
  Map.update(account, fn(balance) => withDefault(0, balance) + amount, balances);

fn apply(ledger: Ledger, event: Event): Ledger = match event {
  Deposit(to, amount) => Ledger(..ledger, balances: credit(to, amount, ledger.balances)),
  Transfer(from, to, amount) =>
    if withDefault(0, Map.get(from, ledger.balances)) < amount then
      Ledger(..ledger, refused: ledger.refused + 1)
    else Ledger(..ledger, balances: ledger.balances |> credit(from, -amount) |> credit(to, amount)),
};

fn event(i: Int): Event = {
  let draw = i * 48271 % 2147483647 * 48271 % 2147483647;
  let (from, to) = ("account ${draw % 499}", "account ${draw / 499 % 499}");
  if i % 8 == 0 then Deposit(to, draw % 100) else Transfer(from, to, draw % 1000)
};

fn main(): Unit = {
  let ledger = range(0, 600_000) |> map(event) |> fold(apply, Ledger(Map.empty(), 0));
  for (account, balance) in ledger.balances {
    println("${account}: ${balance}");
  }
  println("${ledger.refused} refused");
};
