"""`Float.fixed`, and `parse`, `log`, `exp` and `pow` near the ends of their ranges, against Python's."""
import math
import random
from decimal import Decimal, getcontext

from support import MONOCERT, InFolder

CALCULATOR = """
fn main(): Unit = for words in map(Text.words, IO.readLines()) { println(answer(words)); };
fn answer(words: List(Text)): Text = match (words, List.filterMap(Float.parse, words)) {
  (["log", .._], [x]) => show(Float.log(x)),
  (["exp", .._], [x]) => show(Float.exp(x)),
  (["pow", .._], [x, y]) => show(Float.pow(x, y)),
  (["fixed", .._], [digits, x]) => Float.fixed(Float.toInt(digits), x),
  (_, numbers) => Text.join(" ", map(show, numbers)),
};
"""


def long_numerals(chance):
    """Ties between two Floats, and numerals just beside them, with the point moved far away."""
    getcontext().prec = 2000
    for _ in range(200):
        x = chance.uniform(1, 2) * 2.0 ** chance.choice([-1074, -1060, -1022, 0, 60, 1022])
        tie = (Decimal(x) + Decimal(math.nextafter(x, math.inf))) / 2
        _, digits, exponent = tie.as_tuple()
        whole, zeros = "".join(map(str, digits)), "0" * chance.choice([800, 1500, 120_000])
        yield f"{whole}{zeros}e{exponent - len(zeros)}"
        yield f"-{whole}{zeros}1E{exponent - len(zeros) - 1}"
        yield f"0.{zeros}{whole}e{exponent + len(zeros) + len(whole):+}"
    yield from ("0" * 900, "-0." + "0" * 900, "1" * 900, "1e" + "9" * 900, "1e-" + "9" * 900, "1e" + "0" * 900 + "5")


def calls(chance):
    for _ in range(500):
        tiny, huge = chance.uniform(1, 2) * 2.0 ** chance.randint(-1074, -1015), chance.uniform(1, 1.79) * 1e308
        yield from ((math.log, tiny), (math.log, huge), (math.exp, chance.uniform(708, 710)),
                    (math.exp, chance.uniform(-746, -707)), (math.pow, tiny, chance.uniform(-1.1, 1.1)),
                    (math.pow, huge, chance.uniform(-1.1, 1.1)), (math.pow, 2.0, chance.uniform(1022, 1025)),
                    (math.pow, 10.0, chance.uniform(-325, -305)))


def python_gives(function, *arguments):
    try:
        return function(*arguments)
    except OverflowError:
        return math.inf


class AgainstPython(InFolder):
    def test_the_ends_of_the_range(self):
        chance = random.Random(1)
        numerals, questions = list(long_numerals(chance)), list(calls(chance))
        lines = numerals + [" ".join([function.__name__, *map(repr, rest)]) for function, *rest in questions]
        self.write(CALCULATOR)
        output = self.expect(MONOCERT, "run", "main.mc", stdin="\n".join(lines)).stdout
        answers = [float(line) for line in output.splitlines()]
        self.assertEqual(len(answers), len(lines))
        for numeral, answer in zip(numerals, answers):
            self.assertEqual(repr(answer), repr(float(numeral)), numeral[:60])
        for question, answer in zip(questions, answers[len(numerals):]):
            wanted = python_gives(*question)
            self.assertTrue(math.isclose(answer, wanted, rel_tol=1e-13, abs_tol=5e-324), (question, answer, wanted))

    def test_fixed_rounds_exactly(self):
        chance = random.Random(1)
        questions = [(chance.randrange(12), chance.choice([1, -1]) * value) for _ in range(3000) for value in (
            chance.uniform(1, 2) * 2.0 ** chance.randint(-14, 34), chance.randrange(9999) / 2 ** chance.randrange(13),
            chance.randrange(10 ** 6) / 1000, math.nextafter(2.0 ** chance.randint(-12, 33), chance.choice([0, 1e99])))]
        self.write(CALCULATOR)
        output = self.expect(MONOCERT, "run", "main.mc", stdin="".join(f"fixed {n} {x!r}\n" for n, x in questions))
        for (digits, value), answer in zip(questions, output.stdout.splitlines(), strict=True):
            self.assertEqual(answer, f"{value:.{digits}f}", value)
