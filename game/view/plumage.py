"""The bird's colours. The atlas holds the yellow bird, and masks that turn it into the others."""

from functools import cache
from typing import NamedTuple

from game.view.atlas import COLOURS, SPRITES, size
from game.view.draw import DrawList, Stamp


class Plumage(NamedTuple):
    body: str
    shade: str
    belly: str


# Links and saves hold these names.
PLUMAGES = {
    "canary": Plumage("yellow", "gold", "cream"),
    "bluebird": Plumage("sky", "azure", "white"),
    "cardinal": Plumage("red", "wine", "pink"),
    "greenfinch": Plumage("lime", "grass", "cream"),
    "dove": Plumage("white", "mist", "cloud"),
    "starling": Plumage("lilac", "plum", "cloud"),
    "kingfisher": Plumage("teal", "pine", "gold"),
    "jackdaw": Plumage("slate", "dusk", "cloud"),
    "flamingo": Plumage("pink", "red", "white"),
    "robin": Plumage("orange", "bark", "cream"),
    "budgie": Plumage("mint", "teal", "lime"),
    "peacock": Plumage("blue", "navy", "mint"),
}
USUAL_PLUMAGE = "canary"
# What the game's own ghosts wear, by rank. No player can.
MEDAL_PLUMAGES = {
    "bronze": Plumage("clay", "bark", "sand"),
    "silver": Plumage("cloud", "slate", "white"),
    "gold": Plumage("gold", "clay", "yellow"),
    "ace": Plumage("plum", "navy", "yellow"),
}
SIBLING_PLUMAGE = "sibling"  # nor can one wear this
_COLOURS = PLUMAGES | MEDAL_PLUMAGES | {SIBLING_PLUMAGE: Plumage("cream", "sand", "white")}

_MASKS = dict(zip(SPRITES["plumage.birds"], SPRITES["plumage.masks"], strict=True))
# By the key of each recoloured stamp: its frame and plumage, for a look that has another hero.
BIRD_IN_STAMP: dict[int, tuple[int, str]] = {}


def colours_of(plumage: str) -> Plumage:
    return _COLOURS.get(plumage, PLUMAGES[USUAL_PLUMAGE])


def draw_in_plumage(picture: DrawList, frame: int, x: int, y: int, plumage: str) -> None:
    """A frame that is not of the bird, or an unknown plumage, is drawn as it is."""
    if plumage != USUAL_PLUMAGE and plumage in _COLOURS and frame in _MASKS:
        picture.stamp(_recoloured(frame, plumage), x, y)
    else:
        picture.sprite(frame, x, y)


@cache
def _recoloured(frame: int, plumage: str) -> Stamp:
    stamp = Stamp(*size(frame))
    BIRD_IN_STAMP[stamp.key] = frame, plumage
    stamp.sprite(frame, 0, 0)
    for index, colour in enumerate(_COLOURS[plumage]):
        stamp.ink(COLOURS[colour])
        stamp.sprite(_MASKS[frame], 0, -index * stamp.height)  # the other masks fall outside
    return stamp
