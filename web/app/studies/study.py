"""What every study has: cards of its own, and one way to try moves on them."""

from app.coach.coach import Coach
from app.play.messages import Message, named_in
from app.play.narration import move_made
from app.play.stage import Commands
from app.play.table import MOVED, STEPPED, TURNED_UP
from app.storage.saved_game import SavedGame
from app.types import Mark
from yukon_core.language import Card, Sentence, _
from yukon_core.moves import HOME, Move
from yukon_core.position import Position


class Study:
    """The player's moves since the cards were `set_out` are a try, which `message` judges.

    `saved` is never stored. A study that `is_coached` leaves Hint and verdicts to the coach.
    """

    is_coached = is_put_away = is_puzzle = False
    outcome = ""
    """How a puzzle stands."""

    def __init__(self, coach: Coach, heading: tuple[Sentence, Sentence], saved: SavedGame) -> None:
        self.coach = coach
        self.heading = heading
        self.saved = saved
        self._start = saved.game.cursor
        self.commands = Commands()
        self.commands.add("undo", self.undo, lambda: self.tried)
        self.commands.add("restart", self.try_again, lambda: self.tried)
        self.commands.add("study-again", self.try_again)
        self.commands.add("study-leave", self.leave)

    @property
    def position(self) -> Position:
        return self.saved.game.position

    @property
    def tried(self) -> list[Move]:
        game = self.saved.game
        return [move for turn in game.turns[self._start : game.cursor] for move in turn]

    def message(self) -> Message:
        raise NotImplementedError

    def objection(self) -> Sentence | None:
        """Why the try can take no more moves."""
        return None

    def open(self) -> None:
        self.coach.stage.put_up(self)
        self.speak()

    def leave(self) -> None:
        self.coach.stage.put_up(None)
        self.coach.messages.speak(_("Your own game is as you left it."))

    def set_out(self, saved: SavedGame, event: str = STEPPED) -> None:
        self.saved, self._start = saved, saved.game.cursor
        self.changed(event)

    def play(self, move: Move, maker: str) -> None:
        self.play_turn([move], maker)

    def play_turn(self, moves: list[Move], maker: str) -> None:
        if objection := self.objection():
            self.coach.stage.refuse(objection)
            return
        before = self.position
        self.saved.play(moves, maker)
        self.coach.messages.speak(move_made(before, moves[0]))
        self.changed(MOVED if self.position.hidden == before.hidden else TURNED_UP)

    def undo(self) -> None:
        self.saved.game.undo()
        self.changed(STEPPED)

    def try_again(self) -> None:
        self.saved.game.go_to(self._start)
        self.changed(STEPPED)

    def changed(self, event: str) -> None:
        self.coach.stage.move_on(event)
        self.speak()

    def speak(self) -> None:
        self.coach.messages.speak(self.coach.qualified(self.message()).in_full())

    def named_in(self, text: Sentence) -> list[Mark]:
        return named_in(self.position, text)


def hint_sentence(position: Position, move: Move) -> Sentence:
    card, column = Card(position.lead(move)), move.target + 1
    if move.target == HOME:
        return _("Send the {card} home.", card=card)
    return _("Move the {card} to column {column}.", card=card, column=column)
