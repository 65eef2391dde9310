"""A maze router for two layers, on a grid. It proves nothing: KiCad's DRC judges what it lays."""

import heapq
import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from andon_cad.shapes import XY, Box, Shape

GRID = 2 / 3  # divides the pitch of hollows and of lights, and all but meets a TSSOP's pins
CLEARANCE = 0.2
WIDTHS = (0.25, 0.5)
VIA, VIA_DRILL = 0.6, 0.3
FRONT, BACK = 0, 1
NOBODY = -1  # the net of copper that no track may come near

# The last four are the first four backward, and share their edges.
_MOVES = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
# Tracks keep to the front, and cross one another on the back, which is mostly ground.
_STEP_COSTS = ((10, 26, 14, 26), (26, 40, 14, 40))
_BEND_COST, _VIA_COST = 6, 70
_HASTE = 1.2  # overrates the distance left, for a quicker search and nearly the same tracks


class Grid:
    """Nodes are numbered layer by layer, row by row. Nets are numbers from 1."""

    def __init__(self, bounds: Box) -> None:
        self._left, self._top = (math.floor(edge / GRID) - 2 for edge in bounds[:2])
        self._columns = math.ceil(bounds[2] / GRID) + 3 - self._left
        self._rows = math.ceil(bounds[3] / GRID) + 3 - self._top
        self.layer_size = self._rows * self._columns
        # Who may use each edge and each site for a via: anyone (0), one net, or NOBODY.
        self._edges = np.zeros((len(WIDTHS), 4, 2 * self.layer_size), np.int16)
        self._sites = np.zeros(self.layer_size, np.int16)

    def point(self, node: int) -> XY:
        row, column = divmod(node % self.layer_size, self._columns)
        return round((self._left + column) * GRID, 4), round((self._top + row) * GRID, 4)

    def layer(self, node: int) -> int:
        return node // self.layer_size

    def nodes(self, shape: Shape, reach: float, layers: Iterable[int]) -> list[int]:
        cells = self._near(shape, reach)[0].tolist()
        return [layer * self.layer_size + cell for layer in layers for cell in cells]

    def takes_via(self, node: int, net: int) -> bool:
        return self._sites[node % self.layer_size] in (0, net)

    def occupy(
        self, shape: Shape, radius: float, layers: Iterable[int], net: int, solid: bool = False
    ) -> None:
        """Note copper within `radius` of a shape. Not even its own net drills a `solid` one."""
        keep = radius + CLEARANCE + 0.001
        cells, points, distances = self._near(shape, keep + WIDTHS[-1] / 2 + GRID * math.sqrt(2))
        _claim(self._sites, cells[distances < keep + VIA / 2], NOBODY if solid else net)
        for direction, move in enumerate(_MOVES[:4]):
            edges = shapely.linestrings(np.stack((points, points + np.multiply(move, GRID)), 1))
            gaps = shapely.distance(edges, shape)
            for size, width in enumerate(WIDTHS):
                for layer in layers:
                    blocked = cells[gaps < keep + width / 2] + layer * self.layer_size
                    _claim(self._edges[size, direction], blocked, net)

    def search(
        self,
        starts: list[int],
        is_goal: Callable[[int], bool],
        aim: XY | None,
        net: int,
        width: float,
    ) -> list[int] | None:
        """The nodes of a cheap way from a start to a goal, sought toward `aim`."""
        columns, layer_size = self._columns, self.layer_size
        edges = [owners.data for owners in self._edges[WIDTHS.index(width)]]
        sites = self._sites.data
        offsets = [across + down * columns for across, down in _MOVES]
        aim_x, aim_y = (aim[0] / GRID - self._left, aim[1] / GRID - self._top) if aim else (0, 0)
        haste = _HASTE if aim else 0
        parents: dict[int, int] = {}
        queue = [(0.0, 0, node, -1, -1) for node in sorted(starts)]
        while queue:
            _, cost, node, parent, heading = heapq.heappop(queue)
            if node in parents:
                continue
            parents[node] = parent
            if is_goal(node):
                path = [node]
                while parents[path[-1]] >= 0:
                    path.append(parents[path[-1]])
                return path[::-1]
            layer, cell = divmod(node, layer_size)
            steps = []
            for turn in (
                range(8) if heading < 0 else (heading, (heading + 1) % 8, (heading - 1) % 8)
            ):
                onward = node + offsets[turn]
                if onward not in parents and edges[turn % 4][node if turn < 4 else onward] in (
                    0,
                    net,
                ):
                    bend = _BEND_COST if 0 <= heading != turn else 0
                    steps.append((onward, turn, cost + _STEP_COSTS[layer][turn % 4] + bend))
            if aim and sites[cell] in (0, net):
                steps.append(((1 - layer) * layer_size + cell, -1, cost + _VIA_COST))
            for onward, turn, total in steps:
                row, column = divmod(onward % layer_size, columns)
                across, down = abs(column - aim_x), abs(row - aim_y)
                left = 10 * across + 14 * down
                heapq.heappush(queue, (total + haste * left, total, onward, node, turn))
        return None

    def _near(
        self, shape: Shape, reach: float
    ) -> tuple[NDArray[np.int64], NDArray[Any], NDArray[Any]]:
        """The cells within reach of a shape, their places, and how far they are from it."""
        left, top, right, bottom = shape.bounds

        def span(low: float, high: float, first: int, length: int) -> NDArray[np.int64]:
            start, stop = math.floor((low - reach) / GRID), math.ceil((high + reach) / GRID) + 1
            return np.arange(max(start - first, 0), min(stop - first, length))

        columns, rows = np.meshgrid(
            span(left, right, self._left, self._columns), span(top, bottom, self._top, self._rows)
        )
        points = np.stack((columns.ravel() + self._left, rows.ravel() + self._top), 1) * GRID
        distances = np.asarray(shapely.distance(shapely.points(points), shape))
        within = distances <= reach
        return (rows * self._columns + columns).ravel()[within], points[within], distances[within]


def _claim(owners: NDArray[np.int16], places: NDArray[np.int64], net: int) -> None:
    before = owners[places]
    owners[places] = np.where((before == 0) | (before == net), net, NOBODY)
