"""The whole board, as the app sees it."""

from time import sleep_ms, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

from andon.board import wiring
from andon.board.controls import Controls
from andon.board.display import Display
from andon.board.hollows import Hollows
from andon.board.lighting import Lighting
from andon.board.sensors import Sensors
from andon.board.slots import Slots
from andon.drivers.buzzer import Buzzer
from andon.table import lights, looks, sounds
from andon.table.picture import Picture
from andon.table.screen import UNKNOWN, hollow_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs

# Kinds of event
MARBLES = "marbles"  # the hollows' states
PRESS = "press"  # a button's name
KNOB = "knob"  # clicks
CARD = "card"  # a slot's name and a UID or None
FAULT = "fault"  # words for what is broken, or "" once nothing is

_LONGEST_WAIT_MS = const(200)  # for hollows that will not settle
_FIRST_RESTART_MS = const(1000)
_LONGEST_RESTART_MS = const(600_000)


class Board:
    def __init__(self) -> None:
        self.lighting = Lighting()
        self.buzzer = Buzzer(Pin(wiring.BUZZER))
        self.controls = Controls()
        self.slots = Slots()
        self.sensors = Sensors()
        self.display = Display()
        self.hollows = Hollows(self.sensors)
        self._silent = False
        self._fault = ""
        self._symptoms: object = None
        self._press: tuple[str, _TicksMs, list[int]] | None = None
        self._restart_gap = _FIRST_RESTART_MS
        self._restarted_at = ticks_ms()

    def configure(self, settings: "dict[str, Any]") -> None:
        timing = tuple(int(ns) for ns in settings["light_timing"].split())
        self.lighting.configure(settings["brightness"], settings["light_cap_ma"], timing)
        self.display.configure(settings["display"])
        self.controls.configure(settings["knob"] == "reversed", settings["knob_click"] == "half")
        self._silent = settings["sound"] == "off"

    def settle(self) -> None:
        """Read the hollows until they are steady."""
        started = ticks_ms()
        self.hollows.scan(everything=True)
        while self.hollows.doubts and ticks_diff(ticks_ms(), started) < _LONGEST_WAIT_MS:
            sleep_ms(3)
            self.hollows.scan()

    def poll(self, cards: bool) -> "list[tuple[str, Any]]":
        """Read the controls, and either the card slots or the hollows. Returns what happened."""
        events: list[tuple[str, Any]] = []
        button = None if self._press else self.controls.take_press()
        if cards:
            events += [(CARD, change) for change in self.slots.poll()]
        else:
            self.slots.rest()
            if self.hollows.scan(everything=bool(button)):
                events.append((MARBLES, bytes(self.hollows.states)))
        clicks = self.controls.take_clicks()
        if clicks:
            events.append((KNOB, clicks))
        if button:
            self._press = (button, ticks_ms(), [] if cards else list(self.hollows.doubts))
        if self._press and self._has_caught_up(self._press[1], self._press[2]):
            events.append((PRESS, self._press[0]))
            self._press = None
        if self._note_faults(cards):
            events.append((FAULT, self._fault))
        return events

    def show(self, picture: Picture) -> None:
        for index, slot in enumerate(self.slots.slots):
            if slot.dead:
                picture.lights[lights.SLOTS + index] = looks.FAULT
        if self.display.dead:
            picture.lights[lights.FAULT] = looks.FAULT
        self.lighting.show(picture.lights)
        self.display.show(picture, self._fault or picture.footer)

    def sound(self, name: str) -> None:
        if not self._silent:
            self.buzzer.play(sounds.TUNES[name])

    def update(self) -> None:
        """A pass's share of the output: a frame of lights, or else a row of the display."""
        if not self.lighting.update():
            self.display.update()
        self.buzzer.update()

    @property
    def lights_busy(self) -> bool:
        return self.lighting.busy

    @property
    def busy(self) -> bool:
        """Whether some of the last picture has yet to go out."""
        return self.lighting.busy or self.display.busy

    @property
    def unsettled(self) -> bool:
        """Whether a marble or a card is about to be reported: long work should wait."""
        return bool(self.hollows.doubts) or self.slots.unsettled

    def dim(self, dimmed: bool) -> None:
        self.display.dimmed = dimmed

    def mend(self) -> None:
        """While hands are still: restart the sensors if any is silent, ever less often."""
        if bytes((UNKNOWN,)) not in self.hollows.states:
            self._restart_gap = _FIRST_RESTART_MS
        elif not 0 <= ticks_diff(ticks_ms(), self._restarted_at) < self._restart_gap:
            self.sensors.restart()
            self._restarted_at = ticks_ms()
            self._restart_gap = min(4 * self._restart_gap, _LONGEST_RESTART_MS)

    def _has_caught_up(self, pressed_at: "_TicksMs", doubts: list[int]) -> bool:
        """A press is reported after the marbles that were put down before it."""
        waited = ticks_diff(ticks_ms(), pressed_at)
        return waited >= _LONGEST_WAIT_MS or not any(h in self.hollows.doubts for h in doubts)

    def _note_faults(self, cards: bool) -> bool:
        """Put what is broken into words, and tell whether they have changed."""
        if cards:
            symptoms: object = [(slot.dead, slot.crowded) for slot in self.slots.slots]
        else:
            symptoms = bytes((UNKNOWN,)) in self.hollows.states and bytes(self.hollows.states)
        if (symptoms, self.display.dead) == self._symptoms:
            return False
        self._symptoms = (symptoms, self.display.dead)
        before = self._fault
        if self.display.dead:
            self._fault = "The display is dead"
        else:
            self._fault = _slot_fault(self.slots) if cards else _sensor_fault(self.hollows.states)
        return self._fault != before


def _slot_fault(slots: Slots) -> str:
    dead = [slot.name for slot in slots.slots if slot.dead]
    if any(slot.crowded for slot in slots.slots):
        return "One card at a time"
    if len(dead) > 1:
        return f"{len(dead)} readers are dead"
    return f"Reader {dead[0]} is dead" if dead else ""


def _sensor_fault(states: bytearray) -> str:
    dead = [hollow_name(hollow) for hollow, state in enumerate(states) if state == UNKNOWN]
    if len(dead) > 4:
        return f"{len(dead)} sensors are dead"
    if len(dead) > 1:
        return "Dead: " + " ".join(dead)
    return f"Sensor {dead[0]} is dead" if dead else ""
