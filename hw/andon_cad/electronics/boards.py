"""The three circuit boards: which circuits each has, and where."""

from statistics import fmean

import shapely

from andon_cad import shapes
from andon_cad.electronics.circuits import lights, panel, power, sensing
from andon_cad.electronics.circuits.power import EDGE, SPINE
from andon_cad.electronics.design import REVISION, At, Board
from andon_hw import layout, wiring

# Room for either common size of module, with its picture centred in the window.
DISPLAY_BAY = shapes.rectangle(layout.DISPLAY.x, layout.DISPLAY.y, 76, 50, 2)
TRIAL_KNOB = layout.Spot("ok", 101, 101, "ok")
TRIAL_BUTTON = layout.Spot("roll", 25, 23, "roll")

_NORTH_RAIL, _MAIN_RAIL, _EAST_SPINE = 19.0, 74.0, 396.0


def _outline(left: float, top: float, right: float, bottom: float) -> shapes.Shape:
    return shapely.box(left + 2, top + 2, right - 2, bottom - 2).buffer(2, quad_segs=4)


def _sign(board: Board, x: float, y: float) -> None:
    board.write(f"{board.title}, revision {REVISION}", At(x, y, back=True), 2.0)


def sensor_board() -> Board:
    screws = [(x, y) for x in (100.0, 212.0, 324.0) for y in (46.0, 154.0)]
    screws += [(22, 22), (386, 58), (22, 128), (386, 160), (22, 250), (120, 246), (162, 214)]
    screws += [(266, 246), (312, 204), (358, 246)]
    outline = _outline(EDGE, EDGE, 404, 271) - DISPLAY_BAY
    board = Board("sensors", "Andon sensor board", outline, screws)
    power.inlet(board)
    power.regulators(board)
    power.pico(board)
    lights.level_shifter(board, At(80, 80))
    lights.link(board, At(389, 90, 90, back=True), _EAST_SPINE, sending=True)

    sensing.trunk(board, At(96, 84))
    for address in wiring.SWITCH_ADDRESSES:
        sensors = [sensor for sensor in wiring.SENSORS if sensor.switch == address]
        sensing.switch(board, address, sensors, _switch_place(sensors))
    sensing.channels(board, wiring.SENSORS)

    headers = zip(layout.SLOTS, (77, 147, 277, 347), strict=True)
    panel.readers(board, At(212, 192), {s.name: At(x, 190, 90, back=True) for s, x in headers})
    panel.knob(board, At(layout.KNOB.x, layout.KNOB.y), At(312, 220))
    panel.buttons(board, {spot.name: At(spot.x, spot.y) for spot in layout.BUTTONS})
    panel.display(board, At(112, 190, 90, back=True))
    panel.buzzer(board, At(30, 194, back=True))
    panel.outside_controls(board, At(312, 246, 90, back=True))
    lights.chain(board, wiring.SENSOR_BOARD_CHAIN, onward=True)

    # Each row of lights has a rail on the side away from its sensors.
    east = _EAST_SPINE
    board.rail(3.0, (SPINE, 36.5), (SPINE, _MAIN_RAIL), (east, _MAIN_RAIL), (east, 259))
    board.rail(2.0, (SPINE, 36.5), (SPINE, _NORTH_RAIL), (398, _NORTH_RAIL))
    for y, west in ((106.5, 100), (126, 52), (182, 24)):
        board.rail(2.0, (east, y), (west, y))
    board.rail(2.0, (east, 259), (67, 259), (67, 210))
    _sign(board, 212, 264)
    return board


def _switch_place(sensors: list[wiring.Sensor]) -> At:
    """Between the score bar and the rows that it serves, with its pins on the router's grid."""
    hollows = [sensing.HOLLOWS[sensor.hollow] for sensor in sensors]
    far = fmean(hollow.y for hollow in hollows) < layout.SCORE[0].y
    x = 2 * round(fmean(hollow.x for hollow in hollows) / 2)
    return At(max(x, 118), 87) if far else At(max(x, 90), 117)  # clear of the Pico's corner


def track_board() -> Board:
    screws = [(x, y) for x in (446.0, 574.0) for y in (117.0, 201.0, 285.0)]
    screws += [(500, 72), (578, 43), (446, 368), (574, 368)]
    board = Board("tracks", "Andon track board", _outline(424, 20, 584, 374), screws)
    spine = 428.0
    lights.link(board, At(436, 72, 90, back=True), spine, sending=False)
    lights.chain(board, wiring.TRACK_BOARD_CHAIN, onward=False)
    rows = [
        fmean({light.y for light in group}) for group in (layout.VILLAGE, *layout.TRACKS)
    ]  # a rail runs between each group's two rows
    board.rail(3.0, (spine, rows[0]), (spine, rows[-1]))
    for y in rows:
        board.rail(2.0, (spine, y), (570, y))
    _sign(board, 508, 368)
    return board


def trial_board() -> Board:
    """The sensor board's far left corner, 100 mm square, with one of everything else."""
    screws: list[shapes.XY] = [(72, 46), (108, 18), (18, 61), (70, 108)]
    board = Board("trial", "Andon trial piece", _outline(EDGE, EDGE, 113, 113), screws)
    absent = ("select_confront", "select_defend", "select_token", "button_hint", "button_undo")
    power.inlet(board)
    power.regulators(board)
    power.pico(board, [signal for signal in wiring.PINS if signal not in absent])
    lights.level_shifter(board, At(80, 80))

    sensors = [sensor for sensor in wiring.SENSORS if sensor.hollow in wiring.TRIAL_HOLLOWS]
    sensing.trunk(board, At(56, 82))
    sensing.switch(board, sensors[0].switch, sensors, At(78, 93))
    sensing.channels(board, sensors)

    (slot,) = wiring.TRIAL_SLOTS
    panel.readers(board, At(104, 72), {slot: At(102, 50, 180, back=True)})
    panel.knob(board, At(TRIAL_KNOB.x, TRIAL_KNOB.y), At(102, 84))
    panel.buttons(board, {TRIAL_BUTTON.name: At(TRIAL_BUTTON.x, TRIAL_BUTTON.y)})
    panel.display(board, At(82, 102, 90, back=True))
    panel.buzzer(board, At(104, 29, back=True))
    lights.chain(board, wiring.TRIAL_LIGHTS, onward=False)

    board.rail(3.0, (SPINE, 36.5), (SPINE, _MAIN_RAIL), (88, _MAIN_RAIL))
    board.rail(2.0, (SPINE, 36.5), (SPINE, _NORTH_RAIL), (92, _NORTH_RAIL))
    _sign(board, 68, 16)
    return board
