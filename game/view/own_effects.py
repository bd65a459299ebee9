"""Shows what a maker has added: a move's trail and art, a sound's particles, and a line said."""

from game.sim.move import Move
from game.sim.world import World
from game.view.bird import Bird
from game.view.particles import Burst
from game.view.reactions import DROPS, FEET, PUFF, RING, STARS, TWINKLE, Reaction, Reactions
from game.view.sprites import sprites_of

TRAIL_TICKS = 2  # between two particles
LEAST_POSE_TICKS, FRAME_TICKS = 12, 4  # the art of a very short move stays long enough to be seen
LINE_TICKS = 120

BURSTS = {
    "dust": Burst("fx.dust", 6, life=18, speed=1.6),
    "puff": PUFF._replace(number=4, life=22, speed=1.2),
    "sparks": Burst("fx.spark.yellow", 8, life=20, speed=1.9),
    "stars": STARS,
    "feathers": Burst("fx.plume", 5, life=30, speed=1.3, gravity=0.02),
    "drops": DROPS,
    "confetti": Burst("fx.confetti", 8, life=40, speed=2, gravity=0.04),
}


class OwnEffects:
    def __init__(self, world: World, bird: Bird, reactions: Reactions) -> None:
        registry = world.compiled.level.registry
        self._sprites, self._sounds = sprites_of(registry), registry.sounds
        self._bird, self._reactions = bird, reactions
        self._since_start = LEAST_POSE_TICKS
        self._line_ticks = 0
        self.line: dict[str, str] = {}  # by language, while it shows

    def tick(self, world: World) -> None:
        self._since_start += 1
        self._line_ticks -= 1
        if self._line_ticks <= 0:
            self.line = {}
        for event in world.events:
            if event.type == "start_move":
                self._since_start = 0
            elif event.words:
                self.line, self._line_ticks = dict(event.words), LINE_TICKS
            sound = self._sounds.get(world.sound_of(event))
            if sound and sound.particles:
                self._reactions.show_at(Reaction((TWINKLE, BURSTS[sound.particles])), event)
        if move := world.tuning.move:
            self._show_move(world, move)

    def _show_move(self, world: World, move: Move) -> None:
        player = world.player
        is_on = player.move_ticks > 0 and not world.outcome
        if move.trail and not self._since_start:
            self._reactions.show_on_bird(Reaction((RING, BURSTS[move.trail])), world)
        elif move.trail and is_on and self._since_start % TRAIL_TICKS == 0:
            # It is left where the bird was, and sways so that it makes no ruled line.
            sway = 0.3 if self._since_start // TRAIL_TICKS % 2 else 0.7
            one = BURSTS[move.trail]._replace(number=1, speed=0.5, heading=sway)
            below = FEET * (abs(player.dy) > abs(player.dx) and player.dy < 0)
            self._reactions.show_on_bird(Reaction((one,), below=below), world)
        shows = is_on or (self._since_start < LEAST_POSE_TICKS and not world.outcome)
        name, side = f"move.{move.name}", "" if player.facing > 0 else ".left"
        self._bird.own_pose = self._frame(name + side) if shows else None
        self._bird.own_backing = self._frame(f"{name}.behind{side}") if shows else None

    def _frame(self, name: str) -> int | None:
        frames = self._sprites.get(name)
        return frames[self._since_start // FRAME_TICKS % len(frames)] if frames else None
