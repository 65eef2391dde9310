import struct
from random import Random
from statistics import fmean, pstdev

import pytest

from andon_sim.chips.i2c import I2CBus
from andon_sim.chips.tmag5273 import TMAG5273, Specimen, crc8
from andon_sim.clock import Clock

SET_UP = ((0x08, 0x01), (0x02, 0x70), (0x00, 0x14), (0x1C, 0x0F), (0x18, 0x10), (0x01, 0x02))
COUNTS_PER_MT = 819.2


class Bench:
    def __init__(self, clock, specimen=None, version=1):
        self.clock = clock
        self.chip = TMAG5273(clock, 0x35, specimen, version)
        self.bus = I2CBus([self.chip])
        self.chip.set_powered(True)
        clock.advance(1000)

    def write(self, *data):
        return self.bus.transfer(0x35, bytes(data))

    def read(self, register, count=1):
        return self.bus.transfer(0x35, bytes([register]), count)

    def set_up(self):
        for register, value in SET_UP:
            self.write(register, value)
        return self

    def measure(self, field=None):
        if field:
            self.chip.set_field(field)
        self.clock.advance(2500)
        return struct.unpack(">hhh", self.read(0x12, 6))

    def set_count(self):
        return self.read(0x18)[0] >> 5


@pytest.fixture
def bench(clock):
    return Bench(clock)


def test_reset_values(bench):
    assert bench.read(0, 0x1D) == bytes(12) + b"\x6a\x01\x49\x54" + bytes(8) + b"\x10\0\0\0\x10"


def test_it_is_silent_until_270_us_after_power(bench, clock):
    bench.chip.set_powered(False)
    assert bench.read(0x0E) is None
    bench.chip.set_powered(True)
    clock.advance(269)
    assert bench.read(0x0E) is None
    clock.advance(1)
    assert bench.read(0x0E) == b"\x49"


def test_without_set_up_a_marble_reads_as_zeros(bench):
    assert bench.measure((5, 5, 5)) == (0, 0, 0)


def test_writes_advance_and_leave_read_only_registers_alone(bench):
    bench.write(0x04, 1, 2, 3)
    bench.write(0x0E, 0, 0)
    assert bench.read(0x04, 3) == b"\1\2\3"
    assert bench.read(0x0E, 2) == b"\x49\x54"


def test_results_are_signed_high_byte_first_and_saturate(bench):
    x, y, z = bench.set_up().measure((4.69, -4.69, -100))
    assert (x, y) == pytest.approx((3842, -3842), abs=80)
    assert z == -32768


@pytest.mark.parametrize(
    ("version", "bits", "xy_range", "z_range"),
    [(1, 1, 40, 80), (1, 2, 80, 40), (2, 0, 133, 133), (2, 3, 266, 266)],
)
def test_ranges(clock, version, bits, xy_range, z_range):
    bench = Bench(clock, version=version).set_up()
    bench.write(0x03, bits)
    expected = [10 * 32768 / full_scale for full_scale in (xy_range, xy_range, z_range)]
    assert bench.measure((10, 10, 10)) == pytest.approx(expected, rel=0.01)


def test_only_enabled_axes_convert(bench):
    bench.set_up().write(0x02, 0x40)
    x, y, z = bench.measure((5, 5, 5))
    assert (x, y, round(z / COUNTS_PER_MT)) == (0, 0, 5)


@pytest.mark.parametrize(("averaging", "us"), list(enumerate((100, 175, 325, 625, 1225, 2425))))
def test_conversion_time(bench, clock, averaging, us):
    bench.write(0x00, averaging << 2, 0x00, 0x70)
    bench.write(0x01, 0x02)
    clock.advance(70 + us - 1)
    assert bench.read(0x18)[0] & 0xE1 == 0
    clock.advance(1)
    assert bench.read(0x18)[0] & 0xE1 == 0x21
    clock.advance(10 * us)
    assert bench.set_count() == 11 % 8


@pytest.mark.parametrize(("averaging", "xy_ut", "z_ut"), [(0, 125, 68), (3, 44, 24), (5, 22, 11)])
def test_noise_falls_with_averaging(bench, averaging, xy_ut, z_ut):
    bench.set_up().write(0x00, averaging << 2)
    axes = zip(*(bench.measure((1, 1, 1)) for _ in range(1000)), strict=True)
    noise_ut = [pstdev(axis) / COUNTS_PER_MT * 1000 for axis in axes]
    assert noise_ut == pytest.approx([xy_ut, xy_ut, z_ut], rel=0.1)


def test_offset_and_sensitivity_error(clock):
    bench = Bench(clock, Specimen(offset_mt=(1, -1, 0), gain=(1, 1.2, 0.8))).set_up()
    axes = zip(*(bench.measure((5, 5, 5)) for _ in range(100)), strict=True)
    assert [fmean(axis) / COUNTS_PER_MT for axis in axes] == pytest.approx([6, 5, 4], abs=0.02)


def test_specimens_reach_the_datasheet_limits_and_no_further():
    random = Random(1)
    specimens = [Specimen.draw(random) for _ in range(3000)]
    assert max(abs(offset) for each in specimens for offset in each.offset_mt) == 1.0
    assert all(0.8 <= gain <= 1.2 for each in specimens for gain in each.gain)
    assert {each.read_clears_result_status for each in specimens} == {False, True}


def test_results_hold_between_conversions(bench, clock):
    before = bench.set_up().measure((5, 0, 0))
    bench.chip.set_field((0, 0, 0))
    clock.advance(1000)
    assert struct.unpack(">hhh", bench.read(0x12, 6)) == before
    assert abs(bench.measure()[0]) < 100


