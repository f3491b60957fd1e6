"""What there was to show of a released table, as functions of it."""

from ..table.drawing.picture import hand_marks, last_move_marks
from ..table.play.wording import victory
from .parts import Hand
from .table import Notice, Table, plain


def marks(table: Table, hand: Hand) -> list[tuple[tuple[int, int], str]]:
    pointed_at = list(table.notice.marks) if table.notice else []
    held = hand_marks(table.game.position, hand, table.preferences["show_fits"])
    return pointed_at + last_move_marks(table.game) + held


def notice(table: Table) -> Notice | None:
    shown = table.tab.view.notice()
    return table.notice or (plain(shown) if shown else None)


def actions(table: Table) -> list[str]:
    return table.tab.view.actions()


def texts(table: Table) -> dict[str, str]:
    title, summary = victory(table.tab.table.saved) if table.game.position.won else ("", "")
    return table.tab.view.texts() | {"victory-title": str(title), "victory-summary": str(summary)}


def usable(table: Table) -> dict[str, bool]:
    return table.tab.view.usable()
