// Totals the payments in the .csv and .jsonl files under a folder, by month and account. It has no Go file.
//
//   monocert run main.mc -- -since 2024-02-01 data
//
// A CSV file has the columns date, account and cents, in any order, under a heading. A JSON line has those keys.
import Csv from "go:encoding/csv";
import Filepath from "go:path/filepath";
import Flag from "go:flag";
import Fmt from "go:fmt";
import Os from "go:os";
import Tabwriter from "go:text/tabwriter";
import Time from "go:time";

type Row = Row(date: Text, account: Text, cents: Int);

type Payment = Payment(date: Time.Time, account: Text, cents: Int);

let dateLayout = "2006-01-02";

fn paymentOf(row: Row): Result(Payment, Go.Error) =
  Ok(Payment(date: Time.Parse(dateLayout, row.date)?, account: row.account, cents: row.cents));

fn csvRow(cells: List((Text, Text))): Result(Row, Go.Error) = {
  fn cell(name: Text): Result(Text, Go.Error) =
    Option.toResult(Go.error("no column ${name}"), List.lookup(name, cells));
  let cents = cell("cents")?;
  let amount = Option.toResult(Go.error("${show(cents)} is no amount"), Int.parse(cents))?;
  Ok(Row(date: cell("date")?, account: cell("account")?, cents: amount))
};

fn readCsv(path: Text): Result(List(Row), Go.Error) = {
  let file = Os.Open(path)?;
  let records = Csv.NewReader(file).ReadAll();
  file.Close()?;
  match records? {
    [] => Ok([]),
    [heading, ..rest] => List.tryMap(fn(record) => csvRow(zip(heading, record)), rest),
  }
};

fn readJsonLines(path: Text): Result(List(Row), Go.Error) = {
  let text = Result.mapError(Go.error, IO.readText(path))?;
  Text.lines(text)
    |> filter(fn(line) => Text.trim(line) != "")
    |> List.tryMap(Json.decode)
    |> Result.mapError(Go.error)
};

fn readPayments(path: Text): Result(List(Payment), Go.Error) = {
  let rows = match Filepath.Ext(path) {
    ".csv" => readCsv(path)?,
    ".jsonl" => readJsonLines(path)?,
    _ => [],
  };
  List.tryMap(paymentOf, rows)
};

fn readFolder(folder: Text): Result(List(Payment), Go.Error) = {
  var payments = [];
  Filepath.WalkDir(folder, fn(path, entry, problem) => match Go.option(problem) {
    Some(e) => Err(e),
    None => {
      if !entry.IsDir() then
        payments = Result.mapError(Go.wrap(path), readPayments(path))? ++ payments;
      Ok(())
    },
  })?;
  Ok(payments)
};

fn printTable(payments: List(Payment)): Result(Unit, Go.Error) = {
  let table = Tabwriter.NewWriter(Os.Stdout, 0, 0, 2, ' ', Tabwriter.AlignRight);
  Fmt.Fprintln(table, "month\taccount\tpayments\ttotal\t")?;
  for ((month, account), group) in List.groupBy(
    fn(p: Payment) => (p.date.Format("2006-01"), p.account),
    payments,
  ) {
    let cents = sum(map(fn(p) => p.cents, group));
    let sign = if cents < 0 then "-" else "";
    Fmt.Fprintf(
      table,
      "%s\t%s\t%d\t%s%d.%02d\t\n",
      month,
      account,
      length(group),
      sign,
      abs(cents / 100),
      abs(cents % 100),
    )?;
  }
  table.Flush()
};

fn run(): Result(Unit, Go.Error) = {
  let since = Flag.String("since", "0001-01-01", "leave out the payments before this date");
  let account = Flag.String("account", "", "show only this account");
  Flag.Parse();
  let start = Result.mapError(Go.wrap("-since"), Time.Parse(dateLayout, Go.load(since)))?;
  fn isWanted(p: Payment): Bool =
    !p.date.Before(start) && (Go.load(account) == "" || p.account == Go.load(account));
  let payments = readFolder(if Flag.NArg() > 0 then Flag.Arg(0) else "data")?;
  printTable(filter(isWanted, payments))
};

fn main(): Unit = match run() {
  Ok(_) => (),
  Err(e) => {
    eprintln("ledger: ${e}");
    IO.exit(1)
  },
};
