"""Sentences, in gettext's manner: each is one whole template with named places.

A `Sentence` keeps its template and its values apart until it is shown. So it can be translated
late, spoken with its cards spelled out, or sent to a worker, and nothing ever parses its text.
"""

from .cards import ACE, JACK, KING, QUEEN, label, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    Value: TypeAlias = "str | int | Card | Sentence"


class English:
    """The templates as they are written. A translation has the same method."""

    def template(self, context: str, one: str, many: str, count: int) -> str:
        return many if many and count != 1 else one


class Language:
    """The language in which sentences are shown."""

    current = English()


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
        self._one = one
        self._many = many
        self._context = context
        self._values = values

    def pieces(self) -> "list[str | Card]":
        """The text in order, with each card that it names left as a `Card`."""
        count = self._values.get("count")
        template = Language.current.template(
            self._context, self._one, self._many, count if isinstance(count, int) else 1
        )
        places = template.split("{")
        pieces: list[str | Card] = [places[0]]
        for place in places[1:]:
            name, _brace, text = place.partition("}")
            value = self._values[name]
            if isinstance(value, Sentence):
                pieces += value.pieces()
            else:
                pieces.append(value if isinstance(value, Card) else str(value))
            pieces.append(text)
        return pieces

    def cards(self) -> list[int]:
        return [piece.card for piece in self.pieces() if isinstance(piece, Card)]

    def spoken(self) -> str:
        """Screen readers stumble over `Q♥`, so this spells each card out."""
        return "".join(
            [str(card_name(p.card)) if isinstance(p, Card) else p for p in self.pieces()]
        )

    def to_json(self) -> "dict[str, Any]":
        values = {name: _value_to_json(value) for name, value in self._values.items()}
        return {"one": self._one, "many": self._many, "context": self._context, "values": values}

    @staticmethod
    def from_json(data: "dict[str, Any]") -> "Sentence":
        values = {name: _value_from_json(value) for name, value in data["values"].items()}
        return Sentence(data["one"], values, data["many"], data["context"])

    def __str__(self) -> str:
        return "".join([str(piece) for piece in self.pieces()])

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


def paragraph(sentences: "Sequence[Sentence]") -> Sentence:
    return _chain(pgettext("two sentences", "{first} {second}"), sentences)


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
        return Sentence("{text}", {"text": items[0] if items else ""})
    first, second = _chain(joint, items[: len(items) // 2]), _chain(joint, items[len(items) // 2 :])
    return Sentence(joint._one, {"first": first, "second": second}, "", joint._context)


_RANK_NAMES = {
    ACE: pgettext("rank", "Ace"),
    JACK: pgettext("rank", "Jack"),
    QUEEN: pgettext("rank", "Queen"),
    KING: pgettext("rank", "King"),
}
SUIT_NAMES = (
    pgettext("suit", "clubs"),
    pgettext("suit", "diamonds"),
    pgettext("suit", "hearts"),
    pgettext("suit", "spades"),
)


def rank_name(rank: int) -> Sentence:
    return _RANK_NAMES.get(rank) or verbatim(str(rank))


def card_name(card: int) -> Sentence:
    """The card as it is spoken: `Queen of hearts`."""
    rank, suit = rank_name(rank_of(card)), SUIT_NAMES[suit_of(card)]
    return pgettext("card", "{rank} of {suit}", rank=rank, suit=suit)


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
