"""Dives off a cliff, on the play screen of a device."""

from types import SimpleNamespace
from typing import NamedTuple

from game.levels.runs.script import parse_script
from game.physics.units import PIXEL
from game.sim.states import DIVING, SWOOPING
from game.sim.world import World
from game.view.draw import Box
from game.view.presenter import WorldPresenter
from tests.levels.measures.landings import play_screen
from tests.rooms import room
from tests.scenes.console import DEVICES, Device

SCREENS = {
    "upright": DEVICES["small-phone"],
    "sideways": DEVICES["sideways-phone"],
    "laptop": Device(1366, 700),
}
WIDTH, LEDGE, SKY, ROWS = 70, 14, 14, 44
RUN_UP = "R*90"  # to the cliff's edge


def cliff(depth, floor="#", far_side=WIDTH):
    """A ledge, with a floor `depth` rows below it, or none. It rises again at `far_side`."""
    rows = ["." * WIDTH] * (SKY - 1) + ["..P".ljust(WIDTH - 1, ".") + "F"]
    for row in range(ROWS - SKY):
        middle = "." if depth is None or row < depth else floor if row == depth else "#"
        rows.append(("#" * LEDGE).ljust(far_side, middle).ljust(WIDTH, "#"))
    return room(" ".join(rows), "winged")


def dive(hold, after=21):
    return f"{RUN_UP} RJ*{after} RX*{hold} R*150"


class Moment(NamedTuple):
    view: Box
    hud: int
    x: int  # of the bird's middle
    y: int
    diving: bool
    swooping: bool  # or diving, as the tick began
    warned: bool  # of ground below the view


def film(level, script, screen):
    """Each tick until the first landing after a dive."""
    _, area, _ = play_screen(SCREENS[screen])
    settings = SimpleNamespace(reduced_motion=True, high_contrast=False)  # with no shake
    world, moments = World(level), []
    presenter = WorldPresenter(world, settings, lambda sound: None)
    presenter.resize(*area)
    camera, player = presenter.camera, world.player
    for buttons in parse_script(script):
        was_swooping = player.state in (DIVING, SWOOPING)
        presenter.step(buttons)
        x, y = (player.x + player.width // 2) // PIXEL, (player.y + player.height // 2) // PIXEL
        camera.aim(1, x, y)
        events = [event.type for event in world.events]
        impact = presenter.view.dive.impact
        warned = bool(impact and impact.y >= camera.box.bottom - 2)
        moments.append(
            Moment(
                camera.box, camera.insets.top, x, y, player.state is DIVING, was_swooping, warned
            )
        )
        if world.outcome or ("land" in events and any(it.diving for it in moments)):
            break
    return moments


def ticks_in_view(moments, or_marked=False):
    """For how long the floor that the bird has met had been showing, with no break."""
    floor = moments[-1].y + 7
    shown = [it.view.bottom > floor + 2 or (or_marked and it.warned) for it in moments[-2::-1]]
    return [*shown, False].index(False)
