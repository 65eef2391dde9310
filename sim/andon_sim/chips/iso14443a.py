"""An ISO 14443A tag, as far as reading its UID goes."""

from enum import Enum, auto
from functools import reduce
from operator import xor
from typing import NamedTuple, Self

from andon_sim.clock import NEVER

UID_LENGTHS = (4, 7, 10)
GUARD_US = 5000  # from entering a field to being able to answer
RESET_US = 5000  # without a field for less than this, it remembers its state
CRC_PRESET = 0x6363
_REQA, _WUPA = 0x26, 0x52
_SELECT = (0x93, 0x95, 0x97)
_CASCADE_TAG = 0x88
_SAK_INCOMPLETE = 0x04
_PART_BITS = 40  # four bytes of the UID and their check byte


def crc_a(data: bytes, preset: int = CRC_PRESET) -> bytes:
    """The two bytes that follow `data` on the air."""
    crc = preset
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x8408 if crc & 1 else 0)
    return crc.to_bytes(2, "little")


class Bits(NamedTuple):
    """A frame without its parity bits. The lowest bit of `value` goes first."""

    value: int
    length: int

    @classmethod
    def of(cls, data: bytes, bits_in_last: int = 8) -> Self:
        length = max(0, 8 * len(data) - 8 + bits_in_last)
        return cls(int.from_bytes(data, "little") & (1 << length) - 1, length)

    def to_bytes(self) -> bytes:
        return self.value.to_bytes((self.length + 7) // 8, "little")

    def with_crc(self) -> Self:
        data = self.to_bytes()
        return self.of(data + crc_a(data))


class State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


_HLTA = Bits.of(b"\x50\x00").with_crc()


def _cascade(uid: bytes) -> list[bytes]:
    """What the tag sends at each level."""
    parts = []
    while len(uid) > 4:
        parts.append(bytes([_CASCADE_TAG]) + uid[:3])
        uid = uid[3:]
    return [part + bytes([reduce(xor, part)]) for part in (*parts, uid)]


class Tag:
    """With four bytes of UID it answers as a MIFARE Classic 1K, and with more as an NTAG."""

    def __init__(self, uid: bytes) -> None:
        if len(uid) not in UID_LENGTHS:
            raise ValueError(f"a UID has 4, 7 or 10 bytes, not {len(uid)}")
        self.uid = uid
        self.state = State.IDLE
        self._parts = _cascade(uid)
        self._level = 0
        self._rests_in = State.IDLE
        self._ready_at = NEVER
        self._field_lost_at = -RESET_US

    def set_field(self, present: bool, now: int) -> None:
        if present == (self._ready_at != NEVER):
            return
        if present:
            self._ready_at = now + GUARD_US
            if now - self._field_lost_at >= RESET_US:
                self.state = State.IDLE
        else:
            self._ready_at = NEVER
            self._field_lost_at = now

    def answer(self, frame: Bits, now: int) -> Bits | None:
        if now < self._ready_at:
            return None
        if self.state in (State.IDLE, State.HALT):
            return self._wake(frame)
        if self.state is State.READY:
            return self._identify(frame)
        self.state = State.HALT if frame == _HLTA else self._rests_in
        return None

    def _wake(self, frame: Bits) -> Bits | None:
        if frame != (_WUPA, 7) and (frame != (_REQA, 7) or self.state is State.HALT):
            return None
        self._rests_in, self.state, self._level = self.state, State.READY, 0
        return Bits((len(self._parts) - 1) << 6 | 0x04, 16)

    def _identify(self, frame: Bits) -> Bits | None:
        command, part = _SELECT[self._level], self._parts[self._level]
        known = frame.length - 16
        # The second byte counts the frame's whole bytes and further bits.
        header = command | (frame.length // 8 << 4 | frame.length % 8) << 8
        if 0 <= known < _PART_BITS and frame.value & 0xFFFF == header:
            own = Bits.of(part).value
            if frame.value >> 16 != own & (1 << known) - 1:
                return None
            return Bits(own >> known, _PART_BITS - known)
        if frame != Bits.of(bytes([command, 0x70]) + part).with_crc():
            self.state = self._rests_in
            return None
        self._level += 1
        if self._level < len(self._parts):
            return Bits(_SAK_INCOMPLETE, 8).with_crc()
        self.state = State.ACTIVE
        return Bits(0x08 if len(self.uid) == 4 else 0x00, 8).with_crc()
