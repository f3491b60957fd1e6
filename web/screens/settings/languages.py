"""The choice of language. The page loads anew in it, with the same game."""

import json

from app.play.messages import BAD, Message, Messages
from app.tab import Tab
from page.browser.dom import boot, by_id, callback, create, root, to_js, window
from screens.dialogs import Dialogs, show_state
from yukon_core.language import Sentence, _, paragraph, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from page.browser.dom import Js


LANGUAGE_COMING = _("Fetching the language…")
LANGUAGE_WOULD_LOSE_GAME = _(
    "The language has not changed, as this browser could not keep your game meanwhile."
)
LANGUAGE_NOT_FETCHED = _("That language could not be fetched. Check your connection and try again.")


def language_names() -> list[tuple[str, str]]:
    """Each language's tag and its own name."""
    listed = boot.site.languages
    others = [(tag, getattr(listed, tag).name) for tag in window.Object.keys(listed)]
    return sorted([("en", "English")] + others, key=lambda language: language[1])


def repeat_carried_message(messages: Messages) -> None:
    """What was being said as the language changed, now in the new one."""
    if boot.carried and boot.carried.message:
        messages.say(Message(Sentence.from_json(json.loads(boot.carried.message))))


class LanguageChoice:
    def __init__(self, dialogs: Dialogs, tab: Tab) -> None:
        self._dialogs = dialogs
        self._tab = tab
        self._download: _Download | None = None
        self._coming: str | None = None
        for tag, name in language_names():
            attributes = {"data-command": "language", "data-argument": tag, "lang": tag}
            attributes["translate"] = "no"
            by_id("languages").append(create("button", name, attributes))
        dialogs.commands.add("language", self.change)
        dialogs.on_open(self._show)

    @property
    def choice(self) -> str:
        """With none, the address or the browser decides."""
        return str(self._tab.preferences["language"])

    def change(self, choice: str = "", message: Sentence | None = None) -> None:
        """Once the whole language is here. `message` stays in view, before the change and after."""
        self._stop_waiting()
        tag = boot.languageFor(choice)
        # Dialogs have a language of their own only where English stands in for the page's.
        if tag == root.lang and not by_id("settings-dialog").lang:
            self._tab.preferences.choose("language", choice)
            self._dialogs.tell(message or verbatim(""))
        else:
            self._coming = choice
            self._dialogs.tell(_after(message, LANGUAGE_COMING))
            self._download = _Download(tag, lambda whole: self._fetched(whole, choice, message))
            self._tab.scheduler.after("language", boot.site.patience, self._download.give_up)
        self._show()
        if button := by_id("languages").querySelector("[data-coming]"):
            # The message has taken some of the page's room.
            button.scrollIntoView(to_js({"block": "nearest"}))

    def _show(self) -> None:
        """What another tab chose is marked, though it waits for the next load."""
        chosen = boot.languageFor(self.choice) if self.choice else ""
        for button in by_id("languages").children:
            tag = button.getAttribute("data-argument")
            show_state(button, "pressed", tag == chosen)
            button.toggleAttribute("data-coming", tag == self._coming)

    def _stop_waiting(self) -> None:
        if self._download:
            self._download.is_wanted = False
        self._download = self._coming = None
        self._tab.scheduler.cancel("language")

    def _fetched(self, whole: bool, choice: str, message: Sentence | None) -> None:
        self._stop_waiting()
        # A host that has a new version no longer has this one's files. A reload opens the new.
        if whole or (window.navigator.onLine and not by_id("update").hidden):
            self._reload(choice, message)
        else:
            self._refuse(_after(message, LANGUAGE_NOT_FETCHED))
        self._show()

    def _reload(self, choice: str, message: Sentence | None) -> None:
        """The entry in the history carries all that storage does not. `App` puts its state back."""
        tab, earlier = self._tab, self.choice
        tab.preferences.choose("language", choice)
        tab.table.save()
        state = to_js({"carried": {"choice": choice}})
        state.carried.state = window.history.state
        state.carried.unsaved = json.dumps(tab.store.unsaved())
        state.carried.message = json.dumps(message.to_json()) if message else ""
        if window.origin == "null":
            # Each load in a sandbox is a new origin, which loses the history's state.
            state.name = window.name
            window.name = window.JSON.stringify(state)
        elif boot.attempt(window.history, "replaceState", state, "").error and tab.store.unsaved():
            tab.preferences.choose("language", earlier)
            self._refuse(_after(message, LANGUAGE_WOULD_LOSE_GAME))
            return
        window.location.reload()

    def _refuse(self, why: Sentence) -> None:
        if self._dialogs.can_tell:
            self._dialogs.tell(why)
        else:
            self._tab.messages.say(Message(why, BAD))


def _after(message: Sentence | None, more: Sentence) -> Sentence:
    return paragraph([message, more]) if message else more


class _Download:
    """Fetches a language's files, for the browser to have. `done` hears whether all came."""

    def __init__(self, tag: str, done: "Callable[[bool], None]") -> None:
        self.is_wanted = True
        self._done = done
        self._left: list[str] = []
        if tag == "en":
            self._left = [boot.site.help]  # Every page has the rest of English.
            self._fetch_next()
        else:
            self._then(boot.fetchLate(getattr(boot.site.languages, tag).start), self._begin)

    def give_up(self, _: object = None) -> None:
        if self.is_wanted:
            self._done(False)

    def _then(self, promise: "Js", step: "Callable[[Js], None]") -> None:
        go_on = callback(lambda value: step(value) if self.is_wanted else None)
        promise.then(go_on, callback(self.give_up))

    def _begin(self, words: "Js") -> None:
        self._left = [words.help, words.extras]
        self._fetch_next()

    def _fetch_next(self, _: object = None) -> None:
        if self._left:
            # The browser's cache would hide a lost connection, in which the reload fails.
            self._then(window.fetch(self._left.pop(), to_js({"cache": "no-cache"})), self._read)
        else:
            self._done(True)

    def _read(self, response: "Js") -> None:
        if response.ok:
            self._then(response.blob(), self._fetch_next)
        else:
            self.give_up()
