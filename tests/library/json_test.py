"""`Json.Value` and numbers against Python's json module, on well-formed and damaged documents."""
import json
import math
import random
import struct

from support import MONOCERT, SOAK, InFolder

ECHO = """
type Ignored = Ignored(absent: Option(Int));
fn main(): Unit = for text in Text.split("\\u{1}", Text.decodeLossy(IO.readStdin())) {
  let value: Result(Json.Value, Text) = Json.decode(text);
  let skipped: Result(Ignored, Text) = Json.decode(`{"other":` ++ text ++ "}");
  println("${Result.isOk(skipped)} ${Result.withDefault("refused", Result.map(Json.encode, value))}");
};
"""


def random_text(chance):
    return "".join(chance.choices("ab \"\\/\b\f\n\r\t\x00\x1f\x7f${é€😀", k=chance.randrange(6)))


def random_number(chance):
    bits, = struct.unpack("d", chance.randbytes(8))
    return chance.choice([chance.randrange(-2 ** 63, 2 ** 63) // 10 ** chance.randrange(19), -2 ** 63, 2 ** 63 - 1,
                          round(chance.uniform(-1, 1) * 10 ** chance.randrange(-6, 17), chance.randrange(12)),
                          bits if math.isfinite(bits) else -0.0])


def random_value(chance, depth):
    match chance.randrange(5 if depth else 3):
        case 0:
            return chance.choice([None, True, False])
        case 1:
            return random_number(chance)
        case 2:
            return random_text(chance)
        case 3:
            return [random_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return {random_text(chance): random_value(chance, depth - 1) for _ in range(chance.randrange(4))}


def damaged(chance, text):
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(["", *'"\\,:[]{}0-+.eEu \t\x0c\x00é']) + text[at + chance.randrange(2):]


def refuse(word):
    raise ValueError(word)


def python_reads(text):
    """What the text means, in a form that tells 1 from 1.0, or None. Half of a surrogate pair becomes U+FFFD."""
    def integer(digits):
        return int(digits) if -2 ** 63 <= int(digits) < 2 ** 63 else float(digits)

    try:
        value = json.loads(text, parse_constant=refuse, parse_int=integer, object_pairs_hook=lambda pairs: {"": pairs})
    except ValueError:
        return None
    return json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class AgainstPython(InFolder):
    def test_documents(self):
        chance = random.Random(1)
        texts = ["", "-", "01", "1.", ".5", "1e", "+1", "NaN", "[1,]", "nul", '"\\ud800"']
        for _ in range(100_000 if SOAK else 5000):
            text = json.dumps(random_value(chance, 3), ensure_ascii=chance.random() < 0.5,
                              indent=chance.choice([None, "\t"]))
            texts += [text, damaged(chance, text)]
        self.write(ECHO)
        lines = self.expect(MONOCERT, "run", "main.mc", stdin="\x01".join(texts)).stdout.split("\n")[:-1]
        self.assertEqual(len(lines), len(texts))
        for text, line in zip(texts, lines):
            skipped, echoed = line.split(" ", 1)
            wanted = python_reads(text)
            self.assertEqual(skipped == "true", python_reads('{"other":' + text + "}") is not None, text)
            self.assertEqual(python_reads(echoed), None if wanted and "Infinity" in wanted else wanted, text)
