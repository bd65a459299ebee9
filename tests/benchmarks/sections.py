"""Measures the winged generator's sections: `python -m tests.benchmarks.sections [KIND ...]`.

It prints each variant's rated deaths; `--rate-only` keeps the stored routes. With `--write` it
stores them in measured.py, which changes what dates and seeds open: that is only for kinds that no
released level uses. `--reroute` only replaces the routes that the newest rules have broken, which
changes no level.
"""

import sys
import time
from itertools import pairwise
from pathlib import Path

from game.levels import rating, solver
from game.levels.generator.winged import measured, route
from game.levels.generator.winged.assemble import CAVE, ISLANDS, LAND, STACKS, Part, assemble
from game.levels.generator.winged.sections import KINDS, Section, variants
from game.levels.generator.winged.sketch import APRON, CHECKPOINT, GRADES, HEADROOM, PIT_DEPTH
from game.levels.jobs import finish
from game.levels.runs.script import HUMAN_HOLD, format_script, holds, is_human
from game.physics.units import TILE
from game.sim.buttons import LEFT, RIGHT, WING
from game.sim.run import Run, replay
from game.sim.world import World

FLAG = Section("plain_flag", 0, route="R*60")
SOLVER_LIMIT = 300_000
DETOUR = 140  # percent of the solver's time, past which its run is a better route than a safe one
MOST_DEATHS = 8  # a variant that rates higher is left out
LONGEST_STOP = 50  # ticks
GEM_TICKS = 13  # in the air, between gems
HEADER = '''"""What tests/benchmarks/sections.py measured.

Dates and seeds depend on it, so it is frozen. Each row is the fields of a `Section` after its kind.
"""

# ruff: noqa: E501
# fmt: off
MEASURED: dict[str, tuple[tuple[int, int, int, int, bool, str, tuple[int, ...]], ...]] = {
'''


def room(section, form, heading=1, lead=()):
    sketch = section.sketch()
    is_ending = "F" in sketch.cells.values()
    sections = [*lead, section] if is_ending else [*lead, section, FLAG]
    return assemble([Part(it) for it in sections], CAVE if sketch.turns else form, heading)


def altered(level, placements, shut):
    """With a low roof over the run-up and, if `shut`, no fast way.

    A shaft's flag is so near that it has one too, or no run would land before it.
    """
    placement = placements[0]
    rows, left = [list(row) for row in level.rows], placement.column - CHECKPOINT
    rows[placement.row - 1][left - 1 : left + 3] = "####"
    if placement.section.sketch().turns:
        rows[placement.row][left] = "#"
        for up in range(1, HEADROOM):
            rows[placement.row - up][left : left + 3] = "III"
            rows[placements[1].row - up][placements[1].column - 2] = "I"
    for x, y in placement.section.sketch().shortcut if shut else ():
        if (row := placement.row - y) >= 0:
            rows[row][left + x] = "." if rows[row][left + x] == "D" else "["
    return level._replace(rows=tuple(map("".join, rows)))


def with_safe_way_shut(level, placement):
    """It has a ladder, and may run deeper than any pit."""
    rows = [row.replace("H", "^") for row in level.rows]
    deep = placement.row + PIT_DEPTH
    return level._replace(rows=(*rows[:deep], *(row.replace(".", "^") for row in rows[deep:])))


