"""How cells show the state of a run: lit switches, blocks about to vanish, a flag still shut."""

from game.physics.grid import SOLID, Cell
from game.sim.doors import door_exits
from game.sim.level import Level
from game.sim.piece import BEAT
from game.sim.pieces import CODE
from game.sim.properties import CHANNELS
from game.sim.world import World
from game.view.atlas import SPRITES
from game.view.cells import cell_sprites

WARNING_TICKS = 36  # blocks that are about to vanish flicker for this long, or half a short beat
FLICKER_TICKS, FLICKER_OFF_TICKS = 12, 4

_SHUT_FLAG = SPRITES["piece.flag.shut"][0]
# By a channel's bit.
_CHANNEL_NAMES = {1 << bit: name for bit, name in enumerate(CHANNELS)}
_LIT_SWITCHES = {
    1 << bit: (CODE[f"{name}_switch"], SPRITES[f"piece.{name}_switch.on"][0])
    for bit, name in enumerate(CHANNELS)
}


def signal_frames(world: World) -> dict[int, int]:
    """By cell code: the frames that take the place of the usual ones."""
    compiled, frames = world.compiled, {}
    if (compiled.gems_needed or compiled.lost_chicks) and not world.is_goal_open():
        frames[CODE["flag"]] = _SHUT_FLAG
    if compiled.has_beat:
        beat = compiled.beat_ticks
        left = beat - (world.tick + compiled.beat_phase) % beat
        if left < beat // 2 and _flickers(left):
            frames |= _solid_shown_open(world, BEAT)
    if world.channels:
        frames.update(lit for bit, lit in _LIT_SWITCHES.items() if world.channels & bit)
        for bit, left in world.timers:
            if _flickers(left):
                frames |= _solid_shown_open(world, _CHANNEL_NAMES[bit])
    return frames


def _solid_shown_open(world: World, cause: str) -> dict[int, int]:
    """The open frame of each block that is solid until the beat or a channel next turns."""
    cells, traits = cell_sprites(world.terrain.registry), world.terrain.traits
    return {code: cells.open[code] for code in cells.turned_by[cause] if traits[code] & SOLID}


def _flickers(ticks_left: int) -> bool:
    return ticks_left < WARNING_TICKS and ticks_left % FLICKER_TICKS < FLICKER_OFF_TICKS


def door_poses(level: Level) -> dict[Cell, tuple[int, int]]:
    """For `TerrainView.poses`. A pair shares a number and a colour, and an odd door is dark."""
    frames, exits = SPRITES["piece.door.pair"], door_exits(level)
    poses = dict.fromkeys(level.cells_of("door"), (SPRITES["piece.door.shut"][0], 0))
    pairs = {door: min(to, exits[to]) for door, to in exits.items()}  # each by its first exit
    numbers = {pair: number for number, pair in enumerate(sorted(set(pairs.values())))}
    for door, pair in pairs.items():
        poses[door] = frames[numbers[pair] % len(frames)], 0
    return poses
