"""Puts a program beside many functions that it reaches but does not run."""
import re


def padded(source: str, count: int) -> str:
    """The cold functions all differ, call the library, and run only if the program is given arguments."""
    result = re.search(r"fn main\(\): (.*?) =", source)[1]
    cold = "".join(f"fn cold{i}(n: Int): Int = if n % {i + 2} == 0 then max(n, {i}) else length([n, n * {i}]);\n"
                   for i in range(count))
    calls = "".join(f"  println(show(cold{i}(n)));\n" for i in range(count))
    return (source.replace("fn main()", "fn work()") + cold + f"fn cold(n: Int): Unit = {{\n{calls}}};\n"
            + f"fn main(): {result} = {{ let n = length(IO.args()); if n > 0 then cold(n); work() }};\n")
