"""Chooses the bird's pose and draws it, with what it wears and carries."""

from math import atan2, degrees

from game.physics.units import PIXEL, speed
from game.sim.buttons import SIDEWAYS
from game.sim.player import Player
from game.sim.states import (
    CLIMBING,
    DIVING,
    FALLING,
    IDLE,
    JUMPING,
    SKIMMING,
    SLIDING,
    SWOOPING,
    WALKING,
)
from game.sim.tuning import DEEP_DIVE
from game.sim.world import World
from game.view.angles import PITCHES, nearest_frame
from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import DrawList
from game.view.feathers import RESTING_ANGLE, Feathers
from game.view.plumage import USUAL_PLUMAGE, draw_in_plumage

# x and y in the simulation's units, facing, state, and a colour or the name of a plumage.
Ghost = tuple[int, int, int, str, int | str]

HALF_WIDTH, HEIGHT = Player.width // PIXEL // 2, Player.height // PIXEL
DEATH_THROES = 8  # ticks until the bird bursts into feathers
FLASH_TICKS = 3
BLINK_TICKS, BLINK_OPACITY = 4, 110  # while nothing can hurt it
SKID_SPEED, FLAIL_SPEED, SQUASH_SPEED = speed(30), speed(130), speed(150)
CHEER_HOPS = (0, 2, 4, 5, 6, 6, 7, 7, 7, 6, 6, 5, 4, 2, 0, 0, 0, 0, 0, 0)
SHELL_RISE, FEATHER_RISE, FEATHER_BACK = 2, 3, 6  # px from the top and middle of a frame
KEY_EASE, KEY_GAP, KEY_LAG_TICKS = 0.12, 15, 3
SNAP_TICKS = 3  # for which the wings are at their widest
GLIDE_ENDS = speed(110)  # falling faster than this, the bird gives up the swoop's pose
SKIM_TAIL_ANGLE, SWOOP_CROWN = 180, 9  # the crown is the px from the middle to the top of the tuft
SKID_LINGERS = 4  # ticks: on firm ground a skid is otherwise too brief to see

# Pose -> ticks for each frame. A pose that is not here has one frame.
FRAME_TICKS = {
    "rest": 12,
    "walk": 5,
    "run": 3,
    "flap": 3,
    "fall": 5,
    "climb": 7,
    "cheer": 10,
    "skim": 4,
}
# Pose -> its sound, which comes with every other frame; once, if the pose has a single frame.
SOUNDS = {"walk": "step", "run": "step", "climb": "climb", "skid": "skid"}
POSE_OF_STATE = {
    IDLE.name: "rest",
    WALKING.name: "walk",
    JUMPING.name: "air",
    FALLING.name: "air",
    SLIDING.name: "slide",
    CLIMBING.name: "climb",
    DIVING.name: "tuck",
    SWOOPING.name: "soar",
    SKIMMING.name: "skim",
}
# Event -> a pose that takes over, and for how many ticks.
EVENT_POSES = {
    "jump": ("stretch", 6),
    "wall_jump": ("stretch", 5),
    "spring": ("stretch", 14),
    "stomp": ("stretch", 6),
    "flap": ("flap", 18),
    "hurt": ("hurt", 18),
    "land": ("squash", 5),
    "snap": ("snap", SNAP_TICKS),
}


def is_skidding(player: Player) -> bool:
    return bool(player.ground_flags) and SIDEWAYS[player.held] * player.dx < -SKID_SPEED


def is_running(world: World) -> bool:
    return bool(world.player.ground_flags) and abs(world.player.dx) > world.tuning.walk_speed


def _frame(name: str, facing: int, index: int = 0) -> int:
    frames = SPRITES[name if facing > 0 else f"{name}.left"]
    return frames[index % len(frames)]


def pitch_of(dx: int, dy: int) -> float:
    """Degrees below level."""
    return degrees(atan2(dy, abs(dx)))


def posed(pose: str, facing: int, ticks: int, pitch: float, x: int, y: int) -> tuple[int, int, int]:
    """The frame and its corner, for a box at x, y.

    A pose of the swoop is centred on the box. Any other sinks its outline a pixel into the floor.
    """
    turns = pose in PITCHES
    index = nearest_frame(pose, pitch) if turns else ticks // FRAME_TICKS.get(pose, 1)
    frame = _frame(f"bird.{pose}", facing, index)
    width, height = size(frame)
    top = (HEIGHT - height) // 2 if turns else HEIGHT + 1 - height
    return frame, x + HALF_WIDTH - width // 2, y + top


