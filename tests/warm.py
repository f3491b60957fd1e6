"""Browser contexts that outlive a test, so that the next page starts in a warm process.

Half of what a page's start costs goes into a new renderer, and into compiling WebAssembly there.
"""

KEEP_COMPILED = """async (address) => {
    document.body.remove();
    window.kept = await WebAssembly.compileStreaming(fetch(address));
}"""

# A tab that another opens shares its process.
OPEN_A_CLEAN_TAB = "() => { localStorage.clear(); open().opener = null; }"

HARMLESS = {"newCDPSession", "updateSubscription"}
"""What Playwright may ask of a context without leaving a trace for the next test."""


class WarmContext:
    """One idle tab holds the process and the compiled MicroPython. Each test gets a new tab."""

    def __init__(self, context, url, wasm):
        self.context = context
        self.is_spoilt = False
        self._idle = context.new_page()
        self._idle.goto(url + "NOTICES.txt")
        self._idle.evaluate(KEEP_COMPILED, wasm)
        self._note_changes()

    def _note_changes(self):
        """Routes, scripts, clocks and permissions all pass here. No public call lists them."""
        channel = self.context._impl_obj._channel

        def noting(send):
            def note_and_send(method, *arguments, **options):
                self.is_spoilt |= method not in HARMLESS
                return send(method, *arguments, **options)

            return note_and_send

        for name in dir(channel):
            if name.startswith("send"):
                setattr(channel, name, noting(getattr(channel, name)))

    def new_page(self, size):
        with self._idle.expect_popup() as opened:
            self._idle.evaluate(OPEN_A_CLEAN_TAB)
        opened.value.set_viewport_size({"width": size[0], "height": size[1]})
        return opened.value

    def tidy(self):
        """True if another test can use it. If not, it is closed."""
        if self.is_spoilt:
            self.context.close()
            return False
        for page in self.context.pages:
            if page != self._idle:
                page.close()
        return True
