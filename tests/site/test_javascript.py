"""The translator refuses whatever would mean something else in JavaScript."""

import json
import random
import re
from itertools import cycle, product

import pytest

from builder import packages
from builder.javascript import to_javascript

PRELUDE = """
N = 7
X = 2.5
YES = True
TEXT = "3"
PAIR = 1, 2
def part(whole: float, share: int = 2) -> float:
    return whole / share
def turned(pair: tuple[int, int]) -> tuple[int, int]:
    first, second = pair
    return second, first
"""
NUMBERS = "N X 0 1 3 (0-4) 0.0 3.0 0.5 1e-7 (0-1.5)"
OTHERS = "YES False TEXT '' 'x' PAIR () None"
FORMS = """(@+@) (@-@) (@*@) (@/@) (@//@) (@%@) (@**@) (@&@) (@<<@) (-@) (@,@) (@)[0] (@).real
(@<@) (@<=@) (@>@) (@>=@) (@==@) (@!=@) (@<@<@) (@_in_@) (@_and_@) (@_or_@) (not_@) (@_if_@_else_@)
int(@) int(@,@) min(@) min(@,@) max(@,@) round(@) abs(@) float(@) bool(@) str(@) len(@)
part(@) part(@,@) turned(@) f"{@}" f"{@}px" f"{@!r}" f"{@:3}"
"""
"""Each `@` stands for an expression, and each `_` for a space."""


def expressions():
    """Every form on every kind of value, and then forms within forms, half of them plain sums."""
    chance, forms = random.Random(1), [form.replace("_", " ") for form in FORMS.split()]
    kinds = ["1", "3.0", "(0-1.5)", *OTHERS.split()]

    def nested(depth):
        if depth == 0:
            return chance.choice(chance.choice([NUMBERS, NUMBERS, OTHERS]).split())
        form = chance.choice(chance.choice([forms, forms[:4]]))
        return re.sub("@", lambda _: nested(chance.randrange(depth)), form)

    for form in forms:
        for values in product(kinds, repeat=min(2, form.count("@"))):
            yield filled(form, cycle(values))
    yield from (nested(3) for _ in range(1500))


def filled(form, values):
    return re.sub("@", lambda _: next(values), form)


def comparable(value):
    """JavaScript has one kind of number, and CSS does not mind how a length is spelt."""
    if isinstance(value, list | tuple):
        return [comparable(item) for item in value]
    if isinstance(value, str):
        return re.sub(r"\d[\d.e+-]*(?=px)", lambda length: repr(float(length[0])), value)
    return ("truth", value) if isinstance(value, bool) else value


def test_whatever_is_accepted_comes_out_the_same_in_node():
    names, expected, scripts = {}, {}, []
    exec(PRELUDE, names)
    sources = sorted(set(expressions()))
    for source in sources:
        # Translating the functions each time would take most of the test.
        prelude = PRELUDE if re.search("part|turned", source) else PRELUDE.partition("def")[0]
        try:
            script = to_javascript(f"{prelude}answer = {source}")
            expected[source] = comparable(eval(source, names))
        except (ValueError, SyntaxError, ZeroDivisionError):
            continue
        scripts.append(f"(() => {{{script}; return answer}})()")
    assert 300 < len(expected) < len(sources) / 2
    answers = packages.run("node", text=f"console.log(JSON.stringify([{','.join(scripts)}]))")
    assert dict(zip(expected, map(comparable, json.loads(answers)))) == expected


@pytest.mark.parametrize(
    "source",
    [
        "(1, 2) == (1, 2)",
        "'x' * 3",
        "round(X)",
        "N // 2",
        "YES == 1",
        "PAIR + PAIR",
        "max(PAIR)",
        "int(TEXT)",
        "9007199254740993",
        "part()",
        "part(1, share=3)",
        "part",
    ],
)
def test_a_refusal_names_the_line_and_the_part(source):
    with pytest.raises(ValueError, match="Line 12") as refusal:
        to_javascript(f"{PRELUDE}answer = 1, {source}")
    assert str(refusal.value) == f"Line 12 cannot be put into JavaScript: {source}"


METHOD = "class A:\n def f(self) -> int:\n  return 1\n def g(self) -> int:\n  "


@pytest.mark.parametrize(
    ("refused", "mend"),
    [
        ("if (): a = 1", ("()", "True")),
        ("a = 1\na = 0.5", ("= 1", "= 1.0")),
        ("a, b = 1, 2, 3", (", 3", "")),
        ("undefined = 1", ("undefined", "a")),
        ("Math = 1", ("Math", "a")),
        ("def f(min: int) -> int: return 1", ("min", "a")),
        ("def f(a) -> int: return 1", ("(a)", "(a: int)")),
        ("def f(*a: int) -> int: return 1", ("*", "")),
        ("def f(a: int = 0.5) -> int: return a", ("0.5", "1")),
        ("def f() -> int: return 4 / 2", ("int", "float")),
        ("def f() -> int:\n if False: return 1", ("if False: ", "")),
        ("def f() -> None: a = 1\nb = f()", ("b = ", "")),
        ("@cache\ndef f() -> int: return 1", ("@cache", "")),
        ("def f() -> int: return 1\ndef f() -> int: return 2", ("\ndef f", "\ndef g")),
        ("def f() -> int: return 1\ndef g(f: int) -> int: return 1", ("f: ", "a: ")),
        ("a = 1\ndef f() -> int:\n a = 2\n return 1", (" a = 2", " b = 2")),
        ("class A(B): 'Empty.'", ("(B)", "")),
        ("class A: b = 1", ("b = 1", "'Empty.'")),
        ("class A: 'Empty.'\na = A()", ("A()", "1")),
        ("class A:\n def __bool__(self) -> bool: return False", ("__bool__", "f")),
        ("class A:\n def f(me) -> int: return 1", ("me", "self")),
        (METHOD + "a = self.f\n  return 1", ("self.f", "self.f()")),
        (METHOD + "self.f = 1\n  return 1", ("self.f", "self.a")),
        (METHOD + "self.__proto__ = 1\n  return 1", ("__proto__", "a")),
    ],
)
def test_a_statement_is_refused_for_the_one_thing_that_is_wrong_with_it(refused, mend):
    with pytest.raises(ValueError, match="cannot be put into JavaScript"):
        to_javascript(refused)
    assert to_javascript(refused.replace(*mend))
