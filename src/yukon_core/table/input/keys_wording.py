"""Why a key did nothing."""

from ...language import _

NO_CARD_HERE = _("There is no card here that can move.")
NO_COACH_NOW = _("The coach can only answer that during a game.")
CANNOT = {
    "undo": _("There is nothing to undo."),
    "redo": _("There is nothing to redo."),
    "restart": _("There is nothing to restart."),
    "hint": _("There is no hint to give now."),
    "auto-play": _("Auto Play is not on offer yet."),
}
"""By command, for a key whose button is dimmed or not there."""
