"""Names over ghosts, and arrows at the edge for those out of view."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.physics.units import PIXEL
from game.scenes.play.ghost import Ghost
from game.sim.player import Player
from game.ui import style
from game.ui.geometry import overlap
from game.view import text
from game.view.atlas import COLOURS, GLYPHS
from game.view.bird import Ghost as Pose
from game.view.draw import Box, DrawList
from game.view.plumage import colours_of
from game.view.presenter import WorldPresenter

WIDEST, HEIGHT = 76, text.LINE
# The most that the host's font takes for a letter, and for an emoji or a Chinese character.
HOST_LETTER, HOST_SQUARE = 7, 14
THIN_LETTERS, HOST_THIN = " !'(),.:;I|fijlrt", 4
ICON = 12  # the room for one, before a name
ARROW = 5  # its length; it is twice as broad
RISE = 5  # pixels of the level, from a bird's box to its tag

Posed = list[tuple[Ghost, Pose]]


def pose_all(ghosts: Iterable[Ghost], tick: int, blend: float) -> Posed:
    return [(ghost, pose) for ghost in ghosts if (pose := ghost.pose(tick, blend))]


def draw_name_tags(
    picture: DrawList, posed: Posed, presenter: WorldPresenter, scale: int, room: Box, bird: Box
) -> None:
    """`scale` is the picture's. A tag that would cover the bird or a better run's moves aside."""
    taken, inside = [bird], room.inset(ARROW + 1)
    listed = {-1: 0, 1: 0}  # the rows used at each side
    for ghost, (left, top, *_) in posed:
        middle = (left + Player.width // 2) // PIXEL
        x, y = (at // scale for at in presenter.to_screen(middle, top // PIXEL - RISE))
        tag, width = _tag(ghost.label, ghost.is_own, ghost.icon)
        box = Box(
            max(inside.x, min(x - width // 2, inside.right - width)),
            max(inside.y, min(y - HEIGHT, inside.bottom - HEIGHT)),
            width,
            HEIGHT,
        )
        across = (x > room.right) - (x < room.x)
        down = 0 if across else (y > room.bottom) - (y + 2 * HEIGHT < room.y)
        steps: Iterable[int] = (0, -1, -2, 1)
        if y > bird.y + bird.height // 2:  # above the bird, it would seem to be the bird's
            steps = (0, 2, 3, 1)
        if across:  # listed from the top, to leave the way ahead in sight
            box, steps = box._replace(y=room.y), range(listed[across], len(posed))
        places = (box.moved(0, step * (HEIGHT + 1)) for step in steps)
        free = (it for it in places if not any(overlap(it, other) for other in taken))
        if place := next((it for it in free if room.y <= it.y <= room.bottom - HEIGHT), None):
            taken.append(place)
            if across:
                listed[across] = (place.y - room.y) // (HEIGHT + 1) + 1
            picture.origin(place.x, place.y)
            if across or down:
                picture.include(_arrow(width, across, down, colours_of(ghost.plumage).body))
            picture.include(tag)
            picture.origin()


@lru_cache(maxsize=32)
def _arrow(width: int, across: int, down: int, colour: str) -> DrawList:
    """Beside a tag of this width at the origin."""
    picture = DrawList()
    for step in range(ARROW):
        reach = ARROW - step
        if across:
            line = Box(width + step if across > 0 else -1 - step, HEIGHT // 2 - reach, 1, 2 * reach)
            inner = line._replace(y=line.y + 1, height=line.height - 2)
        else:
            line = Box(width // 2 - reach, HEIGHT + step if down > 0 else -1 - step, 2 * reach, 1)
            inner = line._replace(x=line.x + 1, width=line.width - 2)
        picture.rect(*line, style.INK)
        picture.rect(*inner, COLOURS[colour])
    return picture


@lru_cache(maxsize=32)
def _tag(label: str, is_own: bool, icon: str) -> tuple[DrawList, int]:
    label = shortened(label, WIDEST)
    indent, room = ICON * bool(icon), min(_room_for(label), WIDEST)
    picture, width = DrawList(), indent + room + 5
    style.dark_pane(picture, Box(0, 0, width, HEIGHT), 140)
    if icon:
        style.icon(picture, icon, 1 + ICON // 2, HEIGHT // 2)
    colour = style.BRIGHT if is_own else style.TEXT
    text.write(picture, label, indent + 3 + room // 2, 1, colour, "center", limit=room)
    return picture, width


@lru_cache(maxsize=32)
def shortened(label: str, room: int) -> str:
    """Only the name is cut, since the number tells apart racers of the same name.

    A label with no number is left for `text.write` to cut, only once its room is full.
    """
    name, number, *_ = *re.split(r"( \(\d+\))$", label), ""
    while name and number and _room_for(label) > room:
        name = name[:-1].rstrip()
        label = f"{name}{text.ELLIPSIS}{number}"
    return label


def _room_for(label: str) -> int:
    """One character that the pixel font lacks puts the whole label in the host's wider font."""
    if all(character in GLYPHS for character in label):
        return text.width(label)
    return sum(map(_host_advance, label))


def _host_advance(character: str) -> int:
    if character in THIN_LETTERS:
        return HOST_THIN
    return HOST_LETTER if character < "\u2000" else HOST_SQUARE
