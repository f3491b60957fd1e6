"""The English grammar that `yukon_core.words` offered, before sentences were templates."""

from .. import wording
from ..cards import PACK, label
from ..language import card_name
from ..variants import Variant


def spelled_out(text: str) -> str:
    for card in PACK:
        text = text.replace(label(card), str(card_name(card)))
    return text


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: list[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def landing_places(variant: Variant, card: int) -> str:
    return str(wording.landing_places(variant, card) or "")
