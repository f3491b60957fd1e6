"""Moves and games in words, for messages and screen readers."""

from app.storage.results import Attempt
from app.storage.saved_game import LINK, SavedGame
from yukon_core.game import Game
from yukon_core.language import Sentence, _, card_name, in_a_row, ngettext, paragraph, pgettext
from yukon_core.moves import HOME, Move
from yukon_core.origin import Origin
from yukon_core.position import Position

# Translators: follows a verdict on a board whose unknown cards were dealt at random.
FOR_GUESSED_CARDS = _("This holds for the guessed cards.")
EXTRAS_FAILED = _(
    "That part of the game could not be fetched. Check your connection and try again."
)
ONE_MOMENT = _("One moment…")


def your_best(best: Attempt) -> Sentence:
    left = ngettext("{count} card left", "{count} cards left", best.left)
    facts = [left if best.left else pgettext("an attempt", "won"), move_count(best.moves)]
    return _("Your best: {best}.", best=in_a_row(facts))


def dealt(game: Game) -> Sentence:
    name, moves = game_name(game.origin), game.move_count
    if not moves:
        return _("{game}.", game=name)
    return ngettext("{game}, after {count} move.", "{game}, after {count} moves.", moves, game=name)


def card_in_column(card: int, column: int, carried: int) -> Sentence:
    if not carried:
        return _("{card}, column {column}", card=card_name(card), column=column + 1)
    return ngettext(
        "{card}, column {column}, {count} card on it",
        "{card}, column {column}, {count} cards on it",
        carried,
        card=card_name(card),
        column=column + 1,
    )


def spoken_move(position: Position, move: Move) -> Sentence:
    """`7 of clubs with 3 cards, from column 2 to the 8 of diamonds in column 5`."""
    cards, source, target = card_name(position.lead(move)), move.source + 1, move.target + 1
    if move.count > 1:
        cards = ngettext(
            "{card} with {count} card", "{card} with {count} cards", move.count - 1, card=cards
        )
    if move.target == HOME:
        return _("{cards}, from column {source} to its foundation", cards=cards, source=source)
    if column := position.columns[move.target]:
        return _(
            "{cards}, from column {source} to the {below} in column {target}",
            cards=cards,
            source=source,
            below=card_name(column[-1]),
            target=target,
        )
    return _(
        "{cards}, from column {source} to empty column {target}",
        cards=cards,
        source=source,
        target=target,
    )


def move_made(position: Position, move: Move) -> Sentence:
    # Translators: a move, read aloud as a sentence.
    return _("{move}.", move=spoken_move(position, move))


def last_turn(game: Game) -> Sentence:
    if not game.last_turn:
        return _("The cards are as they were dealt.")
    before, after = game.positions[game.cursor - 1], game.position
    sentences = [move_made(before, game.last_turn[0])]
    if more := sum(move.target == HOME for move in game.last_turn[1:]):
        sentences.append(
            ngettext("{count} more card went home.", "{count} more cards went home.", more)
        )
    for pile, column in enumerate(after.columns):
        if column and after.hidden[pile] < before.hidden[pile]:
            card = card_name(column[after.hidden[pile]])
            sentences.append(
                _("Turned up the {card} in column {column}.", card=card, column=pile + 1)
            )
    return paragraph(sentences)


def undone(game: Game) -> Sentence:
    if not game.last_turn:
        return _("Restart undone.")
    move = spoken_move(game.positions[game.cursor - 1], game.last_turn[0])
    return _("Undone: {move}.", move=move)


def victory(saved: SavedGame) -> tuple[Sentence, Sentence]:
    """A title and a summary."""
    if saved.finished_by_solver:
        return _("Solved."), _("The coach finished this one. Restart to win it yourself.")
    game, moves = game_name(saved.game.origin), move_count(saved.game.move_count)
    title = _("A won game.") if saved.finished_by_link else _("You won!")
    if LINK in saved.attempt_makers or saved.helped_by_solver:
        return title, _("{game}, in {moves}.", game=game, moves=moves)
    time = duration(int(saved.attempt_seconds))
    return title, _("{game}, in {moves} and {time}.", game=game, moves=moves, time=time)


def duration(seconds: int) -> str:
    hours, minutes = seconds // 3600, seconds // 60 % 60
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"


def move_count(moves: int) -> Sentence:
    return ngettext("{count} move", "{count} moves", moves)


def cards_home(cards: int) -> Sentence:
    return ngettext("{count} card home", "{count} cards home", cards)


def deal_name(number: int, day: str = "") -> Sentence:
    # Translators: these stand under the variant's name, in about 14 letters with “25 Dec”.
    if day:
        return _("Daily {date}", date=day)
    return _("Deal {number}", number=number) if number else pgettext("not a deal", "A board")


def game_name(origin: Origin, date: str = "") -> Sentence:
    """`date` is that of a daily deal, as the player writes it."""
    variant = origin.variant.title
    if date:
        return _("{variant}, daily deal of {date}", variant=variant, date=date)
    if origin.board:
        return _("{variant}, from a board", variant=variant)
    return _("{variant}, deal {number}", variant=variant, number=origin.number)
