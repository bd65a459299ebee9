"""The last scene. A browser loads this late."""

from math import sin

from game.scenes.story.opening import FATHER, IN_NEST, MOTHER, RIM, SISTER
from game.scenes.story.stage import ENDLESS_FEATHERS, Cutscene, StoryStage, curve, hop, span

SETTLED = 5.8  # the time at which the bird is in the nest
# Each colour, with its velocity.
CONFETTI = {"fx.confetti": -9 + 31j, "fx.confetti.gold": 6 + 38j, "fx.confetti.mint": 14 + 26j}


def _homecoming(stage: StoryStage, time: float) -> None:
    """It brings its sister home. Then the next chick falls out, and this time is caught."""
    dawn = span(time, 3, 6)
    if dawn < 1:
        stage.backdrop("meadow", "night", has_tree=True)
    if dawn > 0:
        stage.backdrop("meadow", "dawn", dawn, has_tree=True)
    stage.tree(night=1 - dawn)
    stage.lantern(16 - 62j, 1 - dawn)
    _parents(stage, time)
    _chicks(stage, time)
    for name, velocity in CONFETTI.items():
        stage.blow(name, velocity, span(time, 13.4, 14.2) * 6)
    if 8.4 < time < 12:
        stage.butterfly(curve(span(time, 8.4, 12), 110 - 80j, -60 - 10j, -30 - 60j, -150 - 110j))


def _parents(stage: StoryStage, time: float) -> None:
    joy = 5.8 < time < 7.6 or time > 13.4
    mood = "sad" if time < 3 else "glad" if joy else "flying" if 10.9 < time < 13.4 else ""
    for perch, facing in ((MOTHER, -1), (FATHER, 1)):
        bounce = abs(sin(time * 7 + facing)) * 5j * (joy or mood == "flying")
        looks = -1 if 3 < time < 4.6 or mood == "flying" else facing
        stage.parent(perch - bounce, looks, mood, 3 if perch == MOTHER else 1)
        stage.alarm(perch - 27j, time - 3)
        stage.alarm(perch - 31j, time - 10.8)
    if time < 3:
        stage.tear(MOTHER - 5 - 13j)
        stage.think(FATHER - 24j, "bird.stand", time - 0.6)


def _sister(stage: StoryStage, time: float) -> None:
    is_excited = time < 7.6 or 8.3 < time < 9.7 or time > 10.8
    bounce = abs(sin(time * 8)) * 4j * is_excited
    stage.sibling("cheer" if is_excited else "rest", SISTER + 2 - bounce, -1)
    stage.nest_front()
    stage.alarm(SISTER - 17j, time - 10.7)


def _chicks(stage: StoryStage, time: float) -> None:
    seat, cradle, low = IN_NEST, IN_NEST - 13, -54 + 26j

    def arrival(time: float) -> complex:
        start = complex(stage.view.x - 20, -50)
        return curve(span(time, 3.2, 5.8), start, 150 + 60j, 90 - 190j, -230 - 80j, seat - 8j)

    def rescue(time: float) -> complex:
        if time < 12:
            return curve(span(time, 11.2, 12), seat - 8j, -10 - 80j, -30 + 50j, low + 10j)
        return curve(span(time, 12, 13.4), low + 10j, -85 + 30j, -70 - 110j, seat - 8j)

    if 3.2 < time < 5.8:
        stage.sibling("flap", arrival(time - 0.3 * (SETTLED - time)) + 14 + 8j, 1)
        stage.fly(arrival, time, ENDLESS_FEATHERS)
    elif 11.2 < time < 13.4:
        _sister(stage, time)
        stage.fly(rescue, time, ENDLESS_FEATHERS)
    elif time >= 5.8:
        stage.bird("rest" if 7.6 < time < 13 else "cheer", seat, ENDLESS_FEATHERS, -1, 6)
        _sister(stage, time)  # in front of its tail
    if time < 8.3:
        stage.stand("story.egg", cradle + (time > 7.4) * sin(time * 40), time > 7.9)
    else:
        if time < 10.8:
            feet = hop(span(time, 9.7, 10.1), cradle - 1j, RIM, 8)
        elif time < 12:
            feet = hop(span(time, 10.8, 12), RIM, low, 34)
        else:
            feet = rescue(time) - 6j
        stage.stand("story.hatchling", feet, time * 7 if time > 9.2 else 0)
    if not (3.2 < time < 5.6 or 10 < time < 13.3):
        stage.nest_front()
    stage.burst("fx.eggshell", cradle - 8j, time - 8.3, 20)
    stage.hearts(-34j, time - 5.8, 5)
    stage.hearts(-44j, time - 13.4, 7)
    if 10.4 < time < 11.6:
        stage.blow("story.leaf", -230 + 35j, 4)


HOMECOMING = Cutscene(
    _homecoming,
    16.5,
    stills=(2, 4.6, 6.6, 9.1, 11.5, 12.6, 14.6),
    sounds=((3, "notice"), (3.4, "snap"), (5.8, "win"), (7.9, "crack"), (8.3, "pop"),
            (9.7, "jump"), (10.4, "gust"), (11.2, "dive"), (12, "rescue"), (13.4, "medal")),
    music=((0, None), (3, "ending")),
)  # fmt: skip

# After a level that ends in the nest, the scene goes on from there.
FROM_THE_NEST = Cutscene(
    lambda stage, time: _homecoming(stage, time + SETTLED),
    HOMECOMING.length - SETTLED,
    stills=tuple(time - SETTLED for time in HOMECOMING.stills if time > SETTLED),
    sounds=tuple((time - SETTLED, name) for time, name in HOMECOMING.sounds if time > SETTLED),
    music=((0, "ending"),),
)
