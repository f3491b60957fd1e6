"""What is on screen, worked out afresh from the state. Looking changes nothing."""

from collections.abc import Callable

from app.coach.coach import Coach
from app.input.hand import Cursor, Hand
from app.play.messages import Message, face_up, landing, relatives
from app.play.narration import deal_name, duration
from app.types import Mark, Place
from yukon_core.game import Game
from yukon_core.language import Sentence
from yukon_core.moves import HOME
from yukon_core.position import Position

_TOOLBAR = ("new", "undo", "redo", "restart", "coach", "hint")


class Picture:
    """All that the board is told to draw."""

    def __init__(self, coach: Coach, message: Message | None, hand: Hand, cursor: Cursor) -> None:
        stage, preferences = coach.stage, coach.preferences
        game = None if stage.study or stage.preview else coach.table.game
        self.position = position = stage.position
        self.layout = stage.layouts
        """The same for as long as the cards are those of one deal, and so can glide."""
        self.fresh = bool(game and not game.move_count)
        self.sent_home = coach.table.sent_home if game else ()
        """Cards that set off one after another."""
        self.marks = list(message.marks) if message else []
        self.marks += last_move_marks(game) if game else []
        self.marks += hand_marks(position, hand, preferences["show_fits"])
        self.arrows = message.arrows if message else ()
        self.cursor = cursor.place if cursor.shown else None
        self.spoken_of = spoken_of(position, message) if message else []
        """The board makes room for these, the first above all."""
        self.message_stays = bool(stage.study and stage.study.is_puzzle)
        """No column may take the message's room."""
        self.zoom: float = preferences["zoom"] / 100
        self.left_handed: bool = preferences["left_handed"]

    def all_marks(self) -> list[Mark]:
        return self.marks + ([(self.cursor, "cursor")] if self.cursor else [])


def spoken_of(position: Position, message: Message) -> list[Place]:
    """A card that is named and nowhere marked is left out if it could be one of several copies."""
    places = [place for place, _mark in message.marks]
    for card in message.in_full().cards():
        copies = face_up(position, [card])
        if len(copies) == 1 and copies[0] not in places:
            places += copies
    return places


def numbers_a_column(sentence: Sentence) -> bool:
    """By its English, which is there in every language."""
    if any(rest[0] in "{123456789" for rest in sentence.one.split("olumn ")[1:]):
        return True
    parts = sentence.values.values()
    return any(isinstance(part, Sentence) and numbers_a_column(part) for part in parts)


def last_move_marks(game: Game) -> list[Mark]:
    if not game.last_turn or game.position.won:
        return []
    pile, index = landing(game.positions[game.cursor - 1], game.last_turn[0])
    if pile == HOME:
        return [((pile, index), "last")]
    return [((pile, index + 1), "last")] if index + 1 < len(game.position.columns[pile]) else []


def hand_marks(position: Position, hand: Hand, show_fits: bool) -> list[Mark]:
    marks: list[Mark] = []
    if hand.held:
        pile, first = hand.held
        marks += [((pile, index), "held") for index in range(first, len(position.columns[pile]))]
        marks += [(landing(position, move), "target") for move in hand.moves_from(hand.held)]
    if show_fits and (focus := hand.held or hand.hovered):
        card = position.columns[focus[0]][focus[1]]
        marks += [(place, "fits") for place in relatives(position, card)]
    return marks


class View:
    def __init__(self, coach: Coach, hand: Hand, cursor: Cursor) -> None:
        self._coach = coach
        self._stage = coach.stage
        self._table = coach.table
        self._hand = hand
        self._cursor = cursor

    def message(self) -> Message | None:
        """A passing message, or else what the coach or the study says, or else how things stand."""
        coach, stage = self._coach, self._stage
        if coach.messages.passing:
            return coach.messages.passing
        message = stage.preview.message if stage.preview else None
        if not (message or (stage.study and stage.study.is_put_away)):
            message = coach.activity.message() or (stage.study or coach.endgame).message()
        return coach.qualified(message) if message else None

    def actions(self) -> list[str]:
        """The commands that the message offers. A study's outlast a passing message."""
        message, stage = self.message(), self._stage
        offered = list(message.actions) if message else []
        if stage.study and not offered and self._coach.messages.passing:
            offered = list(stage.study.message().actions)
        offered += self._coach.activity.controls()
        return [action for action in offered + ["auto-play"] if stage.can(action)]

    def picture(self) -> Picture:
        return Picture(self._coach, self.message(), self._hand, self._cursor)

    def texts(self, write_day: Callable[[str], str] = str) -> dict[str, str]:
        """By element id."""
        game, saved, study = self._table.game, self._table.saved, self._stage.study
        return {
            "variant": str(game.variant.title),
            "deal": str(deal_name(game.origin.number, write_day(saved.day))),
            "moves": str(game.move_count),
            "time": duration(int(saved.attempt_seconds)),
            "wins": str(self._table.wins),
            "study-name": str(study.heading[0]) if study else "",
            "study-note": str(study.heading[1]) if study else "",
        }

    def usable(self) -> dict[str, bool]:
        return {command: self._stage.can(command) for command in _TOOLBAR}

    def uses_column_numbers(self, message: Message | None) -> bool:
        return self._cursor.shown or bool(message and numbers_a_column(message.in_full()))

    def hint_kind(self) -> str:
        """`winning` or `fair` while a hint is in sight."""
        return "" if self._coach.messages.passing else self._coach.activity.hint_kind()

    def puzzle_outcome(self) -> str:
        return self._stage.study.outcome if self._stage.study else ""

    def flags(self) -> dict[str, bool | str]:
        """The `data-` attributes of the page's root."""
        exits = () if self._stage.study else self._coach.endgame.exits
        return {
            "won": self._table.game.position.won,
            "hint": self.hint_kind(),
            "puzzle": self.puzzle_outcome(),
            "dead-end": self._coach.is_at_a_dead_end,
            "try-undo": "undo" in exits,
            "try-new": "new" in exits,
            "study": self._stage.study is not None,
            "many-columns": self._stage.position.variant.decks > 2,
        }
