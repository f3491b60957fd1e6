"""The released commits, a new version of a built site, and a page's look for it."""

import re
import shutil

from yukon_core.hosting import digest

RELEASES = ("3415bbe", "16bc741")

INSTALLING_ENDS = """async () => {
    const worker = (await navigator.serviceWorker.ready).installing;
    while (worker?.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
}"""
CHECK_FOR_UPDATE = f"""async () => {{
    await (await navigator.serviceWorker.ready).update();
    await ({INSTALLING_ENDS})();
}}"""


def publish_a_new_version(folder):
    """As a build would, had the title changed. Pyodide is left out, since it is to be kept."""
    page, worker = ((folder / name).read_bytes() for name in ("index.html", "service-worker.js"))
    version = re.search(rb'version:"(\w+)"', worker)[1]
    new_page = page.replace(b"<title>", b"<title>New ").replace(version, b"new")
    worker = worker.replace(digest(page).encode(), digest(new_page).encode())
    (folder / "index.html").write_bytes(new_page)
    (folder / "service-worker.js").write_bytes(worker.replace(version, b"new"))
    shutil.rmtree(next(folder.glob("runtime/pyodide-*")))
