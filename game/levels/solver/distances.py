"""The estimated ticks from each cell to a goal, by Dijkstra's search backwards from the goals.

Whether the bird can follow a path through the air depends on the reach that it has left. So a cell
keeps several labels. Each is a time, with the height and span needed to get to the next take-off.
"""

from collections.abc import Container
from heapq import heappop, heappush

from game.levels.solver.grid import BORDER, SKY, Grid
from game.levels.solver.reach import AIR, FLOOR, LONE_WALL, QUARTERS, Abilities
from game.levels.solver.work import Counted
from game.physics.grid import CODES, STOPS_LEFTWARD, STOPS_RIGHTWARD
from game.physics.units import TILE, TILE_BITS
from game.sim.pieces import CODE
from game.sim.world import World

TICKS_UP, TICKS_DOWN = 6, 2  # for one tile
# Costlier than any open way through the largest level. Walls are crossed only to see how near
# a walled-off goal can be approached.
WALLED_OFF = 1 << 28
# In ticks. What looks impossible is costly but allowed, since the grid may be wrong.
UNLIKELY = 180
TOO_HIGH, TOO_FAR = 60, 30  # for each quarter of a tile past the reach of a take-off
SHORT_UP, SHORT_ACROSS = 12, 5  # the same, for a bird in mid-air, whose reach is less sure
BRICK_COST, CRUMBLE_COST, BEAT_COST, SHARP_COST, SHELL_COST = 30, 30, 4, 120, 12
KICK_COST, KICK_UP = 30, 2 * QUARTERS  # the one kick that a lone wall gives
LATE_RISE = 4  # going along before going up takes this many times the usual span
WADING_COST = 12  # for each tile across a waterfall
TIMER_COST = 60  # waiting for a channel to go off

NEED_STEP = 6  # a slower label is kept only if it needs this much less reach
MARGIN = 120  # ticks: the search goes on this far past a cell that is asked about
HEADROOM_COLUMNS = 16  # air that is out of reach of every take-off this near is left out
LABEL_WORK = 2

_LOCK, _EMPTY, _WATERFALL = CODE["lock"], CODE["empty"], CODE["waterfall"]
_WINDS = {CODE["wind_left"]: -1, CODE["wind_right"]: 1}

Label = tuple[int, int, int]  # ticks, height and span


def _entry_costs(grid: Grid, shell: bool, dives: bool) -> list[list[int]]:
    """The extra ticks to enter each kind of cell: going up, down, left and right."""
    any_way, assumed, move = [0] * CODES, grid.assumed, grid.tuning.move
    for code in assumed.beat_blocks:
        any_way[code] = BEAT_COST
    for code in assumed.harmful:
        any_way[code] = SHELL_COST if shell else SHARP_COST * (4 if dives or move else 1)
    for code in assumed.breakable | assumed.crumbling | assumed.doubtful:
        any_way[code] = 4 * UNLIKELY
    up, down, left, right = (any_way.copy() for _ in range(4))
    for code in assumed.breakable:
        up[code] = BRICK_COST
        down[code] = TICKS_UP if dives or (move and move.bumps) else down[code]
    for code in assumed.crumbling:
        down[code] = CRUMBLE_COST
    for code in assumed.platforms:
        down[code] = TICKS_UP if grid.tuning.drop_through else 8 * UNLIKELY
    for code in assumed.soft:
        down[code] = TICKS_UP if dives else 8 * UNLIKELY
    up[_WATERFALL] = UNLIKELY // 4 if dives else 8 * UNLIKELY
    left[_WATERFALL] = right[_WATERFALL] = WADING_COST
    down[CODE["updraft"]] = 0 if dives else UNLIKELY // 4
    up[CODE["spring_down"]] = UNLIKELY
    for code, piece in grid.registry.by_code.items():
        left[code] += WALLED_OFF * bool(piece.traits & STOPS_LEFTWARD)
        right[code] += WALLED_OFF * bool(piece.traits & STOPS_RIGHTWARD)
    for code, way in _WINDS.items():
        (left if way > 0 else right)[code] = grid.ticks_across
    return [up, down, left, right]


