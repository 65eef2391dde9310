import pytest

from andon_sim.chips.iso14443a import Tag, crc_a
from andon_sim.chips.mfrc522 import MFRC522, Specimen

NTAG, CLASSIC = "04e716d22f6680", "deadbeef"
NTAG_DIALOGUE = [
    ("52", "4400"),
    ("9320", "8804e7167d"),
    ("93708804e7167d8297", "04da17"),
    ("9520", "d22f66801b"),
    ("9570d22f66801b4ea4", "00fe51"),
]
CLASSIC_DIALOGUE = [("52", "0400"), ("9320", "deadbeef22"), ("9370deadbeef22b99c", "08b6dd")]
COMMAND, IRQ, ERROR, FIFO, LEVEL, CONTROL, FRAMING, COLL = 1, 4, 6, 9, 10, 12, 13, 14
TX_CONTROL, TX_ASK = 0x14, 0x15
RX_IRQ, TIMER_IRQ = 0x20, 0x01


class Bench:
    def __init__(self, clock, **specimen):
        self.clock = clock
        self.chip = MFRC522(clock, Specimen(**specimen))
        self.chip.set_powered(True)
        clock.advance(50_000)

    def spi(self, *sent):
        self.chip.set_select_pin(False)
        received = self.chip.exchange(bytes(sent))
        self.chip.set_select_pin(True)
        return received

    def write(self, register, *data):
        self.spi(register * 2, *data)

    def read(self, register):
        return self.spi(0x80 + register * 2, 0)[1]

    def lay(self, *uids, wait_us=5000):
        for register, value in {0x2A: 0x80, 0x2B: 0xA9, 0x2D: 39, TX_ASK: 0x40, 0x11: 0x3D}.items():
            self.write(register, value)
        self.chip.set_tags(Tag(bytes.fromhex(uid)) for uid in uids)
        self.write(TX_CONTROL, 0x83)
        self.clock.advance(wait_us)

    def ask(self, text, framing=None):
        """The answer in hexadecimal, or None after the time-out."""
        data = bytes.fromhex(text)
        for register, value in ((COMMAND, 0), (IRQ, 0x7F), (LEVEL, 0x80)):
            self.write(register, value)
        self.write(FIFO, *data)
        self.write(COMMAND, 0x0C)
        self.write(FRAMING, 0x80 + (framing or (7 if len(data) == 1 else 0)))
        for _ in range(3000):
            self.clock.advance(1)
            if self.read(IRQ) & TIMER_IRQ:
                return None
            if self.read(IRQ) & RX_IRQ:
                return self.spi(*[0x92] * self.read(LEVEL), 0)[1:].hex()
        raise AssertionError("neither an answer nor a time-out")

    def talk(self, dialogue):
        return [(sent, self.ask(sent)) for sent, _ in dialogue]


@pytest.fixture
def bench(clock):
    return Bench(clock)


@pytest.mark.parametrize(
    ("data", "crc"),
    [("0000", "a01e"), ("1234", "26cf"), (b"123456789".hex(), "05bf"), ("5000", "57cd")],
)
def test_crc_vectors_in_software_and_in_the_coprocessor(bench, data, crc):
    assert crc_a(bytes.fromhex(data)).hex() == crc
    bench.write(0x11, 0x3D)
    bench.write(FIFO, *bytes.fromhex(data))
    bench.write(COMMAND, 0x03)
    assert bench.read(0x05) & 0x04
    assert bytes([bench.read(0x22), bench.read(0x21)]).hex() == crc


def test_reset_values(bench):
    expected = {
        0x01: 0x20, 0x04: 0x14, 0x06: 0, 0x0A: 0, 0x0C: 0x10, 0x11: 0x3F, 0x14: 0x80, 0x15: 0,
        0x21: 0xFF, 0x22: 0xFF, 0x24: 0x26, 0x26: 0x48, 0x37: 0x92,
    }  # fmt: skip
    assert {register: bench.read(register) for register in expected} == expected


def test_each_fifo_byte_needs_its_own_address_byte(bench):
    bench.write(FIFO, 1, 2, 3, 4, 5)
    assert bench.spi(0x92, 0x92, 0x92, 0)[1:] == b"\1\2\3"
    assert bench.spi(0x92, 0, 0)[1:] == b"\4\0"


def test_the_fifo_holds_64_bytes(bench):
    bench.write(FIFO, *range(65))
    assert (bench.read(LEVEL), bench.read(ERROR)) == (64, 0x10)
    bench.write(LEVEL, 0x80)
    assert (bench.read(LEVEL), bench.read(ERROR)) == (0, 0)


def test_bit_7_says_whether_a_write_sets_or_clears_interrupts(bench):
    bench.write(IRQ, 0x10)
    assert bench.read(IRQ) == 0x04
    bench.write(IRQ, 0x81)
    assert bench.read(IRQ) == 0x05


