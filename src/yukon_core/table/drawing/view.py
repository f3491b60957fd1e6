"""What is on screen, worked out afresh from the state. Looking changes nothing."""

from ..coach.coach import Coach
from ..input.cursor import Cursor
from ..input.hand import Hand
from ..play.voice import Notice
from ..saves.wording import deal_name, duration
from .picture import Picture, hand_marks, last_move_marks, spoken_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TOOLBAR = ("new", "undo", "redo", "restart", "coach", "hint")


class View:
    def __init__(self, coach: Coach, hand: Hand, cursor: Cursor) -> None:
        self._coach = coach
        self._stage = coach.stage
        self._table = coach.table
        self._hand = hand
        self._cursor = cursor

    def notice(self) -> Notice | None:
        """A passing remark, or else what the coach or the study says, or else how things stand."""
        coach, stage = self._coach, self._stage
        if coach.voice.remark:
            return coach.voice.remark
        notice = stage.interlude.notice if stage.interlude else None
        if not (notice or (stage.study and stage.study.is_put_away)):
            notice = coach.activity.notice() or (stage.study or coach.outlook).notice()
        return coach.qualified(notice) if notice else None

    def actions(self) -> list[str]:
        """The commands that the message offers. A study's outlast a passing remark."""
        notice, stage = self.notice(), self._stage
        offered = list(notice.actions) if notice else []
        if stage.study and not offered and self._coach.voice.remark:
            offered = list(stage.study.notice().actions)
        offered += self._coach.activity.controls()
        return [action for action in offered + ["auto-play"] if stage.can(action)]

    def picture(self) -> Picture:
        stage, notice, preferences = self._stage, self.notice(), self._coach.preferences
        game = None if stage.study or stage.interlude else self._table.game
        pointed_at = list(notice.marks) if notice else []
        marks = pointed_at + (last_move_marks(game) if game else [])
        cursor = self._cursor.place if self._cursor.shown else None
        return Picture(
            stage.position,
            stage.layouts,
            fresh=bool(game and not game.move_count),
            sent_home=self._table.sent_home if game else (),
            marks=marks + hand_marks(stage.position, self._hand, preferences["show_fits"]),
            arrows=notice.arrows if notice else (),
            cursor=cursor,
            in_view=[place for place, _ in pointed_at[:2]],
            spoken_of=spoken_of(stage.position, notice) if notice else (),
            message_stays=bool(self.puzzle_outcome()),
            zoom=preferences["zoom"] / 100,
            left_handed=preferences["left_handed"],
        )

    def texts(self, write_day: "Callable[[str], str]" = str) -> dict[str, str]:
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

    def hint_kind(self) -> str:
        """`winning` or `fair` while a hint is in sight."""
        return "" if self._coach.voice.remark else self._coach.activity.hint_kind()

    def puzzle_outcome(self) -> str:
        return self._stage.study.outcome if self._stage.study else ""

    def flags(self) -> dict[str, bool]:
        """The `data-` attributes of the page's root."""
        exits = () if self._stage.study else self._coach.outlook.exits
        return {
            "won": self._table.game.position.won,
            "dead-end": self._coach.is_at_a_dead_end,
            "try-undo": "undo" in exits,
            "try-new": "new" in exits,
            "study": self._stage.study is not None,
        }
