"""specs/examples/json against Python's json module."""
import json
import random

from built import BuiltExample


def random_text(chance):
    return "".join(chance.choices("ab \"\\/\b\f\n\r\t\x00\x1f\x7f${é€😀", k=chance.randrange(6)))


def random_value(chance, depth):
    match chance.randrange(6 if depth else 4):
        case 0:
            return chance.choice([None, True, False])
        case 1:
            return chance.randrange(-10 ** 20, 10 ** 20) // 10 ** chance.randrange(21)
        case 2:
            return chance.uniform(-1, 1) * 10.0 ** chance.randrange(-30, 30)
        case 3:
            return random_text(chance)
        case 4:
            return [random_value(chance, depth - 1) for _ in range(chance.randrange(5))]
    return {random_text(chance): random_value(chance, depth - 1) for _ in range(chance.randrange(5))}


class Json(BuiltExample):
    source = "json/main.mc"

    def formats_like_python(self, text):
        wanted = json.dumps(json.loads(text), indent=2, ensure_ascii=False) + "\n"
        self.assertEqual(self.accepts(text.encode()), wanted.encode())

    def test_random_documents(self):
        chance = random.Random(1)
        value = [random_value(chance, 5) for _ in range(500)]
        self.formats_like_python(json.dumps(value, separators=(",", ":")))
        self.formats_like_python(" \r\n" + json.dumps(value, ensure_ascii=False, indent="\t", separators=(" ,", " : ")))

    def test_long_and_deep(self):
        self.formats_like_python(json.dumps(list(range(200_000))))
        self.formats_like_python("[" * 200 + "]" * 200)

    def test_numbers_keep_their_digits(self):
        self.assertEqual(self.accepts(b"-1.50E+400"), b"-1.50E+400\n")

    def test_a_file(self):
        path = self.folder / "value.json"
        path.write_text('"\\/"')
        self.assertEqual(self.accepts(b"", path), b'"/"\n')

    def test_errors_have_places(self):
        for text, message in {
            "": "1:1: expected a value",
            "[1,]": "1:4: expected a value",
            '{"é": 1\n "b"}': "2:2: expected ',' or '}'",
            '{"a" 1}': "1:6: expected ':'",
            '{"a": 1,}': "1:9: expected '\"'",
            "01": "1:2: expected the end",
            "-": "1:2: expected a digit",
            "1.e3": "1:3: expected a digit",
            '"é\\x"': "1:4: expected an escape",
            '"\\u12g4"': "1:6: expected a hexadecimal digit",
            '"a\nb"': "1:3: expected '\"'",
            "nul": "1:1: expected a value",
        }.items():
            with self.subTest(text):
                self.assertRaises(json.JSONDecodeError, json.loads, text)
                self.refuses(text.encode(), message)
        self.refuses(b'"\xff"', "not UTF-8")
