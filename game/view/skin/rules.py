"""What the parts of a skin share: a look's pictures, and a rule for each sprite to replace."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.look.look import Picture
from game.view.skin import bitmaps
from game.view.skin.bitmaps import NOTHING, Bitmap

Change = Callable[[Bitmap], Bitmap]


class Anchor(NamedTuple):
    """Where a picture goes in the frame that it replaces. Sideways it is always centred."""

    share: float  # of the spare height that lies above it
    shift: int = 0  # px lower


TOP, MIDDLE, FLOOR = Anchor(0), Anchor(0.5), Anchor(1)
FEET = Anchor(1, -1)  # our figures sink their outline a pixel into the floor


class Rule(NamedTuple):
    draw: Callable[[int], Bitmap]  # given the index of a frame in our animation
    anchor: Anchor = FLOOR

    def then(self, change: Change) -> "Rule":
        return Rule(lambda index: change(self.draw(index)), self.anchor)

    def mirrored(self) -> "Rule":
        return self.then(bitmaps.mirrored)

    def anchored(self, anchor: Anchor) -> "Rule":
        return Rule(self.draw, anchor)

    def frame(self, index: int) -> "Rule":
        """One of its frames, for every frame of ours."""
        return Rule(lambda _: self.draw(index), self.anchor)

    def icon(self, side: int) -> "Rule":
        return self.frame(0).then(lambda bitmap: bitmaps.fitted(bitmap, side)).anchored(MIDDLE)


Rules = dict[str, Rule]  # by the name of our sprite. "NAME.left" follows from "NAME"
HIDDEN = Rule(lambda _: NOTHING)


class Art(dict[str, Bitmap]):
    """The cells that are drawn, by name."""

    def __init__(self, pictures: Iterable[Picture] = ()) -> None:
        for name, width, _, pixels in pictures:
            self[name] = bitmaps.from_rgba(width, pixels)
            self.setdefault(name.removesuffix(".2"), self[name])  # a second frame with no first

    def frames(self, name: str, otherwise: Change = lambda same: same) -> Rule:
        """A cell's two frames in turn. If the second is blank, it is made from the first."""

        def draw(index: int) -> Bitmap:
            return (self.get(f"{name}.2") or otherwise(self[name])) if index % 2 else self[name]

        return Rule(draw)

    def figure(self, name: str, otherwise: Change = bitmaps.crouched) -> Rule:
        """As `frames`, standing on its lowest pixel wherever in the cell it was drawn."""

        def draw(index: int) -> Bitmap:
            drawn = [self[it] for it in (name, f"{name}.2") if it in self]
            rows = [y for frame in drawn for y, row in enumerate(frame) if any(row)] or [0]
            cut = [frame[min(rows) : max(rows) + 1] for frame in drawn]
            return (cut[1] if cut[1:] else otherwise(cut[0])) if index % 2 else cut[0]

        return Rule(draw, FEET)
