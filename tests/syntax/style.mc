// One of everything, in the one style: formatting leaves this file as it is, and restores it from a single line.
import Geo (Shape, area) from "geo.mc";

pub opaque type Id = Id(Int);
type Pair a b = Pair(a, b);
type Token =
  | Number(value: Int, spelling: Text)
  | Name(spelling: Text, isReserved: Bool)
  | Sign(spelling: Text)
  | End;
type Settings = Settings(
  width: Int,
  height: Int,
  title: Option(Text),
  keywords: List(Text),
  isVisible: Bool,
);
alias Step(a) = (a, Int) -> Result(a, Text);

extern type File = "*os.File";
extern fn upper(t: Text): Text = "strings.ToUpper";

trait Sized {
  fn size(x: Self): Int;
}
impl Sized for (a, b) where Sized(a), Sized b {
  fn size((x, y): (a, b)): Int = size(x) + size(y);
}

let rec add: Int -> Int -> Int = fn(x) => fn(y) => x + y;
let primes = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
  101, 0x67, 1_07,
];

fn parametersBreakBeforeTheResultDoes(
  first: List(Text),
  second: Int -> Int,
): Result(List(Text), Text) =
  if List.isEmpty(first) then Err("there is nothing at all to work on, which is a pity")
  else if second(0) == -1 then Ok([])
  else Ok(first);

fn pipeline(text: Text): List(Text) =
  Text.words(text)
    |> filter(fn(word) => Text.length(word) > 3)
    |> map(fn(word) => "<${Text.toUpper( word )}>")
    |> sort;

fn control(v: Vec(Int)): Option(Int) = {
  var total: Int = 0;
  for i in 0 .. Vec.length(v) - 1 {
    v[i] += -(i * 2);
  }
  while !(total > 9) {
    if total == 3 then {
      total += Int.parse(`1`)?;
      continue
    } else break
  }
  if total > 5 then {
    total -= 1;
    println("many")
  } else if total > 0 then {
    println("few")
  } else {
    println("none")
  };
  [1, ..primes] |> each(fn(n) => match (n, 'a') {
    (-5..=5 | 7, 'a'..='z') as both if n != 0 => println(show(both)),
    _ => return,
  });
  Some(Settings(..defaults(), width: (total : Int)).width)
};

node source -> n: Int = 1;
kind worker(job) =
  <- job: [Int; 2 * 2];
  -> job: Int = sum(job);
node one = worker(n);
form stage(count: Int) = {
  let workers = make(count, worker);
  source * (workers[0] <> ()) => one
};
graph whole = source => one;

test "adds" {
  assertEqual(add(1)(2), 3)
}
