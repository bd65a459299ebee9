"""The sprites of the sibling and the parents, in any pose. Places are the middles of birds."""

from typing import NamedTuple

from game.view.angles import DIRECTIONS, PITCHES, STEPS, direction
from game.view.atlas import SPRITES, size
from game.view.bird import HALF_WIDTH, HEIGHT, SWOOP_CROWN, pitch_of, posed
from game.view.draw import DrawList
from game.view.feathers import FAN, REACH
from game.view.plumage import SIBLING_PLUMAGE, draw_in_plumage

FEET = HEIGHT // 2  # px below a bird's middle
STILL, BREATHING, BLINKING, TALKING = range(4)  # the frames of a speaker
_IDLING = (STILL, STILL, BREATHING, BREATHING) * 3 + (STILL, BLINKING, BREATHING, BREATHING)
IDLE_TICKS, TALK_TICKS, WING_TICKS = 11, 6, 6  # for each frame
GLIDE_FRAME = 1
GLIDE_FALL, DIVE_FALL = 1.2, 7  # px a tick
LEAF_RISE = 3
BEAK = (3, 0)  # from the sibling's middle, as it stands facing right
TAIL_ANGLE, TAIL_FEATHERS = 190, 3


class Posture(NamedTuple):
    pose: str  # one of the fledgling's
    facing: int
    velocity: complex = 0j  # px a tick
    is_talking: bool = False


def frames_of(name: str, facing: int) -> list[int]:
    return SPRITES[name if facing > 0 else f"{name}.left"]


def draw_centred(picture: DrawList, frame: int, middle: complex) -> None:
    width, height = size(frame)
    picture.sprite(frame, round(middle.real) - width // 2, round(middle.imag) - height // 2)


def draw_standing(picture: DrawList, frame: int, feet: complex) -> None:
    """Its outline sinks a pixel into the floor, as the bird's does."""
    width, height = size(frame)
    picture.sprite(frame, round(feet.real) - width // 2, round(feet.imag) + 1 - height)


def draw_character(
    picture: DrawList, who: str, middle: complex, posture: Posture, clock: int
) -> None:
    if who == "sibling":
        _draw_sibling(picture, middle, posture, clock)
    elif who == "parent":
        _draw_parent(picture, middle, posture, clock)
    else:
        draw_standing(picture, _speaker_frame(who, posture, clock), middle + FEET * 1j)


def _is_mouth_open(posture: Posture, clock: int) -> bool:
    return posture.is_talking and clock // TALK_TICKS % 2 == 0


def _speaker_frame(who: str, posture: Posture, clock: int) -> int:
    idle = STILL if posture.is_talking else _IDLING[clock // IDLE_TICKS % len(_IDLING)]
    frames = frames_of(f"speaker.{who}", posture.facing)
    return frames[TALKING if _is_mouth_open(posture, clock) else idle]


def _draw_sibling(picture: DrawList, middle: complex, posture: Posture, clock: int) -> None:
    x, y, (pose, facing, velocity, _) = round(middle.real), round(middle.imag), posture
    pitch = pitch_of(round(velocity.real * 16), round(velocity.imag * 16))
    is_chatting = posture.is_talking and pose == "rest"
    frame, left, top = posed(
        pose, facing, 0 if is_chatting else clock, pitch, x - HALF_WIDTH, y - FEET
    )
    draw_in_plumage(picture, frame, left, top, SIBLING_PLUMAGE)
    leaf, crown = frames_of("sibling.leaf", facing)[0], y - SWOOP_CROWN if pose in PITCHES else top
    picture.sprite(leaf, x - size(leaf)[0] // 2 - facing, crown - LEAF_RISE)
    if is_chatting and _is_mouth_open(posture, clock):
        beak = frames_of("sibling.beak", facing)[0]
        draw_centred(picture, beak, middle + complex(facing * (BEAK[0] + 1), BEAK[1]))


def _draw_parent(picture: DrawList, middle: complex, posture: Posture, clock: int) -> None:
    pose, facing, velocity, _ = posture
    if pose in ("rest", "cheer"):
        _draw_tail(picture, middle - 2j - 3 * facing, facing)
        glad = frames_of("parent", facing)[clock // (2 * IDLE_TICKS) % 2]
        frame = glad if pose == "cheer" else _speaker_frame("parent", posture, clock)
        draw_standing(picture, frame, middle + FEET * 1j)
    elif velocity.imag > max(DIVE_FALL, 1.5 * abs(velocity.real)):
        _draw_tail(picture, middle - 4j, facing, TAIL_ANGLE + 80)
        draw_centred(picture, frames_of("parent.diving", facing)[0], middle)
    else:
        frames = frames_of("parent.flying", facing)
        beat = GLIDE_FRAME if velocity.imag > GLIDE_FALL else clock // WING_TICKS % len(frames)
        _draw_tail(picture, middle - 2j - 5 * facing, facing)
        draw_centred(picture, frames[beat], middle - 3j)


def _draw_tail(picture: DrawList, root: complex, facing: int, angle: int = TAIL_ANGLE) -> None:
    for offset in reversed(FAN[:TAIL_FEATHERS]):
        step = direction(angle) + offset
        step = (step if facing > 0 else DIRECTIONS // 2 - step) % DIRECTIONS
        frame = SPRITES["worn.plume.ready"][step]
        draw_centred(picture, frame, root + REACH * complex(*STEPS[step]))
