"""Finding the Pico, with stand-ins for the computer's ports and drives."""

import os
from types import SimpleNamespace

import pytest
import serial

from andon_tools.pico import bootsel, connection, installer, ports
from andon_tools.pico.ports import PicoError

PICO, OTHER = (0x2E8A, 0x0005), (0x0403, 0x6001)


@pytest.fixture
def plugged(monkeypatch):
    found = []
    monkeypatch.setattr(
        ports.list_ports,
        "comports",
        lambda: [SimpleNamespace(device=name, vid=ids[0], pid=ids[1]) for name, ids in found],
    )
    return found


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(bootsel, "_MOUNT_POINTS", [f"{tmp_path}/*"])
    monkeypatch.setattr(bootsel, "_UNMOUNTED", tmp_path / "label")
    (tmp_path / "STICK").mkdir()
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    return tmp_path / "RPI-RP2"


@pytest.fixture
def terminal():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def test_one_pico_is_found_among_other_ports(plugged):
    plugged += [("ttyUSB0", OTHER), ("ttyS0", (None, None))]
    with pytest.raises(PicoError, match=r"no Pico found.*BOOTSEL"):
        ports.find_port()
    plugged.append(("ttyACM1", PICO))
    assert ports.find_port() == "ttyACM1"
    plugged.append(("ttyACM0", PICO))
    with pytest.raises(PicoError, match=r"2 Picos.*--port ttyACM0"):
        ports.find_port()


@pytest.mark.parametrize("command", ["flash", "check", "pull"])
def test_a_port_that_is_missing_or_busy_gets_one_message(andon, tmp_path, terminal, command):
    status, output, errors = andon(command, "--port", tmp_path / "nowhere")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "no such port" in errors
    with serial.Serial(terminal, exclusive=True):
        assert "the port is busy" in andon(command, "--port", terminal)[2]


def test_a_port_with_no_micropython_on_it_is_given_up(terminal, monkeypatch, capsys):
    monkeypatch.setattr(connection, "_PROMPT_WAIT_S", 0.05)
    monkeypatch.setattr(connection, "_PATIENCE_S", 0.05)
    with pytest.raises(PicoError, match="does not answer"), connection.connect(terminal):
        pass
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (("micropython", (1, 19, 1), "Pico with RP2040", 0x1106, 230_000), "1.25 or later.*--uf2"),
        (("micropython", (1, 26, 0), "Pico2 with RP2350", 0x1F06, 490_000), "plain Pico"),
        (("micropython", (1, 26, 0), "Pico W with RP2040", 0x1306, 190_000), "plain Pico"),
        (("micropython", (2, 0, 0), "Pico with RP2040", 0x1007, 230_000), "Update Andon"),
    ],
)
def test_a_wrong_micropython_or_board_is_refused_with_advice(answer, advice):
    with pytest.raises(PicoError, match=advice):
        installer.check_micropython(SimpleNamespace(evaluate=lambda _: answer))


def test_a_blank_pico_is_guided_to_micropython(drive, plugged):
    assert bootsel.find_drive() == drive
    with pytest.raises(PicoError, match=r"(?s)micropython.org/download/RPI_PICO.*flash` again"):
        bootsel.install_micropython(drive, None, False, print)
    port = bootsel.install_micropython(drive, None, True, lambda _: plugged.append(("COM3", PICO)))
    assert port == "COM3"


def test_only_micropythons_image_is_copied_to_a_blank_pico(drive, plugged, emulate, tmp_path):
    page = tmp_path / "download.uf2"
    page.write_text("<html>")
    with pytest.raises(PicoError, match="not a whole UF2"):
        bootsel.install_micropython(drive, page, False, print)
    assert not list(drive.glob("*.uf2"))
    image = emulate().processor.image
    plugged.append(("COM3", PICO))
    assert bootsel.install_micropython(drive, image, False, print) == "COM3"
    assert [path.read_bytes() for path in drive.glob("*.uf2")] == [image.read_bytes()]
