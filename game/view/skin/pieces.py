"""Every state and direction of a piece, from its one or two pictures."""

from functools import partial

from game.physics.units import TILE_PIXELS as TILE
from game.sim.level import THEMES
from game.sim.properties import CHANNELS
from game.view.atlas import COLOURS
from game.view.skin import bitmaps
from game.view.skin.bitmaps import BLACK, WHITE, Bitmap, dotted, flipped, mirrored, shifted, turned
from game.view.skin.plain import door_number, plain, plain_bitmap
from game.view.skin.rules import FLOOR, HIDDEN, MIDDLE, TOP, Art, Rule, Rules

AS_DRAWN = ("block", "brick", "crumble", "lock", "sign", "sun_block", "moon_block")
PRIZES = {"gem": 3, "berry": 4, "key": 4, "feather": 4, "seed": 4, "shell": 4}  # frames to a beat
BIRDS_OWN = ("berry", "feather", "shell")  # another hero gets plain ones
HUD_ICON = 11  # px
WORN = 10  # px

_dimmed = partial(bitmaps.tinted, colour=BLACK, share=0.55)
_lit = partial(bitmaps.tinted, colour=WHITE, share=0.45)
_risen = partial(shifted, across=0, down=-1)


def _pointing(rule: Rule, down: str, right: str, left: str) -> Rules:
    """The other ways of a piece that is drawn pointing up."""
    sideways = rule.then(turned)
    return {down: rule.then(flipped), right: sideways, left: sideways.then(mirrored)}


def _slowed(rule: Rule, frames: int) -> Rule:
    return Rule(lambda index: rule.draw(index // frames), rule.anchor)


def _rolled(belt: Bitmap, index: int) -> Bitmap:
    step = -index * TILE // 4
    return tuple(row[step:] + row[:step] for row in belt)


def _by_piece(art: Art) -> Rules:
    """By what follows "piece." in the name of our sprite."""
    rules = {name: art.frames(name) for name in AS_DRAWN if name in art}
    rules |= {it: _slowed(art.frames(it, _risen), PRIZES[it]) for it in PRIZES if it in art}
    for name in rules.keys() & ("sun_block", "moon_block"):
        rules[f"{name}.off"] = rules[name].then(dotted)
    if "block" in art:
        rules["spent_block"] = rules["block"].then(_dimmed)
    if "used_block" in art:
        rules["spent_block"] = art.frames("used_block")
    for name in art.keys() & ("feather", "shell"):
        box = art.get("block") or plain_bitmap("box")
        rules[f"{name}_block"] = rules[name].icon(WORN).then(partial(bitmaps.over, lower=box))
    if crumble := art.get("crumble"):
        rules["cracked"] = Rule(lambda index: shifted(_lit(crumble), 0, index))
        rules["fallen"] = rules["crumble"].then(dotted)
    if "seed" in art:
        rules["seed_gone"] = rules["seed"].then(dotted)
    if "goal" in art:
        goal = art.figure("goal", lambda same: same).anchored(FLOOR)
        rules |= {"flag": _slowed(goal, 2), "flag.shut": goal.then(_dimmed)}
    if "spikes" in art:
        rules["spikes"] = art.frames("spikes")
        rules |= _pointing(rules["spikes"], "thorns", "spikes_right", "spikes_left")
    if "spring" in art:
        spring = art.frames("spring", _lit)
        for state, rule in (("", spring.frame(0)), (".sprung", spring.frame(1))):
            ways = (f"spring_{way}{state}" for way in ("down", "right", "left"))
            rules |= {f"spring{state}": rule} | _pointing(rule, *ways)
    for name, on in (("checkpoint", "lit"), *((f"{it}_switch", "on") for it in CHANNELS)):
        if name in art:
            both = art.frames(name)
            rules[name] = both.frame(0) if f"{name}.2" in art else both.then(_dimmed)
            rules[f"{name}.{on}"] = both.frame(1)
    for channel in CHANNELS:
        for name in (f"{channel}_gate", f"{channel}_bridge") * (f"{channel}_gate" in art):
            rules[name] = art.frames(f"{channel}_gate")
            rules[f"{name}.off"] = rules[name].then(dotted)
    if door := art.get("door"):
        rules |= {"door": art.frames("door"), "door.shut": art.frames("door").then(_dimmed)}
        rules["door.pair"] = Rule(lambda index: door_number(index + 1) + door)
    if belt := art.get("belt"):
        rules["belt_right"] = (
            art.frames("belt") if "belt.2" in art else Rule(partial(_rolled, belt))
        )
        rules["belt_left"] = rules["belt_right"].mirrored()
    if "one_way" in art:
        rules["one_way_right"] = art.frames("one_way")
        rules["one_way_left"] = rules["one_way_right"].mirrored()
    return rules


def _with_plain_pieces(drawn: Art) -> Art:
    """Another hero has no use for berries, and our brambles do not grow on other ground."""
    wanted = (BIRDS_OWN if "hero" in drawn else ()) + (("spikes",) if "ground" in drawn else ())
    art = Art()
    art.update({name: plain_bitmap(name) for name in wanted} | drawn)
    return art


def piece_rules(drawn: Art) -> Rules:
    art = _with_plain_pieces(drawn)
    pieces = _by_piece(art)
    rules = {f"piece.{name}": rule for name, rule in pieces.items()}
    rules |= {f"{theme}.{name}": pieces[name] for theme in THEMES for name in pieces}
    rules |= {f"icon.{name}": rule for name, rule in pieces.items()}
    rules |= {f"ui.{it}": pieces[it].icon(HUD_ICON) for it in ("gem", "berry", "key") if it in art}
    if "goal" in art:
        rules["icon.flag"] = pieces["flag"].icon(TILE)
    if "berry" in art:
        missing = partial(bitmaps.tinted, colour=COLOURS["night"], share=1)
        rules["ui.berry.none"] = rules["ui.berry"].then(missing)
    if "shell" in art:
        rules["worn.shell"] = pieces["shell"].icon(WORN - 2)
    if "ice" in art:
        rules |= dict.fromkeys(("ice.body", "ice.corner", "icon.ice"), art.frames("ice"))
        rules["ice.rim"] = HIDDEN
    if "lift" in art:
        rules["raft"] = art.frames("lift").anchored(TOP)
    if "lantern" in art:
        rules["back.lantern"] = art.frames("lantern").anchored(MIDDLE)
    if "nest" in art or "hero" in art:
        home = (
            art.frames("nest")
            if "nest" in art
            else pieces.get("flag") or plain("pad").anchored(FLOOR)
        )
        rules |= {"nest": home} | dict.fromkeys(("icon.nest", "icon.back.nest"), home.icon(TILE))
    return rules
