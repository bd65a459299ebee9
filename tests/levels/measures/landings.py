"""Whether the play screen shows each landing by the time that the bird takes off for it."""

from functools import cache
from typing import NamedTuple

from game.levels.rating.playing import is_held_up
from game.levels.rating.sight import nearest_part
from game.levels.solver.moves import cell_of, is_at_rest
from game.physics.units import PIXEL, TILE_PIXELS
from game.sim.world import World
from game.view.draw import Box
from game.view.presenter import WorldPresenter
from tests.scenes.console import DEVICES, LAPTOP, PHONE
from tests.scenes.playing import SHORT, playing

SCREENS = {"upright": PHONE, "sideways": DEVICES["sideways-phone"], "laptop": LAPTOP}


class Landing(NamedTuple):
    take_off: tuple[int, int]  # cells
    landing: tuple[int, int]
    pixels: int  # out of view
    where: str

    def __str__(self):
        return f"{self.take_off} to {self.landing} is {self.pixels} px {self.where}"


def hidden_landings(level, inputs, device=PHONE):
    """Each landing of a run that the play screen does not show when the bird takes off.

    It is enough to see the nearest part of the floor, springs or updraft that the bird comes to.
    A spring, stomp, seed, kick, door or updraft begins a new flight, as does a second swoop.
    """
    settings, room, thumbs = play_screen(device)
    world = World(level)
    presenter = WorldPresenter(world, settings, lambda sound: None)
    presenter.resize(*room)
    box, scale = presenter.viewport
    covers = [Box(*(side // scale for side in it.moved(-box.x, -box.y))) for it in thumbs]
    camera, player, hidden = presenter.camera, world.player, []
    view, take_off, swoops, airborne = camera.box, cell_of(player), 0, False
    for buttons in inputs:
        presenter.step(buttons)
        middle = player.x + player.width // 2, player.y + player.height // 2
        camera.aim(1, *(place // PIXEL for place in middle))
        events = {event.type for event in world.events}
        supported = is_at_rest(world) or is_held_up(world)
        lands = supported or bool(events & {"spring", "stomp", "seed", "wall_jump"})
        if lands and airborne and "door" not in events:
            landing = nearest_part(world, take_off)
            pixels, where = _pixels_hidden(view, camera.insets.top, covers, landing)
            if pixels > 0:
                hidden.append(Landing(take_off, landing, pixels, where))
        swoops = 0 if lands else swoops + ("dive" in events)
        if lands or "door" in events or ("dive" in events and swoops > 1):
            view, take_off = camera.box, cell_of(player)
        airborne = not supported
    return hidden


def hidden_on_any_screen(level, inputs):
    """Each as a line of words."""
    return [
        f"{name}: {landing}"
        for name, device in SCREENS.items()
        for landing in hidden_landings(level, inputs, device)
    ]


def _pixels_hidden(view, hud, covers, cell):
    """How far the middle of a cell's lower edge is outside a view, or under the HUD or a thumb."""
    x = cell[0] * TILE_PIXELS + TILE_PIXELS // 2 - view.x
    y = (cell[1] + 1) * TILE_PIXELS - view.y
    under_thumbs = ((y - it.y, "under a thumb") for it in covers if it.x <= x < it.right)
    return max(
        (-x, "off the left"),
        (x - view.width, "off the right"),
        (hud - y, "above the picture"),
        (y - view.height, "below the picture"),
        *under_thumbs,
    )


@cache
def play_screen(device):
    """The settings, the room that the real play screen gives the world, and the touch buttons."""
    console = playing(SHORT, device=device)
    console.frames()
    presenter = console.top.presenter
    return presenter._settings, presenter._room, console.ctx.touch_buttons().values()
