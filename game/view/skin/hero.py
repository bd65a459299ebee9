"""Every pose of a hero, from the cells that are drawn or else from the one picture."""

from collections.abc import Callable
from functools import partial

from game.view.angles import PITCHES
from game.view.skin import bitmaps
from game.view.skin.bitmaps import Bitmap, at, grown, leaning, painted, size
from game.view.skin.plain import plain
from game.view.skin.rules import FEET, FLOOR, HIDDEN, MIDDLE, Art, Rule, Rules

LEGS = 3  # rows at the foot of a figure
BLINK_FRAME = 9  # of our idle animation
RUN_LEAN, SKID_LEAN = 2, -3  # px
DOWNWARDS = 90  # degrees: the way that the dive cell is drawn
SMALL_ICON = 13  # px


def _stride(figure: Bitmap, step: int) -> Bitmap:
    """A pixel higher. One leg reaches down to the floor, and the other swings forward."""
    width, height = size(figure)
    hip = max(0, height - LEGS)

    def pixel_at(x: int, y: int) -> int:
        def leg(is_planted: bool, from_x: int, from_y: int) -> int:
            is_left = from_x < width // 2
            return at(figure, from_x, from_y) if (is_left == step % 2) == is_planted else 0

        if y <= hip:
            return at(figure, x - 1, y)
        return leg(False, x - 2, y) or leg(True, x, y - 1)

    return painted(width + 2, height + 1, pixel_at)


def _leap(figure: Bitmap) -> Bitmap:
    """With its legs apart."""
    width, height = size(figure)
    apart = width // 2 - 1, width // 2

    def pixel_at(x: int, y: int) -> int:
        if y <= height - LEGS:
            return at(figure, x - 1, y)
        return at(figure, x if x <= apart[0] else x - 2 if x > apart[1] + 1 else x - 1, y)

    return painted(width + 2, height, pixel_at)


def pose_rules(art: Art) -> Rules:
    if "hero" not in art:
        return {}
    idle = art.figure("hero")
    stand = idle.frame(0)

    def cell(name: str, otherwise: Callable[[Bitmap, int], Bitmap]) -> Rule:
        if name in art:
            return art.figure(name)
        return Rule(lambda index: otherwise(stand.draw(0), index), FEET)

    def steps(strides: Rule, passing: Rule) -> Rule:
        """Our cycles are a stride, a passing pose, the other stride and the passing pose again."""
        return Rule(lambda at: passing.draw(0) if at % 2 else strides.draw(at // 2), FEET)

    def pitched(pose: str, figure: Rule, drawn_at: int = 0) -> Rule:
        return Rule(
            lambda at: bitmaps.rotated(figure.draw(0), PITCHES[pose][at] - drawn_at), MIDDLE
        )

    def resting(index: int) -> Bitmap:
        return blink.draw(0) if index == BLINK_FRAME else idle.draw(index // 2)

    forward = partial(leaning, reach=RUN_LEAN)
    blink, walk = cell("blink", lambda it, _: it), cell("walk", _stride)
    run = cell("run", lambda _, step: forward(walk.draw(step)))
    jump = cell("jump", lambda it, _: _leap(it))
    fall = cell("fall", lambda _, step: leaning(jump.draw(0), (-1, 1)[step % 2]))
    swoop = cell("swoop", lambda it, _: it)
    dive, drawn_at = (art.figure("dive"), DOWNWARDS) if "dive" in art else (swoop, 0)
    poses = {
        "stand": stand,
        "idle": Rule(resting, FEET),
        "rest": Rule(resting, FEET),
        "walk": steps(walk, stand),
        "run": steps(run, stand.then(forward)),
        "skid": stand.then(partial(leaning, reach=SKID_LEAN)),
        "air": jump,
        "stretch": jump.then(lambda it: grown(it, -2, 3)),
        "squash": stand.then(lambda it: grown(it, 2, -len(it) // 4)),
        "fall": fall,
        "flap": fall,
        "slide": cell("slide", lambda it, _: leaning(bitmaps.mirrored(it), -1)),
        "climb": cell("climb", _stride),
        "hurt": cell("hurt", lambda it, _: leaning(_leap(it), SKID_LEAN)),
        "cheer": cell("cheer", lambda it, step: it if step else grown(_leap(it), 0, 2)),
        "skim": cell("swoop", lambda it, step: leaning(grown(it, 0, -2 - step), 2 * RUN_LEAN)),
        "tumble": Rule(lambda at: bitmaps.rotated(stand.draw(0), 90 * at), MIDDLE),
        **{pose: pitched(pose, dive, drawn_at) for pose in ("tuck", "plunge")},
        **{pose: pitched(pose, swoop) for pose in ("snap", "soar")},
    }
    return {f"bird.{pose}": rule for pose, rule in poses.items()}


def friend_art(art: Art) -> Art:
    """Whoever else would be a bird: the friend's cell, or the hero in other colours."""
    friend = Art()
    for frame in ("", ".2"):
        if f"friend{frame}" in art:
            friend[f"hero{frame}"] = art[f"friend{frame}"]
    if "hero" in art and not friend:
        friend["hero"] = tuple(tuple(map(_in_other_colours, row)) for row in art["hero"])
    return friend


def _in_other_colours(pixel: int) -> int:
    """The channels change places. That leaves greys alone, so it is warmed as well."""
    red, green, blue, alpha = pixel.to_bytes(4)
    return int.from_bytes((blue, red * 7 // 8, green * 5 // 8, alpha))


def hero_rules(art: Art) -> Rules:
    """The hero and the friend, and what takes the place of all that belongs to a bird."""
    rules = pose_rules(art)
    if friend := friend_art(art):
        figure = friend.figure("hero")
        waiting = Rule(lambda index: figure.draw(index // 3))
        rules |= dict.fromkeys(("speaker.parent", "parent", "parent.flying"), figure)
        rules |= dict.fromkeys(("icon.lost_chick", "icon.rival"), figure.anchored(FLOOR))
        rules |= dict.fromkeys(("sibling.leaf", "sibling.beak"), HIDDEN)
        rules |= {"piece.lost_chick": waiting, "ui.chick": figure.icon(SMALL_ICON)}
        rules["parent.diving"] = figure.then(bitmaps.turned).anchored(MIDDLE)
    if "hero" not in art:
        return rules

    def scrap(index: int) -> Bitmap:
        colours = bitmaps.colours(art["hero"])[:3]
        side = 3 - index // 4
        return ((colours[index % len(colours)] << 8 | bitmaps.OPAQUE,) * side,) * side

    pips = {"ready": "pip", "new": "pip.new", "spent": "pip.spent"}
    return rules | {
        "icon.player": rules["bird.stand"].anchored(FLOOR),
        "fx.down": Rule(scrap, MIDDLE),
        **dict.fromkeys(("fx.plume", "fx.quill", "fx.eggshell"), plain("spark")),
        **{f"worn.plume.{ours}": plain(name) for ours, name in pips.items()},
        "worn.plume.endless": HIDDEN,  # there is nothing to count
        "worn.feather": plain("pip"),
        "worn.feather.spent": plain("pip.spent"),
        "touch.wing": plain("swoop"),
        "ui.ghost": plain("ghost"),
        "meadow.landmark": HIDDEN,  # the tree that holds the nest
    }
