"""A module of plain arithmetic, from Python to JavaScript, so that its sums are written only once.

Wherever Python gives an answer, and no whole number passes 2**53, the translation gives the same.
To be sure of that it works out the type of every value, and takes only the forms listed here, on
the types for which the two languages agree. Anything else fails the build.
"""

import ast
import json
import re
from typing import NamedTuple

Type = str | tuple["Type", ...]
"""A name such as "int", or the types of a tuple's items. As for mypy, a float may be an int."""

_NUMBERS = ("int", "float")
_SUMS: dict[type[ast.AST], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_TESTS: dict[type[ast.AST], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "===",
}
_TAKEN = """self min max int  Infinity Math NaN arguments await case catch const constructor
debugger default delete do enum eval export extends false function implements instanceof interface
let new null package private protected public static super switch this throw true typeof undefined
var void"""
"""Names with a meaning of their own, here or in JavaScript."""


class _Value(NamedTuple):
    code: str
    type: Type


class _Function(NamedTuple):
    parameters: list[Type]
    required: int
    result: Type


def to_javascript(source: str) -> str:
    return _Translator().module(ast.parse(source).body)


class _Translator:
    """A variable keeps the type of its first value, and is known from that line down."""

    def __init__(self) -> None:
        self._variables: dict[str, Type] = {}
        """By the Python that names each, such as `width` or `self.width`."""
        self._functions: dict[str, _Function] = {}
        self._outer: set[str] = set()
        """Names that cannot be given a value here."""
        self._result: Type | None = None
        """What the function in hand returns."""
        self._in_class = False

    def module(self, body: list[ast.stmt]) -> str:
        parts = []
        for node in body:
            if isinstance(node, ast.FunctionDef):
                self._declare(node, node.name)
                parts.append("function " + self._function(node, node.name))
            elif isinstance(node, ast.ClassDef):
                parts.append(self._class(node))
            else:
                parts.append(self._statement(node))
        return "\n".join(parts)

    def _claim(self, name: str, node: ast.stmt) -> None:
        """For a function or a class. JavaScript would hoist a second one over the first."""
        if name in self._outer or name in self._variables:
            raise _refused(node)
        self._outer.add(name)

    def _class(self, node: ast.ClassDef) -> str:
        methods = [each for each in node.body if not _is_comment(each)]
        if node.bases or node.keywords or node.decorator_list or not _is_free(node.name):
            raise _refused(node)
        self._claim(node.name, node)
        before = dict(self._variables), dict(self._functions), set(self._outer)
        self._in_class = True
        named = []
        for method in methods:
            if not isinstance(method, ast.FunctionDef):
                raise _refused(method)
            self._declare(method, f"self.{method.name}")
            named.append((method, f"self.{method.name}"))
        code = "".join(self._function(*each) for each in named)
        self._variables, self._functions, self._outer = before
        self._in_class = False
        return f"class {node.name} {{{code}}}"

    def _parameters(self, node: ast.FunctionDef) -> list[ast.arg]:
        given = node.args
        odd = given.posonlyargs or given.kwonlyargs or given.vararg or given.kwarg
        has_self = [each.arg for each in given.args[:1]] == ["self"]
        if odd or node.decorator_list or has_self != self._in_class:
            raise _refused(node)
        return given.args[has_self:]

    def _declare(self, node: ast.FunctionDef, name: str) -> None:
        self._claim(name, node)
        types = [_annotated(each.annotation, node) for each in self._parameters(node)]
        result = _annotated(node.returns, node)
        if not (_is_free(node.name) or (name, result) == ("self.__init__", "None")):
            raise _refused(node)
        self._functions[name] = _Function(types, len(types) - len(node.args.defaults), result)

    def _function(self, node: ast.FunctionDef, name: str) -> str:
        is_constructor = name == "self.__init__"
        function = self._functions[name]
        variables, outer = dict(self._variables), self._outer
        self._outer = outer | {each for each in variables if "." not in each}
        parameters = [
            self._assign(ast.copy_location(ast.Name(each.arg), each), kind)
            for each, kind in zip(self._parameters(node), function.parameters)
        ]
        for place, default in enumerate(node.args.defaults, function.required):
            if not isinstance(default, ast.Constant) or place < 0:
                raise _refused(default)
            parameters[place] += " = " + self._as(function.parameters[place], default)
        self._result = function.result
        if function.result != "None" and not _always_returns(node.body):
            raise _refused(node)
        body = self._block(node.body)
        attributes = {key: kind for key, kind in self._variables.items() if "." in key}
        self._variables, self._outer, self._result = variables | attributes, outer, None
        return f"{'constructor' if is_constructor else node.name}({', '.join(parameters)}) {body}"

    def _block(self, statements: list[ast.stmt]) -> str:
        return "{" + "\n".join(map(self._statement, statements)) + "}"

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case _ if _is_comment(node):
                return ""
            case ast.Expr(ast.Call() as call):
                return self._call(call).code + ";"
            case ast.Assign([target], value):
                code, kind = self._value(value)
                declare = "" if isinstance(target, ast.Attribute) else "var "
                return f"{declare}{self._assign(target, kind)} = {code};"
            case ast.Return(ast.expr() as value) if self._result is not None:
                return f"return {self._as(self._result, value)};"
            case ast.If(test, then, otherwise):
                condition = self._as("bool", test)
                return f"if ({condition}) {self._block(then)} else {self._block(otherwise)}"
        raise _refused(node)

    def _assign(self, target: ast.expr, kind: Type) -> str:
        match target:
            case ast.Tuple(items) if isinstance(kind, tuple) and len(items) == len(kind):
                if all(isinstance(item, ast.Name) for item in items):
                    return f"[{', '.join(map(self._assign, items, kind))}]"
            case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
                key = ast.unparse(target)
                is_ours = _is_free(name) and key not in self._outer
                in_reach = self._in_class or key == name
                if is_ours and in_reach and _fits(kind, self._variables.setdefault(key, kind)):
                    return _spelt(key)
        raise _refused(target)

    def _as(self, wanted: Type, node: ast.expr) -> str:
        code, kind = self._value(node)
        if not _fits(kind, wanted):
            raise _refused(node)
        return code

    def _value(self, node: ast.expr) -> _Value:
        match node:
            case ast.Constant(str() as text) if text.isprintable():
                return _Value(json.dumps(text), "str")
            case ast.Constant(int() | float() as number) if number < 2**53:
                return _Value(json.dumps(number), type(number).__name__)
            case ast.Name() | ast.Attribute() if (key := ast.unparse(node)) in self._variables:
                return _Value(_spelt(key), self._variables[key])
            case ast.Tuple(items):
                values = [self._value(item) for item in items]
                code = ", ".join(value.code for value in values)
                return _Value(f"[{code}]", tuple(value.type for value in values))
            case ast.Call() if (result := self._call(node)).type != "None":
                return result
            case ast.IfExp(test, then, otherwise):
                one, other = self._value(then), self._value(otherwise)
                code = f"({self._as('bool', test)} ? {one.code} : {other.code})"
                for kind in (one.type, other.type):
                    if _fits(one.type, kind) and _fits(other.type, kind):
                        return _Value(code, kind)
            case ast.JoinedStr(parts):
                pieces = map(self._piece, parts, [*parts[1:], None])
                return _Value(f"[{', '.join(pieces)}].join('')", "str")
            case ast.UnaryOp(ast.Not(), operand):
                return _Value(f"(!{self._as('bool', operand)})", "bool")
            case ast.BoolOp(sign, operands):
                joint = " && " if isinstance(sign, ast.And) else " || "
                code = joint.join(self._as("bool", each) for each in operands)
                return _Value(f"({code})", "bool")
            case ast.BinOp(left, sign, right) if type(sign) in _SUMS:
                code, kind = self._numbers(node, f" {_SUMS[type(sign)]} ", [left, right])
                return _Value(code, "float" if isinstance(sign, ast.Div) else kind)
            case ast.Compare(left, [sign], [right]) if type(sign) in _TESTS:
                code = self._numbers(node, f" {_TESTS[type(sign)]} ", [left, right]).code
                return _Value(code, "bool")
        raise _refused(node)

    def _numbers(self, node: ast.expr, joint: str, operands: list[ast.expr]) -> _Value:
        values = [self._value(operand) for operand in operands]
        if any(value.type not in _NUMBERS for value in values):
            raise _refused(node)
        kind = "int" if all(value.type == "int" for value in values) else "float"
        return _Value(f"({joint.join(value.code for value in values)})", kind)

    def _call(self, node: ast.Call) -> _Value:
        name, count = ast.unparse(node.func), len(node.args)
        if node.keywords or name == "self.__init__":
            raise _refused(node)
        if name in ("min", "max") and count > 1:
            code, kind = self._numbers(node, ", ", node.args)
            return _Value(f"Math.{name}{code}", kind)
        if name == "int" and count == 1:
            return _Value("Math.trunc" + self._numbers(node, "", node.args).code, "int")
        function = self._functions.get(name)
        if not function or not function.required <= count <= len(function.parameters):
            raise _refused(node)
        arguments = map(self._as, function.parameters, node.args)
        return _Value(f"{_spelt(name)}({', '.join(arguments)})", function.result)

    def _piece(self, part: ast.expr, following: ast.expr | None) -> str:
        """Python writes 3.0 where JavaScript writes 3, which is the same only as a CSS length."""
        if not isinstance(part, ast.FormattedValue):
            return self._as("str", part)
        code, kind = self._value(part.value)
        is_length = isinstance(following, ast.Constant) and str(following.value).startswith("px")
        is_plain = part.conversion == -1 and not part.format_spec
        if not is_plain or kind not in ("str", "int", "float" if is_length else "int"):
            raise _refused(part)
        return code


def _annotated(annotation: ast.expr | None, node: ast.stmt) -> Type:
    match annotation:
        case ast.Name("int" | "float" | "bool" | "str" as name):
            return name
        case ast.Constant(None):
            return "None"
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            return tuple(_annotated(item, node) for item in items)
    raise _refused(node)


def _fits(kind: Type, wanted: Type) -> bool:
    if isinstance(kind, tuple) and isinstance(wanted, tuple):
        return len(kind) == len(wanted) and all(map(_fits, kind, wanted))
    return kind == wanted or (kind, wanted) == _NUMBERS


def _always_returns(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.If(_, then, otherwise)]:
            return _always_returns(then) and _always_returns(otherwise)
        case [*_, ast.Return()]:
            return True
    return False


def _is_comment(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_free(name: str) -> bool:
    """Two underscores at the start mean something in either language."""
    return bool(re.fullmatch(r"(?!__)\w+", name, re.ASCII)) and name not in _TAKEN.split()


def _spelt(name: str) -> str:
    return re.sub(r"^self\.", "this.", name)


def _refused(node: ast.stmt | ast.expr) -> ValueError:
    first_line = ast.unparse(node).partition("\n")[0]
    return ValueError(f"Line {node.lineno} cannot be put into JavaScript: {first_line}")
