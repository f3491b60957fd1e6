"""Soft sounds, made with Web Audio."""

from app.play.table import DEALT, GAME_WON, MOVED, REFUSED, STEPPED, TURNED_UP, Events
from app.storage.preferences import Preferences
from page.browser.dom import callback, document, listen, window
from page.browser.scheduler import Scheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from page.browser.dom import Js


_STARTING_SECONDS = 0.1

# Each note is its start and length in seconds, its pitch in hertz, and its loudness.
_PAT = (0.0, 0.07, 240.0, 0.12)
_TUNES = {
    MOVED: [_PAT],
    STEPPED: [(0.0, 0.06, 200.0, 0.08)],
    TURNED_UP: [_PAT, (0.12, 0.16, 660.0, 0.05)],
    REFUSED: [(0.0, 0.1, 165.0, 0.09), (0.1, 0.14, 139.0, 0.09)],
    DEALT: [(card * 0.055, 0.05, 250.0 + card * 14, 0.06) for card in range(8)],
    GAME_WON: [
        (0.2 + n * 0.14, 0.7, hertz, 0.07) for n, hertz in enumerate((392.0, 523, 659, 784, 1047))
    ],
}


class Sound:
    def __init__(self, events: Events, preferences: Preferences, scheduler: Scheduler) -> None:
        self._preferences = preferences
        self._scheduler = scheduler
        self._audio: Js = None
        self._ignore = callback(bool, redraw=False)
        for event in _TUNES:
            events.on(event, self._sound_of(event))
        for gesture in ("pointerup", "touchend", "click", "keydown"):
            listen(document, gesture, self._wake, redraw=False)
        listen(document, "visibilitychange", self._drop, redraw=False)

    def _sound_of(self, event: str) -> "Callable[[], None]":
        return lambda: self._heard(event)

    def _heard(self, event: str) -> None:
        if self._preferences["sound"]:
            self._scheduler.after_frame("sound", lambda: self._play(event))

    def _wake(self, _: object) -> None:
        """Sound may begin only during a tap or a key press. Browsers differ on the event."""
        if self._audio and self._audio.state == "interrupted":
            self._drop()
        if not self._audio and self._preferences["sound"] and hasattr(window, "AudioContext"):
            self._audio = window.AudioContext.new()
        if self._audio and self._audio.state == "suspended":
            self._audio.resume().catch(self._ignore)

    def _drop(self, _: object = None) -> None:
        """After a call or another app, iOS may never wake the old context, whatever it says."""
        if self._audio:
            self._audio.close().catch(self._ignore)
            self._audio = None

    def _play(self, event: str, may_wait: bool = True) -> None:
        """Notes given to a sleeping context would all sound at once when it woke."""
        if self._audio and self._audio.state == "running":
            self._sound(_TUNES[event])
        elif may_wait:
            self._scheduler.after("sound", _STARTING_SECONDS, lambda: self._play(event, False))

    def _sound(self, notes: list[tuple[float, float, float, float]]) -> None:
        audio = self._audio
        for delay, length, hertz, loudness in notes:
            start = audio.currentTime + delay
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = hertz
            volume.gain.setValueAtTime(0.0001, start)
            volume.gain.linearRampToValueAtTime(loudness, start + 0.006)
            volume.gain.exponentialRampToValueAtTime(0.0001, start + length)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)
