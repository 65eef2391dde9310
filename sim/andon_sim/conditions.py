"""What the Pico itself is up against. Only the desktop's Pico heeds it."""

from dataclasses import dataclass, field


class Hang(BaseException):
    """Not raised in the firmware: it stands for a loop that never ends."""


class Interrupt(KeyboardInterrupt):
    """Ctrl-C on the Pico's console, as against one that is meant for the simulator."""


@dataclass
class Conditions:
    uptime_us: int = 0  # what the tick counters start from at a reset
    skipped_us: int = 0  # how far they have been put forward
    usb_unread: bool = False
    half_copied: set[str] = field(default_factory=set)  # the firmware's files, by path
    upset: BaseException | None = None  # befalls the firmware when it next sleeps or tells the time
