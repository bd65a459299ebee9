"""What each of the simulation's events looks like: particles, a shake, a nudged block."""

from typing import NamedTuple

from game.physics.grid import Cell
from game.physics.units import PIXEL, PIXEL_BITS, TILE, TILE_PIXELS, speed
from game.sim.events import Event
from game.sim.properties import CHANNELS
from game.sim.states import SKIMMING, SLIDING
from game.sim.world import GEM_POINTS, World
from game.view.atlas import SPRITES
from game.view.bird import DEATH_THROES, is_running, is_skidding
from game.view.camera import Camera
from game.view.dive import is_deep_release
from game.view.particles import Burst, Particles
from game.view.sprites import Sprites


class Reaction(NamedTuple):
    bursts: tuple[Burst, ...]  # with reduced motion, only the first shows, and only if it is still
    shake: float = 0
    below: int = 0  # px from the middle of what caused it
    behind: int = 0
    kick: float = 0  # px by which the picture dips


def _debris(sprite: str, number: int) -> Burst:
    return Burst(sprite, number, life=36, speed=2.4, fan=0.36, gravity=0.2, slows=False)


def _feathers(sprite: str, number: int, speed: float) -> Burst:
    return Burst(sprite, number, life=40, speed=speed, gravity=0.02)


def _confetti(sprite: str, fan: float) -> Burst:
    return Burst(sprite, 11, life=70, speed=2.8, fan=fan, gravity=0.04)


PUFF, RING = Burst("fx.puff"), Burst("fx.ring", life=14)
SHOCKWAVE = Burst("fx.shockwave", life=16)
RINGS = RING, SHOCKWAVE  # they stay in one place, but they spread
TWINKLE = Burst("fx.sparkle")
SPARKLES = Burst("fx.sparkle", 6, life=24, speed=1.5)
STARS = Burst("fx.star", 5, life=16, speed=2.2)
DUST = Burst("fx.dust", 2, life=16, speed=1.1, fan=0.88)
TRAIL = Burst("fx.dust", life=14, speed=0.5, heading=-0.15)
SPRAY = Burst("fx.dust", life=16, speed=1.3, heading=-0.17)
PUFFS_BELOW = Burst("fx.puff", 5, life=34, speed=3.4, fan=0.22, heading=0.5)
DROPS = Burst("fx.drop", 6, life=28, speed=1.8, fan=0.5, gravity=0.16, slows=False)
PRIZE = Reaction((TWINKLE, RING, SPARKLES))
FEET, SIDE = 6, 5

