"""The messages between an embedded game and the page that hosts it. See docs/embedding.md."""

import json
from collections.abc import Callable

from app.play.table import DEALT, GAME_WON, MOVED, TURNED_UP, Table
from app.types import Document
from yukon_core.deals import parse_deal_number
from yukon_core.language import English, Language
from yukon_core.origin import Origin
from yukon_core.variants import Variant, variant_named

PROTOCOL = 1
TALLEST = 640
"""Pixels: what a browser's window shows on a laptop 768 high."""
_LONGEST_MESSAGE = 1000


def wanted_height(variant: Variant, width: int) -> int:
    """The pixels that suit a frame of this width: the bars, and some six cards' height."""
    card_width = max(46, min(width // (variant.column_count + 1), 96))
    return min(170 + card_width * (6 + min(variant.decks, 3)), TALLEST)


def _in_english(read: Callable[[], tuple[Variant, int]]) -> tuple[Variant, int]:
    """A refusal is for the site's programmer, and must not vary with each visitor's language."""
    visitors, Language.current = Language.current, English()
    try:
        return read()
    finally:
        Language.current = visitors


class Host:
    def __init__(
        self,
        table: Table,
        new_game: Callable[[Variant], None],
        locked: bool,
        post: Callable[[str], None],
    ) -> None:
        self._table = table
        self._new_game = new_game
        self._locked = locked
        self._post = post
        self._height = 0
        self._won = self._known_win()
        """The attempt whose win is no news, however often Undo and Redo pass over it."""
        table.events.on(DEALT, self._tell_of_deal)
        for event in (MOVED, TURNED_UP, GAME_WON):
            table.events.on(event, self._tell_of_move)
        table.events.on(GAME_WON, self._tell_of_win)
        self._tell_of_game("ready")

    def want_height(self, height: int) -> None:
        if height != self._height:
            self._height = height
            self._tell("height", {"height": height})

    def receive(self, text: str) -> None:
        """Act on the JSON of a message from the parent window. Other scripts' are ignored."""
        message = json.loads(text) if 0 < len(text) <= _LONGEST_MESSAGE else None
        if not (isinstance(message, dict) and "yukon" in message):
            return
        try:
            variant, number = _in_english(lambda: self._game_asked_for(message))
        except ValueError as error:
            self._tell("error", {"message": str(error)})
            return
        if number:
            self._table.open(Origin(variant, number))
        else:
            self._new_game(variant)

    def _game_asked_for(self, message: Document) -> tuple[Variant, int]:
        """The deal's number is 0 if the message names none."""
        if message["yukon"] != PROTOCOL or message["yukon"] is True:
            raise ValueError(f"This game speaks version {PROTOCOL} of the messages.")
        if message.get("type") != "new-game":
            raise ValueError("The only message that this game takes is new-game.")
        present = self._table.game.variant
        variant = variant_named(message.get("variant", present))
        if self._locked and variant is not present:
            raise ValueError(f"This game is locked to {present.name}.")
        if isinstance(message.get("deal"), float):  # As text, 1.234 would be deal 1234.
            raise ValueError("There is no deal with a fraction in its number.")
        return variant, parse_deal_number(str(message["deal"])) if "deal" in message else 0

    def _known_win(self) -> object:
        game = self._table.game
        return game.positions[-1].won and (self._table.saved.name, game.attempt_start)

    def _tell_of_deal(self) -> None:
        self._won = self._known_win()
        self._tell_of_game("deal")

    def _tell_of_move(self) -> None:
        turn = self._table.game.last_turn
        self._tell_of_game("move", {"move": ".".join([str(move) for move in turn])})

    def _tell_of_win(self) -> None:
        saved = self._table.saved
        if self._won != (won := (saved.name, saved.game.attempt_start)):
            self._won = won
            self._tell_of_game("win", {"bySolver": saved.finished_by_solver})

    def _tell_of_game(self, kind: str, more: Document | None = None) -> None:
        game, seconds = self._table.game, int(self._table.saved.attempt_seconds)
        facts = dict(more or {})
        facts.update(variant=game.variant.id, deal=game.number, moves=game.move_count)
        facts.update(seconds=seconds)
        self._tell(kind, facts)

    def _tell(self, kind: str, facts: Document) -> None:
        facts.update(yukon=PROTOCOL, type=kind)
        self._post(json.dumps(facts))
