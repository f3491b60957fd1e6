"""Install and back up."""

from app.play.messages import BUSY, Message
from app.storage.backup import LARGEST_BACKUP, import_refused
from app.tab import Tab
from app.transfer import Transfer
from app.types import Js, Work
from page.browser.dom import by_id, callback, create, focus, is_framed, to_js, window
from page.browser.storage import other_copies
from page.browser.words import today
from screens.dialogs import Dialogs, FilePicker
from screens.settings.languages import LanguageChoice
from yukon_core.language import Sentence, _, ngettext

GATHERING = _("Gathering your games…")
EXPORTED = _("The file with your games, records and settings has gone to your browser’s downloads.")
SHARED = _("The file with your games, records and settings was handed over.")
NOT_SHARED = _("No file was saved.")
NO_DOWNLOADS = _(
    "No file was saved, as this page keeps the game in a sandbox. "
    "The file’s text is here, for you to copy."
)
NO_SHARING = _(
    "No file was saved, as this app can only save one if its site uses HTTPS. "
    "The file’s text is here, for you to copy."
)
MAY_BE_BLOCKED = _(
    "Your browser was asked to download the file. A page that embeds the game can forbid that, "
    "so its text is also here, for you to copy."
)

OTHER_COPY = _("This browser holds your games from another copy of Yukon on this site.")


class BackupPage:
    def __init__(
        self, dialogs: Dialogs, tab: Tab, transfer: Transfer, languages: LanguageChoice
    ) -> None:
        self._dialogs, self._transfer, self._languages = dialogs, transfer, languages
        self._scheduler = tab.scheduler
        self._checking = self._export_waits = False
        self._text = by_id("backup-text")
        picker = FilePicker("import-file", LARGEST_BACKUP, self._picked, self._import, self._unread)
        dialogs.add("backup", self._open)
        dialogs.commands.add("export", self._export)
        dialogs.commands.add("import", picker.open)
        dialogs.commands.add("bring-over", self._bring_over)
        dialogs.commands.add("make-room", self._ask_to_make_room)
        if other_copies() and transfer.is_empty and not tab.messages.passing:
            tab.messages.say(Message(OTHER_COPY, actions=["bring-over"]))

    def _open(self) -> None:
        """The games are checked ahead, since a share sheet opens only straight after a tap."""
        self._text.hidden, self._text.value = True, ""
        by_id("other-copy").hidden = not other_copies()
        by_id("little-room").hidden = not self._transfer.oldest_wins()
        self._checking = True
        self._scheduler.run("check games", self._transfer.check_games(), self._checked)

    def _checked(self, _: None) -> None:
        self._checking = False
        if self._export_waits:
            self._export()

    def _export(self) -> None:
        self._export_waits = self._checking
        if self._checking:
            self._dialogs.tell(GATHERING)
            return
        text, name = self._transfer.export(), f"yukon-{today()}.json"
        file = window.File.new(window.Array.of(text), name, to_js({"type": "application/json"}))
        if getattr(window.navigator, "standalone", False) is True:
            # An app installed on iOS has no downloads, and over plain HTTP no share sheet.
            if hasattr(window.navigator, "share"):
                self._share(file)
            else:
                self._show(text, NO_SHARING)
        elif window.origin == "null":
            self._show(text, NO_DOWNLOADS)
        else:
            create("a", "", {"href": window.URL.createObjectURL(file), "download": name}).click()
            if is_framed:
                self._show(text, MAY_BE_BLOCKED)
            else:
                self._dialogs.tell(EXPORTED)

    def _share(self, file: Js) -> None:
        offer = window.Object.new()
        offer.files = window.Array.of(file)
        window.navigator.share(offer).then(
            callback(lambda _: self._dialogs.tell(SHARED)),
            callback(lambda _: self._dialogs.tell(NOT_SHARED)),
        )

    def _show(self, text: str, why: Sentence) -> None:
        self._text.hidden, self._text.value = False, text
        self._text.select()
        self._dialogs.tell(why)

    def _picked(self, fits: bool) -> None:
        if fits:
            self._dialogs.tell(_("Checking the file…"))
        else:
            megabytes = LARGEST_BACKUP // 1_000_000
            self._refuse(_("it is larger than {megabytes} MB", megabytes=megabytes))

    def _unread(self) -> None:
        self._refuse(_("the browser could not read it"))

    def _import(self, text: str) -> None:
        self._take_in(self._transfer.take_in(text))

    def _bring_over(self) -> None:
        self._dialogs.say(Message(GATHERING, BUSY))
        self._take_in(self._transfer.bring_over(other_copies()))

    def _take_in(self, work: Work[Sentence]) -> None:
        choice = self._languages.choice

        def done(message: Sentence) -> None:
            self._dialogs.say(Message(message))
            if self._languages.choice != choice:
                self._languages.change(self._languages.choice, message)

        self._scheduler.run("import", work, done)

    def _ask_to_make_room(self) -> None:
        if not (oldest := self._transfer.oldest_wins()):
            by_id("little-room").hidden = True  # Another tab has made some.
            return

        def make_room() -> None:
            oldest.drop_moves()
            by_id("little-room").hidden = not self._transfer.oldest_wins()
            self._dialogs.tell(_("Those moves are gone, and all your records are still here."))
            focus(by_id("backup-title"))

        question = ngettext(
            "Delete the moves of your oldest win? "
            "Its record stays, but only a backup can review it.",
            "Delete the moves of your {count} oldest wins? "
            "Their records stay, but only a backup can review them.",
            oldest.count,
        )
        self._dialogs.confirm(question, _("Delete the moves"), make_room)

    def _refuse(self, cause: Sentence) -> None:
        self._dialogs.tell(import_refused(cause))
