"""What the two display controllers share: the I2C framing, most commands, and the glass."""

from abc import abstractmethod
from random import Random

from andon_sim.chips.i2c import I2CChip

WIDTH = 128
PAGES = 8
_ROWS = 64
_ONE_BYTE_ONLY, _IS_DATA = 0x80, 0x40
INVERT_BITS = bytes(255 - byte for byte in range(256))
MIRROR_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Oled(I2CChip):
    """The glass is mounted so that `A1` and `C8` give an upright picture from player A's seat."""

    _columns: int  # of memory
    _arguments: dict[int, int]  # how many bytes follow each command that has any

    def __init__(self, address: int, random: Random) -> None:
        self.address = address
        self._random = random
        super().__init__()

    def reset(self) -> None:
        self.contrast = 0x7F
        self._memory = [bytearray(self._random.randbytes(self._columns)) for _ in range(PAGES)]
        self._on = self._pump_on = self._all_lit = self._inverse = False
        self._segments_remapped = self._scan_reversed = False
        self._page = self._column = self._start_line = self._offset = 0
        self._last_row = _ROWS - 1
        self._control: int | None = None
        self._command = bytearray()

    @property
    def glowing(self) -> bool:
        return self.working and self._on and self._pump_on

    @property
    def current_ma(self) -> float:
        return 20.0 if self.glowing else 0.0

    def pixels(self) -> bytes:
        """What is on the glass: 8 pages of 128 columns, with bit 0 on top."""
        if not self.glowing:
            return bytes(WIDTH * PAGES)
        pages = [self._visible(page) for page in self._memory]
        if self._all_lit:
            pages = [b"\xff" * WIDTH] * PAGES
        elif self._inverse:
            pages = [page.translate(INVERT_BITS) for page in pages]
        if self._start_line or self._offset or self._last_row != _ROWS - 1:
            pages = self._shift_rows(pages)
        if not self._scan_reversed:
            pages = [page.translate(MIRROR_BITS) for page in reversed(pages)]
        return b"".join(pages)

    def start(self, reading: bool) -> bool:
        self._control = None
        return True

    def read(self, count: int) -> bytes:
        """The status byte, of which only "display off" is modelled."""
        return bytes([0x00 if self._on else 0x40]) * count

    def write(self, data: bytes) -> None:
        while data:
            control = self._control
            if control is None:
                self._control, data = data[0], data[1:]
                continue
            if control & _ONE_BYTE_ONLY:
                run, data, self._control = data[:1], data[1:], None
            else:
                run, data = data, b""
            if control & _IS_DATA:
                self._store(run)
            else:
                self._take_commands(run)

    def _take_commands(self, run: bytes) -> None:
        for byte in run:
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                command, self._command = self._command, bytearray()
                self._obey(command[0], bytes(command[1:]))

    def _obey(self, command: int, arguments: bytes) -> None:
        if command <= 0x0F:
            self._column = self._column & 0xF0 | command
        elif command <= 0x1F:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 0x07
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 0x3F
        elif command == 0x81:
            self.contrast = arguments[0]
        elif command in (0xA0, 0xA1):
            self._segments_remapped = command == 0xA1
        elif command in (0xA4, 0xA5):
            self._all_lit = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverse = command == 0xA7
        elif command == 0xA8:
            self._last_row = arguments[0] & 0x3F
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif 0xC0 <= command <= 0xCF:
            self._scan_reversed = bool(command & 0x08)
        elif command == 0xD3:
            self._offset = arguments[0] & 0x3F

    def _shift_rows(self, pages: list[bytes]) -> list[bytes]:
        """Apply the start line, the offset and the multiplex ratio."""
        shift = (self._start_line + self._offset) % _ROWS
        columns = []
        for column in zip(*pages, strict=True):
            bits = int.from_bytes(column, "little")
            bits = (bits >> shift | bits << _ROWS - shift) & (2 << self._last_row) - 1
            if self._scan_reversed:
                bits <<= _ROWS - 1 - self._last_row
            columns.append(bits.to_bytes(PAGES, "little"))
        return [bytes(page) for page in zip(*columns, strict=True)]

    @abstractmethod
    def _store(self, data: bytes) -> None:
        """Put bytes in memory at the pointer, and move it on."""

    @abstractmethod
    def _visible(self, page: bytearray) -> bytes:
        """The 128 columns of a page of memory that are on the glass, left to right."""
