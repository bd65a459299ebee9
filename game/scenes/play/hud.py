"""The figures over the play scene."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from game.sim.units import PIXEL
from game.ui import style
from game.view import text
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.scenes.play.play import Play
    from game.scenes.play.presenter import WorldPresenter

EDGE = 4
ICON = 12
TAG_HEIGHT = 14
PAUSE = Box(WIDTH - EDGE - TAG_HEIGHT, EDGE, TAG_HEIGHT, TAG_HEIGHT)
BANNER_SLIDE = 0.25  # seconds
BANNER_HEIGHT = text.LINE + 9
BANNER_TOP, BANNER_TOP_RAISED = HEIGHT - BANNER_HEIGHT - 8, 48


def draw_figures(picture: DrawList, play: Play) -> None:
    world, mode = play.presenter.world, play.mode
    figures = [("ui.gem", str(world.gems))]
    if mode.lives is not None:
        figures.append(("ui.heart", str(mode.lives)))
    elif play.deaths:
        figures.append(("ui.skull", str(play.deaths)))
    if world.keys > 1:
        figures.append(("ui.key", str(world.keys)))
    if world.berries:
        figures.append(("ui.berry", ""))
    if play.app.settings.assisted:
        figures.append(("ui.assist", ""))
    score = mode.banked + world.score
    pause_button = play.app.controls.device != "touch"  # which has a larger one
    picture.words.extend(_steady(picture.left, picture.top, (*figures,), score, pause_button).words)
    time = style.clock_time(world.tick)
    _tag(picture, PAUSE.x - 2 - _tag_width("ui.clock", time), "ui.clock", time)


@lru_cache(maxsize=1)
def _steady(
    left: int, top: int, figures: tuple[tuple[str, str], ...], score: int, pause_button: bool
) -> DrawList:
    """All but the clock, which alone changes in every frame."""
    picture, x = DrawList(left, top), EDGE
    for icon, figure in figures:
        x += _tag(picture, x, icon, figure) + 2
    digits = f"{score:06}"
    _tag(picture, (WIDTH - _tag_width("", digits)) // 2, "", digits)
    if pause_button:
        style.smoke(picture, PAUSE)
        for bar in (4, 8):
            picture.rect(PAUSE.x + bar, PAUSE.y + 4, 2, 6, style.TEXT)
    return picture


def banner_top(showing: WorldPresenter) -> int:
    """At the foot of the stage, unless the bird starts there."""
    player = showing.world.player
    feet = (player.y + player.height) // PIXEL - showing.view.camera.top
    return BANNER_TOP_RAISED if feet > BANNER_TOP else BANNER_TOP


def draw_banner(picture: DrawList, title: str, top: int, seconds_from_either_end: float) -> None:
    """The level's name, which rises from the foot of the stage and sinks again."""
    height = BANNER_HEIGHT
    risen = int((HEIGHT - top) * min(1, seconds_from_either_end / BANNER_SLIDE))
    width = min(WIDTH - 2 * EDGE, text.width(title) + 24)
    style.panel(picture, Box((WIDTH - width) // 2, HEIGHT - risen, width, height))
    if risen >= height:
        line = HEIGHT - risen + 5
        text.write(picture, title, WIDTH // 2, line, style.BRIGHT, "center", limit=width - 8)


def _tag_width(icon: str, figure: str) -> int:
    return 4 + ICON * bool(icon) + (text.width(figure) + 3 if figure else 0)


def _tag(picture: DrawList, x: int, icon: str, figure: str) -> int:
    width = _tag_width(icon, figure)
    style.smoke(picture, Box(x, EDGE, width, TAG_HEIGHT))
    if icon:
        style.icon(picture, icon, x + 2 + ICON // 2, EDGE + TAG_HEIGHT // 2)
    text.write(picture, figure, x + width - 3, EDGE + 2, style.TEXT, "right")
    return width
