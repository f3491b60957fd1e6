"""Stand-ins for other devices: what their browsers say of themselves, and a slow processor."""

import json

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0"
_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {_WEBKIT}"
_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"

IPHONE = f"{_IPHONE} Version/18.3 Mobile/15E148 Safari/604.1"
CHROME_ON_IPHONE = f"{_IPHONE} CriOS/130.0.0.0 Mobile/15E148 Safari/604.1"
SAFARI = f"{_MAC} {_WEBKIT} Version/18.3 Safari/605.1.15"
"""On a Mac or an iPad."""
CHROME_ON_MAC = f"{_MAC} {_BLINK} Safari/537.36"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {_BLINK} Mobile Safari/537.36"
FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:132.0) Gecko/20100101 Firefox/132.0"

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
"""This keeps Pyodide away, however slowly a busy machine answers."""

DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {
        configurable: true,
        get() { throw new DOMException("", "SecurityError"); },
    });"""

FILL_STORAGE = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""

# The light worker's reports claim `pretendedSeconds` of thought. `started` names every worker.
SLOW_LIGHT_WORKER = """window.started = []; window.pretendedSeconds = 3;
window.Worker = class extends Worker {
    constructor(address, options) {
        super(address, options);
        started.push(options.name);
        this.addEventListener("message", (event) => {
            const value = JSON.stringify({ ...JSON.parse(event.data), seconds: pretendedSeconds });
            Object.defineProperty(event, "data", { value });
        });
    }
}"""


def navigator(**fields):
    """A script that gives the browser these."""
    return f"""for (const [name, value] of Object.entries({json.dumps(fields)}))
        Object.defineProperty(navigator, name, {{ value }});"""


def locale(tag):
    return navigator(language=tag, languages=[tag])


def calendar_at(moment):
    """A script that stops the calendar. Playwright's clock would spoil a warm context."""
    return f"""window.Date = class extends Date {{
        constructor(...given) {{ super(...(given.length ? given : ["{moment}"])); }}
    }}"""