class Bird:
    def __init__(self, world: World, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self._event_pose, self._event_ticks = "", 0
        self.sound = ""  # of the last tick
        self._key = (0.0, 0.0)  # where a carried key trails, from the bird
        self._feathers = Feathers(world.player, reduced_motion)
        self._gliding = False  # on the way up from a swoop, and over the top
        # Frames from the art of a maker's move: in the bird's place, and behind it.
        self.own_pose: int | None = None
        self.own_backing: int | None = None
        self.pose, self._age = self._choose(world), 0
        # A new player faces right. Until it moves, it is drawn with its back to a storm.
        is_chased_left = any(it.heading[0] < 0 for it in world.compiled.chasers)
        self._waits_facing_left = is_chased_left and world.player.state is IDLE

    @property
    def is_rushing(self) -> bool:
        return self.pose in PITCHES or self.pose == "skim"

    def tick(self, world: World) -> None:
        player = world.player
        self._waits_facing_left &= player.state is IDLE
        if player.max_feathers:
            self._feathers.tick(player)
            aloft = player.state in (JUMPING, FALLING) and player.dy < GLIDE_ENDS
            self._gliding = player.state is SWOOPING or (self._gliding and aloft)
        self._event_ticks = max(0, self._event_ticks - 1)
        if is_skidding(player):
            self._event_pose, self._event_ticks = "skid", SKID_LINGERS
        for event in world.events:
            if event.type == "land" and event.speed < SQUASH_SPEED:
                self._event_ticks = 0
            elif event.type in EVENT_POSES:
                self._event_pose, self._event_ticks = EVENT_POSES[event.type]
                self._gliding = False
        pose, before = self._choose(world), (self.pose, self._age)
        if pose != self.pose:
            self.pose, self._age = pose, 0
        elif pose != "climb" or player.dx or player.dy:
            self._age += 1
        beat = self._age % (2 * FRAME_TICKS[pose]) if pose in FRAME_TICKS else self._age
        self.sound = SOUNDS.get(pose, "") if not beat and (pose, self._age) != before else ""
        x, y = self._key
        if world.keys:
            drop = 0 if world.outcome else player.dy * KEY_LAG_TICKS / PIXEL
            self._key = (x + (-KEY_GAP * player.facing - x) * KEY_EASE, y - (drop + y) * KEY_EASE)

    def _choose(self, world: World) -> str:
        player = world.player
        if world.outcome:
            return "cheer" if world.outcome == "won" else "hurt"
        pose = POSE_OF_STATE[player.state.name]
        if pose == "soar" and self._event_ticks and self._event_pose == "snap":
            return "snap"
        if pose in ("tuck", "soar", "skim"):
            self._event_ticks = 0
            return "plunge" if pose == "tuck" and player.dy > DEEP_DIVE else pose
        if self._gliding:
            return "soar"
        # The classic rules show one frame for the whole of a jump.
        plain = world.compiled.level.rules == "classic"
        shown = pose not in ("slide", "climb") and not (plain and self._event_pose == "stretch")
        if self._event_ticks and shown:
            return self._event_pose
        if pose == "air":
            return "fall" if player.dy > FLAIL_SPEED and not plain else pose
        return "run" if is_running(world) else pose

    def words(self, world: World, x: int, y: int) -> list[int]:
        """The sprites of the bird with its box at x, y; none once it has burst."""
        player, pose, age = world.player, self.pose, self._age
        if world.outcome == "dead" and age >= DEATH_THROES:
            return []
        if pose == "cheer" and not self._reduced_motion:
            y -= CHEER_HOPS[age % len(CHEER_HOPS)]
        facing = -player.facing if pose == "skid" else player.facing
        facing = -1 if self._waits_facing_left else facing
        pitch = pitch_of(player.dx, player.dy) if pose in PITCHES else 0
        frame, left, top = posed(pose, facing, age, pitch, x, y)
        words, middle = [], x + HALF_WIDTH
        if self.own_pose is not None:
            frame, (width, height) = self.own_pose, size(self.own_pose)
            left, top = middle - width // 2, y + HEIGHT + 1 - height
        if self.own_backing is not None:
            width, height = size(self.own_backing)
            words += [self.own_backing, middle - width // 2, y + (HEIGHT - height) // 2]
        looks = -facing if pose == "slide" else facing
        if player.max_feathers:
            tail = SKIM_TAIL_ANGLE + pitch if self.is_rushing else RESTING_ANGLE
            words += self._feathers.words(player, middle, y + HEIGHT // 2, looks, tail)
        if world.keys:
            key = SPRITES["ui.key"][0]
            words += [key, middle + round(self._key[0]) - size(key)[0] // 2]
            words += [y + round(self._key[1])]
        if player.has_flap:
            feather = _frame("worn.feather.spent" if player.flap_spent else "worn.feather", looks)
            words += [feather, middle - looks * FEATHER_BACK - size(feather)[0] // 2]
            words += [top - FEATHER_RISE]
        words += [frame, left, top]
        if player.shell:
            shell = _frame("worn.shell", facing)
            crown = y + HEIGHT // 2 - SWOOP_CROWN if pose in PITCHES else top
            words += [shell, middle - size(shell)[0] // 2, crown - SHELL_RISE]
        return words

    def draw(self, picture: DrawList, world: World, words: list[int], plumage: str) -> None:
        invulnerable, steady = world.player.invulnerable_ticks, self._reduced_motion
        if self.pose == "hurt" and self._age < FLASH_TICKS and not steady:
            picture.ink(COLOURS["white"])
            plumage = USUAL_PLUMAGE  # a stamp takes no ink
        elif invulnerable and not world.outcome and (steady or invulnerable // BLINK_TICKS % 2):
            picture.alpha(BLINK_OPACITY)
        for at in range(0, len(words), 3):
            draw_in_plumage(picture, words[at], words[at + 1], words[at + 2], plumage)
        picture.ink()
        picture.alpha()
