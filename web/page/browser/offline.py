"""Offline play: what the service worker has stored, new versions, and installing the app."""

from app.coach.workers import Workers
from app.play.table import MOVED, Events
from app.tab import Tab
from app.types import Js
from page.browser.dom import (
    boot,
    by_id,
    callback,
    create,
    document,
    is_framed,
    listen,
    root,
    to_js,
    window,
)
from page.browser.framing import device, is_saving_data
from yukon_core.language import Sentence, _, paragraph

_IDLE_SECONDS = 3
"""By then the art and the solver have had the connection to themselves."""

OFFLINE_READY = _("Ready to play offline.")
UPDATE_WAITING = _("A new version is ready. Updating keeps your games.")
UPDATE_UNSAFE = _("A new version is ready, but this game could not be saved. Finish or export it.")


class Offline:
    def __init__(self, tab: Tab, workers: Workers) -> None:
        self._tab = tab
        self._workers = workers
        self._registration: Js = None
        self._has_page = self._has_pyodide = self._has_update = self._update_refused = False
        embedded = is_framed or tab.address.embedded
        self._wants_languages = not (embedded or is_saving_data())
        self._ignore = callback(bool, redraw=False)
        tab.commands.add("update", self._update)
        tab.commands.add("install", Installer(tab.table.events, embedded).install)
        self._show()
        service_workers = boot.serviceWorkers
        if not service_workers:
            return  # An insecure host or a sandboxed frame has none.
        workers.listeners.append(self._store_pyodide)
        listen(service_workers, "message", lambda event: self._hear(event.data))
        listen(service_workers, "controllerchange", lambda _event: self._ask())
        listen(window, "online", lambda _event: self.check())
        listen(document, "visibilitychange", lambda _: None if document.hidden else self.check())
        service_workers.startMessages()
        service_workers.ready.then(callback(self._registered))

    def check(self) -> None:
        """Look for a new version and at what is stored. The menu changes when the news comes."""
        if self._registration:
            self._ask()
        if boot.serviceWorkers and window.navigator.onLine:
            # A refusal only means that there is no offline play.
            boot.serviceWorkers.register("service-worker.js").catch(self._ignore)
            if self._registration:
                self._registration.update().catch(self._ignore)

    def _registered(self, registration: Js) -> None:
        self._registration = registration
        self._ask()

    def _ask(self) -> None:
        self._send("check")
        if self._registration and self._registration.active:
            # The loader has said so too, unless an older version's worker was in charge then.
            self._registration.active.postMessage(to_js({"opened": boot.site.version}))
        self._store_pyodide()

    def _store_pyodide(self) -> None:
        if self._workers.is_fast:
            self._send("store solver")

    def _send(self, message: str) -> None:
        if self._registration and self._registration.active:
            self._registration.active.postMessage(f"{message} in {root.lang}")

    def _hear(self, news: Js) -> None:
        # After a forced reload the page has no controller, and may itself be the newer one.
        is_newer = bool(boot.serviceWorkers.controller) and news.version != boot.site.version
        if news.type == "stored":
            self._has_page, self._has_pyodide = news.page, news.pyodide
            self._has_update = is_newer and news.page
            self._show()
            if news.page and self._wants_languages:
                after = self._tab.scheduler.after
                after("languages", _IDLE_SECONDS, lambda: self._send("store languages"))
        elif news.type == "opened" and is_newer:
            self._update()

    def _update(self) -> None:
        """A reload opens the stored version. It would lose a game that is only in memory."""
        self._tab.table.save()
        self._update_refused = not self._tab.store.is_all_saved()
        self._show()
        if not self._update_refused:
            window.location.reload()

    def _show(self) -> None:
        by_id("offline-state").textContent = str(self._description())
        by_id("update").hidden = not self._has_update
        if self._has_page:
            root.setAttribute("data-offline", "solver" if self._has_pyodide else "page")
        else:
            root.removeAttribute("data-offline")

    def _description(self) -> Sentence:
        if not self._has_page:
            return _("Not yet stored for offline play.")
        if not self._has_update:
            return OFFLINE_READY
        update = UPDATE_UNSAFE if self._update_refused else UPDATE_WAITING
        return paragraph([OFFLINE_READY, update])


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

    def _offered(self, event: Js) -> None:
        if event:
            event.preventDefault()  # The menu offers it. No banner shall pop up.
        self._offer = event
        by_id("install").hidden = not event
        by_id("install-by-hand").hidden = bool(event)

    def _ask_to_keep(self) -> None:
        if self._asked_to_keep:
            return
        self._asked_to_keep = True
        storage = getattr(window.navigator, "storage", None)
        if storage and not device.asks_before_keeping:
            storage.persist().catch(callback(bool, redraw=False))
