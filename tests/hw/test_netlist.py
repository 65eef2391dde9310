"""The netlists that KiCad exported, against the firmware's tables."""

from itertools import combinations

import pytest

from andon_cad import products
from andon_hw import wiring
from support.netlist import Netlist, disagreements


def netlists(product):
    return [Netlist(product, board) for board in product.boards]


@pytest.fixture
def boards():
    return netlists(products.board())


def caught(boards, board, one, other):
    board.swap(one, other)
    found = disagreements(products.board(), *boards)
    board.swap(one, other)
    return found


@pytest.mark.parametrize("product", [products.board(), products.trial()], ids=lambda p: p.name)
def test_pins_addresses_and_the_order_of_lights_are_the_firmwares(product):
    assert disagreements(product, *netlists(product)) == []


def test_swapping_any_two_of_the_picos_wires_is_caught(boards):
    main = boards[0]
    missed = [
        pair
        for pair in combinations(wiring.PINS.values(), 2)
        if not caught(boards, main, *map(main.gpio, pair))
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("board", "one", "other", "complaint"),
    [
        (0, "HS7 SDA", "HS7 SCL", "wrong channel"),
        (0, "HS1 SDA", "HS5 SDA", "wrong channel"),
        (0, "HS50 VCC", "HS50 GND", "wrong supply"),
        (0, "U4 SC0", "U4 SC1", "wrong channel"),
        (0, "U5 A0", "U5 A1", "wrong channel"),
        (0, "J3 3", "J3 4", "no gate"),
        (0, "J3 4", "J4 4", "no gate"),
        (0, "J5 6", "J5 8", "wrong supply"),
        (0, "LED9 DIN", "LED9 DOUT", "order"),
        (0, "J2 2", "J2 3", "order"),
        (1, "LED158 DIN", "LED159 DIN", "order"),
    ],
)
def test_swapping_two_wires_elsewhere_is_caught(boards, board, one, other, complaint):
    pins = (boards[board].pin(*name.split()) for name in (one, other))
    assert complaint in " ".join(caught(boards, boards[board], *pins))


def test_a_sensor_of_the_wrong_variant_is_caught(boards):
    boards[0].pin("HS1", "VCC").value = "TMAG5273D1"
    assert disagreements(products.board(), *boards) == ["the sensor of A1 has the wrong address"]


@pytest.mark.parametrize("product", [products.board(), products.trial()], ids=lambda p: p.name)
def test_the_inlet_is_fused_and_safe_beside_the_picos_usb(product):
    board = netlists(product)[0]

    def parts(net):
        return {pin.part for pin in board.nets[net]}

    assert parts(board.pin("J1", "A9").net) == {"J1", "F1"}
    assert parts(board.pin("A1", "VBUS").net) == {"A1"}
    (diode,) = parts("+5V") & parts(board.pin("A1", "VSYS").net)
    assert [board.pin(diode, end).net for end in "AK"] == ["+5V", "VSYS"]
    assert {pin.net for pin in board.parts["F1"].values()} == {"VBUS_IN", "+5V"}


def test_the_link_may_be_wired_straight_or_crossed(boards):
    for board in boards:
        nets = [board.pin(board.named("link")[0], pin).net for pin in "1245"]
        assert nets == ["GND", "+5V", "+5V", "GND"]


@pytest.mark.parametrize(("variants", "switches"), [("ABCD", 2), ("AB", 4), ("A", 7)])
def test_with_any_variants_no_two_sensors_share_an_address(variants, switches):
    sensors = wiring.plan_sensors(variants)
    assert len({(each.switch, each.channel, each.address) for each in sensors}) == 50
    assert {each.switch for each in sensors} == set(range(0x70, 0x70 + switches))
    assert max(each.channel for each in sensors) < 8
