"""The choice of language in Settings. The page loads anew in it, with the same game."""

from yukon_core.language import InputError
from yukon_core.table.links.address import GAME_PARAMETERS
from yukon_core.table.links.sharing import game_link
from yukon_core.table.menus import wording
from yukon_core.table.saves.wording import STORAGE_FULL
from yukon_core.table.wiring import Tab

from ..browser.dom import boot, by_id, callback, create, root, window
from .stack import Dialogs


def language_names() -> list[tuple[str, str]]:
    """Each language's tag and its own name."""
    listed = boot.site.languages
    others = [(tag, getattr(listed, tag).name) for tag in window.Object.keys(listed)]
    return sorted([("en", "English")] + others, key=lambda language: language[1])


class LanguageChoice:
    def __init__(self, dialogs: Dialogs, tab: Tab) -> None:
        self._dialogs = dialogs
        self._tab = tab
        for tag, name in language_names():
            attributes = {"data-command": "language", "data-argument": tag, "lang": tag, "translate": "no"}
            by_id("languages").append(create("button", name, attributes))
        dialogs.commands["language"] = self._choose
        dialogs.on_open(self._show)

    def _show(self) -> None:
        """What an import or another tab chose is marked, though it waits for the next load."""
        choice = self._tab.preferences["language"]
        chosen = boot.languageFor(choice) if choice else ""
        for button in by_id("languages").children:
            is_chosen = button.getAttribute("data-argument") == chosen
            button.setAttribute("aria-pressed", "true" if is_chosen else "false")

    def _choose(self, choice: str) -> None:
        """With no choice, the address or the browser decides again."""
        tag = boot.languageFor(choice)
        if tag in ("en", root.lang):
            self._change(choice, tag)
        else:
            boot.fetchLate(getattr(boot.site.languages, tag).start).then(
                callback(lambda _: self._change(choice, tag)),
                callback(lambda _: self._not_fetched(choice, tag)),
            )

    def _not_fetched(self, choice: str, tag: str) -> None:
        """A host that has a new version no longer has this one's files. A reload opens the new."""
        if window.navigator.onLine and not by_id("update").hidden:
            self._change(choice, tag)
        else:
            self._dialogs.tell(wording.LANGUAGE_NOT_FETCHED)

    def _change(self, choice: str, tag: str) -> None:
        self._tab.preferences.choose("language", choice)
        self._tab.table.save()
        if tag == root.lang:
            self._show()
        elif self._tab.store.is_all_saved():
            window.location.reload()
        elif boot.chosenLanguage:
            self._dialogs.tell(STORAGE_FULL)  # The stored choice would overrule a link.
        else:
            self._reload_by_link(tag)

    def _reload_by_link(self, tag: str) -> None:
        """Where nothing can be saved, the address carries the game and the language."""
        try:
            url = window.URL.new(game_link(boot.page, self._tab.table.game))
        except InputError as error:
            self._dialogs.tell(error.cause)
            return
        url.searchParams.set("lang", tag)
        for name, value in boot.parameters:
            if name not in GAME_PARAMETERS and name != "lang":
                url.searchParams.set(name, value)
        window.location.replace(url.href)