REACTIONS = {
    "jump": Reaction((DUST,), below=FEET),
    "land": Reaction((DUST,), below=FEET),
    "wall_jump": Reaction((DUST._replace(number=3, fan=0.6, heading=0.25),), behind=SIDE),
    "flap": Reaction(
        (RING, Burst("fx.plume", 5, life=26, speed=1.4, fan=0.45, heading=0.5)), below=FEET
    ),
    "spring": Reaction((Burst("fx.dust", 4, speed=1.8, fan=0.6),), below=SIDE),
    "dive": Reaction((Burst("fx.plume", 2, life=30, speed=0.9, fan=0.4, gravity=0.02),)),
    "snap": Reaction((RING, Burst("fx.dust", 5, life=14, speed=2.2, fan=0.4, heading=0.6))),
    "skim": Reaction((SPRAY._replace(number=5, speed=2.2, fan=0.2),), below=FEET),
    "seed": Reaction((TWINKLE, RING, Burst("fx.fluff", 7, life=44, speed=1.3, gravity=-0.01))),
    "door": Reaction((TWINKLE, RING, SPARKLES)),
    "all_gems": Reaction((TWINKLE, RING, _confetti("fx.confetti.mint", 1))),
    "rescue": Reaction((RING, SPARKLES)),
    "gem": Reaction((TWINKLE, Burst("fx.glint", 4, speed=1.3))),
    "berry": Reaction((*PRIZE.bursts, _confetti("fx.confetti", 0.5))),
    "key": PRIZE,
    "found": Reaction((TWINKLE, RING, Burst("ui.heart", 3, life=40, speed=1.4, fan=0.3))),
    "feather": Reaction((*PRIZE.bursts, _feathers("fx.plume", 6, 1.2))),
    "shell": PRIZE,
    "checkpoint": Reaction(PRIZE.bursts, below=-7),
    "bump": Reaction((DUST,), shake=1),
    "break": Reaction((PUFF, _debris("fx.shard", 6)), shake=2),
    "crack": Reaction((Burst("fx.rubble", 2, speed=0.4, fan=0.9, gravity=0.12),), below=FEET),
    "crumble": Reaction((PUFF, _debris("fx.rubble", 5)._replace(speed=0.8, fan=1))),
    "unlock": Reaction((RING,), shake=2),
    "notice": Reaction((Burst("fx.alarm", life=26),), below=-18),
    "pop": Reaction((PUFF,)),
    "stomp": Reaction((PUFF, STARS), shake=1.5),
    "swoop": Reaction((_feathers("fx.quill", 4, 1),)),
    "dent": Reaction((Burst("fx.deeper", life=40),), below=FEET + 18),
    "pierce": Reaction(
        (RING, Burst("fx.puff", 7, life=30, speed=2.4, fan=0.6), PUFFS_BELOW), shake=2, below=FEET
    ),
    "splash": Reaction((RING, DROPS._replace(number=14, speed=3.2, fan=0.8)), shake=1),
    "drench": Reaction((DROPS,)),
    "shiver": Reaction((Burst("fx.drop", 3, speed=0.5, gravity=0.12),)),
    "shatter": Reaction((TWINKLE, _debris("fx.ice", 6)), below=FEET),
    "squeak": Reaction((Burst("fx.alarm", life=24),), below=18),
    "hop": Reaction((DUST,), below=FEET),
    "boss_hit": Reaction((RING, STARS, _feathers("fx.quill", 10, 2)), shake=4),
    "boss_down": Reaction((RING, SPARKLES, _feathers("fx.quill", 22, 3)), shake=4),
    "hurt": Reaction((RING, _debris("fx.eggshell", 6)), shake=3, below=-SIDE),
    "die": Reaction((), shake=4),
    "win": Reaction(
        (
            TWINKLE,
            RING,
            _confetti("fx.confetti", 0.4),
            _confetti("fx.confetti.gold", 0.3),
            _confetti("fx.confetti.mint", 0.46),
        )
    ),
}
PRESSES = {
    f"{channel}_switch": Reaction(
        (TWINKLE, RING, Burst(f"fx.spark.{channel}", 8, life=22, speed=1.9)), shake=1
    )
    for channel in CHANNELS
}
HARD_LANDING = Reaction((DUST._replace(number=4, speed=1.9, fan=0.7),), shake=1.5, below=FEET)
HARD_LANDING_SPEED = speed(410)
DEEP_SNAP = Reaction(
    (
        SHOCKWAVE,
        Burst("fx.dust", 8, life=18, speed=3.4, fan=0.5, heading=0.55),
        _feathers("fx.plume", 4, 1.6),
    ),
    below=FEET,
    kick=6,
)
VANISHING = Reaction((PUFF, RING, _feathers("fx.down", 14, 2.2), STARS))
OPENING = Reaction((PUFF, _debris("fx.iron", 3)))
ARRIVING = Reaction((RING, SPARKLES))
RUNNING = Reaction((TRAIL,), below=FEET, behind=SIDE)
SPRAYING = Reaction((SPRAY,), below=FEET, behind=SIDE)
SCRAPING = Reaction((TRAIL,), behind=-SIDE)
RUN_DUST_TICKS, SKID_DUST_TICKS = 9, 3

HOP = Burst("", life=22, speed=2.4, gravity=0.14, slows=False)  # a prize out of its block
TUMBLE = Burst("", life=60, speed=2.2, heading=0.05, gravity=0.2, slows=False)
NUDGE = (-2, -4, -5, -5, -4, -3, -2, -1, 0, 1, 1)  # px lower, tick by tick
RECOIL = (0, -1, -2, -2, -1, 0, 1, 1, 0, 0, 1, 1)
NUDGES = {  # by an event's type and subject
    ("bump", "spent_block"): ("piece.spent_block", NUDGE),
    ("spring", "spring"): ("piece.spring.sprung", RECOIL),
    **{
        ("spring", name): (f"piece.{name}.sprung", (0,) * len(RECOIL))
        for name in ("spring_left", "spring_right", "spring_down")
    },
}
LANTERN_TICKS = 10
MOST_BURST_LOCKS = 24


