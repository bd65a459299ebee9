"""Words that hang in the level: signs, and hints that name the player's own controls."""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import NamedTuple

from game.physics.units import PIXEL, TILE_PIXELS
from game.scenes.play.level_words import LevelWords
from game.sim.level import Level
from game.sim.traits import SOFT
from game.strings import phrases
from game.ui import style
from game.ui.context import Context
from game.ui.geometry import overlap
from game.view import text
from game.view.draw import OPAQUE, Box, DrawList
from game.view.presenter import WorldPresenter
from game.view.signs import Sign, read_signs

WIDEST = 150
SHOWN_WITHIN = 136  # pixels of the level, from the bird
SIGN_RISE = 32
FADE_SECONDS = 0.15
CLOUD_TICKS, CLOUD_RISE = 120, 72  # on clouds before a hint appears, and its px above the bird
OF_THE_WING = ("swoop", "dive", "skim", "seed", "run", "flap")  # hints that a move makes untrue
OVER_BIRD = 0.3  # the opacity of one that the bird is passing behind


class PlacedHint(NamedTuple):
    x: int  # its middle, in pixels of the level
    y: int
    lesson: str
    sign: Sign | None = None


def hints_in(level: Level, coached: Container[str]) -> list[PlacedHint]:
    untrue = OF_THE_WING if level.move else ()
    hints = (it for it in level.hints if it.lesson not in coached and it.lesson not in untrue)
    lessons = [PlacedHint(*_middle(column, row), lesson) for column, row, lesson in hints]
    return lessons + [
        PlacedHint(it.x, it.y - SIGN_RISE, "", it) for it in read_signs(level).values()
    ]


def wording(ctx: Context, lesson: str) -> str:
    """A hint may have words of its own for the assist that always runs, one button, and touch."""
    key = f"lesson.{lesson}"
    settings, by_touch = ctx.settings, ctx.device == "touch"
    variants = {"always": settings.always_run, "again": settings.one_button, "touch": by_touch}
    for variant, applies in variants.items():
        if applies and f"{key}_{variant}" in phrases("en"):
            key = f"{key}_{variant}"
    return ctx.say(key, **ctx.controls.prompts())


class Hints:
    """Hints are drawn at the interface's scale, so that they can be read on any screen."""

    def __init__(self, ctx: Context, presenter: WorldPresenter, coached: Container[str]) -> None:
        """The `coached` lessons are left to the coach."""
        self._ctx, self._presenter = ctx, presenter
        self.placed = hints_in(presenter.world.compiled.level, coached)
        self._level_words = LevelWords(ctx, presenter.world.compiled.level)
        self._words: dict[str, str] = {}
        self._opacities: dict[PlacedHint, float] = {}
        self._seconds = ctx.seconds
        self._ticks_on_cloud = 0
        self.shown: list[tuple[str, Box]] = []  # as last drawn

    def reword(self) -> None:
        self._words.clear()

    def observe(self) -> None:
        """After a tick. Nothing else says that a cloud can be passed."""
        player = self._presenter.world.player
        if player.ground_flags & SOFT and player.max_feathers and not player.tuning.move:
            self._ticks_on_cloud += 1
            if self._ticks_on_cloud == CLOUD_TICKS:
                x, y = player.x // PIXEL, player.y // PIXEL
                self.placed.append(PlacedHint(x, y - CLOUD_RISE, "cloud"))

    def draw(self, picture: DrawList, room: Box, bird: Callable[[], Box]) -> None:
        """Of two that would overlap, the nearer shows."""
        step = (self._ctx.seconds - self._seconds) / FADE_SECONDS
        self._seconds, self.shown = self._ctx.seconds, []
        for away, hint in self._near():
            opacity = self._opacities.get(hint, 0)
            if hint.lesson and hint.lesson not in self._words:
                self._words[hint.lesson] = wording(self._ctx, hint.lesson)
            words = self._level_words.say(hint.sign.text) if hint.sign else self._words[hint.lesson]
            lines, width, height = set_lines(words)
            box = self._place(hint, width, height, room)
            wanted = 0.0
            if away <= SHOWN_WITHIN and not any(overlap(box, it) for _, it in self.shown):
                wanted = OVER_BIRD if overlap(box, bird()) else 1
                self.shown.append((words, box))
            self._opacities[hint] = opacity = min(max(wanted, opacity - step), opacity + step)
            if opacity:
                style.dark_pane(picture, box, int(opacity * OPAQUE * 2 / 3))
                picture.alpha(int(opacity * OPAQUE))
                picture.origin(box.x, box.y)
                picture.include(lines)
                picture.origin()
                picture.alpha()

    def _near(self) -> list[tuple[int, PlacedHint]]:
        """Those in range or still fading, nearest first, with their distances."""
        player, near = self._presenter.world.player, []
        bird_x, bird_y = player.x // PIXEL, player.y // PIXEL
        for hint in self.placed:
            away = max(abs(hint.x - bird_x), abs(hint.y - bird_y))
            if hint.sign:
                away = 0 if hint.sign == self._presenter.view.sign else SHOWN_WITHIN + 1
            if away <= SHOWN_WITHIN or self._opacities.get(hint):
                near.append((away, hint))
        return sorted(near)

    def _place(self, hint: PlacedHint, width: int, height: int, room: Box) -> Box:
        x, y = (at // self._ctx.display.scale for at in self._presenter.to_screen(hint.x, hint.y))
        x = max(room.x, min(x - width // 2, room.right - width))
        return Box(x, max(room.y, min(y - height // 2, room.bottom - height)), width, height)


def _middle(column: int, row: int) -> tuple[int, int]:
    return column * TILE_PIXELS + TILE_PIXELS // 2, row * TILE_PIXELS + TILE_PIXELS // 2


@lru_cache(maxsize=16)
def set_lines(words: str, colour: int = style.TEXT) -> tuple[DrawList, int, int]:
    """The words, with the width and height of the pane that holds them."""
    lines, picture = text.wrap(words, WIDEST), DrawList()
    width = max(map(text.width, lines)) + 12
    for number, line in enumerate(lines):
        text.write(picture, line, width // 2, 3 + number * text.LINE, colour, "center")
    return picture, width, len(lines) * text.LINE + 5
