// Loops that do little but call Go. The argument picks one.
import Bits from "go:math/bits";
import Bytes from "go:bytes";
import Linked from "go:container/list";
import Math from "go:math";
import Html from "go:html";
import Rand from "go:math/rand";
import Strings from "go:strings";

fn main(): Int = {
  let kind = withDefault("", List.first(IO.args()));
  let words = Vec.of([
    "usr/share/dict/words",
    "  padded text  ",
    "etc/hosts",
    "a/rather/longer/path/to/some/file.txt",
  ]);
  var total = 0;
  if kind == "bits" then {
    for i in 0..400_000_000 {
      total += Bits.OnesCount64(i);
    }
  } else if kind == "hypot" then {
    var x = 0.0;
    for i in 0..50_000_000 {
      x += Math.Hypot(Int.toFloat(i), 3.0);
    }
    total = Float.toInt(x);
  } else if kind == "index" then {
    for i in 0..50_000_000 {
      total += Strings.Index(words[i & 3], "t");
    }
  } else if kind == "trim" then {
    for i in 0..50_000_000 {
      total += Text.size(Strings.TrimSpace(words[i & 3]));
    }
  } else if kind == "escape" then {
    for i in 0..10_000_000 {
      total += Text.size(Html.EscapeString(words[i & 3]));
    }
  } else if kind == "random" then {
    let source = Rand.New(Rand.NewSource(1));
    for _ in 0..50_000_000 {
      total += source.Intn(1000);
    }
  } else if kind == "buffer" then {
    let buffer = Bytes.Buffer();
    for i in 0..50_000_000 {
      buffer.Reset();
      total += Result.withDefault(0, buffer.WriteString(words[i & 3]));
    }
  } else {
    let items = Linked.New();
    for i in 0..4 {
      items.PushBack(i);
    }
    for _ in 0..100_000_000 {
      items.MoveToBack(items.Front());
      total += items.Len();
    }
  };
  total
};
