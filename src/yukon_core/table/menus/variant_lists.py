"""How Choose a game lists the variants: a few in plain sight, and the rest in groups."""

from ...language import Sentence
from ...variants import SAME_SUIT, VARIANTS, Variant
from ..saves.game_store import GameStore
from . import games_wording as wording

_BEST_KNOWN = ("yukon", "russian", "alaska")
_MOST_RECENT = 3
_GROUPS = (wording.MIXED_SUITS, wording.IN_SUIT, wording.SEVERAL_DECKS)


def first_variants(on_table: Variant, games: GameStore) -> list[Variant]:
    """The best known, and then those that the player had last, starting with the present one."""
    first = [VARIANTS[variant_id] for variant_id in _BEST_KNOWN]
    for variant in [on_table] + games.recent_variants():
        if variant not in first:
            first.append(variant)
    return first[: len(_BEST_KNOWN) + _MOST_RECENT]


def other_variants(first: list[Variant]) -> list[tuple[Sentence, list[Variant]]]:
    """The rest under their headings. A group with none left is left out."""
    rest = [variant for variant in VARIANTS.values() if variant not in first]
    groups = [(title, [each for each in rest if _group_of(each) is title]) for title in _GROUPS]
    return [group for group in groups if group[1]]


def _group_of(variant: Variant) -> Sentence:
    if variant.decks > 1:
        return wording.SEVERAL_DECKS
    return wording.IN_SUIT if variant.suits == SAME_SUIT else wording.MIXED_SUITS
