"""A grammar as a table, for generators whose programs have few types."""
import random
import re


class Grammar:
    """Expands each <sort> of a form by one of that sort's forms, which is its first once the depth is used up.

    Within one form, each $name stands for one fresh name.
    """

    def __init__(self, seed: int, forms: dict[str, list[str]]) -> None:
        self.random = random.Random(seed)
        self.forms = forms
        self.count = 0

    def expand(self, form: str, depth: int) -> str:
        self.count += 1
        named = re.sub(r"\$([a-z]+)", rf"\g<1>{self.count}", form)
        return re.sub(r"<([a-z]+)>", lambda sort: self.choose(sort[1], depth - 1), named)

    def choose(self, sort: str, depth: int) -> str:
        forms = self.forms[sort]
        return self.expand(self.random.choice(forms) if depth >= 0 else forms[0], depth)
