"""Sentences that the dialogs put together. Their fixed text is in `web/dialogs/`."""

from ...language import Sentence, _

COPIED = _("Copied.")
COPIED_FOR_SOLVER = _(
    "Copied. Save it as {file}, then run: {command}",
    file="board.txt",
    command="yukon solve board.txt",
)
COPY_BY_HAND = _("This browser did not allow copying. The text is selected: copy it from there.")

LANGUAGE_COMING = _("Fetching the language…")
LANGUAGE_WOULD_LOSE_GAME = _(
    "The language has not changed, as this browser could not keep your game meanwhile."
)
LANGUAGE_NOT_FETCHED = _("That language could not be fetched. Check your connection and try again.")

OFFLINE_READY = _("Ready to play offline.")
OFFLINE_READY_WITH_SOLVER = _("Ready to play offline, with the solver.")
OFFLINE_NOT_READY = _("Not yet stored for offline play.")
UPDATE_WAITING = _("A new version is ready. Updating keeps your games.")
UPDATE_UNSAFE = _("A new version is ready, but this game could not be saved. Finish or export it.")

MAY_FORGET = _("Inside another site’s page, this browser may forget your games when it closes.")
NO_NEW_TAB = _("No tab could be opened from here. Share, in the menu, has a link to this game.")


def percent(figure: int) -> Sentence:
    return _("{percent}%", percent=figure)
