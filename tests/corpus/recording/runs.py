"""Winning runs under the newest revision, each as a line of the corpus."""

import json

from game.levels.links.link import encode, parse_address
from game.levels.packs.campaign import shipped_packs
from game.levels.packs.ghosts import ACE, ghosts_of
from game.levels.reference import LevelRef, resolve, resolve_entry
from game.levels.runs.script import parse_script
from game.levels.solver import WINNABLE, solve
from game.levels.sources import format_source
from game.sim.revisions import NEWEST
from game.sim.run import Run, final_world
from tests.corpus.checksums import checksums, level_digest
from tests.corpus.recording.rooms import DRAWN, KINDS, drawn, room, wandering, winning

SOLVER_LIMIT = 300_000
# By kind of room. Add a seed that shows a change which `tests.corpus.mutate` finds unnoticed.
SEEDS = dict.fromkeys(KINDS, (0,))


def recording_of(name, found, run):
    end = final_world(found.level, run)
    if end.outcome != "won":
        raise ValueError(f"The run {name!r} does not win.")
    return {
        "name": name,
        "source": format_source(found.ref.source) if found.ref.source else "",
        "level": level_digest(found.level),
        "revision": run.revision,
        "ticks": end.tick,
        "deaths": end.deaths,
        "assisted": run.assisted,
        "invincible": run.invincible,
        "link": encode(found.with_run(run)),
        "checksums": " ".join(checksums(found.level, run)),
    }


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def shipped_runs(entries):
    """The stored win of each level, and the ace of each that has more than one edition."""
    for entry in entries:
        found = resolve_entry(entry)
        yield recording_of(f"shipped {entry.source}", found, found.solution)
        if entry.earlier:
            yield recording_of(f"shipped {entry.source}, its ace", found, ghosts_of(entry)[ACE])


def shipped_levels():
    return [entry for pack in shipped_packs().values() for entry in pack.levels]


def room_runs():
    for name, seeds in SEEDS.items():
        for seed in seeds:
            level = room(KINDS[name], seed)
            run = winning(level, wandering(seed))
            yield recording_of(f"{name} {seed}", resolve(LevelRef(level)), run)
    for name, (drawing, script) in DRAWN.items():
        level = drawn(drawing)
        yield recording_of(name, resolve(LevelRef(level)), winning(level, parse_script(script)))


def played_again(recorded):
    """With the old buttons if they still win, or else the solver's. None if it finds no win."""
    found = resolve(parse_address(recorded["link"]))
    run = found.ref.run._replace(revision=NEWEST)
    end = final_world(found.level, run)
    if end.outcome == "won":
        return recording_of(recorded["name"], found, run._replace(inputs=run.inputs[: end.tick]))
    solution = solve(found.level, limit=SOLVER_LIMIT)
    if solution.verdict != WINNABLE:
        return None
    return recording_of(recorded["name"], found, Run(solution.inputs))
