"""A chick leans out of the nest after a butterfly, and a gust takes it. Its sister jumps after."""

from math import sin

from game.scenes.story.stage import Cutscene, StoryStage, curve, ease, hop, span, turn
from game.view.backdrop import draw_sky

MOTHER, FATHER = 36 + 5j, -37 + 0j  # where they perch
IN_NEST, RIM = -15j, -19 - 22j
SISTER = IN_NEST + 13
POPS_UP, CLIMBS, GUST, LIFTED, PLUCKED = 0.35, 1.6, 2.3, 2.8, 3.25
FALLS, FEATHER, END = 3.8, 4.8, 5.5


def _draw(stage: StoryStage, time: float) -> None:
    if time < FALLS:
        _nest(stage, time)
    else:
        _fall(stage, time)


def _nest(stage: StoryStage, time: float) -> None:
    stage.backdrop("meadow", "dawn", has_tree=True)
    stage.tint("dusk", 0.55 * span(time, GUST - 0.3, LIFTED))
    stage.tree(night=span(time, GUST - 0.3, LIFTED))
    mood = "flying" if time > LIFTED else "glad" if POPS_UP < time < CLIMBS else ""
    reach = ease(span(time, LIFTED + 0.1, FALLS))
    stage.parent(MOTHER - 10j * reach, -1, mood)
    lunge = hop(reach, FATHER, FATHER - 8 - 8j, 12)
    stage.parent(lunge, -1 if time > LIFTED else 1, mood, 2 if time > PLUCKED else 3)
    if time > PLUCKED:
        loose = hop(span(time, PLUCKED, FALLS), FATHER + 4 - 26j, -95 - 20j, 24)
        stage.sprite("worn.plume.ready", loose, time * 14)
    _sister(stage, time)
    if time < CLIMBS:
        feet = hop(span(time, POPS_UP, POPS_UP + 0.35), IN_NEST + 9j, IN_NEST, 12)
        stage.bird("cheer" if time < 1.1 else "rest", feet, 0, -1)
        hat = feet - 15j
    elif time < LIFTED:
        feet = hop(span(time, CLIMBS, CLIMBS + 0.3), IN_NEST, RIM, 8)
        wobble = 2 * sin(time * 30) * (time > GUST)
        stage.bird("fall" if time > GUST else "cheer", feet + wobble, 0, -1, 12)
        hat = feet + wobble - 15j
    else:
        blown = span(time, LIFTED, FALLS)
        gone = complex(min(-100, stage.view.x // 2), stage.view.bottom + 12)
        stage.sprite("bird.tumble", curve(blown, RIM - 8j, -40 - 90j, -95 - 70j, gone), time * 12)
        hat = RIM - 15j + blown * (-260 - 130j)
    stage.sprite("worn.shell.left", hat)
    if time < CLIMBS + 0.1:
        stage.nest_front()
    stage.hearts(-38j, time - 0.5)
    flown = curve(span(time, 0.4, GUST), 110 - 80j, 10 - 30j, -20 - 70j, -38 - 48j)
    stage.butterfly(flown + span(time, GUST + 0.1, FALLS) * (-500 - 60j))
    for perch in (MOTHER, FATHER):
        stage.alarm(perch - 27j, time - GUST - 0.15)
    stage.blow("fx.streak", -420, 5 * span(time, GUST - 0.2, LIFTED), step=0)
    stage.blow("story.leaf", -230 + 35j, 7 * span(time, GUST - 0.4, LIFTED))


def _sister(stage: StoryStage, time: float) -> None:
    if time < PLUCKED:
        stage.sibling("rest" if time < LIFTED else "cheer", SISTER, -1)
        stage.nest_front()
    else:
        stage.sibling("flap", hop(span(time, PLUCKED, FALLS), SISTER, -84 + 14j, 44), -1)


def _fall(stage: StoryStage, time: float) -> None:
    """One of its father's feathers catches up with it."""
    draw_sky(stage.picture, "meadow", stage.width, stage.height * 2, "dawn")  # its upper half
    for row in range(4):
        y = (row * 131 - time * (170 + row * 45)) % (stage.height + 160) - 80
        stage.sprite("meadow.clouds", complex((row * 97) % 120 - 60, y + stage.view.y), 0, 0.8)
    stage.blow("fx.streak", -520j, 3, step=3)
    stage.blow("story.leaf", -150j, 2)
    dropped = span(time, FEATHER + 0.35, END) ** 2 * (stage.view.bottom + 60)
    middle = 5 * sin(time * 5) - 36j + 1j * dropped
    behind = (1 - ease(span(time, FALLS + 0.4, FEATHER + 0.2))) * (stage.view.y + 50)
    stage.sibling("flap", complex(38 + 4 * sin(time * 4), behind - 62 + dropped / 3), -1)
    if time < FEATHER:
        stage.sprite("bird.tumble", middle, time * 10)
        away = 1 - ease(span(time, FALLS, FEATHER))
        feather = middle - 9 - 5j + away * (34 * turn(time * 1.4) - 60j)
        stage.sprite("worn.plume.ready", feather, time * 14)
    else:
        stage.bird("fall", middle + 8j, 1, rate=12)
        stage.burst("fx.sparkle", middle, time - FEATHER)


OPENING = Cutscene(
    _draw,
    END,
    stills=(1.0, 3.2, 5.1),
    sounds=((POPS_UP, "pop"), (CLIMBS, "jump"), (GUST, "gust"), (LIFTED, "hurt"), (FALLS, "dive"),
            (FEATHER, "feather")),
    music=((0, "title"), (GUST, None)),
)  # fmt: skip
