"""The help's pictures, rules and figures, all taken from the engine so that none can be wrong."""

from collections.abc import Callable, Iterator
from functools import cache
from html import escape

from app.layout.scene import FACE_CLASSES
from app.studies.course import LESSONS
from yukon_core import HOME, VARIANTS, Move, Position, Variant, catalogue, deal, wording
from yukon_core.cards import ACE, SUITS, rank_of, suit_of
from yukon_core.hints import locked_pairs
from yukon_core.language import Card, Language, Sentence, _, grouped, ngettext, paragraph
from yukon_core.summary import model_of, summary

from .files import html

_LONGEST_COLUMN = 9
_YUKON = VARIANTS["yukon"]

Wanted = Callable[[Position, Move], bool]


def help_page() -> str:
    return html("screens/help/text/help.html", **help_parts())


def help_parts() -> dict[str, str]:
    return {
        "rules": "".join(map(_how_to_play, VARIANTS.values())),
        "lessons": "".join(
            f'<button data-command="lesson" data-argument="{index}" data-closes>'
            f"{index + 1}. {_markup(lesson.title)}</button>"
            for index, lesson in enumerate(LESSONS)
        ),
        "picture_turn": _move_picture(_YUKON, _digs_deep),
        "picture_lock": _lock_picture(),
        "variants": "".join(map(_variant_rules, VARIANTS.values())),
        "win_rates": "".join(map(_win_rate, VARIANTS.values())),
    }


def _how_to_play(variant: Variant) -> str:
    """Its pictures come from the first variant with its rules, whose columns are short."""
    alike = model_of(variant)
    goal = (
        _("Send every card home: each suit to its foundation, from the Ace up to the King.")
        if variant.first_home == ACE
        else _("Send every card home: each suit to its foundation, from the King down to the Ace.")
    )
    no_stock = _("There are no cards to draw: they are all on the table from the start.")
    handling = _(
        "Drag it there, or tap it and then tap where it should go. "
        "A double tap sends it to its best place."
    )
    turning = _("A face-down card turns up as soon as it is uncovered.")
    return html(
        "screens/help/text/rules.html",
        id=variant.id,
        title=_markup(_("How to play {variant}", variant=variant.title)),
        goal=_markup(goal, wording.rules(variant)[-1], no_stock),
        building=_markup(wording.building_rule(variant), handling),
        space=_markup(turning, wording.space_rule(variant)),
        picture_fit=_move_picture(alike, _fits_alone),
        picture_carry=_move_picture(alike, _carries_a_jumble),
        picture_space=_move_picture(alike, _fills_a_space),
    )


def _variant_rules(variant: Variant) -> str:
    """Yukon's in full, and of the others only what differs."""
    rules = wording.rules(variant) if variant is _YUKON else differences(variant, _YUKON)
    if model_of(variant) is not variant:
        rules = [summary(variant)]
    return f"<h3>{_markup(variant.title)}</h3><p>{_markup(*rules)}</p>"


def differences(variant: Variant, other: Variant) -> list[Sentence]:
    """The rules that it does not share with the other. Yukon's layout is the usual one."""
    rules = [rule for rule in wording.rules(variant) if rule not in wording.rules(other)]
    if variant.decks == 1 and variant.tableau is not _YUKON.tableau:
        rules.append(_("The cards are dealt in another layout."))
    return rules


def _win_rate(variant: Variant) -> str:
    if not (survey := catalogue.survey_of(variant.id)):
        return ""
    cells = f"<td>{_markup(share_won(survey))}</td><td>{grouped(survey[0])}</td>"
    return f'<tr><th scope="row">{_markup(variant.title)}</th>{cells}</tr>'


def share_won(survey: tuple[int, int, int, int]) -> Sentence:
    deals, won, lost, _unknown = survey
    least, most = (Language.write_number(round(100 * n / deals, 1)) for n in (won, deals - lost))
    percent = least if least == most else f"{least}\N{EN DASH}{most}"
    return _("{percent}%", percent=percent)


def _fits_alone(position: Position, move: Move) -> bool:
    """Where cards build both ways, it shows the way that Yukon does not."""
    if move.count > 1 or not _onto_a_card(position, move) or position.turns_a_card(move):
        return False
    step = rank_of(position.columns[move.target][-1]) - rank_of(position.lead(move))
    return step == min(position.variant.steps)


