"""MFRC522: a card reader on SPI."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Self

from andon_sim.chips.antenna import Antenna
from andon_sim.chips.chip import Chip
from andon_sim.chips.iso14443a import CRC_PRESET, Bits, Tag, crc_a
from andon_sim.clock import NEVER, Alarm, Clock

_COMMAND, _COM_IRQ, _DIV_IRQ, _ERROR, _STATUS_2 = 0x01, 0x04, 0x05, 0x06, 0x08
_FIFO_DATA, _FIFO_LEVEL, _WATER_LEVEL, _CONTROL, _BIT_FRAMING, _COLL = range(0x09, 0x0F)
_MODE, _TX_MODE, _RX_MODE, _TX_CONTROL, _TX_ASK = range(0x11, 0x16)
_CRC_HIGH, _CRC_LOW, _MOD_WIDTH, _RF_CONFIG = 0x21, 0x22, 0x24, 0x26
_T_MODE, _T_PRESCALER, _T_RELOAD_HIGH, _T_RELOAD_LOW = range(0x2A, 0x2E)
_VERSION = 0x37
_READ_ONLY = (0x00, _ERROR, _CRC_HIGH, _CRC_LOW, _VERSION)
_RESET_VALUES = {
    _COMMAND: 0x20, _COM_IRQ: 0x14, _WATER_LEVEL: 0x08, _CONTROL: 0x10, _COLL: 0xA0, _MODE: 0x3F,
    _TX_CONTROL: 0x80, _CRC_HIGH: 0xFF, _CRC_LOW: 0xFF, _MOD_WIDTH: 0x26, _RF_CONFIG: 0x48,
}  # fmt: skip

_IDLE, _CALC_CRC, _TRANSMIT, _NO_CHANGE, _TRANSCEIVE, _SOFT_RESET = 0x0, 0x3, 0x4, 0x7, 0xC, 0xF
_RECEIVER_OFF, _POWER_DOWN = 0x20, 0x10
_TX_IRQ, _RX_IRQ, _IDLE_IRQ, _ERROR_IRQ, _TIMER_IRQ = 0x40, 0x20, 0x10, 0x02, 0x01
_CRC_IRQ = 0x04
_OVERFLOW, _COLLISION, _CRC_ERROR = 0x10, 0x08, 0x04
_KEEP_AFTER_COLLISION, _NO_POSITION = 0x80, 0x20
_AUTO_CRC, _SPEED = 0x80, 0x70
_ANTENNA, _FULL_MODULATION = 0x03, 0x40
_CRC_PRESETS = (0x0000, CRC_PRESET, 0xA671, 0xFFFF)

_FIFO_SIZE = 64
_CARRIER_MHZ = 13.56
_BIT_US = 128 / _CARRIER_MHZ
_WAKE_US = 38  # 1024 clocks, once the crystal swings
_GENUINE = 0x92


def _air_time_us(frame: Bits) -> int:
    """A parity bit follows each whole byte, and the frame has a start and an end."""
    return round((frame.length + frame.length // 8 + 2) * _BIT_US)


@dataclass(frozen=True)
class Specimen:
    """What one module does where the datasheet is silent."""

    crystal_start_us: int = 10_000
    soft_reset_stops_crystal: bool = True
    answers_while_starting: bool = True  # or else every register reads as zero
    position_counts_alignment: bool = True  # whether CollPos includes the bits that RxAlign skips

    @classmethod
    def draw(cls, random: Random) -> Self:
        return cls(random.randint(1000, 49_000), *(random.random() < 0.5 for _ in range(3)))


class MFRC522(Chip):
    def __init__(
        self, clock: Clock, specimen: Specimen | None = None, antenna: Antenna | None = None
    ) -> None:
        self.version = _GENUINE
        self.selected = False
        self.holds_miso = False
        self.antenna = antenna or Antenna(clock, Random(0))
        self._specimen = specimen or Specimen()
        self._unplugged = False
        self._clock = clock
        self._in_reset = False
        self._exchange: Alarm | None = None
        self._timer: Alarm | None = None
        super().__init__()

    def reset(self) -> None:
        self._address_byte: int | None = None
        self.hung = False
        self._restart(self._specimen.crystal_start_us)

    def unplug(self) -> None:
        self._unplugged = True
        self.set_dead(True)

    def mend(self) -> None:
        super().mend()
        self.version = _GENUINE
        self.hung = self.holds_miso = self._unplugged = False
        self.antenna.mend()

    def set_reset_pin(self, high: bool) -> None:
        if high == self._in_reset:
            self._in_reset = not high
            self.reset()

    def set_select_pin(self, high: bool) -> None:
        self.selected = not high
        self._address_byte = None

    def set_tags(self, tags: Iterable[Tag]) -> None:
        """These, and no others, now lie on the antenna."""
        self.antenna.set_tags(tags)

    @property
    def tags(self) -> tuple[Tag, ...]:
        return self.antenna.tags

    @property
    def field_on(self) -> bool:
        return self._awake_at != NEVER and self._registers[_TX_CONTROL] & _ANTENNA == _ANTENNA

    @property
    def current_ma(self) -> float:
        return 0.0 if self._awake_at == NEVER else 13.5 + 60.0 * self.field_on

    def exchange(self, sent: bytes) -> bytes:
        """Clock bytes through while it is selected. Each answer comes one byte late."""
        if not self.working or self._in_reset or self.hung:
            high = (self.dead or self.hung) and not self._unplugged
            return (b"\xff" if high else b"\x00") * len(sent)
        received = bytearray(len(sent))
        for index, byte in enumerate(sent):
            address_byte = self._address_byte
            if address_byte is None:
                self._address_byte = byte
            elif address_byte & 0x80:
                received[index] = self._load(address_byte >> 1 & 0x3F)
                self._address_byte = byte | 0x80
            else:
                self._store(address_byte >> 1, byte)
        return bytes(received)

    def _restart(self, delay_us: int) -> None:
        self._registers = bytearray(_RESET_VALUES.get(register, 0) for register in range(64))
        self._fifo = bytearray()
        running = self.working and not self._in_reset
        self._awake_at = self._clock.now + delay_us + _WAKE_US if running else NEVER
        self._stop_exchange()
        self._stop_timer()
        self._feed_tags()

    def _feed_tags(self) -> None:
        self.antenna.set_field(self.field_on)

    def _load(self, register: int) -> int:
        if self._clock.now < self._awake_at < NEVER and not self._specimen.answers_while_starting:
            return 0
        if register == _VERSION:
            return self.version
        if register == _FIFO_DATA:
            return self._fifo.pop(0) if self._fifo else 0
        if register == _FIFO_LEVEL:
            return len(self._fifo)
        if register == _COMMAND and self._clock.now < self._awake_at:
            return self._registers[_COMMAND] | _POWER_DOWN
        return self._registers[register]

    def _store(self, register: int, value: int) -> None:
        registers = self._registers
        if self._clock.now < self._awake_at < NEVER or register in _READ_ONLY:
            return
        if register == _COMMAND:
            self._command(value)
        elif register in (_COM_IRQ, _DIV_IRQ):
            bits = value & 0x7F
            registers[register] = registers[register] & ~bits | (bits if value & 0x80 else 0)
        elif register == _FIFO_DATA:
            self._fill(bytes([value]))
            if registers[_COMMAND] & 0x0F == _CALC_CRC:
                self._calculate_crc()
        elif register == _FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
                registers[_ERROR] &= ~_OVERFLOW
        elif register == _CONTROL:
            if value & 0x80:
                self._stop_timer()
            elif value & 0x40:
                self._start_timer()
        elif register == _COLL:
            registers[_COLL] = registers[_COLL] & 0x7F | value & _KEEP_AFTER_COLLISION
        elif register == _STATUS_2:
            registers[_STATUS_2] = value & 0xC0
        else:
            registers[register] = value
            if register == _TX_CONTROL:
                self._feed_tags()
            start_send = register == _BIT_FRAMING and value & 0x80
            if start_send and registers[_COMMAND] & 0x0F == _TRANSCEIVE:
                self._send()

    def _command(self, value: int) -> None:
        registers, command = self._registers, value & 0x0F
        crystal_us = self._specimen.crystal_start_us
        if command == _SOFT_RESET:
            self._restart(crystal_us * self._specimen.soft_reset_stops_crystal)
            return
        if value & _POWER_DOWN:
            self._awake_at = NEVER
        elif self._awake_at == NEVER:
            self._awake_at = self._clock.now + crystal_us + _WAKE_US
        self._feed_tags()
        if command == _NO_CHANGE:
            registers[_COMMAND] = value & _RECEIVER_OFF | registers[_COMMAND] & 0x0F
            return
        registers[_COMMAND] = value & _RECEIVER_OFF | command
        self._stop_exchange()
        if command != _IDLE:
            registers[_ERROR] &= _OVERFLOW
        if command == _CALC_CRC:
            self._crc = _CRC_PRESETS[registers[_MODE] & 0x03]
            self._calculate_crc()
        elif command == _TRANSMIT:
            self._send()
        elif command not in (_IDLE, _TRANSCEIVE):
            self._end_command()

    def _end_command(self) -> None:
        self._registers[_COMMAND] &= 0xF0
        self._registers[_COM_IRQ] |= _IDLE_IRQ

    def _fill(self, data: bytes) -> None:
        self._fifo += data
        if len(self._fifo) > _FIFO_SIZE:
            del self._fifo[_FIFO_SIZE:]
            self._fail(_OVERFLOW)

    def _fail(self, error: int) -> None:
        self._registers[_ERROR] |= error
        self._registers[_COM_IRQ] |= _ERROR_IRQ

    def _calculate_crc(self) -> None:
        low, high = crc_a(bytes(self._fifo), self._crc)
        self._fifo.clear()
        self._crc = high << 8 | low
        self._registers[_CRC_HIGH], self._registers[_CRC_LOW] = high, low
        self._registers[_DIV_IRQ] |= _CRC_IRQ

    def _start_timer(self) -> None:
        registers = self._registers
        prescaler = (registers[_T_MODE] & 0x0F) << 8 | registers[_T_PRESCALER]
        reload = registers[_T_RELOAD_HIGH] << 8 | registers[_T_RELOAD_LOW]
        self._stop_timer()
        time_out_us = round((2 * prescaler + 1) * (reload + 1) / _CARRIER_MHZ)
        self._timer = self._clock.after(time_out_us, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _time_out(self) -> None:
        self._registers[_COM_IRQ] |= _TIMER_IRQ

    def _stop_exchange(self) -> None:
        if self._exchange:
            self._exchange.cancel()

    def _then(self, delay_us: int, step: Callable[[], None]) -> None:
        self._stop_exchange()
        self._exchange = self._clock.after(delay_us, step)

    def _send(self) -> None:
        frame = Bits.of(bytes(self._fifo), self._registers[_BIT_FRAMING] & 0x07 or 8)
        self._fifo.clear()
        if frame.length:
            if self._registers[_TX_MODE] & _AUTO_CRC:
                frame = frame.with_crc()
            self._then(_air_time_us(frame), partial(self._sent, frame, self._clock.now))

    def _sent(self, frame: Bits, began_at: int) -> None:
        registers = self._registers
        registers[_COM_IRQ] |= _TX_IRQ
        registers[_ERROR] &= _OVERFLOW
        if registers[_T_MODE] & 0x80:
            self._start_timer()
        understood = registers[_TX_ASK] & _FULL_MODULATION and not registers[_TX_MODE] & _SPEED
        answers = [tag.answer(frame, began_at) for tag in self.antenna.in_reach() if understood]
        heard = [answer for answer in answers if answer]
        if registers[_COMMAND] & 0x0F == _TRANSMIT:
            self._end_command()
        elif heard and not (registers[_COMMAND] & _RECEIVER_OFF or registers[_RX_MODE] & _SPEED):
            delay_us = 91 if frame.value >> frame.length - 1 else 86
            self._then(delay_us, partial(self._answer_begins, heard))

    def _answer_begins(self, answers: list[Bits]) -> None:
        if self._registers[_T_MODE] & 0x80:
            self._stop_timer()
        self._then(max(map(_air_time_us, answers)), partial(self._receive, answers))

    def _receive(self, answers: list[Bits]) -> None:
        registers = self._registers
        if not self.field_on:
            return
        align = registers[_BIT_FRAMING] >> 4 & 0x07
        aligned = [Bits(bits.value << align, bits.length + align) for bits in answers]
        frame = self._merge(aligned, 0 if self._specimen.position_counts_alignment else align)
        data = frame.to_bytes()
        if registers[_RX_MODE] & _AUTO_CRC:
            if len(data) > 2 and crc_a(data[:-2]) == data[-2:]:
                data = data[:-2]
            else:
                self._fail(_CRC_ERROR)
        self._fill(data)
        registers[_CONTROL] = registers[_CONTROL] & 0xF8 | frame.length % 8
        registers[_COM_IRQ] |= _RX_IRQ

    def _merge(self, answers: list[Bits], uncounted: int) -> Bits:
        """Tags answer in step, and collide at the first bit in which they differ."""
        value = differences = 0
        for answer in answers:
            value |= answer.value
            differences |= answer.value ^ answers[0].value
        keep = self._registers[_COLL] & _KEEP_AFTER_COLLISION
        position = (differences & -differences).bit_length()
        told = position - uncounted
        self._registers[_COLL] = keep | (told % 32 if 1 <= told <= 32 else _NO_POSITION)
        if differences:
            self._fail(_COLLISION)
            if not keep:
                value &= (1 << position) - 1
        return Bits(value, max(answer.length for answer in answers))
