"""The help's pictures, rules and figures, all taken from the engine so that none can be wrong."""

from collections.abc import Callable, Iterator
from html import escape

from yukon_core import HOME, VARIANTS, Move, Position, Variant, catalogue, deal, wording
from yukon_core.hints import explain, locked_pairs
from yukon_core.language import paragraph
from yukon_core.table.drawing.scene import FACE_CLASSES
from yukon_core.table.play.places import landing

_LONGEST_COLUMN = 9

Wanted = Callable[[Position, Move], bool]
Marks = dict[tuple[int, int], str]

_MOVES: dict[str, Wanted] = {
    "fit": lambda at, move: move.count == 1 and _onto_a_card(at, move),
    "carry": lambda at, move: move.count == 3 and _onto_a_card(at, move),
    "turn": lambda at, move: at.turns_a_card(move) and at.hidden[move.source] > 3,
    "space": lambda at, move: (
        move.target != HOME and not at.columns[move.target] and at.turns_a_card(move)
    ),
}


def help_parts() -> dict[str, str]:
    parts = {
        f"picture_{name}": _move_picture(VARIANTS["yukon"], wanted)
        for name, wanted in _MOVES.items()
    }
    parts["picture_lock"] = _lock_picture()
    parts["variants"] = "".join(map(_variant_rules, VARIANTS.values()))
    parts["win_rates"] = "".join(map(_win_rate, VARIANTS.values()))
    return parts


def _variant_rules(variant: Variant) -> str:
    picture = _move_picture(variant, _MOVES["fit"]) if variant.decks == 1 else ""
    return f"<h3>{variant.name}</h3><p>{paragraph(wording.rules(variant))}</p>{picture}"


def _win_rate(variant: Variant) -> str:
    deals, won, lost, _ = catalogue.SURVEY[variant.id]
    least, most = f"{won / deals:.1%}", f"{(deals - lost) / deals:.1%}"
    share = least if least == most else f"{least} to {most}"
    return f'<tr><th scope="row">{variant.name}</th><td>{share}</td><td>{deals:,}</td></tr>'


def _onto_a_card(position: Position, move: Move) -> bool:
    return move.target != HOME and bool(position.columns[move.target])


def _early_positions(variant: Variant) -> Iterator[tuple[int, Position]]:
    for number in range(1, 200):
        opening = deal(variant, number)
        yield number, opening
        for move in opening.moves():
            yield number, opening.play(move)


def _move_picture(variant: Variant, wanted: Wanted) -> str:
    """The first such move in the first deals: its two columns, before and after."""
    number, before, move = next(
        (number, position, move)
        for number, position in _early_positions(variant)
        for move in position.moves()
        if wanted(position, move) and move.target != HOME
        if len(position.columns[move.target]) + move.count <= _LONGEST_COLUMN
    )
    piles, (_, below) = [move.source, move.target], landing(before, move)
    lead = move.source, len(before.columns[move.source]) - move.count
    columns = (
        _columns(before, piles, {lead: "hint", (move.target, below): "hint-target"})
        + "<b>→</b>"
        + _columns(before.play(move), piles, {(move.target, below + 1): "last"})
    )
    return _figure(columns, f"Deal {number}. {explain(before, [move])}")


def _lock_picture() -> str:
    number, position, lock = next(
        (number, position, lock)
        for number, position in _early_positions(VARIANTS["russian"])
        for lock in locked_pairs(position)
    )
    piles = sorted({pile for pile, _ in lock.places})
    columns = _columns(position, piles, dict.fromkeys(lock.places, "locked"))
    return _figure(columns, f"Russian, deal {number}. {lock.reason}")


def _columns(position: Position, piles: list[int], marks: Marks) -> str:
    html = ""
    for pile in piles:
        cards = []
        for index, card in enumerate(position.columns[pile]):
            classes = "card down" if index < position.hidden[pile] else FACE_CLASSES[card]
            cards.append(_element(classes, marks.get((pile, index))))
        html += f"<div>{''.join(cards) or _element('base', marks.get((pile, -1)))}</div>"
    return html


def _element(classes: str, mark: str | None) -> str:
    marked = f' data-mark="{mark}"' if mark else ""
    return f'<div class="{classes}"{marked}></div>'


def _figure(columns: str, caption: str) -> str:
    picture = f'<div class="picture" aria-hidden="true">{columns}</div>'
    return f"<figure>{picture}<figcaption>{escape(caption)}</figcaption></figure>"
