"""Installing the game as an app, and asking the browser to keep what it has stored."""

from yukon_core.table.play.events import MOVED, Events

from .dom import boot, by_id, callback, create, document, listen, root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js


class Installer:
    def __init__(self, events: Events, embedded: bool) -> None:
        self._offer: Js = None
        self._asked_to_keep = False
        if embedded:
            return
        manifest = "manifest" if boot.page.endswith("/") else "manifest-index"
        manifest += "" if root.lang == "en" else f".{root.lang}"
        links = {"manifest": f"{manifest}.webmanifest", "apple-touch-icon": boot.site.icon}
        for rel, href in links.items():
            document.head.append(create("link", "", {"rel": rel, "href": href}))
        listen(window, "beforeinstallprompt", self._offered)
        events.on(MOVED, self._ask_to_keep)

    def install(self) -> None:
        self._offer.prompt()
        self._offered(None)

    def _offered(self, event: "Js") -> None:
        if event:
            event.preventDefault()  # The menu offers it. No banner shall pop up.
        self._offer = event
        by_id("install").hidden = not event
        by_id("install-by-hand").hidden = bool(event)

    def _ask_to_keep(self) -> None:
        if self._asked_to_keep:
            return
        self._asked_to_keep = True
        # Firefox alone puts the question to the player, and nothing but its name tells so.
        if "Firefox/" not in window.navigator.userAgent:
            storage = getattr(window.navigator, "storage", None)
            if storage:
                storage.persist().catch(callback(bool, redraw=False))
