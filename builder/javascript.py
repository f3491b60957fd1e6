"""A module of plain arithmetic, from Python to JavaScript, so that its sums are written only once.

It knows constants, functions and classes made of assignments, `if` and `return`. Anything else,
and whatever would mean something else in JavaScript, such as `//`, fails the build.
"""

import ast
import json

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "===",
    ast.And: "&&",
    ast.Or: "||",
    ast.Not: "!",
}
_NAMES = {"self": "this", "min": "Math.min", "max": "Math.max", "int": "Math.trunc"}


def to_javascript(source: str) -> str:
    return _block(ast.parse(source).body)


def _block(statements: list[ast.stmt]) -> str:
    return "\n".join(map(_statement, statements))


def _statement(node: ast.stmt) -> str:
    match node:
        case ast.Expr(ast.Constant(str())):
            return ""
        case ast.Expr(value):
            return f"{_value(value)};"
        case ast.Assign([target], value):
            declare = "" if isinstance(target, ast.Attribute) else "var "
            return f"{declare}{_value(target)} = {_value(value)};"
        case ast.Return(ast.expr() as value):
            return f"return {_value(value)};"
        case ast.If(test, then, otherwise):
            return f"if ({_value(test)}) {{{_block(then)}}} else {{{_block(otherwise)}}}"
        case ast.FunctionDef():
            return "function " + _function(node)
        case ast.ClassDef(name, [], [], body):
            members = [
                _function(n) if isinstance(n, ast.FunctionDef) else _statement(n) for n in body
            ]
            return f"class {name} {{{''.join(members)}}}"
    raise _unknown(node)


def _function(node: ast.FunctionDef) -> str:
    """Defaults are left out: JavaScript's callers pass every argument."""
    name = "constructor" if node.name == "__init__" else node.name
    parameters = ", ".join(each.arg for each in node.args.args if each.arg != "self")
    return f"{name}({parameters}) {{{_block(node.body)}}}"


def _value(node: ast.expr) -> str:
    match node:
        case ast.Constant(int() | float() | str() as constant):
            return json.dumps(constant)
        case ast.Name(name):
            return _NAMES.get(name, name)
        case ast.Attribute(owner, name):
            return f"{_value(owner)}.{name}"
        case ast.Tuple(items):
            return f"[{', '.join(map(_value, items))}]"
        case ast.Call(function, arguments, []):
            return f"{_value(function)}({', '.join(map(_value, arguments))})"
        case ast.IfExp(test, then, otherwise):
            return f"({_value(test)} ? {_value(then)} : {_value(otherwise)})"
        case ast.JoinedStr(parts):
            return f"[{', '.join(map(_value, parts))}].join('')"
        case ast.FormattedValue(value, -1, None):
            return _value(value)
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return f"({_OPERATORS[type(sign)]}{_value(operand)})"
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _joined(sign, [left, right])
        case ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            return _joined(sign, [left, right])
        case ast.BoolOp(sign, operands):
            return _joined(sign, operands)
    raise _unknown(node)


def _joined(sign: ast.AST, operands: list[ast.expr]) -> str:
    return "(" + f" {_OPERATORS[type(sign)]} ".join(map(_value, operands)) + ")"


def _unknown(node: ast.stmt | ast.expr) -> ValueError:
    return ValueError(f"Line {node.lineno} cannot be put into JavaScript: {ast.unparse(node)}")
