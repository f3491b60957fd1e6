"""Source without what only its readers need, so that the page has less to fetch and compile."""

import ast
import io
import re
import tokenize


def strip_css(css: str) -> str:
    css = re.sub(r"\s+", " ", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    return re.sub(r" ?([{};]) ?|([:,]) ", lambda found: found[1] or found[2], css).replace(
        ";}", "}"
    )


def strip_script(script: str) -> str:
    """Only whole-line comments and indents go, which needs no parser."""
    lines = (line.strip() for line in script.split("\n"))
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def strip_python(source: str) -> str:
    """Drop comments, docstrings, annotations and indentation. Line numbers stay true."""
    lines = [bytearray(line.encode()) for line in source.split("\n")]

    def blank(start: tuple[int, int], end: tuple[int, int], stand_in: bytes = b"") -> None:
        for row in range(start[0], end[0] + 1):
            line = lines[row - 1]
            first, last = start[1] if row == start[0] else 0, end[1] if row == end[0] else len(line)
            line[first:last] = b"\0" * (last - first)
        lines[start[0] - 1][start[1] : start[1] + len(stand_in)] = stand_in

    for start, end, stand_in in _only_for_readers(ast.parse(source), lines):
        blank(start, end, stand_in)
    text = "\n".join(line.replace(b"\0", b"").decode() for line in lines)
    return _without_comments_or_indents(text)


def _only_for_readers(
    tree: ast.AST, lines: list[bytearray]
) -> list[tuple[tuple[int, int], tuple[int, int], bytes]]:
    """Spans to blank out, and what must stand in their place."""
    spans = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            unneeded = [each for each in node.body if _is_docstring(each) or _is_for_mypy(each)]
            stand_in = b"pass" if unneeded == node.body else b""
            spans += [(_start(each), _end(each), stand_in) for each in unneeded]
        if isinstance(node, ast.arg) and node.annotation:
            spans.append(((node.lineno, node.col_offset + len(node.arg)), _end(node), b""))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            row, column = _start(node.returns)
            arrow = lines[row - 1].rfind(b" -> ", 0, column)
            if arrow + 4 == column and row == node.returns.end_lineno:
                spans.append(((row, arrow), _end(node.returns), b""))
    return spans


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_for_mypy(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "TYPE_CHECKING"


def _start(node: ast.stmt | ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _end(node: ast.stmt | ast.expr | ast.arg) -> tuple[int, int]:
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
