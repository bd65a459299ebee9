"""The scene that closes each world. A browser loads this late."""

from collections.abc import Callable
from math import sin

from game.scenes.story.homecoming import HOMECOMING
from game.scenes.story.stage import (
    Cutscene,
    StoryStage,
    curve,
    ease,
    hop,
    span,
    turn,
)
from game.view.draw import OPAQUE
from game.view.weather import Front, draw_flood

RAINBOW = ("red", "orange", "yellow", "lime", "sky", "lilac")
IRIS = 0.6  # seconds to close, and again to open
LOOKOUT = -24  # where the bird stands to see the next world


def _celebrate(stage: StoryStage, feet: complex, age: float, feathers: int) -> None:
    """The bird has just got a feather: it shines, and then it loops the loop."""

    def loop(time: float) -> complex:
        return feet - 8j + curve(span(time, 1.2, 2.6), 0, 130 - 10j, 20 - 150j, -100 - 20j, 0)

    if 1.2 < age < 2.6:
        stage.fly(loop, age, feathers)
        return
    feet = hop(span(age, 0, 0.5), feet, feet, 14)
    for ring in range(3):
        stage.sprite("back.glow", feet - 8j, ring, 0.3 * (1 - span(age, 0.7, 1.2)))
    stage.bird("cheer", feet, feathers)
    stage.burst("fx.sparkle", feet - 8j, age, 44)
    stage.burst("fx.star", feet - 8j, age - 0.25, 30)


def _then_next_world(
    stage: StoryStage,
    time: float,
    cut: tuple[float, complex],
    story: Callable[[StoryStage, float], None],
    theme: str,
    first_sight: Callable[[StoryStage, float, complex], None],
) -> None:
    """How every closing ends: an iris cuts from its `story` to a first sight of the next world.

    `cut` is the time of the cut, and where the bird then is. `first_sight` is given the time
    since the cut, and where the bird has walked to.
    """
    at, bird = cut
    if time < at:
        story(stage, time)
    else:
        age, bird = time - at, LOOKOUT - 30
        stage.backdrop(theme, pan=int(age * 14))
        stage.ground(theme, LOOKOUT + 16)
        first_sight(stage, age, LOOKOUT - 50 * (1 - span(age, 0, 1.2)))
    stage.iris(bird - 10j, abs(time - at) / IRIS)


def _storm(stage: StoryStage, time: float) -> None:
    """It waits out the rain. A searching parent misses it, but sheds a feather."""
    _then_next_world(stage, time, (11, 10), _storm_passes, "hollow", _eyes_in_the_dark)


def _eyes_in_the_dark(stage: StoryStage, age: float, feet: complex) -> None:
    for eyes in range(3):
        if age > 1.2 + eyes * 0.3:
            stage.sprite("story.eyes", 28 + eyes * 23 - 14j - eyes * 37 % 50 * 1j, age * 4 + eyes)
    stage.bird("walk" if age < 1.2 else "rest", feet, 2)
    stage.alarm(feet - 20j, age - 1.6)


def _storm_passes(stage: StoryStage, time: float) -> None:
    rain = 1 - span(time, 2.4, 3.6)
    stage.backdrop("meadow")
    _rainbow(stage, span(time, 3.1, 4.4))
    stage.ground("meadow", stage.view.right + 32)
    stage.stand("meadow.prop", 62 + 1j, 2)
    stage.tint("night", 0.62 * rain)
    stage.blow("story.rain", 130 + 330j, 26 * rain)
    stage.stand("story.toadstool", -38 + 1j)
    if time < 1:
        stage.bird("run", -26 + (stage.view.x + 10) * (1 - time), 1, rate=18)
    elif time < 3.2:
        stage.bird("squash", -26 + int(time * 20) % 2, 1)
    elif time < 4:
        stage.bird("walk", -26 + 36 * span(time, 3.2, 4), 1)
    elif time < 7.6:
        calling = 5.6 < time < 6.7
        feet = hop((time - 5.6) / 0.37 % 1, 10, 10, 9) if calling else 10
        stage.bird("flap" if calling else "rest", feet, 1, rate=14 if calling else 6)
        if time < 5.4:
            stage.think(10 - 18j, "icon.back.nest", time - 4)
            stage.tear(12 - 7j)
        stage.alarm(10 - 20j, (time - 5.3) * 2)
    else:
        _celebrate(stage, 10, time - 7.6, 2)
    if 4.8 < time < 7.6:
        x = (6 - time) * stage.width / 2
        stage.parent(x - 68j + 3j * sin(time * 6), -1, "flying", 3 if time < 6 else 2)
    if 6 < time < 7.6:
        fallen, sway = span(time, 6, 7.6), sin((time - 6) * 5.9)
        feather = 8 - 76j + fallen * (-6 + 64j) + 18 * sway - 5j * sway**2
        stage.sprite("piece.feather", feather)
        stage.sprite("fx.glint", feather + 6 - 6j, time * 10)


