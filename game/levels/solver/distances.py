"""The estimated ticks from each cell to a goal, for a bird that can still rise or must fall."""

from array import array
from heapq import heappop, heappush

from game.levels.solver.grid import BEATING, BORDER, HARMFUL, SKY, UNLIKELY, WALLS, Grid
from game.levels.solver.work import Working
from game.sim.pieces import CODE
from game.sim.player import Player
from game.sim.states import CLIMBING
from game.sim.units import TILE, TILE_BITS

TICKS_UP, TICKS_DOWN = 6, 3  # for one tile
# Costlier than any open way through the largest level. Walls are crossed only to see how near
# a walled-off goal can be approached.
WALLED_OFF = 1 << 28
UNREACHED = 1 << 50
BRICK_COST, CRUMBLE_COST, BEAT_COST, SHARP_COST, SHELL_COST = 30, 30, 4, 120, 12


def _entry_costs(shell: bool, drop_through: bool) -> list[list[int]]:
    """The extra ticks to enter each kind of cell: going up, sideways and going down."""
    anyhow = [0] * (max(CODE.values()) + 1)
    for code in (*WALLS, CODE["lock"]):
        anyhow[code] = WALLED_OFF
    for code in BEATING:
        anyhow[code] = BEAT_COST
    anyhow[BORDER] = UNREACHED
    for code in HARMFUL:
        anyhow[code] = SHELL_COST if shell else SHARP_COST
    anyhow[CODE["brick"]] = anyhow[CODE["crumble"]] = 4 * UNLIKELY
    up, down = anyhow.copy(), anyhow.copy()
    up[CODE["brick"]], down[CODE["crumble"]] = BRICK_COST, CRUMBLE_COST
    down[CODE["platform"]] = TICKS_UP if drop_through else 8 * UNLIKELY
    return [up, anyhow, down]


class DistanceField:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        # For rising birds, then for falling ones.
        self.ticks = array("q", [UNREACHED]) * (2 * grid.size)

    def flood(
        self, goals: dict[int, int], codes: bytes, bird: int, feather: bool, shell: bool
    ) -> Working[None]:
        """Dijkstra's search, backwards from goals that each have some ticks still to go."""
        grid, ticks = self.grid, self.ticks
        size, stride, across = grid.size, grid.stride, grid.ticks_across
        rise, cross, land = yield from grid.costs(feather)
        up, sideways, down = _entry_costs(shell, bool(grid.tuning.drop_through))
        slant = max(across, TICKS_UP) + 1
        queue: list[tuple[int, int]] = []
        for cell, to_go in goals.items():
            for node in (cell, cell + size):
                ticks[node] = to_go
                heappush(queue, (to_go, node))
            yield 1
        while queue:
            here, node = heappop(queue)
            if here > ticks[node]:
                continue
            if here >= WALLED_OFF and here > ticks[bird] + WALLED_OFF // 2:
                return
            cell = node % size
            code = codes[cell]
            if code == BORDER:
                continue
            if node < size:
                below = cell + 1
                entered, climbed = here, here
                if cell not in goals:
                    entered, climbed = here + sideways[code], here + up[code]
                entered += across + cross[cell]
                ways = [
                    (cell + size, here + land[cell]),
                    (cell - stride, entered),
                    (cell + stride, entered),
                    (below, climbed + TICKS_UP + rise[below]),
                ]
                if not sideways[codes[below]]:
                    ways.append((below - stride, climbed + slant + rise[below - stride]))
                    ways.append((below + stride, climbed + slant + rise[below + stride]))
            else:
                sunk = here if cell in goals else here + down[code]
                ways = [(cell, here), (node - 1, sunk + TICKS_DOWN)]
                if not sideways[codes[cell - 1]]:
                    ways.append((node - 1 - stride, sunk + across))
                    ways.append((node - 1 + stride, sunk + across))
            for before, total in ways:
                if total < ticks[before]:
                    ticks[before] = total
                    heappush(queue, (total, before))
            yield 1

    def estimate(self, player: Player) -> int:
        """Between the two nearest columns, and allowing for the time to reach full speed."""
        grid, ticks = self.grid, self.ticks
        column, part = divmod(player.x + (player.width - TILE) // 2, TILE)
        feet = player.y + player.height - 1
        row = max(-SKY, min(feet >> TILE_BITS, grid.layout.terrain.height - 1))
        node = grid.index(column, row)
        rising = (
            player.footing
            or player.dy < 0
            or player.coyote_ticks
            or player.state is CLIMBING
            or (player.feather and not player.flapped)
        )
        if not rising:
            node += grid.size
        left = ticks[node] + part * grid.ticks_across // TILE
        right = ticks[node + grid.stride] + (TILE - part) * grid.ticks_across // TILE
        best = min(left, right)
        if right < left:
            node += grid.stride
        here = ticks[node]
        if rising and ticks[node - 1] < here:
            best -= min(TICKS_UP, here - ticks[node - 1]) * (~feet % TILE) // TILE
        if grip := grid.tuning.grip:
            to_left, to_right = (
                ticks[node - grid.stride],
                ticks[(node + grid.stride) % len(ticks)],
            )
            heading = (to_right < here) - (to_left < here)
            short = grid.pace - heading * player.dx
            best += short * short // (2 * grip * grid.pace)
        return best
