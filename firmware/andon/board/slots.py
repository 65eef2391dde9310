"""The four card slots, polled in turn with one field on at a time."""

from time import ticks_diff, ticks_ms

from machine import SPI, Pin
from micropython import const

from andon.board import wiring
from andon.drivers import iso14443a
from andon.drivers.mfrc522 import Collision, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs

_SELECTS = (
    ("draw", wiring.SELECT_DRAW),
    ("confront", wiring.SELECT_CONFRONT),
    ("defend", wiring.SELECT_DEFEND),
    ("token", wiring.SELECT_TOKEN),
)
_GONE_AFTER = const(4)  # misses in a row
_DEAD_AFTER = const(4)  # failed set-ups in a row, which outlast the crystal's start
_RESET_EVERY = const(32)


class Slot:
    def __init__(self, name: str, reader: Reader) -> None:
        self.name = name
        self.reader = reader
        self.uid: bytes | None = None
        self.crowded = False
        self.misses = 0
        self.failures = 0

    @property
    def dead(self) -> bool:
        return self.failures >= _DEAD_AFTER

    def wake(self) -> bool:
        """Switch the field on, setting the reader up first if it has lost that."""
        if self.reader.is_set_up() or self.reader.set_up():
            self.failures = 0
            self.reader.set_field(True)
            return True
        self.failures += 1
        if self.failures % _RESET_EVERY == 0:
            self.failures = _DEAD_AFTER
            self.reader.reset()
        return False


class Slots:
    def __init__(self) -> None:
        # All selects go high before the first transfer.
        selects = [(name, Pin(pin, Pin.OUT, value=1)) for name, pin in _SELECTS]
        reset = Pin(wiring.READER_RESET, Pin.OUT, value=0)
        spi = SPI(
            wiring.READER_BUS,
            baudrate=1_000_000,
            polarity=0,
            phase=0,
            sck=Pin(wiring.READER_SCK),
            mosi=Pin(wiring.READER_MOSI),
            miso=Pin(wiring.READER_MISO),
        )
        reset.value(1)
        self.slots = [Slot(name, Reader(spi, select)) for name, select in selects]
        self._turn = 0
        self._live_since: _TicksMs | None = None
        self._unconfirmed: bytes | None = None

    def poll(self) -> list[tuple[str, "bytes | None"]]:
        """Read the slot whose field is on and start the next. Returns slots and their new UIDs."""
        changes: list[tuple[str, bytes | None]] = []
        if self._live_since is not None:
            if 0 <= ticks_diff(ticks_ms(), self._live_since) <= iso14443a.GUARD_MS:
                return changes
            if not self._read(self.slots[self._turn], changes):
                return changes
            self.rest()
        self._turn = (self._turn + 1) % len(self.slots)
        if self.slots[self._turn].wake():
            self._live_since = ticks_ms()
        return changes

    def rest(self) -> None:
        """Leave every field off."""
        if self._live_since is not None:
            self.slots[self._turn].reader.set_field(False)
        self._live_since = self._unconfirmed = None

    def _read(self, slot: Slot, changes: list[tuple[str, "bytes | None"]]) -> bool:
        """Whether the slot is done with. A new UID must be read twice running before it counts."""
        try:
            uid = iso14443a.read_uid(slot.reader)
        except Collision:
            slot.crowded = True
            slot.misses = 0
            return True
        slot.crowded = False
        if uid is not None and uid == slot.uid:
            slot.misses = 0
        elif uid is not None and self._unconfirmed is None:
            iso14443a.halt(slot.reader)
            self._unconfirmed = uid
            return False
        elif uid is not None and uid == self._unconfirmed:
            self._arrive(slot, uid, changes)
        elif slot.uid is not None and slot.reader.is_set_up():
            slot.misses += 1
            if slot.misses >= _GONE_AFTER:
                _leave(slot, changes)
        return True

    def _arrive(self, slot: Slot, uid: bytes, changes: list[tuple[str, "bytes | None"]]) -> None:
        for other in self.slots:
            if other.uid == uid:
                if not other.misses:
                    return  # still read there: this is a neighbour's card, overheard
                _leave(other, changes)
        if slot.uid is not None:
            _leave(slot, changes)
        slot.uid = uid
        slot.misses = 0
        changes.append((slot.name, uid))


def _leave(slot: Slot, changes: list[tuple[str, "bytes | None"]]) -> None:
    slot.uid = None
    changes.append((slot.name, None))
