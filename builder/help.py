"""The help's pictures, rules and figures, all taken from the engine so that none can be wrong."""

from collections.abc import Callable, Iterator
from html import escape

from yukon_core import HOME, VARIANTS, Move, Position, Variant, catalogue, deal, wording
from yukon_core.cards import ACE
from yukon_core.hints import locked_pairs
from yukon_core.language import Card, Sentence, _, ngettext, paragraph
from yukon_core.table.drawing.scene import FACE_CLASSES
from yukon_core.table.lessons.course import LESSONS
from yukon_core.table.play.places import landing, lifted

from .files import html

_LONGEST_COLUMN = 9

Wanted = Callable[[Position, Move], bool]
Marks = dict[tuple[int, int], str]


def help_parts() -> dict[str, str]:
    return {
        "rules": "".join(map(_how_to_play, VARIANTS.values())),
        "lessons": "".join(
            f'<button data-command="lesson" data-argument="{index}" data-closes>'
            f"{index + 1}. {lesson.title}</button>"
            for index, lesson in enumerate(LESSONS)
        ),
        "picture_turn": _move_picture(VARIANTS["yukon"], _digs_deep),
        "picture_lock": _lock_picture(),
        "variants": "".join(map(_variant_rules, VARIANTS.values())),
        "win_rates": "".join(map(_win_rate, VARIANTS.values())),
    }


def _how_to_play(variant: Variant) -> str:
    """Its pictures come from the first variant that builds alike, whose columns are short."""
    alike = next(each for each in VARIANTS.values() if each.takes == variant.takes)
    return html(
        "help-rules.html",
        id=variant.id,
        variant=variant.name,
        goal=str(
            _("Send every card home: each suit to its foundation, from the Ace up to the King.")
            if variant.first_home == ACE
            else _("Send every card home: each suit to its foundation, from the King down.")
        ),
        decks=str(wording.rules(variant)[-1]),
        building=str(wording.building_rule(variant)),
        space=str(wording.space_rule(variant)),
        picture_fit=_move_picture(alike, _fits_alone),
        picture_carry=_move_picture(alike, _carries_a_jumble),
        picture_space=_move_picture(alike, _fills_a_space),
    )


def _variant_rules(variant: Variant) -> str:
    return f"<h3>{variant.name}</h3><p>{paragraph(wording.rules(variant))}</p>"


def _win_rate(variant: Variant) -> str:
    deals, won, lost, _ = catalogue.SURVEY[variant.id]
    least, most = f"{won / deals:.1%}", f"{(deals - lost) / deals:.1%}"
    share = least if least == most else f"{least} to {most}"
    return f'<tr><th scope="row">{variant.name}</th><td>{share}</td><td>{deals:,}</td></tr>'


def _fits_alone(position: Position, move: Move) -> bool:
    return move.count == 1 and _onto_a_card(position, move) and not position.turns_a_card(move)


def _carries_a_jumble(position: Position, move: Move) -> bool:
    cards, takes = position.columns[move.source][-3:], position.variant.takes
    jumbled = not any(card in takes[below] for below, card in zip(cards, cards[1:]))
    return move.count == 3 and jumbled and _onto_a_card(position, move)


def _digs_deep(position: Position, move: Move) -> bool:
    deep = position.hidden[move.source] > 3
    return deep and position.turns_a_card(move) and _onto_a_card(position, move)


def _fills_a_space(position: Position, move: Move) -> bool:
    return move.target != HOME and not position.columns[move.target] and position.turns_a_card(move)


def _onto_a_card(position: Position, move: Move) -> bool:
    return move.target != HOME and bool(position.columns[move.target])


def _early_positions(variant: Variant) -> Iterator[Position]:
    for number in range(1, 400):
        opening = deal(variant, number)
        yield opening
        yield from map(opening.play, opening.moves())


def _move_picture(variant: Variant, wanted: Wanted) -> str:
    """The first such move in the first deals: its two columns, before and after."""
    before, move = next(
        (position, move)
        for position in _early_positions(variant)
        for move in position.moves()
        if wanted(position, move)
        if len(position.columns[move.target]) + move.count <= _LONGEST_COLUMN
    )
    piles, place = [move.source, move.target], landing(before, move)
    columns = (
        _columns(before, piles, {lifted(before, move): "hint", place: "hint-target"})
        + "<b>→</b>"
        + _columns(before.play(move), piles, {(move.target, place[1] + 1): "last"})
    )
    return _figure(columns, _caption(before, move))


def _caption(before: Position, move: Move) -> Sentence:
    """It speaks only of the two columns in the picture."""
    card, source = Card(before.lead(move)), before.columns[move.source]
    if target := before.columns[move.target]:
        told = [_("The {card} goes on the {below}.", card=card, below=Card(target[-1]))]
    else:
        told = [_("The {card} fills the empty column.", card=card)]
    if riders := move.count - 1:
        told.append(ngettext("{count} card rides along.", "{count} cards ride along.", riders))
    if before.turns_a_card(move):
        told.append(_("The {card} turns up.", card=Card(source[-move.count - 1])))
    return paragraph(told)


def _lock_picture() -> str:
    position, lock = next(
        (position, lock)
        for position in _early_positions(VARIANTS["russian"])
        for lock in locked_pairs(position)
    )
    piles = sorted({place[0] for place in lock.places})
    columns = _columns(position, piles, dict.fromkeys(lock.places, "locked"))
    return _figure(columns, paragraph([_("This is Russian, built in suit."), lock.sentence]))


def _columns(position: Position, piles: list[int], marks: Marks) -> str:
    drawn = ""
    for pile in piles:
        cards = []
        for index, card in enumerate(position.columns[pile]):
            classes = "card down" if index < position.hidden[pile] else FACE_CLASSES[card]
            cards.append(_element(classes, marks.get((pile, index))))
        drawn += f"<div>{''.join(cards) or _element('base', marks.get((pile, -1)))}</div>"
    return drawn


def _element(classes: str, mark: str | None) -> str:
    marked = f' data-mark="{mark}"' if mark else ""
    return f'<div class="{classes}"{marked}></div>'


def _figure(columns: str, caption: Sentence) -> str:
    picture = f'<div class="picture" aria-hidden="true">{columns}</div>'
    return f"<figure>{picture}<figcaption>{escape(str(caption))}</figcaption></figure>"
