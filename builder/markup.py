"""The messages in HTML. They are plain text, so that no translation can hold markup.

A message is a run of text. Words in bold, a key or a link inside it stand in [brackets], which take
the original elements in order. An empty element or a `{{part}}` inside it is a `{place}`.
The kind of element, or its `data-context`, tells equal words apart. `translate="no"` exempts one.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser

from yukon_core.language import Sentence

_INLINE = {"a", "b", "code", "em", "i", "kbd", "strong"}
_VOID = {"base", "br", "hr", "img", "input", "link", "meta"}
_NOT_PROSE = {"noscript", "script", "style", "svg"}
_CONTEXTS = {"button": "button", "kbd": "key"} | dict.fromkeys(("h2", "h3", "summary"), "heading")
_ATTRIBUTE = re.compile(
    r'(?<= )(alt|aria-label|placeholder|title|name="description" content)="(.*?)"'
)
_PART = re.compile(r"\{\{(\w+)\}\}")

Translate = Callable[[Sentence], str]


@dataclass
class _Element:
    tag: str = ""
    start: str = ""
    attributes: dict[str, str | None] = field(default_factory=dict)
    children: "list[_Element | str]" = field(default_factory=list)
    end: str = ""

    def source(self) -> str:
        inside = (child if isinstance(child, str) else child.source() for child in self.children)
        return self.start + "".join(inside) + self.end


class _Tree(HTMLParser):
    """Keeps the source as it is written."""

    def __init__(self, source: str) -> None:
        super().__init__(convert_charrefs=False)
        self.open = [_Element()]
        self.feed(source)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, self.get_starttag_text() or "", dict(attrs))
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[-1].children.append(_Element(tag, self.get_starttag_text() or "", dict(attrs)))

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag != tag:
            raise ValueError(f"</{tag}> cannot close {self.open[-1].start}")
        self.open.pop().end = f"</{tag}>"

    def handle_decl(self, decl: str) -> None:
        self.open[-1].children.append(_Element(start=f"<!{decl}>"))

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_entityref(self, name: str) -> None:
        self.handle_data(f"&{name};")

    def handle_charref(self, name: str) -> None:
        self.handle_data(f"&#{name};")


def translated(source: str, translate: Translate = str) -> str:
    """The same HTML, in the language in use."""
    return _element(_Tree(source).open[0], "", translate)


def messages(source: str) -> list[Sentence]:
    found: list[Sentence] = []

    def note(message: Sentence) -> str:
        found.append(message)
        return str(message)

    translated(source, note)
    return found


def _element(element: _Element, context: str, translate: Translate) -> str:
    if element.tag in _NOT_PROSE or element.attributes.get("translate") == "no":
        return element.source()
    is_tool = "tool" in (element.attributes.get("class") or "").split()
    context = "toolbar" if is_tool else _CONTEXTS.get(element.tag, context)
    context = element.attributes.get("data-context") or context
    start = _ATTRIBUTE.sub(
        lambda found: f'{found[1]}="{_run([found[2]], "", translate)}"', element.start
    )
    inside = (
        _run(run, context, translate)
        if isinstance(run, list)
        else _element(run, context, translate)
        for run in _runs(element.children)
    )
    return start + "".join(inside) + element.end


def _runs(children: list[_Element | str]) -> Iterator[list[_Element | str] | _Element]:
    """Text with the elements that are part of it, and between such runs each other element."""
    run: list[_Element | str] = []
    for child in children:
        if isinstance(child, str) or _is_part_of_a_sentence(child):
            run.append(child)
        else:
            yield from (run, child)
            run = []
    yield run


def _is_part_of_a_sentence(element: _Element) -> bool:
    only_text = all(isinstance(child, str) for child in element.children)
    return element.tag in _INLINE and only_text and "hidden" not in element.attributes


def _run(run: list[_Element | str], context: str, translate: Translate) -> str:
    own_text = _PART.sub("", "".join(item for item in run if isinstance(item, str)))
    if not re.search("[A-Za-z]{2}", unescape(own_text)):
        return "".join(
            item if isinstance(item, str) else _element(item, context, translate) for item in run
        )
    text, places, marked = "", {}, []
    for item in run:
        if isinstance(item, str):
            text += item
        elif item.children:
            text += f"[{''.join(map(str, item.children))}]"
            marked.append(item)
        else:
            name = (item.attributes.get("id") or item.tag).rpartition("-")[2]
            text += f"{{{name}}}"
            places[name] = item.source()
    places |= {name: f"{{{{{name}}}}}" for name in _PART.findall(text)}
    template = " ".join(_PART.sub(r"{\1}", unescape(text)).split())
    words = translate(Sentence(template, {name: f"{{{name}}}" for name in places}, "", context))
    before, after = text[: -len(text.lstrip())], text[len(text.rstrip()) :]
    return before + _with_elements(words, places, marked) + after


def _with_elements(words: str, places: dict[str, str], marked: list[_Element]) -> str:
    text = escape(words, quote=False).replace('"', "&quot;")
    for element in marked:
        text = text.replace("[", element.start, 1).replace("]", element.end, 1)
    return re.sub(r"\{(\w+)\}", lambda found: places[found[1]], text)