def _rainbow(stage: StoryStage, shown: float) -> None:
    """Column by column, from the left."""
    stage.picture.alpha(OPAQUE // 2)
    for x in range(-104, int(-104 + 208 * shown), 2):
        outer = int((104**2 - x * x) ** 0.5)
        for band, colour in enumerate(RAINBOW, 1):
            inner = int(max(0, (104 - 3 * band) ** 2 - x * x) ** 0.5)
            stage.rect(complex(x + 14, 10 - outer), 2, outer - inner, colour)
            outer = inner
    stage.picture.alpha()


def _flood(stage: StoryStage, time: float) -> None:
    """It hauls a snail from the water, and is given the feather that the snail had for a sail."""
    _then_next_world(stage, time, (10, -34), _rescue, "frost", _first_snow)


def _first_snow(stage: StoryStage, age: float, feet: complex) -> None:
    shivers = 1.9 < age < 2.9
    stage.bird("squash" if shivers else "walk" if age < 1.2 else "rest", feet, 3)
    if 1.4 < age < 2.9:
        fallen = span(age, 1.4, 1.9) ** 2
        stage.stand("story.snow_cap", feet - 8j + 1j * stage.view.y * (1 - fallen))
    stage.burst("fx.fluff", feet - 12j, age - 2.9, 22)
    stage.blow("story.snow", -20 + 30j, 5)


def _rescue(stage: StoryStage, time: float) -> None:
    def dive(time: float) -> complex:
        if time < 3.5:
            return curve(span(time, 2.7, 3.5), -16 - 8j, 10 - 70j, 60 - 60j, 52 - 4j)
        return curve(span(time, 3.5, 4.5), 52 - 4j, 50 - 50j, 10 - 60j, -8 - 22j)

    stage.backdrop("hollow", "dawn")
    stage.ground("hollow", 6)
    stage.stand("hollow.prop", -66 + 1j, 2)
    water = int(16 + (stage.view.bottom - 16) * (1 - ease(span(time, 0, 1.2))))
    raft = complex(52 + 60 * (1 - ease(span(time, 0.6, 2.6))), water + 1.5 * sin(time * 4))
    snail = raft - 2j if time < 3.5 else dive(time) + 22j if time < 4.5 else -8 + 1j
    if time < 5.6:
        stage.sprite("worn.plume.ready", snail + 3 - 17j, 9 + (sin(time * 5) > 0))
    stage.stand("snail.idle.left", snail, time * 3)
    stage.stand("story.leaf_boat", raft + 3j + 60j * span(time, 3.6, 5.5) ** 2)
    if time < 0.9:
        stage.bird("flap", hop(time / 0.9, complex(34, stage.view.bottom + 16), -16, 46), 2, -1, 16)
    elif time < 2.7:
        stage.bird("squash" if time < 1.5 else "rest", -16, 2, 1 if time > 1.7 else -1)
        stage.burst("story.tear", -16 - 8j, time - 1, 22)
        stage.alarm(-16 - 20j, time - 2)
    elif time < 3.5:
        stage.fly(dive, time, 2)
    elif time < 4.5:
        stage.bird("flap", dive(time) + 9j, 2, -1, 22)
    elif time < 6.4:
        stage.bird("rest", hop(span(time, 4.5, 4.85), -8 - 13j, -34, 10), 2)
    else:
        _celebrate(stage, -34, time - 6.4, 3)
    if 1.4 < time < 3.5:
        stage.tear(snail - 9 - 14j)
    if 5.6 < time < 6.4:
        feather = hop(span(time, 5.6, 6.4), -5 - 17j, -43 - 12j, 30)
        stage.sprite("worn.plume.ready", feather, time * 20)
    stage.hearts(-10 - 16j, time - 4.8)
    front = Front(stage.picture, (0, -1), stage.view._replace(x=0, y=0))
    stage.picture.clip(int(stage.origin.real) + 6, 0)
    draw_flood(front, -int(stage.origin.imag) - water, int(time * 60), calm=False)
    stage.picture.clip()


def _blizzard(stage: StoryStage, time: float) -> None:
    """It digs itself out, and is about to get a feather like no other when the owl takes it."""
    _then_next_world(stage, time, (9, stage.view.right // 2), _theft, "canopy", _owl_near_home)


def _owl_near_home(stage: StoryStage, age: float, feet: complex) -> None:
    stage.lantern(66 - 86j)
    stage.sprite("icon.back.nest", 54 - 80j)
    owl = 48 - 30j + 3j * sin(age * 3)
    stage.sprite("worn.plume.endless", owl + 17j, 5)
    stage.sprite("owl.hovering", owl, age * 8)
    stage.sprite("fx.glint", owl + 6 + 20j, age * 8)
    ready = hop(age * 2.5 % 1, feet, feet, 6) if 1.6 < age < 2.8 else feet
    stage.bird("walk" if age < 1.2 else "flap" if ready != feet else "rest", ready, 3)


def _theft(stage: StoryStage, time: float) -> None:
    snow = 1 - span(time, 1, 2.4)
    stage.backdrop("frost", "night")
    stage.ground("frost", stage.view.right + 32)
    stage.stand("frost.prop", -66 + 1j, 1)
    stage.stand("frost.prop", 70 + 1j, 4)
    if time < 3:
        stage.tail(-16 - 9j, 3, 1, 250)
        stage.stand("story.snow_heap", -14 + 1j + (time > 2.4) * sin(time * 50), time * 3)
    elif time < 5.4:
        feet = hop(span(time, 3, 3.5), -14, -14, 22)
        stage.bird("cheer" if time < 3.5 or time > 4.7 else "rest", feet, 3)
        stage.hearts(feet - 20j, time - 4.2, 2)
    elif time < 6.5:
        stage.sprite(
            "bird.tumble", hop(span(time, 5.4, 6), -14 - 8j, -36 - 8j, 24), min(time, 6) * 11
        )
        for star in range(3 * (time > 6)):
            around = turn(time * 2 + star / 3)
            stage.sprite("fx.star", complex(-36 + 10 * around.real, -21 + 3 * around.imag))
    elif time < 7.6:
        stage.bird("rest", -36, 3)
        stage.think(-36 - 18j, "story.angry", time - 6.5)
    else:
        run = span(time, 7.6, 9) ** 1.5 * (stage.view.right // 2 + 36)
        stage.bird("run", -36 + run, 3, rate=20)
        stage.sprite("fx.dust", -48 + run - 3j, time * 14)
    stage.burst("fx.puff", -14 - 8j, time - 3, 30)
    owl = complex((time - 5.4) * 190, -44 - 110 * (time - 5.4) ** 2)
    if 3.2 < time < 7:
        falling = 1j * (stage.view.y + 20) * (1 - ease(span(time, 3.2, 5))) + 9 * sin(time * 3.5)
        feather = falling - 30j if time < 5.4 else owl + 16j
        for ring in range(3):
            stage.sprite("back.glow", feather, ring, 0.18, "pink")
        stage.sprite("worn.plume.endless", feather, 4 + 1.9 * (sin(time * 3.5) > 0))
        stage.sprite("fx.glint", feather + 7 * turn(time), time * 10)
        stage.sprite("owl.swooping" if time < 5.4 else "owl.hovering", owl, time * 12)
    stage.tint("cloud", 0.7 * snow)
    stage.blow("story.snow", 260 + 70j, 3 + 40 * snow)


CLOSINGS = {
    "storm": Cutscene(
        _storm,
        13.6,
        stills=(2, 4.7, 6.4, 7.9, 13.6),
        sounds=((0, "gust"), (1, "skid"), (5.3, "notice"), (5.6, "flap"), (6, "flap"),
                (7.6, "new_feather"), (8.8, "snap"), (12.6, "notice")),
        music=((0, None), (3.2, "title")),
    ),
    "flood": Cutscene(
        _flood,
        13.4,
        stills=(2.4, 4, 5.5, 6.7, 12.4),
        sounds=((0.1, "flap"), (0.9, "land"), (2, "notice"), (2.7, "dive"), (3.5, "rescue"),
                (4.5, "land"), (6.4, "new_feather"), (7.6, "snap"), (11.9, "bump"), (12.9, "pop")),
        music=((0, None), (4.5, "title")),
    ),
    "blizzard": Cutscene(
        _blizzard,
        12,
        stills=(2.2, 4.9, 5.6, 7.2, 12),
        sounds=((0, "gust"), (3, "pop"), (3.6, "secret"), (5, "swoop"), (5.4, "hurt"),
                (6, "land"), (7.6, "skim")),
        music=((0, None), (7.6, "canopy")),
    ),
    "homecoming": HOMECOMING,
}  # fmt: skip
