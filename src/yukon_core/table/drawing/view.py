"""What is on screen, worked out afresh from the state. Looking changes nothing."""

from ..coach.state import Coach
from ..input.cursor import Cursor
from ..input.hand import Hand
from ..play.notice import Notice
from ..play.outlook import Outlook
from ..play.stage import Stage
from ..play.table import Table
from ..play.voice import Voice
from ..saves.preferences import Preferences
from . import status
from .picture import Picture, hand_marks, last_move_marks, spoken_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class View:
    def __init__(
        self,
        table: Table,
        stage: Stage,
        outlook: Outlook,
        coach: Coach,
        voice: Voice,
        hand: Hand,
        cursor: Cursor,
        preferences: Preferences,
    ) -> None:
        self._table = table
        self._stage = stage
        self._outlook = outlook
        self._coach = coach
        self._voice = voice
        self._hand = hand
        self._cursor = cursor
        self._preferences = preferences

    def notice(self) -> Notice | None:
        """A passing remark, or else what the study or the coach says, or else how things stand."""
        if self._voice.remark:
            return self._voice.remark
        if interlude := self._stage.interlude:
            return interlude.notice
        if study := self._stage.study:
            return study.notice()
        return self._coach.activity.notice() or self._outlook.notice()

    def actions(self) -> list[str]:
        """The commands that the message offers."""
        notice, study = self.notice(), self._stage.study
        offered = list(notice.actions) if notice else []
        controls = list(self._coach.activity.controls())
        if study:
            return offered or controls
        return offered + (controls or (["auto-play"] if self._outlook.finish else []))

    def picture(self) -> Picture:
        stage, notice = self._stage, self.notice()
        game = None if stage.study or stage.interlude else self._table.game
        pointed_at = list(notice.marks) if notice else []
        marks = pointed_at + (last_move_marks(game) if game else [])
        cursor = self._cursor.place if self._cursor.shown else None
        return Picture(
            stage.position,
            stage.layouts,
            fresh=bool(game and not game.move_count),
            sent_home=self._table.sent_home if game else (),
            marks=marks + hand_marks(stage.position, self._hand, self._preferences["show_fits"]),
            arrows=notice.arrows if notice else (),
            cursor=cursor,
            in_view=[place for place, _ in pointed_at[:2]],
            spoken_of=spoken_of(stage.position, notice) if notice else (),
            zoom=self._preferences["zoom"] / 100,
            left_handed=self._preferences["left_handed"],
        )

    def texts(self, write_day: "Callable[[str], str]" = str) -> dict[str, str]:
        return status.texts(self._table, write_day)

    def usable(self) -> dict[str, bool]:
        usable, study = status.usable(self._table), self._stage.study
        return {command: command in study.commands for command in usable} if study else usable

    def hint_kind(self) -> str:
        """`winning` or `fair` while a hint is in sight."""
        return "" if self._voice.remark or self._stage.study else self._coach.activity.hint_kind()

    def can(self, command: str) -> bool:
        """Its button is there, and not dimmed."""
        return self.usable().get(command, False) or command in self.actions()

    def flags(self) -> dict[str, bool]:
        """The `data-` attributes of the page's root."""
        studying = self._stage.study is not None
        exits = () if studying else self._outlook.exits
        return {
            "won": self._table.game.position.won,
            "dead-end": self._outlook.dead_end and not studying,
            "try-undo": "undo" in exits,
            "try-new": "new" in exits,
            "study": studying,
        }
