"""Offline play and installing: the service worker, the manifest, and what to say of them."""

from yukon_core.language import Sentence, paragraph
from yukon_core.table.coach.link import READY, SolverLink
from yukon_core.table.menus import wording

from .dom import attempt, boot, by_id, callback, create, document, listen, root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js


class Offline:
    def __init__(self, link: SolverLink, embedded: bool) -> None:
        self._link = link
        self._registration: Js = None
        self._solver_stored = False
        self._install_offer: Js = None
        if not embedded:
            listen(window, "beforeinstallprompt", self._offered)
            for rel, href in (
                ("manifest", "manifest.webmanifest"),
                ("apple-touch-icon", boot.site.icon),
            ):
                document.head.append(create("link", "", {"rel": rel, "href": href}))
        try:
            workers = attempt(window.Reflect, "get", window.navigator, "serviceWorker")
            attempt(workers, "startMessages")
        except OSError:
            return  # An insecure host or a sandboxed frame has no service workers.
        link.listeners.append(self._store_solver)
        listen(workers, "message", self._solver_is_stored)
        # A refusal only means that there is no offline play.
        workers.register("service-worker.js").then(callback(self._registered), callback(bool))

    def describe(self) -> Sentence:
        if not self._registration:
            return wording.OFFLINE_NOT_READY
        state = wording.OFFLINE_READY_WITH_SOLVER if self._solver_stored else wording.OFFLINE_READY
        return paragraph([state, wording.UPDATE_WAITING]) if self._registration.waiting else state

    def install(self) -> None:
        self._install_offer.prompt()
        self._offered(None)

    def _offered(self, event: "Js") -> None:
        if event:
            event.preventDefault()  # The menu offers it. No banner shall pop up.
        self._install_offer = event
        by_id("install").hidden = not event
        by_id("install-by-hand").hidden = bool(event)

    def _registered(self, registration: "Js") -> None:
        if registration and registration.active:
            self._page_is_stored(registration)
        elif registration:
            workers = window.navigator.serviceWorker
            listen(workers, "controllerchange", lambda _: self._page_is_stored(registration))

    def _page_is_stored(self, registration: "Js") -> None:
        self._registration = registration
        root.setAttribute("data-offline", "page")
        self._store_solver()

    def _store_solver(self) -> None:
        if self._registration and self._link.state == READY:
            self._registration.active.postMessage("store solver")

    def _solver_is_stored(self, _: object) -> None:
        self._solver_stored = True
        root.setAttribute("data-offline", "solver")