class Reactions:
    """Starts the effects of each tick, and holds them until they are over."""

    def __init__(self, camera: Camera, reduced_motion: bool, sprites: Sprites) -> None:
        self.particles = Particles(sprites)
        self._camera, self._reduced_motion = camera, reduced_motion
        self._nudges: dict[Cell, list[tuple[int, int]]] = {}  # the poses to come, last first

    def tick(self, world: World, since_outcome: int) -> None:
        self.particles.tick()
        if self._nudges:
            self._nudges = {cell: left[:-1] for cell, left in self._nudges.items() if left[1:]}
        for event in world.events:
            self._react(world, event)
        player = world.player
        if world.outcome == "dead" and since_outcome == DEATH_THROES:
            self.show_on_bird(VANISHING, world)
        elif not world.outcome:
            if is_skidding(player) and world.tick % SKID_DUST_TICKS == 0:
                self.show_on_bird(RUNNING, world)
            elif player.state is SKIMMING and world.tick % SKID_DUST_TICKS == 0:
                self.show_on_bird(SPRAYING, world)
            elif world.tick % RUN_DUST_TICKS == 0:
                if player.state is SLIDING:
                    self.show_on_bird(SCRAPING, world)
                elif is_running(world):
                    self.show_on_bird(RUNNING, world)
        if world.events and (points := sum(event.points for event in world.events)) > GEM_POINTS:
            self.particles.popup(f"+{points}", player.x // PIXEL + SIDE, player.y // PIXEL)

    def poses(self, world: World, clock: int) -> dict[Cell, tuple[int, int]]:
        """The cells that are out of their usual look, each with its frame and drop."""
        poses = {cell: left[-1] for cell, left in self._nudges.items()}
        if world.checkpoint:
            frames = SPRITES["piece.checkpoint.lit"]
            poses[world.checkpoint] = (frames[clock // LANTERN_TICKS % len(frames)], 0)
        return poses

    def show_on_bird(self, reaction: Reaction, world: World) -> None:
        player = world.player
        y = min(player.y + player.height // 2, world.compiled.bottom - TILE // 2)
        self._show(reaction, player.x + player.width // 2, y, player.facing)

    def show_at(self, reaction: Reaction, event: Event) -> None:
        if self._is_near_view(event.x, event.y):
            self._show(reaction, event.x, event.y)

    def _react(self, world: World, event: Event) -> None:
        x, y, facing = event.x, event.y, world.player.facing
        if not self._is_near_view(x, y):
            return
        if event.type == "land" and event.speed >= HARD_LANDING_SPEED:
            self._show(HARD_LANDING, x, y)
        elif is_deep_release(event):
            self._show(DEEP_SNAP, x, y, facing)
        elif event.type == "press" and event.subject in PRESSES:
            self._show(PRESSES[event.subject], x, y)
        elif event.type in REACTIONS:
            self._show(REACTIONS[event.type], x, y, facing)

        if (event.type, event.subject) in NUDGES:
            sprite, drops = NUDGES[event.type, event.subject]
            poses = [(SPRITES[sprite][0], drop) for drop in reversed(drops)]
            self._nudges[x // TILE, y // TILE] = poses
        if event.source:
            hop = HOP._replace(sprite=f"piece.{event.subject}")
            self.particles.burst(hop, x >> PIXEL_BITS, y >> PIXEL_BITS)
        if event.type == "stomp" and event.points and not self._reduced_motion:
            tumble = TUMBLE._replace(sprite=f"{event.subject}.beaten")
            self.particles.burst(tumble, x >> PIXEL_BITS, y >> PIXEL_BITS, facing)
        # They come nearest first, and a wall of locks may be any size.
        for column, row in event.cells[:MOST_BURST_LOCKS]:
            self._show(OPENING, column * TILE + TILE // 2, row * TILE + TILE // 2)

    def _is_near_view(self, x: int, y: int) -> bool:
        camera = self._camera
        return (
            -TILE_PIXELS < x // PIXEL - camera.left < camera.width + TILE_PIXELS
            and -camera.height < y // PIXEL - camera.top < 2 * camera.height
        )

    def _show(self, reaction: Reaction, x: int, y: int, facing: int = 1) -> None:
        bursts = reaction.bursts
        if self._reduced_motion:
            bursts = tuple(burst for burst in bursts[:1] if not burst.speed and burst not in RINGS)
        else:
            self._camera.shake(reaction.shake)
            self._camera.kick(reaction.kick)
        x, y = (x >> PIXEL_BITS) - reaction.behind * facing, (y >> PIXEL_BITS) + reaction.below
        for burst in bursts:
            self.particles.burst(burst, x, y, facing)
