"""Every state of a creature, from its one or two pictures."""

from functools import partial

from game.physics.units import TILE_PIXELS as TILE
from game.view.atlas import SPRITES
from game.view.skin import bitmaps
from game.view.skin.bitmaps import WHITE, grown
from game.view.skin.rules import FLOOR, MIDDLE, Anchor, Art, Change, Rule, Rules

CREATURES = ("snail", "hedgehog", "bee", "moth", "bat", "spider", "frog", "hare", "squirrel", "owl")
NOT_STATES = ("left", "pad", "aim", "heart", "lost", "shadow")  # how other sprites' names end
CEILING = Anchor(0, 1)

# A state that tells the player what comes next must look different.
_crouch, _spring = partial(grown, wider=2, taller=-3), partial(grown, wider=-2, taller=2)
STATES: dict[str, Change] = {
    **dict.fromkeys(("beaten", "stunned", "dazed", "asleep"), bitmaps.flipped),
    **dict.fromkeys(("crouching", "landing", "windup"), _crouch),
    **dict.fromkeys(("chasing", "throw", "swooping"), partial(bitmaps.leaning, reach=3)),
    **dict.fromkeys(("warning", "waking"), partial(bitmaps.tinted, colour=WHITE, share=0.6)),
    "leaping": _spring,
}


def creature_rules(art: Art) -> Rules:
    rules: Rules = {}
    for name in art.keys() & CREATURES:
        figure = art.figure(name)
        for sprite in [it for it in SPRITES if it.startswith(name)]:
            kind, *states = sprite.split(".")
            if kind == name and not set(states) & set(NOT_STATES):
                change = STATES.get("".join(states))
                rules[sprite] = figure.then(change) if change else figure
        rules[f"speaker.{name}"] = figure
        rules[f"icon.{name}"] = figure.icon(TILE).anchored(FLOOR)
    if "owl" in art:
        rules["icon.hunting_owl"] = rules["icon.owl"]
    if "burr" in art:
        rules["burr"] = rules["icon.burr"] = art.frames("burr", bitmaps.turned).anchored(MIDDLE)
    if "acorn" in art:
        rules["acorn"] = Rule(
            lambda at: bitmaps.rotated(bitmaps.trimmed(art["acorn"]), 90 * at), MIDDLE
        )
    if icicle := art.get("icicle"):
        rules |= {
            "icicle.shivering": Rule(lambda at: bitmaps.shifted(icicle, at, 0), CEILING),
            "icicle.stump": Rule(lambda _: icicle[:3], CEILING),
            "icicle.growing": Rule(lambda _: icicle[: TILE // 2], CEILING),
            **dict.fromkeys(("icicle", "icicle.falling"), Rule(lambda _: icicle, CEILING)),
            "icon.icicle": art.frames("icicle"),
        }
    return rules
