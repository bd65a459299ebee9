"""Speech bubbles. Like hints, they are at the interface's scale, to be read on any screen."""

from functools import lru_cache

from game.physics.units import PIXEL, TILE_PIXELS
from game.scenes.play.hints import FADE_SECONDS, OVER_BIRD, set_lines
from game.scenes.play.level_words import LevelWords
from game.ui import style
from game.ui.context import Context
from game.ui.geometry import overlap
from game.view.characters.characters_view import Speech
from game.view.draw import OPAQUE, Box, DrawList, Stamp
from game.view.presenter import WorldPresenter

TAIL = 5  # its length, and half of its breadth
CORNER = 9  # the tail keeps this far from the bubble's ends
LOOK_AHEAD_TICKS = 10  # a bubble thins before the bird gets to it
# A bird that stays behind a bubble may be stuck and need its words, so the bubble rises clear.
PASSING_SECONDS, RISING_SECONDS, RISE = 0.6, 0.2, 2 * TILE_PIXELS


class SpeechBubbles:
    def __init__(self, ctx: Context, presenter: WorldPresenter) -> None:
        self._ctx, self._presenter = ctx, presenter
        self._words = LevelWords(ctx, presenter.world.compiled.level)
        self._opacities: dict[str, float] = {}
        self._seconds_in_the_way: dict[str, float] = {}
        self._seconds = ctx.seconds
        self.shown: list[tuple[str, Box]] = []  # as last drawn

    def draw(self, picture: DrawList, room: Box, bird: Box) -> None:
        """Of two that would overlap, the nearer shows."""
        ctx, presenter = self._ctx, self._presenter
        seconds, self._seconds = ctx.seconds - self._seconds, ctx.seconds
        step = seconds / FADE_SECONDS
        waited, self._seconds_in_the_way = self._seconds_in_the_way, {}
        before, self._opacities, self.shown = self._opacities, {}, []
        characters = presenter.view.characters
        for speech in characters.speeches(presenter.world) if characters else ():
            words = ctx.say(speech.phrase) if speech.phrase else self._words.say(speech.text)
            lines, width, height = set_lines(words, style.INK)
            risen = max(0, min(1, (waited.get(words, 0) - PASSING_SECONDS) / RISING_SECONDS))
            raised = speech._replace(place=speech.place - RISE * risen * 1j)
            box, tail_x = self._place(raised, width, height, room)
            if any(overlap(box, other) for _, other in self.shown):
                continue
            if words not in before:
                ctx.announce(words)
            self.shown.append((words, box))
            is_in_the_way = overlap(box, bird) or (not risen and overlap(box, self._ahead_of(bird)))
            counted = seconds if is_in_the_way or risen else 0
            self._seconds_in_the_way[words] = waited.get(words, 0) + counted
            wanted, opacity = OVER_BIRD if is_in_the_way else 1, before.get(words, 0)
            self._opacities[words] = opacity = min(max(wanted, opacity - step), opacity + step)
            picture.alpha(int(opacity * OPAQUE))
            picture.origin(box.x, box.y)
            picture.stamp(_bubble(width, height), 0, 0)
            if tail_x is not None:
                picture.stamp(_tail(), tail_x - TAIL, height - 1)
            picture.include(lines)
            picture.origin()
            picture.alpha()

    def _ahead_of(self, bird: Box) -> Box:
        player, scale = self._presenter.world.player, self._presenter.viewport.scale
        length = LOOK_AHEAD_TICKS * scale / (PIXEL * self._ctx.display.scale)
        return bird.moved(int(player.dx * length), int(player.dy * length))

    def _place(self, speech: Speech, width: int, height: int, room: Box) -> tuple[Box, int | None]:
        """The bubble, and how far along it the tail is. It has none if its speaker is not below."""
        on_screen = self._presenter.to_screen(round(speech.place.real), round(speech.place.imag))
        x, y = (at // self._ctx.display.scale for at in on_screen)
        left = x - width // 2 + speech.trails * (width // 2 - CORNER)
        left = max(room.x, min(left, room.right - width))
        top = max(room.y, min(y - TAIL - height, room.bottom - height))
        is_below = room.x <= x <= room.right and top + height <= y <= room.bottom
        tail_x = max(CORNER, min(x - left, width - CORNER)) if is_below else None
        return Box(left, top, width, height), tail_x


@lru_cache(maxsize=8)
def _bubble(width: int, height: int) -> Stamp:
    stamp = Stamp(width, height)
    for box, colour in (
        (Box(0, 0, width, height), style.INK),
        (Box(1, 1, width - 2, height - 2), style.TEXT),
    ):
        stamp.rect(box.x + 2, box.y, box.width - 4, box.height, colour)
        stamp.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2, colour)
        stamp.rect(box.x, box.y + 2, box.width, box.height - 4, colour)
    return stamp


@lru_cache(maxsize=1)
def _tail() -> Stamp:
    stamp = Stamp(2 * TAIL, TAIL)
    for row in range(TAIL):
        stamp.rect(row, row, 2 * (TAIL - row), 1, style.INK)
        stamp.rect(row + 1, row, 2 * (TAIL - row - 1), 1, style.TEXT)
    return stamp