def trimmed(level, placements, run):
    """The part of a win from the end of the run-up until running on is enough."""
    world = World(level)
    while route.run_up(world.copy(), placements[0]):
        world.step(run[world.tick])
    rest = run[world.tick :]
    if not placements[1:]:
        return rest + bytes([rest[-1]]) * HUMAN_HOLD
    after, braked = placements[1], None
    onward = RIGHT if after.heading > 0 else LEFT
    for tick, buttons in enumerate(rest, 1):
        world.step(buttons)
        player = world.player
        is_near = max(abs(player.x // TILE - after.column), abs(player.y // TILE - after.row)) < 12
        has_held = holds(rest[:tick])[-1][1] >= HUMAN_HOLD
        may_run_on = is_near and (has_held or buttons == onward) and player.ground_flags
        if may_run_on and route.is_ready(world, after):
            return rest[:tick]
        if is_near and has_held and tick % 3 == 0 and (pause := stopping(world, after)):
            braked = braked or rest[:tick] + pause
    return braked


def stopping(world, placement):
    """No buttons until the bird is at rest, if that leaves it ready for a section."""
    world, start = world.copy(), world.tick
    while world.tick - start < HUMAN_HOLD or world.player.dx or not world.player.ground_flags:
        world.step(0)
        if world.outcome or world.tick - start > LONGEST_STOP:
            return None
    return bytes(world.tick - start) if route.is_ready(world, placement) else None


def works_everywhere(section):
    """In each form of land, both ways, and from several places within a pixel or two."""
    has_movers = set("XSU") & set(section.sketch().cells.values())
    for grade, (form, heading) in enumerate(((CAVE, 1), (LAND, -1), (ISLANDS, 1), (CAVE, -1))):
        level, placements = room(section, form, heading)
        for nudge in range(0, 512, 64):
            start = World(level)
            start.player.x -= heading * (nudge + 16 * grade)
            run = finish(route.following(start, placements))
            if not (run and is_human(run)) or (run[0] == 0 and not has_movers):
                return False
    return True


def gems_along(level, placement, run):
    sketch, gems, airborne = placement.section.sketch(), [], 0
    for world in replay(level, Run(run)):
        player = world.player
        airborne = 0 if player.ground_flags else airborne + 1
        x = (player.x + player.width // 2) // TILE - placement.column + CHECKPOINT
        y = placement.row - (player.y + player.height // 2) // TILE
        is_free = APRON <= x < sketch.x and (x, y) not in sketch.cells
        is_apart = all(abs(x - a) + abs(y - b) > 2 for a, b in gems)
        if airborne % GEM_TICKS == GEM_TICKS - 1 and is_free and is_apart:
            gems.append((x, y))
    return tuple(number for cell in gems for number in cell)


def with_rating(section):
    """The mean of two quick ratings along its route: under a roof, and in the open."""
    deaths = []
    for seed, form in enumerate((CAVE, STACKS)):
        level, placements = room(section, form)
        guide = finish(route.following(World(level), placements))
        if section.sketch().shortcut:
            level = altered(level, placements, shut=True)
        rated = rating.rate(level, guide, rating.QUICK, seed)
        if not rated or rated.deaths > MOST_DEATHS:
            return "deadly"
        deaths.append(rated.deaths)
    return section._replace(deaths=round(100 * sum(deaths) / len(deaths)))


def measure(kind, grade):
    """A section, or the reason that it is left out."""
    section = Section(kind, grade)
    sketch = section.sketch()
    routes, ticks = [], []
    for seed, form in enumerate((CAVE, LAND)):
        level, placements = room(section, form)
        safe_way, level = (altered(level, placements, shut) for shut in (True, False))
        if not seed:
            found = solver.solve(safe_way, limit=SOLVER_LIMIT)
            if found.verdict != solver.WINNABLE:
                return "unsolved"
            guide = found.inputs
            ticks.append(len(guide))
            routes.append((len(guide) * DETOUR // 100, level, placements, guide))
            has_berry = "@" in sketch.cells.values()
            if has_berry and solver.solve(level, True, SOLVER_LIMIT).verdict != solver.WINNABLE:
                return "no berry"
        rated = rating.rate(safe_way, guide, rating.QUICK, seed)
        if not rated or rated.deaths > MOST_DEATHS:
            return "deadly"
        if sketch.shortcut and not seed:
            fast = solver.solve(with_safe_way_shut(level, placements[0]), limit=SOLVER_LIMIT)
            if fast.verdict != solver.WINNABLE or len(fast.inputs) + 30 > len(rated.safe_run):
                return "no shortcut"
            ticks.append(len(fast.inputs))
        ticks.append(len(rated.safe_run))
        routes.append((len(rated.safe_run), level, placements, rated.safe_run))
        guide = rated.safe_run
    for _, level, placements, run in sorted(routes, key=lambda it: it[0]):
        script = trimmed(level, placements, run)
        if script and works_everywhere(section := section._replace(route=format_script(script))):
            # The walk to the measuring room's own flag is no part of the section.
            spare = (APRON - CHECKPOINT) * 8 * len(placements[1:])
            section = section._replace(
                ticks=min(ticks) - spare,
                rise=sketch.y,
                swoops=any(now & ~was & WING for was, now in pairwise(script)),
                gems=gems_along(level, placements[0], run),
            )
            return with_rating(section)
    return "brittle"


def rerouted(section):
    """The section with a route that works under the newest rules. All else is kept."""
    if works_everywhere(section):
        return section
    measured_again = measure(section.kind, section.grade)
    if not isinstance(measured_again, Section):
        raise SystemExit(f"{section.kind} {section.grade} has no route: {measured_again}")
    return section._replace(route=measured_again.route)


def main(arguments):
    table = dict(measured.MEASURED)
    for kind in [it for it in arguments if it in KINDS] or sorted(KINDS.keys() - {FLAG.kind}):
        began = time.process_time()
        if "--rate-only" in arguments:
            results = [with_rating(it) for it in variants(kind)]
        elif "--reroute" in arguments:
            results = [rerouted(it) for it in variants(kind)]
        else:
            results = [measure(kind, grade) for grade in range(GRADES)]
        table[kind] = tuple(tuple(it[1:]) for it in results if isinstance(it, Section))
        shown = (it if isinstance(it, str) else f"{it.deaths}{'~' * it.swoops}" for it in results)
        print(f"{kind:16}{time.process_time() - began:5.1f} s ", *shown, flush=True)
        if "--write" in arguments:
            lines = [
                f'    "{name}": (\n' + "".join(f"        {row!r},\n" for row in rows) + "    ),\n"
                for name, rows in sorted(table.items())
                if name in KINDS
            ]
            Path(measured.__file__).write_text(HEADER + "".join(lines).replace("'", '"') + "}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
