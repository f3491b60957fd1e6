"""Install and back up."""

from yukon_core.language import Sentence
from yukon_core.table.play.voice import BUSY, Notice, Voice
from yukon_core.table.transfer import wording
from yukon_core.table.transfer.export_import import Transfer
from yukon_core.table.transfer.file import LARGEST_BACKUP

from ..browser.dom import by_id, callback, create, focus, is_framed, to_js, window
from ..browser.file_picker import FilePicker
from ..browser.storage import other_copies
from ..browser.words import today
from .languages import LanguageChoice
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from yukon_core.table.play.clock import Scheduler

    from ..browser.dom import Js


class BackupPage:
    def __init__(
        self,
        dialogs: Dialogs,
        transfer: Transfer,
        scheduler: "Scheduler",
        install: "Callable[[], None]",
        languages: LanguageChoice,
        voice: Voice,
    ) -> None:
        self._voice = voice
        self._languages = languages
        self._dialogs = dialogs
        self._transfer = transfer
        self._scheduler = scheduler
        self._checking = self._export_waits = False
        self._text = by_id("backup-text")
        picker = FilePicker("import-file", LARGEST_BACKUP, self._picked, self._import, self._unread)
        dialogs.add("backup", self._open)
        dialogs.commands.add("install", install)
        dialogs.commands.add("export", self._export)
        dialogs.commands.add("import", picker.open)
        dialogs.commands.add("bring-over", self._bring_over)
        dialogs.commands.add("make-room", self._ask_to_make_room)
        if other_copies() and transfer.is_empty and not voice.remark:
            voice.say(Notice(wording.OTHER_COPY, actions=["bring-over"]))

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
            self._dialogs.tell(wording.GATHERING)
            return
        text, name = self._transfer.export(), f"yukon-{today()}.json"
        file = window.File.new(window.Array.of(text), name, to_js({"type": "application/json"}))
        if getattr(window.navigator, "standalone", False) is True:
            # An app installed on iOS has no downloads, and over plain HTTP no share sheet.
            if hasattr(window.navigator, "share"):
                self._share(file)
            else:
                self._show(text, wording.NO_SHARING)
        elif window.origin == "null":
            self._show(text, wording.NO_DOWNLOADS)
        else:
            create("a", "", {"href": window.URL.createObjectURL(file), "download": name}).click()
            if is_framed:
                self._show(text, wording.MAY_BE_BLOCKED)
            else:
                self._dialogs.tell(wording.EXPORTED)

    def _share(self, file: "Js") -> None:
        offer = window.Object.new()
        offer.files = window.Array.of(file)
        window.navigator.share(offer).then(
            callback(lambda _: self._dialogs.tell(wording.SHARED)),
            callback(lambda _: self._dialogs.tell(wording.NOT_SHARED)),
        )

    def _show(self, text: str, why: Sentence) -> None:
        self._text.hidden, self._text.value = False, text
        self._text.select()
        self._dialogs.tell(why)

    def _picked(self, fits: bool) -> None:
        if fits:
            self._dialogs.tell(wording.CHECKING)
        else:
            self._refuse(wording.too_large(LARGEST_BACKUP))

    def _unread(self) -> None:
        self._refuse(wording.UNREADABLE_FILE)

    def _import(self, text: str) -> None:
        self._take_in(self._transfer.take_in(text))

    def _bring_over(self) -> None:
        self._tell(Notice(wording.GATHERING, BUSY))
        self._take_in(self._transfer.bring_over(other_copies()))

    def _take_in(self, work: "Generator[None, None, Sentence]") -> None:
        choice = self._languages.choice

        def done(message: Sentence) -> None:
            self._tell(Notice(message))
            if self._languages.choice != choice:
                self._languages.change(self._languages.choice, message)

        self._scheduler.run("import", work, done)

    def _tell(self, notice: Notice) -> None:
        if self._dialogs.can_tell:
            self._voice.hush(BUSY)
            self._dialogs.tell(notice.text)
        else:
            self._voice.say(notice)

    def _ask_to_make_room(self) -> None:
        if not (oldest := self._transfer.oldest_wins()):
            by_id("little-room").hidden = True  # Another tab has made some.
            return

        def make_room() -> None:
            oldest.drop_moves()
            by_id("little-room").hidden = not self._transfer.oldest_wins()
            self._dialogs.tell(wording.ROOM_MADE)
            focus(by_id("backup-title"))

        self._dialogs.confirm(wording.confirm_making_room(oldest.count), make_room)

    def _refuse(self, cause: Sentence) -> None:
        self._dialogs.tell(wording.import_refused(cause))
