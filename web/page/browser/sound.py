"""Soft sounds, made with Web Audio."""

from yukon_core.table.play.events import DEALT, GAME_WON, MOVED, REFUSED, STEPPED, TURNED_UP, Events
from yukon_core.table.saves.preferences import Preferences

from .dom import document, listen, window
from .scheduler import Scheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Js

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
        for event in _TUNES:
            events.on(event, self._sound_of(event))
        for gesture in ("pointerup", "click", "keydown"):
            listen(document, gesture, self._wake, redraw=False)

    def _sound_of(self, event: str) -> "Callable[[], None]":
        return lambda: self._heard(event)

    def _heard(self, event: str) -> None:
        if self._preferences["sound"]:
            # The frame is drawn first: starting the audio device can take a while.
            self._scheduler.after_frame("sound", lambda: self._play(event))

    def _wake(self, _: object) -> None:
        """Sound may begin only during a tap or a key press."""
        if self._audio and self._audio.state != "running":
            self._audio.resume()

    def _play(self, event: str) -> None:
        if not self._audio:
            self._start(event)
        elif self._audio.state == "running":
            # Otherwise the notes would wait, and all sound at once when it wakes.
            self._sound(_TUNES[event])

    def _start(self, event: str) -> None:
        activation = getattr(window.navigator, "userActivation", None)
        if hasattr(window, "AudioContext") and getattr(activation, "hasBeenActive", True):
            self._audio = window.AudioContext.new()
            self._scheduler.after("sound", _STARTING_SECONDS, lambda: self._play(event))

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