@pytest.mark.parametrize(
    ("uid", "dialogue", "air_us"), [(NTAG, NTAG_DIALOGUE, 4200), (CLASSIC, CLASSIC_DIALOGUE, 2300)]
)
def test_reading_a_uid_and_its_time_on_air(bench, clock, uid, dialogue, air_us):
    bench.lay(uid)
    began = clock.now
    assert bench.talk(dialogue) == dialogue
    assert clock.now - began == pytest.approx(air_us, rel=0.05)
    assert not bench.read(IRQ) & 0x10  # Transceive never goes idle


def test_an_empty_slot_times_out_in_1100_us(bench, clock):
    bench.lay()
    began = clock.now
    assert bench.ask("52") is None
    assert clock.now - began == pytest.approx(1100, abs=30)


def test_a_time_out_does_not_stop_the_receiver(bench, clock):
    bench.lay(NTAG)
    bench.write(0x2D, 0)
    assert bench.ask("52") is None
    clock.advance(1000)
    assert bench.read(LEVEL) == 2


@pytest.mark.parametrize(("register", "value"), [(TX_CONTROL, 0x80), (TX_ASK, 0), (0x12, 0x10)])
def test_a_card_needs_a_field_full_modulation_and_106_kbit(bench, register, value):
    bench.lay(NTAG)
    bench.write(register, value)
    assert bench.ask("52") is None


def test_a_card_needs_the_guard_time_and_a_seven_bit_request(bench):
    bench.lay(NTAG, wait_us=4900)
    assert bench.ask("52") is None
    assert bench.ask("52", framing=8) is None
    assert bench.ask("52") == "4400"


def test_a_resting_card_answers_every_other_request(bench):
    bench.lay(NTAG)
    assert [bench.ask("26") for _ in range(4)] == ["4400", None, "4400", None]


def test_a_select_with_a_wrong_crc_sends_the_card_back_to_idle(bench):
    bench.lay(CLASSIC)
    bench.ask("26")
    assert bench.ask("9370deadbeef22b99d") is None
    assert bench.ask("9320") is None


def test_a_halted_card_needs_a_wake_up_or_5_ms_without_a_field(bench, clock):
    def drop_field(us):
        bench.write(TX_CONTROL, 0x80)
        clock.advance(us)
        bench.write(TX_CONTROL, 0x83)
        clock.advance(5000)

    bench.lay(CLASSIC)
    bench.talk(CLASSIC_DIALOGUE)
    answers = [bench.ask(frame) for frame in ("500057cd", "26", "52", "26", "26")]
    assert answers == [None, None, "0400", None, None]
    drop_field(4000)
    assert bench.ask("26") is None
    drop_field(5000)
    assert bench.ask("26") == "0400"


def test_automatic_crc(bench):
    bench.lay(CLASSIC)
    bench.ask("52")
    bench.write(0x12, 0x80)
    bench.write(0x13, 0x80)
    assert bench.ask("9370deadbeef22") == "08"


@pytest.mark.parametrize(
    ("other", "position"), [("dfadbeef", 1), ("5eadbeef", 8), ("deacbeef", 9), ("deadbe6f", 0)]
)
def test_two_cards_collide_at_the_first_bit_that_differs(bench, other, position):
    bench.lay(CLASSIC, other)
    assert (bench.ask("52"), bench.read(ERROR)) == ("0400", 0)
    bench.ask("9320")
    assert (bench.read(ERROR), bench.read(COLL) & 0x3F) == (0x08, position)


def test_naming_that_bit_singles_one_card_out(bench):
    bench.lay(CLASSIC, "dfadbeef")
    bench.ask("52")
    assert bench.ask("932100", framing=0x11) == "deadbeef22"
    assert (bench.read(ERROR), bench.read(CONTROL) & 7) == (0, 0)


@pytest.mark.parametrize(("counted", "position"), [(True, 4), (False, 3)])
def test_a_collisions_position_may_or_may_not_count_the_alignment(clock, counted, position):
    bench = Bench(clock, position_counts_alignment=counted)
    bench.lay(CLASSIC, "d6adbeef")
    bench.ask("52")
    bench.ask("932100", framing=0x11)
    assert bench.read(COLL) & 0x3F == position


def test_a_soft_reset_that_leaves_the_crystal_running_takes_1024_clocks(clock):
    bench = Bench(clock, soft_reset_stops_crystal=False, answers_while_starting=False)
    bench.write(COMMAND, 0x0F)
    clock.advance(37)
    assert bench.read(0x37) == 0
    clock.advance(1)
    assert (bench.read(0x37), bench.read(COMMAND)) == (0x92, 0x20)


def test_after_a_reset_it_takes_no_writes_until_awake(bench, clock):
    def hard_reset():
        bench.chip.set_reset_pin(False)
        bench.chip.set_reset_pin(True)

    for reset in (hard_reset, lambda: bench.write(COMMAND, 0x0F)):
        bench.lay()
        assert bench.chip.current_ma == 73.5
        reset()
        bench.write(TX_CONTROL, 0x83)
        assert bench.read(COMMAND) == 0x30
        clock.advance(50_000)
        assert (bench.read(COMMAND), bench.read(TX_CONTROL)) == (0x20, 0x80)


def test_a_dead_reader_reads_as_ff(bench):
    bench.chip.set_dead(True)
    assert bench.read(0x37) == 0xFF
