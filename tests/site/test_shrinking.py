"""What the build takes out of Python, CSS and JavaScript, and what it must leave."""

import ast
import re

import pytest

from builder import bundles, minify
from builder.stripping import strip_python


def calls(node):
    """The line of each call that can run, but for the checks of arguments."""
    for_mypy = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    if isinstance(node, ast.Expr) and re.match(r"check_(type|each|number)\(", ast.unparse(node)):
        return []
    found = [(node.lineno, ast.unparse(node.func))] if isinstance(node, ast.Call) else []
    children = node.orelse if for_mypy else ast.iter_child_nodes(node)
    return found + [call for child in children for call in calls(child)]


def test_stripping_keeps_every_call_on_its_line():
    sources = [path.read_text("utf-8") for path in bundles.modules_of("page.extras").values()]
    expected = [calls(ast.parse(source)) for source in sources]
    assert sum(map(len, expected)) > 1000
    assert [calls(ast.parse(strip_python(source))) for source in sources] == expected


@pytest.mark.parametrize(
    ("source", "stripped"),
    [
        (
            'def f(a: int = 1) -> str:\n    """Gone."""\n    return """♥ # a\n    b"""  # gone',
            'def f(a=1):\n\n return """♥ # a\n    b"""',
        ),
        ("a: int\nb: list[int] = []\nif b:\n    c: int", "\nb=[]\nif b:\n pass"),
        ("class A:\n    a: int\n    b: int", "class A:\n pass\n"),
        ("@dataclass\nclass A:\n    a: int", "@dataclass\nclass A:\n a:int"),
        ("class A(NamedTuple):\n    a: int = 1", "class A(NamedTuple):\n a:int=1"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nb()", "\n\n\nb()"),
        ("if TYPE_CHECKING:\n    import a\nelse:\n    a = 1", "if False:\n pass\nelse:\n a=1"),
        ("from ..arguments import check_type\ncheck_type('a', a, int)\ncheck(a)", "\n\ncheck(a)"),
    ],
)
def test_only_what_never_runs_is_stripped(source, stripped):
    assert strip_python(source) == stripped


def test_a_script_is_rewritten_for_old_browsers_and_keeps_its_strings():
    script = minify.javascript("// gone\nclass A { static { say(`a\n  // b`); } }", "a.js")
    assert "static" not in script
    assert "gone" not in script
    assert "a\n  // b" in script


def test_a_broken_script_stops_the_build_with_its_line():
    with pytest.raises(OSError, match=r"a\.js:2"):
        minify.javascript("\nlet = = 1", "a.js")
