"""The check that a screen fits: nothing on it is cut off, covered or too small.

    @on_every_screen
    def test_the_map_fits(console):
        console.open(routes.WorldMap())
        assert_fits(console)

With LEDGELING_PICTURES set to a folder, each screen that is checked is also saved there.
"""

import os
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.hosts.pygame_painter import Painter
from game.strings import LANGUAGES
from game.ui import style
from game.ui.areas import Area
from game.ui.display import CAPITAL
from game.ui.geometry import contains, overlap
from game.ui.layout import Panel
from game.ui.widget import walk
from tests.scenes.console import DEVICES, Console, Device
from tests.scenes.lettering import cut_short, overprinted

FINGER, LETTERS = 44, 9  # CSS pixels
RIM = 2  # a panel's, in interface pixels
# Whole pixels are coarsest at a ratio of 1, where a phone's interface is only 195 pixels wide.
SCREENS = DEVICES | {"coarse-phone": Device(390, 760, 1, touch=True)}
_PAINTER = Painter()


def on_every_screen(test):
    """Gives the test a `console` of each size, in each language."""

    @pytest.mark.parametrize("language", LANGUAGES)
    @pytest.mark.parametrize("device", SCREENS)
    def on_one_screen(device, language):
        test(Console(device=SCREENS[device], locale=language))

    return on_one_screen


def assert_fits(console, name=""):
    """`name` tells apart the pictures of one scene."""
    console.frames()
    if folder := os.environ.get("LEDGELING_PICTURES"):
        _save_picture(console, Path(folder), name or console.scene)
    found = faults(console)
    assert not found, f"{name or console.scene} on {console.device}:\n" + "\n".join(found)


def faults(console):
    checks = _too_small, _cut_off, _covered, _on_a_rim, _see_through, cut_short, overprinted
    return [fault for check in checks for fault in check(console)]


def _too_small(console):
    display, device = console.ctx.display, console.device
    css = display.scale / device.ratio
    if CAPITAL * css < LETTERS:
        yield f"letters are {CAPITAL * css} px tall"
    sizes = [(it["name"], it["width"], it["height"]) for it in console.state["targets"]]
    sizes += [(it.name, it.box.width * css, it.box.height * css) for it in console.top.page.targets]
    for name, width, height in sizes:
        if device.touch and min(width, height) < FINGER - 1e-9:
            yield f"{name} is {width} by {height} px"


def _cut_off(console):
    page, safe = console.top.page, console.ctx.display.safe
    scrolls = [it for it in page.widgets if getattr(it, "most", 0)]
    for widget in page.widgets:
        box = widget.box
        if box.width < widget.least_width() or box.height < widget.least_height(box.width):
            yield f"{_named(widget)} has too little room in {box}"
        for child in widget.children if widget not in scrolls else ():
            if child.box.width and child.box.height and not contains(box, child.box):
                yield f"{_named(child)} sticks out of {_named(widget)}"
        if not widget.needed:
            continue
        windows = [scroll.box for scroll in scrolls if widget in walk(scroll)]
        if not windows and not contains(safe, box):
            yield f"{_named(widget)} is off the screen at {box}"
        if widget in page.targets and any(
            box.width > window.width or box.height > window.height for window in windows
        ):
            yield f"{_named(widget)} can never be wholly in view"


def _covered(console):
    ctx, scene = console.ctx, console.top
    shown = [(it, it.box.intersection(it.clip)) for it in scene.page.widgets]
    for (lower, its_box), (upper, box) in combinations(shown, 2):
        hides = (upper.needed or isinstance(upper, Panel | Area)) and overlap(its_box, box)
        if lower.needed and hides and upper not in walk(lower):
            yield f"{_named(upper)} covers {_named(lower)}"
    for name, button in ctx.touch_buttons().items() if scene.steers_bird else ():
        for widget, box in shown:
            solid = widget.needed or isinstance(widget, Panel)
            if solid and overlap(ctx.display.to_device(box), button):
                yield f"{_named(widget)} covers the touch control {name}"


def _on_a_rim(console):
    for panel in console.top.page.widgets:
        if isinstance(panel, Panel) and panel._paint is style.panel:
            [content] = panel.children
            if not contains(panel.box.inset(RIM), content.box):
                yield f"{_named(content)} lies on its panel's rim"


def _see_through(console):
    for layer in console.host.display.layers:
        if layer.opaque:
            surface = pygame.Surface(layer.size, pygame.SRCALPHA)
            _PAINTER.paint(layer.picture, surface)
            if pygame.mask.from_surface(surface, 250).count() < layer.size[0] * layer.size[1]:
                yield f"the opaque layer at {layer.box} has a hole"


def _named(widget):
    words = (getattr(it, "name", "") or getattr(it, "words", "") for it in walk(widget))
    return f"{type(widget).__name__} {next(filter(None, words), '')!r}"


def _save_picture(console, folder, name):
    device = next((key for key, it in SCREENS.items() if it == console.device), "other")
    console.ctx.stack.curtain.update(seconds=1)
    console.frames()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.{console.ctx.settings.language}.{device}.png"
    console.screenshot().save(path, compress_level=1)
