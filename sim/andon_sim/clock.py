"""Virtual time, in whole microseconds."""

import heapq
from collections.abc import Callable
from itertools import count

NEVER = 1 << 62


class Alarm:
    """Something that is due to happen."""

    def __init__(self, action: Callable[[], object] | None) -> None:
        self.action = action

    def cancel(self) -> None:
        self.action = None


class Clock:
    """Stands still until it is advanced, and then rings its alarms in order."""

    def __init__(self, now: int = 0) -> None:
        self.now = now
        # Whoever runs the clock may move `now` directly to any time before this one.
        self.next_alarm = NEVER
        self._alarms: list[tuple[int, int, Alarm]] = []
        self._order = count()

    def at(self, time: int, action: Callable[[], object] | None) -> Alarm:
        alarm = Alarm(action)
        heapq.heappush(self._alarms, (max(time, self.now), next(self._order), alarm))
        self.next_alarm = self._alarms[0][0]
        return alarm

    def after(self, delay: int, action: Callable[[], object]) -> Alarm:
        return self.at(self.now + delay, action)

    def advance(self, duration: int) -> None:
        self.advance_to(self.now + duration)

    def advance_to(self, time: int) -> None:
        """Ring every alarm up to and including `time`. The clock never goes back."""
        while self.next_alarm <= time:
            self.now, _, alarm = heapq.heappop(self._alarms)
            self.next_alarm = self._alarms[0][0] if self._alarms else NEVER
            if alarm.action:
                alarm.action()
        if time > self.now:
            self.now = time

    def cancel_all(self) -> None:
        self._alarms.clear()
        self.next_alarm = NEVER
