"""Python without what only its readers need, so that the page has less to fetch and compile."""

import ast
import io
import tokenize
from collections.abc import Iterator
from functools import cache

from .cache import shared

Point = tuple[int, int]
Cut = tuple[Point, Point, bytes]
"""Where it starts and ends, by row and byte, and what must stand in its place."""

_ARGUMENT_CHECKS = ("check_type", "check_each", "check_number")
"""They are for other people's programs, and none of those runs in the page."""


@cache
@shared
def strip_python(source: str) -> str:
    """Drop comments, docstrings, annotations, argument checks and spare spaces, but no line."""
    lines = [bytearray(line.encode()) for line in source.split("\n")]
    for start, end, stand_in in list(_cuts(ast.parse(source), lines)):
        for row in range(start[0], end[0] + 1):
            line = lines[row - 1]
            first, last = start[1] if row == start[0] else 0, end[1] if row == end[0] else len(line)
            line[first:last] = b"\0" * (last - first)
        lines[start[0] - 1][start[1] : start[1] + len(stand_in)] = stand_in
    text = "\n".join(line.replace(b"\0", b"").decode() for line in lines)
    return _without_spare_spaces(_without_comments_or_indents(text))


def _cuts(node: ast.AST, lines: list[bytearray]) -> Iterator[Cut]:
    if isinstance(node, ast.arg) and node.annotation:
        yield (node.lineno, node.col_offset + len(node.arg)), _end(node), b""
    elif isinstance(node, ast.FunctionDef) and node.returns:
        row, column = _start(node.returns)
        if lines[row - 1][:column].endswith(b" -> "):
            yield (row, column - 4), _end(node.returns), b""
    elif isinstance(node, ast.AnnAssign) and node.value:
        row, column = _end(node.annotation)
        if row == node.lineno and lines[row - 1][column:].startswith(b" = "):
            yield _end(node.target), (row, column), b""
    elif isinstance(node, ast.If) and _is_type_checking(node.test):
        yield _start(node.test), _end(node.test), b"False"

    for _, value in ast.iter_fields(node):
        block = value if isinstance(value, list) else [value]
        for child in block:
            if isinstance(child, ast.AnnAssign) and _has_fields(node):
                continue
            if isinstance(child, ast.stmt) and _is_only_for_readers(child, node, block):
                empty = all(_is_only_for_readers(each, node, block) for each in block)
                yield _start(child), _end(child), b"pass" if empty and child is block[0] else b""
            elif isinstance(child, ast.AST):
                yield from _cuts(child, lines)


def _is_only_for_readers(line: ast.stmt, parent: ast.AST, block: list[ast.stmt]) -> bool:
    if isinstance(parent, ast.If) and _is_type_checking(parent.test) and block is parent.body:
        return True
    match line:
        case ast.Expr(value=ast.Constant()):
            return True
        case ast.Expr(value=ast.Call(func=ast.Name(id=called))):
            return called in _ARGUMENT_CHECKS
        case ast.ImportFrom():
            return imports_argument_checks(line)
        case ast.AnnAssign(value=None):
            return not _has_fields(parent)
        case ast.If(test=name, orelse=[]) | ast.Assign(targets=[name]):
            return _is_type_checking(name)
    return False


def imports_argument_checks(line: ast.stmt) -> bool:
    return isinstance(line, ast.ImportFrom) and line.module == "arguments" and line.level > 0


def _is_type_checking(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"


def _has_fields(node: ast.AST) -> bool:
    """Whether this is a class that reads its own annotations, as a dataclass does."""
    return isinstance(node, ast.ClassDef) and (
        bool(node.decorator_list) or "NamedTuple" in map(ast.unparse, node.bases)
    )


def _start(node: ast.stmt | ast.expr) -> Point:
    decorators = getattr(node, "decorator_list", None)
    return decorators[0].lineno if decorators else node.lineno, node.col_offset


def _end(node: ast.stmt | ast.expr | ast.arg) -> Point:
    return node.end_lineno or 0, node.end_col_offset or 0


def _without_comments_or_indents(text: str) -> str:
    lines = text.split("\n")
    inside_strings: set[int] = set()
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        (row, column), (last_row, _) = token.start, token.end
        if token.type == tokenize.COMMENT:
            lines[row - 1] = lines[row - 1][:column].rstrip()
        inside_strings.update(range(row, last_row))
    for number, line in enumerate(lines):
        if number not in inside_strings:
            code = line.lstrip(" ")
            lines[number] = (" " * ((len(line) - len(code)) // 4) + code).rstrip()
    return "\n".join(lines)


def _without_spare_spaces(text: str) -> str:
    """Those beside a sign. What is inside an f-string is left alone."""
    lines, in_f_strings, gaps = text.split("\n"), 0, []
    tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    for before, after in zip(tokens, tokens[1:]):
        kind = tokenize.tok_name[before.type]
        in_f_strings += (kind == "FSTRING_START") - (kind == "FSTRING_END")
        is_spare = tokenize.OP in (before.type, after.type) and before.string.strip()
        if is_spare and not in_f_strings and before.end[0] == after.start[0]:
            gaps.append((before.end[0] - 1, before.end[1], after.start[1]))
    for row, start, end in reversed(gaps):
        lines[row] = lines[row][:start] + lines[row][end:]
    return "\n".join(lines)