def _carries_a_jumble(position: Position, move: Move) -> bool:
    cards, takes = position.columns[move.source][-3:], position.variant.takes
    jumbled = not any(card in takes[below] for below, card in zip(cards, cards[1:]))
    return move.count == 3 and jumbled and _onto_a_card(position, move)


def _digs_deep(position: Position, move: Move) -> bool:
    deep = position.hidden[move.source] > 3
    return deep and position.turns_a_card(move) and _onto_a_card(position, move)


def _fills_a_space(position: Position, move: Move) -> bool:
    """Where more than one rank may, it shows one that is not the usual."""
    if move.target == HOME or position.columns[move.target] or not position.turns_a_card(move):
        return False
    ranks = position.variant.space_ranks
    return rank_of(position.lead(move)) in (ranks[:-1] or ranks)


def _onto_a_card(position: Position, move: Move) -> bool:
    return move.target != HOME and bool(position.columns[move.target])


def _early_positions(variant: Variant) -> Iterator[Position]:
    for number in range(1, 400):
        opening = deal(variant, number)
        yield opening
        yield from map(opening.play, opening.moves())


@cache
def _example(variant: Variant, wanted: Wanted) -> tuple[Position, Move]:
    """The first such move in the first deals."""
    return next(
        (position, move)
        for position in _early_positions(variant)
        for move in position.moves()
        if wanted(position, move)
        if len(position.columns[move.target]) + move.count <= _LONGEST_COLUMN
    )


def _move_picture(variant: Variant, wanted: Wanted) -> str:
    """The move's two columns, before and after."""
    before, move = _example(variant, wanted)
    piles, caption = [move.source, move.target], _caption(before, move)
    columns = "<b>→</b>".join(
        drawn_columns(position, piles, caption.cards()) for position in (before, before.play(move))
    )
    return _figure(columns, caption)


def _caption(before: Position, move: Move) -> Sentence:
    """It speaks only of the two columns in the picture."""
    card, source = Card(before.lead(move)), before.columns[move.source]
    if target := before.columns[move.target]:
        told = [_("The {card} goes on the {below}.", card=card, below=Card(target[-1]))]
    else:
        told = [_("The {card} fills the empty column.", card=card)]
    if riders := move.count - 1:
        told.append(
            ngettext("It carries {count} card along.", "It carries {count} cards along.", riders)
        )
    if before.turns_a_card(move):
        told.append(_("The {card} turns up.", card=Card(source[-move.count - 1])))
    return paragraph(told)


@cache
def _locked_position() -> Position:
    return next(filter(locked_pairs, _early_positions(VARIANTS["russian"])))


def _lock_picture() -> str:
    position = _locked_position()
    lock = locked_pairs(position)[0]
    piles = sorted({place[0] for place in lock.places})
    caption = paragraph([_("In Russian, a card goes only on its own suit."), lock.sentence])
    return _figure(drawn_columns(position, piles, caption.cards()), caption)


def drawn_columns(position: Position, piles: list[int], named: list[int]) -> str:
    """As on the board, the face-up cards that the words name light up."""
    drawn = ""
    for pile in piles:
        hidden = position.hidden[pile]
        cards = ['<div class="card down"></div>'] * hidden
        for card in position.columns[pile][hidden:]:
            mark = " data-named" if card in named else ""
            cards.append(f'<div class="{FACE_CLASSES[card]}"{mark}></div>')
        drawn += "<div>" + ("".join(cards) or '<div class="base"></div>') + "</div>"
    return drawn


def _figure(columns: str, caption: Sentence) -> str:
    picture = f'<div class="picture" aria-hidden="true" translate="no">{columns}</div>'
    return f"<figure>{picture}<figcaption>{_markup(caption)}</figcaption></figure>"


def _markup(*sentences: Sentence) -> str:
    """Each card that they name is in bold, and in its suit's ink."""
    return "".join(
        f'<b class="s{SUITS[suit_of(piece.card)]}" translate="no">{piece}</b>'
        if isinstance(piece, Card)
        else escape(piece)
        for piece in paragraph(sentences).pieces()
    )
