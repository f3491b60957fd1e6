"""Sentences, in gettext's manner: each is one whole template with named places.

A `Sentence` keeps its template and its values apart until it is shown. So it can be translated
late, spoken with its cards spelled out, or sent to a worker, and nothing ever parses its text.
"""

from .cards import label, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    Value: TypeAlias = "str | int | Card | Sentence"


_parsed: dict[str, tuple[str, list[tuple[str, str, str]]]] = {}
"""By template: the text before its places, and each place's name with the text after it."""


class English:
    """The templates as they are written. `yukon_core.translation` has the other languages."""

    def fill_in(self, sentence: "Sentence", spoken: bool) -> "list[str | Card]":
        template = sentence.template()
        if template not in _parsed:
            first, *places = template.split("{")
            _parsed[template] = first, [place.partition("}") for place in places]
        pieces: list[str | Card] = [_parsed[template][0]]
        for name, _brace, text in _parsed[template][1]:
            value = sentence.values[name]
            if isinstance(value, Card):
                pieces.append(str(card_name(value.card)) if spoken else value)
            elif isinstance(value, Sentence):
                pieces += self.fill_in(value, spoken) if spoken else value.pieces()
            else:
                pieces.append(str(value))
            pieces.append(text)
        return pieces


class Language:
    """The language in which sentences are shown. The page has the browser write its numbers."""

    current = English()
    write_number: "Callable[[float], str]" = "{:,}".format


class Card:
    """A card as a value in a sentence: `Q♥` to the eye, and `Queen of hearts` to the ear."""

    def __init__(self, card: int) -> None:
        self.card = card

    def __str__(self) -> str:
        return label(self.card)


class Sentence:
    """Make one with `_`, `ngettext` or `pgettext`, which a translator's tools look for."""

    def __init__(
        self, one: str, values: "dict[str, Value]", many: str = "", context: str = ""
    ) -> None:
        self.one = one
        self.many = many
        self.context = context
        self.values = values
        self._language: English | None = None
        self._pieces: list[str | Card] = []

    @property
    def count(self) -> int:
        count = self.values.get("count")
        return count if isinstance(count, int) else 1

    def template(self) -> str:
        """In English."""
        return self.many if self.many and self.count != 1 else self.one

    def pieces(self) -> "list[str | Card]":
        """The text in order, with each card that it names left as a `Card`."""
        if self._language is not Language.current:
            self._pieces, self._language = Language.current.fill_in(self, False), Language.current
        return self._pieces

    def cards(self) -> list[int]:
        return [piece.card for piece in self.pieces() if isinstance(piece, Card)]

    def spoken(self) -> str:
        """Screen readers stumble over `Q♥`, so this spells each card out."""
        return "".join(map(str, Language.current.fill_in(self, True)))

    def to_json(self) -> "dict[str, Any]":
        values = {name: _value_to_json(value) for name, value in self.values.items()}
        return {"one": self.one, "many": self.many, "context": self.context, "values": values}

    @staticmethod
    def from_json(data: "dict[str, Any]") -> "Sentence":
        values = {name: _value_from_json(value) for name, value in data["values"].items()}
        return Sentence(data["one"], values, data["many"], data["context"])

    def __str__(self) -> str:
        return "".join(map(str, self.pieces()))

    def __repr__(self) -> str:
        return f"<Sentence: {self}>"

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Sentence) and str(self) == str(other))

    def __hash__(self) -> int:
        return hash(str(self))


def _(template: str, **values: "Value") -> Sentence:
    return Sentence(template, values)


def ngettext(one: str, many: str, count: int, **values: "Value") -> Sentence:
    """`count` picks the form, and fills the place `{count}`."""
    values["count"] = count
    return Sentence(one, values, many)


def pgettext(context: str, template: str, **values: "Value") -> Sentence:
    """For a template that is too short to translate without knowing where it stands."""
    return Sentence(template, values, "", context)


def verbatim(text: str) -> Sentence:
    """Text that is the same in every language, or is already in the player's."""
    return Sentence("{text}", {"text": text})


def grouped(number: int) -> str:
    """`5,000`. A deal's number is a name, and is never written so."""
    return str(number) if number < 1000 else Language.write_number(number)


def paragraph(sentences: "Sequence[Sentence | None]") -> Sentence:
    """Any that is None is left out."""
    return _chain(pgettext("two sentences", "{first} {second}"), list(filter(None, sentences)))


def in_a_row(items: "Sequence[Value]") -> Sentence:
    """`a, b, c`."""
    return _chain(pgettext("list", "{first}, {second}"), items)


def all_of(items: "Sequence[Value]") -> Sentence:
    """`a, b and c`."""
    if len(items) < 2:
        return in_a_row(items)
    return pgettext("list", "{first} and {last}", first=in_a_row(items[:-1]), last=items[-1])


def one_of(items: "Sequence[Value]") -> Sentence:
    """`a, b or c`."""
    if len(items) < 2:
        return in_a_row(items)
    return pgettext("list", "{first} or {last}", first=in_a_row(items[:-1]), last=items[-1])


def _chain(joint: Sentence, items: "Sequence[Value]") -> Sentence:
    """Halving keeps a long list shallow, for MicroPython's stack."""
    if len(items) < 2:
        only = items[0] if items else ""
        return only if isinstance(only, Sentence) else Sentence("{text}", {"text": only})
    first, second = _chain(joint, items[: len(items) // 2]), _chain(joint, items[len(items) // 2 :])
    return Sentence(joint.one, {"first": first, "second": second}, "", joint.context)


_RANK_NAMES = (
    pgettext("rank", "Ace"),
    pgettext("rank", "2"),
    pgettext("rank", "3"),
    pgettext("rank", "4"),
    pgettext("rank", "5"),
    pgettext("rank", "6"),
    pgettext("rank", "7"),
    pgettext("rank", "8"),
    pgettext("rank", "9"),
    pgettext("rank", "10"),
    pgettext("rank", "Jack"),
    pgettext("rank", "Queen"),
    pgettext("rank", "King"),
)
SUIT_NAMES = (
    pgettext("suit", "clubs"),
    pgettext("suit", "diamonds"),
    pgettext("suit", "hearts"),
    pgettext("suit", "spades"),
)
_card_names: dict[int, Sentence] = {}


def rank_name(rank: int) -> Sentence:
    return _RANK_NAMES[rank - 1]


def card_name(card: int) -> Sentence:
    """The card as it is spoken: `Queen of hearts`."""
    if card not in _card_names:
        rank, suit = rank_name(rank_of(card)), SUIT_NAMES[suit_of(card)]
        _card_names[card] = pgettext("card", "{rank} of {suit}", rank=rank, suit=suit)
    return _card_names[card]


def _value_to_json(value: "Value") -> object:
    if isinstance(value, Sentence):
        return value.to_json()
    return {"card": value.card} if isinstance(value, Card) else value


def _value_from_json(data: "str | int | dict[str, Any]") -> "Value":
    if isinstance(data, dict):
        return Card(data["card"]) if "card" in data else Sentence.from_json(data)
    return data


class InputError(ValueError):
    """Bad input, with its cause as a sentence that the page can show in any language."""

    def __init__(self, cause: Sentence) -> None:
        super().__init__(str(cause))
        self.cause = cause

    def __reduce__(self) -> "tuple[object, tuple[Sentence]]":
        return type(self), (self.cause,)
