"""Cards on felt, made of shaped noise, and a note that rises along a foundation."""

from typing import TYPE_CHECKING

from app.play.stage import Stage
from app.play.table import DEALT, GAME_WON, MOVED, REFUSED, STEPPED, TURNED_UP
from app.storage.preferences import Preferences
from app.types import Callback, Js
from page.browser.dom import callback, document, listen, window
from page.browser.scheduler import Scheduler

if TYPE_CHECKING:
    Stroke = tuple[float, float, float, float]
    """When it starts, how long it swells and how long it fades, in seconds, and how loud it is."""
    Rustle = tuple[float, float, list[Stroke]]
    """A band of noise that sweeps from one pitch to another, in hertz."""


_STARTING_SECONDS = 0.1
_SAMPLES = 2**15
_SILENT = 0.0001

_SLIDE: "Rustle" = (1900, 900, [(0, 0.05, 0.2, 0.08)])
_PAT: "Rustle" = (420, 260, [(0.12, 0.004, 0.09, 0.4)])
_SNAP: "Rustle" = (3000, 2200, [(0.2, 0.001, 0.05, 0.16)])
_KNOCKS: "Rustle" = (330, 200, [(0, 0.004, 0.09, 0.5), (0.12, 0.004, 0.12, 0.45)])
_RIFFLE: "Rustle" = (1500, 2300, [(card * 0.035, 0.003, 0.025, 0.12) for card in range(26)])
_RUSTLES = {
    MOVED: [_SLIDE, _PAT],
    TURNED_UP: [_SLIDE, _PAT, _SNAP],
    GAME_WON: [_SLIDE, _PAT],
    STEPPED: [_SLIDE],
    REFUSED: [_KNOCKS],
    DEALT: [_RIFFLE],
}

_SCALE = [262 * 2 ** (step / 12) for step in (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 24)]
"""A note for each of a foundation's cards, and one to end on."""
_FANFARE = (7, 9, 11, 13)


def _about(value: float, share: float) -> float:
    """No two cards sound quite alike."""
    return value * (1 + share * (2 * float(window.Math.random()) - 1))


class Sound:
    def __init__(self, stage: Stage, preferences: Preferences, scheduler: Scheduler) -> None:
        self._stage = stage
        self._preferences = preferences
        self._scheduler = scheduler
        self._foundations = stage.position.foundations
        self._audio: Js = None
        self._noise: Js = None
        self._riffle: Js = None
        self._ignore = callback(bool, redraw=False)
        for event in _RUSTLES:
            stage.events.on(event, self._listener(event))
        for gesture in ("pointerup", "touchend", "click", "keydown"):
            listen(document, gesture, self._wake, redraw=False)
        listen(document, "visibilitychange", self._drop, redraw=False)

    def _listener(self, event: str) -> Callback:
        return lambda: self._heard(event)

    def _heard(self, event: str) -> None:
        before, now = self._foundations, self._stage.position.foundations
        self._foundations = now
        if event == DEALT and self._stage.game.move_count:
            event = STEPPED  # A game that is taken up again is not dealt.
        if self._preferences["sound"]:
            risen = [new for old, new in zip(before, now) if new > old]
            height = max(risen) if risen and event in (MOVED, TURNED_UP) else 0
            self._scheduler.after_frame("sound", lambda: self._play(event, height))

    def _wake(self, _: object) -> None:
        """Sound may begin only during a tap or a key press. Browsers differ on the event."""
        if self._riffle:
            self._riffle.stop()  # A tap ends the deal.
            self._riffle = None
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

    def _play(self, event: str, height: int, may_wait: bool = True) -> None:
        """Sounds given to a sleeping context would all come at once when it woke."""
        if self._audio and self._audio.state == "running":
            sources = [self._rustle(rustle) for rustle in _RUSTLES[event]]
            self._riffle = sources[0] if event == DEALT else None
            if height:
                self._note(_SCALE[height - 1], 0.12, 0.5)
            for n, step in enumerate(_FANFARE if event == GAME_WON else ()):
                self._note(_SCALE[step], 0.2 + n * 0.16, 1.4)
        elif may_wait:
            self._scheduler.after(
                "sound", _STARTING_SECONDS, lambda: self._play(event, height, False)
            )

    def _rustle(self, rustle: "Rustle") -> Js:
        (first, last, strokes), audio = rustle, self._audio
        if not self._noise:
            # Python would take many frames to make so many numbers.
            numbers = window.crypto.getRandomValues(window.Int16Array.new(_SAMPLES))
            self._noise = audio.createBuffer(1, _SAMPLES, audio.sampleRate)
            self._noise.getChannelData(0).set(numbers)
        source, pitch = audio.createBufferSource(), _about(1, 0.15)
        band, felt = audio.createBiquadFilter(), audio.createBiquadFilter()
        source.buffer, source.loop, band.type = self._noise, True, "bandpass"
        felt.frequency.value = first * 2.5  # It takes the hiss away.
        band.frequency.setValueAtTime(first * pitch, audio.currentTime)
        end = self._shape(source.connect(band).connect(felt), strokes, 1 / 2**15)
        band.frequency.linearRampToValueAtTime(last * pitch, end)
        source.start(0, _about(0.15, 1))
        source.stop(end)
        return source

    def _note(self, hertz: float, delay: float, seconds: float) -> None:
        tone = self._audio.createOscillator()
        tone.frequency.value = hertz
        tone.start()
        tone.stop(self._shape(tone, [(delay, 0.008, seconds, 0.04)], 1))

    def _shape(self, sound: Js, strokes: "list[Stroke]", scale: float) -> float:
        """Lets a steady sound be heard only in its strokes. Returns when the last one ends."""
        volume, now = self._audio.createGain(), self._audio.currentTime
        gain = volume.gain
        gain.value = 0
        for delay, swell, fade, loudness in strokes:
            start = now + delay + _about(0.003, 1)
            gain.setValueAtTime(0, start)
            gain.linearRampToValueAtTime(_about(loudness * scale, 0.25), start + swell)
            gain.exponentialRampToValueAtTime(_SILENT * scale, start + swell + fade)
        sound.connect(volume).connect(self._audio.destination)
        return float(start + swell + fade)
