"""Starting an I2C controller on a bus that a chip may still be holding."""

from time import sleep_us

from machine import I2C, Pin


def open_bus(bus: int, sda: int, scl: int, timeout_us: int) -> I2C:
    """There is one object for each controller, so this also restarts one that is in use.

    A chip that was cut off in mid-byte holds SDA low. It lets go within nine clocks.
    """
    data = Pin(sda, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    clock = Pin(scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    for _ in range(9):
        if data.value():
            break
        _pulse(clock)
    _pulse(data)  # with the clock high: a START, then a STOP
    return I2C(bus, sda=data, scl=clock, freq=400_000, timeout=timeout_us)


def _pulse(line: Pin) -> None:
    for level in (0, 1):
        line.value(level)
        sleep_us(5)