class DistanceField:
    """The ticks to the goals from each cell. It grows lazily, as far as `cover` is asked to go."""

    def __init__(
        self,
        grid: Grid,
        goals: dict[int, int],  # cells, each with some ticks still to go
        opened: Container[int],  # cells of locks
        abilities: Abilities,
        shell: bool,
        dives: bool,
    ) -> None:
        self.grid, self.work = grid, 0
        self._goals, self._opened, self._abilities = goals, opened, abilities
        self._entry_costs = _entry_costs(grid, shell, dives)
        # A node is a cell in one layer: its index, plus the layer's channels times the grid's size.
        self._labels: dict[int, list[Label]] = {}
        self._least_need: dict[int, int] = {}
        self._queue = sorted(
            (ticks, 0, channels * grid.size + cell, 0, 0, False)
            for cell, ticks in goals.items()
            for channels in grid.layers
        )
        self._radius = 0  # every label with fewer ticks is known
        kinds = [
            reach
            for kind, reach in abilities.takeoffs.items()
            if kind == FLOOR or any(kind in layer.takeoffs for layer in grid.layers.values())
        ]
        self._most_up = max(reach.up for reach in kinds) + KICK_UP * grid.tuning.one_kick
        self._most_span = max(reach.span for reach in kinds)
        self._tops: dict[int, int] = {}

    def node_of(self, world: World) -> int:
        grid, player = self.grid, world.player
        row = min((player.y + player.height - 1) >> TILE_BITS, world.terrain.height - 1)
        cell = grid.index((player.x + player.width // 2) >> TILE_BITS, max(-SKY, row))
        return (world.channels & grid.channels) * grid.size + cell

    def covers(self, node: int) -> bool:
        labels = self._labels.get(node)
        return not self._queue or (labels is not None and labels[0][0] + MARGIN <= self._radius)

    def cover(self, *nodes: int) -> Counted[int]:
        """Work out the field as far as the nearest of some nodes, and give the ticks from it."""
        labels, nearest = self._labels, None
        while True:
            if nearest is None:
                nearest = min((labels[at][0][0] for at in nodes if at in labels), default=None)
            if not self._queue or (nearest is not None and nearest + MARGIN <= self._radius):
                return 2 * WALLED_OFF if nearest is None else nearest
            work = self._settle(20)
            self.work += work
            yield work

    def estimate(self, world: World) -> int:
        """The bird's ticks to go, interpolated between two columns, with the time to speed up."""
        grid, player = self.grid, world.player
        column, part = divmod(player.x + (player.width - TILE) // 2, TILE)
        feet = player.y + player.height - 1
        row = max(-SKY, min(feet >> TILE_BITS, world.terrain.height - 1))
        node = (world.channels & grid.channels) * grid.size + grid.index(column, row)
        up, span = self._abilities.left_to(player)
        left, right = self._ticks(node, up, span), self._ticks(node + grid.stride, up, span)
        across = grid.ticks_across
        best = min(left + part * across // TILE, right + (TILE - part) * across // TILE)
        here = min(left, right)
        if not player.ground_flags:
            above = self._ticks(node - 1 + grid.stride * (right < left), up - QUARTERS, span)
            if above < here:
                best -= min(TICKS_UP, here - above) * (~feet % TILE) // TILE
        if grip := grid.tuning.grip:
            heading = (right < left) - (left < right) if abs(left - right) < UNLIKELY else 0
            short = grid.pace - heading * player.dx
            best += short * abs(short) // (2 * grip * grid.pace)
        return best

    def _ticks(self, node: int, up: int, span: int) -> int:
        labels = self._labels.get(node)
        if labels is None:
            return self._radius + UNLIKELY
        best = None
        for ticks, needs_up, needs_span in labels:
            if needs_up > up:
                ticks += (needs_up - up) * SHORT_UP
            if needs_span > span:
                ticks += (needs_span - span) * SHORT_ACROSS
            if best is None or ticks < best:
                best = ticks
        return best or 0

    def _settle(self, count: int) -> int:
        """Take so many entries from the queue. Gives the work done."""
        queue, least_need, grid = self._queue, self._least_need, self.grid
        takeoffs, work = self._abilities.takeoffs, count // 4
        for _ in range(count):
            if not queue:
                break
            ticks, need, node, up, span, kicked = heappop(queue)
            self._radius = ticks
            if need >= least_need.get(node, WALLED_OFF):
                continue
            channels, cell = divmod(node, grid.size)
            kind = grid.layers[channels].takeoffs[cell]
            if need and kind in takeoffs:
                most_up, most_span, cost = takeoffs[kind]
                cost += max(0, up - most_up) * TOO_HIGH + max(0, span - most_span) * TOO_FAR
                if cost:
                    heappush(queue, (ticks + cost, 0, node, 0, 0, False))
                else:
                    need, up, span, kicked = 0, 0, 0, False
            elif kind == LONE_WALL and up >= KICK_UP and not kicked:
                entry = ticks + KICK_COST, self._need(up - KICK_UP, span), node
                heappush(queue, (*entry, up - KICK_UP, span, True))
            least_need[node] = max(1, need - NEED_STEP) if need else 0
            self._labels.setdefault(node, []).append((ticks, up, span))
            work += LABEL_WORK
            for before in self._layers_before(channels, cell):
                for entrance in grid.entrances.get(cell, (cell,)):
                    self._spread(before, entrance, ticks, up, span, kicked)
            if kind == FLOOR and not need:
                for switch in {switch for switch in grid.switches.values() if switch.timed}:
                    on = (channels | switch.channel) * grid.size + cell
                    heappush(queue, (ticks + TIMER_COST, 0, on, 0, 0, False))
        return work

    def _layers_before(self, channels: int, cell: int) -> tuple[int, ...]:
        """The layers from which a bird that enters a cell ends up in this one."""
        switch = self.grid.switches.get(cell)
        if switch is None:
            return (channels,)
        if not switch.timed:
            return (channels ^ switch.channel,)
        return (channels, channels ^ switch.channel) if channels & switch.channel else ()

    def _spread(
        self, channels: int, cell: int, ticks: int, up: int, span: int, kicked: bool
    ) -> None:
        """Queue the four cells from which this one can be entered."""
        grid, abilities, least_need = self.grid, self._abilities, self._least_need
        codes, layer = grid.layers[channels].codes, channels * grid.size
        code, walls = _EMPTY if cell in self._goals else codes[cell], grid.assumed.walls
        rising, sinking, leftward, rightward = self._entry_costs
        wind, across = _WINDS.get(code, 0), grid.ticks_across
        if not up:
            fall, fall_span = TICKS_DOWN, max(0, span - abilities.span_a_tile_down)
        else:  # down, and then up again
            fall, fall_span = TICKS_DOWN + UNLIKELY * (not abilities.rises_again), span + 1
        # A jump rises first, so a way that goes along before it goes up is much harder.
        along = span + QUARTERS * (LATE_RISE if up and not abilities.rises_again else 1)
        for before, cost, needs_up, needs_span in (
            (cell + 1, TICKS_UP + rising[code], up + QUARTERS, span + abilities.span_a_tile_up),
            (cell - 1, fall + sinking[code], up, fall_span),
            (cell + grid.stride, across + leftward[code], up, along + wind * (2 + wind)),
            (cell - grid.stride, across + rightward[code], up, along - wind * (2 - wind)),
        ):
            least = least_need.get(layer + before, WALLED_OFF)
            if not least or (there := codes[before]) == BORDER:
                continue
            if there in walls or (there == _LOCK and before not in self._opened):
                cost, needs_up, needs_span = WALLED_OFF, 0, 0
            elif before == cell - 1 and before < self._top(before // grid.stride):
                continue
            if needs_up > self._most_up:
                cost, needs_up = cost + QUARTERS * TOO_HIGH, up
            if needs_span > self._most_span:
                cost, needs_span = cost + QUARTERS * TOO_FAR, span
            if (need := self._need(needs_up, needs_span)) < least:
                entry = ticks + cost, need, layer + before, needs_up, needs_span, kicked
                heappush(self._queue, entry)

    def _need(self, up: int, span: int) -> int:
        """Height and span as one number, by which labels are compared."""
        floor = self._abilities.floor
        return max(span, up * floor.span // max(1, floor.up))

    def _top(self, column: int) -> int:
        """The highest cell of one of the grid's columns that the bird might get to."""
        if column not in self._tops:
            stride, highest = self.grid.stride, self.grid.stride
            near = range(max(0, column - HEADROOM_COLUMNS), column + HEADROOM_COLUMNS + 1)
            for layer in self.grid.layers.values():
                for start in (other * stride for other in near):
                    cells = layer.takeoffs[start : start + stride]
                    highest = min(highest, stride - len(cells.lstrip(bytes([AIR]))))
            if AIR in self._abilities.takeoffs or self.grid.doors:
                highest = 0
            highest = min(highest, 1 + SKY + self.grid.compiled.start[1])
            self._tops[column] = column * stride + highest - self._most_up // QUARTERS - 2
        return self._tops[column]
