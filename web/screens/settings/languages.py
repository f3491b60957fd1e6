"""The choice of language. The page loads anew in it, with the same game."""

import json
from collections.abc import Callable

from app.play.messages import BAD, Message, Messages
from app.tab import Tab
from app.types import Js
from page.browser.dom import boot, by_id, callback, create, root, show_state, to_js, window
from screens.dialogs import OPENED, Dialogs
from yukon_core.language import Sentence, _, paragraph, verbatim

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
        self._changes = 0
        """How many have been asked for. Only the last is awaited."""
        self._coming: str | None = None
        for tag, name in language_names():
            attributes = {"data-command": "language", "data-argument": tag, "lang": tag}
            attributes["translate"] = "no"
            by_id("languages").append(create("button", name, attributes))
        dialogs.commands.add("language", self.change)
        dialogs.events.on(OPENED, self._show)

    @property
    def choice(self) -> str:
        """With none, the address or the browser decides."""
        return str(self._tab.preferences["language"])

    def change(self, choice: str = "", message: Sentence | None = None) -> None:
        """Once the whole language is here. `message` stays in view, before the change and after."""
        self._stop_waiting()
        tag, change = boot.languageFor(choice), self._changes

        def is_wanted() -> bool:
            return change == self._changes

        def done(whole: bool) -> None:
            if is_wanted():
                self._fetched(whole, choice, message)

        # Dialogs have a language of their own only where English stands in for the page's.
        if tag == root.lang and not by_id("settings-dialog").lang:
            self._tab.preferences.choose("language", choice)
            self._dialogs.tell(message or verbatim(""))
        else:
            self._coming = choice
            self._dialogs.tell(paragraph([message, _("Fetching the language…")]))
            _download(tag, is_wanted, done)
            self._tab.scheduler.after("language", boot.site.patience, lambda: done(False))
        self._show()
        if button := by_id("languages").querySelector("[data-coming]"):
            # The message has taken some of the page's room.
            button.scrollIntoView(to_js({"block": "nearest"}))

    def _show(self) -> None:
        """What another tab chose is marked, though it waits for the next load."""
        chosen = boot.languageFor(self.choice) if self.choice else ""
        for button in by_id("languages").children:
            tag = button.getAttribute("data-argument")
            show_state(button, "current", tag == chosen)
            button.toggleAttribute("data-coming", tag == self._coming)

    def _stop_waiting(self) -> None:
        self._changes += 1
        self._coming = None
        self._tab.scheduler.cancel("language")

    def _fetched(self, whole: bool, choice: str, message: Sentence | None) -> None:
        self._stop_waiting()
        # A host that has a new version no longer has this one's files. A reload opens the new.
        if whole or (window.navigator.onLine and not by_id("update").hidden):
            self._reload(choice, message)
        else:
            self._dialogs.say(Message(paragraph([message, LANGUAGE_NOT_FETCHED]), BAD))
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
            self._dialogs.say(Message(paragraph([message, LANGUAGE_WOULD_LOSE_GAME]), BAD))
            return
        window.location.reload()


def _download(tag: str, is_wanted: Callable[[], bool], done: Callable[[bool], None]) -> None:
    """Fetch a language's files, for the browser to have. `done` hears whether all came."""

    def then(promise: Js, step: Callable[[Js], None]) -> None:
        go_on = callback(lambda value: step(value) if is_wanted() else None)
        promise.then(go_on, callback(lambda _: done(False)))

    def fetch(addresses: list[str]) -> None:
        def read(reply: Js) -> None:
            if reply.ok:
                then(reply.blob(), lambda _: fetch(addresses[1:]))
            else:
                done(False)

        if addresses:
            # The browser's cache would hide a lost connection, in which the reload fails.
            then(window.fetch(addresses[0], to_js({"cache": "no-cache"})), read)
        else:
            done(True)

    if tag == "en":
        fetch([boot.site.help])  # Every page has the rest of English.
    else:
        start = boot.fetchLate(getattr(boot.site.languages, tag).start)
        then(start, lambda words: fetch([words.extras, words.help]))
