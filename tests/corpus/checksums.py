"""What the corpus keeps of a run or a level. A change here would void every recording."""

import json
from hashlib import sha256
from zlib import crc32

from game.levels.files.piece_names import RELEASED_GLYPHS
from game.sim.run import replay

TICKS_PER_CHECKSUM = 60


def observe(world):
    """What a player can see of a tick, and nothing of how the simulation keeps it."""
    bird = world.player
    creatures = sorted(
        f"{creature.name} {creature.x} {creature.y} {creature.state}"
        for creature in world.creatures
    )
    return (
        f"{world.tick} {bird.x} {bird.y} {bird.dx} {bird.dy} {bird.state.name} {world.outcome} "
        f"{world.deaths} {world.gems} {world.berries} {world.keys} {world.score} "
        f"{creatures} {list(world.fronts)}"
    )


def checksums(level, run):
    """A running CRC-32 of every tick, given out once a second of play and at the run's end."""
    crc = tick = 0
    for tick, world in enumerate(replay(level, run), 1):
        crc = crc32(observe(world).encode(), crc)
        if tick % TICKS_PER_CHECKSUM == 0:
            yield f"{crc:08x}"
    if tick % TICKS_PER_CHECKSUM:
        yield f"{crc:08x}"


def describe(level):
    """A level as JSON holds it. Fields that came after the first release show only if set."""
    later = {
        name: json.loads(json.dumps(getattr(level, name)))
        for name in ("properties", "goal", "author", "back", "music", "time_of_day", "move")
        if getattr(level, name) != level._field_defaults[name]
    }
    return later | {
        "title": level.title,
        "rules": level.rules,
        "theme": level.theme,
        "tweaks": dict(level.tweaks),
        "hints": [list(hint) for hint in level.hints],
        "rows": [_spelled(row, level.registry) for row in level.rows],
    }


def _spelled(row, registry):
    """A piece that came after release 0.2.0 shows by name, since its code depends on the game."""
    return "".join(
        it if it in RELEASED_GLYPHS else f"«{registry.by_code[ord(it)].name}»" for it in row
    )


def level_digest(level):
    return sha256(json.dumps(describe(level), sort_keys=True).encode()).hexdigest()[:16]