def test_a_conversion_that_ends_during_a_transfer_is_lost(bench, clock):
    bench.set_up().chip.set_field((5, 5, 5))
    clock.advance(2400)
    bench.bus.start(0x35, False)
    clock.advance(200)
    bench.bus.stop()
    assert bench.read(0x12, 7) == bytes(7)


def test_a_trigger_in_standby_starts_one_conversion_and_one_more_may_wait(bench, clock):
    bench.write(0x00, 0x14, 0x00, 0x70)
    assert bench.read(0x92, 6) == bytes(6)
    clock.advance(20_000)
    assert bench.set_count() == 1
    for _ in range(4):
        bench.write(0x80)
    clock.advance(3000)
    assert bench.set_count() == 2
    clock.advance(20_000)
    assert bench.set_count() == 3


def test_direct_reads_return_results_whatever_register_is_named(bench):
    bench.set_up().measure((10.1, -10.1, 20.1))
    ordinary = bench.read(0x12, 7)
    bench.write(0x00, 0x15)
    assert bench.read(0x0E, 7) == ordinary
    bench.write(0x00, 0x16)
    assert bench.bus.transfer(0x35, count=4) == ordinary[::2]
    bench.write(0x00, 0x00)
    assert bench.read(0x0E, 2) == b"\x49\x54"


def test_a_read_may_come_byte_by_byte(bench):
    bench.write(0x0D)
    bench.bus.start(0x35, True)
    assert [bench.bus.read(1) for _ in range(3)] == [b"\x01", b"\x49", b"\x54"]


def test_the_quick_register_read_is_the_same_as_the_steps_it_stands_for():
    slow, quick = (Bench(Clock(), Specimen.draw(Random(3))).set_up() for _ in range(2))
    random = Random(4)
    for _ in range(500):
        register, count = random.randrange(0x20) | random.choice((0, 0x80)), random.randint(1, 8)
        delay, setting = random.randrange(3000), (random.randrange(2), random.randrange(0x18))
        for bench in (slow, quick):
            bench.write(*setting)
            bench.clock.advance(delay)
        assert quick.bus.read_register(0x35, register, count) == slow.read(register, count)
        quick.bus.stop()


def test_crc(bench):
    assert [crc8(data) for data in (b"\0", b"\xff", bytes(4))] == [0xF3, 0x00, 0xD1]
    bench.write(0x00, 0x80)
    assert bench.read(0x12, 5) == b"\0\0\0\0\xd1"


def test_the_crc_agrees_with_packets_that_owners_have_published():
    """From TI's sensors forum, threads 1200004 and 1558871. Only 0x6B is an address byte."""
    assert crc8(bytes.fromhex("6b 0009 0018 002b b1")) == 0x52
    assert crc8(bytes.fromhex("68 0013 0013 002f 91")) == 0xDA
    assert crc8(bytes.fromhex("bc 000c ffeb 000f 01")) == 0x11


@pytest.mark.parametrize(("quirk", "first"), [(None, b"\x6b"), (0xBC, b"\xbc")])
def test_the_crc_of_a_direct_read_begins_with_the_address_byte_or_a_quirk(clock, quirk, first):
    bench = Bench(clock, Specimen(crc_first_byte=quirk)).set_up()
    bench.write(0x00, 0x95)
    clock.advance(3000)
    packet = bench.bus.transfer(0x35, count=8)
    assert packet[7] == crc8(first + packet[:7])


def test_a_new_address_lasts_until_power_off(bench, clock):
    bench.write(0x0C, 0x40 * 2)
    assert bench.read(0x0E) == b"\x49"
    bench.write(0x0C, 0x40 * 2 + 1)
    assert bench.read(0x0E) is None
    assert bench.bus.transfer(0x40, b"\x0e", 1) == b"\x49"
    bench.chip.set_powered(False)
    bench.chip.set_powered(True)
    clock.advance(1000)
    assert bench.read(0x0E) == b"\x49"


def test_it_hears_the_general_call(bench):
    bench.bus.transfer(0x00, b"\x02\x70")
    assert bench.read(0x02) == b"\x70"


def test_a_sleeping_sensor_wakes_without_acknowledging(bench, clock):
    bench.write(0x01, 0x01)
    assert bench.chip.current_ma == 0
    assert bench.read(0x0E) is None
    clock.advance(50)
    assert bench.read(0x0E) == b"\x49"


def test_only_the_por_bit_tells_a_brown_out_from_an_empty_hollow(bench, clock):
    bench.set_up().measure((5, 5, 5))
    assert not bench.read(0x18)[0] & 0x10
    bench.chip.brown_out()
    assert bench.measure() == (0, 0, 0)
    assert bench.read(0x18)[0] & 0x10


def test_a_frozen_sensor_repeats_itself_until_its_power_is_cycled(bench, clock):
    before = bench.set_up().measure((5, 5, 5))
    bench.chip.frozen = True
    assert bench.set_up().measure((0, 0, 0)) == before
    bench.chip.set_powered(False)
    bench.chip.set_powered(True)
    clock.advance(1000)
    assert round(bench.set_up().measure((2, 0, 0))[0] / COUNTS_PER_MT) == 2


@pytest.mark.parametrize("clears", [False, True])
def test_a_read_may_or_may_not_clear_result_status(clock, clears):
    bench = Bench(clock, Specimen(read_clears_result_status=clears)).set_up()
    bench.measure()
    assert [bench.read(0x18)[0] & 1 for _ in range(2)] == [1, not clears]


@pytest.mark.parametrize(("filler", "expected"), [(0x00, 0x00), (0xFF, 0xFF), (None, 0x14)])
def test_reading_past_the_last_register_gives_any_of_three_things(clock, filler, expected):
    bench = Bench(clock, Specimen(past_last_register=filler)).set_up()
    assert bench.read(0x1C, 2) == bytes([0x10, expected])
