"""A passive piezo, which sounds whatever square wave it is given."""

from collections import deque
from dataclasses import dataclass, replace

from andon_sim.clock import Clock

TONES_KEPT = 4096


@dataclass(frozen=True)
class Tone:
    hertz: int
    duty: float  # 0.5 is loudest
    start_us: int
    end_us: int | None = None  # None while it sounds


class Buzzer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ended: deque[Tone] = deque(maxlen=TONES_KEPT)
        self._sounding: Tone | None = None

    def drive(self, hertz: int, duty: float) -> None:
        now, tone = self._clock.now, self._sounding
        if tone and (tone.hertz, tone.duty) == (hertz, duty):
            return
        if tone and now > tone.start_us:
            self._ended.append(replace(tone, end_us=now))
        self._sounding = Tone(hertz, duty, now) if hertz and 0 < duty < 1 else None

    def tones(self, since_us: int = 0) -> list[Tone]:
        """Those that were still sounding after a time, oldest first."""
        tones = [*self._ended, self._sounding] if self._sounding else self._ended
        return [tone for tone in tones if tone.end_us is None or tone.end_us > since_us]

    @property
    def current_ma(self) -> float:
        return 30.0 if self._sounding else 0.0
