"""Rewrites a draw list, with a look's frames in place of ours. Each is made when first drawn."""

from array import array
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from game.look.look import Picture
from game.view import atlas, draw
from game.view.draw import DrawList, Stamp
from game.view.plumage import BIRD_IN_STAMP, SIBLING_PLUMAGE
from game.view.skin import bitmaps
from game.view.skin.creatures import creature_rules
from game.view.skin.ground import ground_rules
from game.view.skin.hero import friend_art, hero_rules, pose_rules
from game.view.skin.pieces import piece_rules
from game.view.skin.rules import Art, Rule, Rules
from game.view.skin.scenery import LookScenery
from game.view.skin.spare import spare_rules
from game.view.stamps import StampCache

KEPT_STAMPS = 800  # more than the editor shows at once
KEPT_LAYERS = 4  # the interface and the touch controls seldom change from frame to frame
STAMP_HEAD = 7
LENGTHS = {draw.RECT: 6, draw.ORIGIN: 3, draw.CLIP: 5, draw.ALPHA: 2, draw.INK: 2, draw.STRETCH: 6}
READY_PIPS = frozenset(atlas.SPRITES["worn.plume.ready"])
PIPS = READY_PIPS.union(atlas.SPRITES["worn.plume.spent"], atlas.SPRITES["worn.plume.new"])

Words: TypeAlias = "array[int]"
Swap = tuple[int, int, int]  # the look's frame, and its offset in px from the corner of ours


class FrameSwaps:
    def __init__(self, rules: Rules, spare: dict[int, tuple[Rule, int]]) -> None:
        """Sprites may share a frame. The first rule for it counts."""
        self.sources = dict(spare)  # our frame -> the rule, and its index in the animation
        for name, rule in rules.items():
            self._add(atlas.SPRITES.get(name, ()), rule)
            if facing_left := atlas.SPRITES.get(f"{name}.left"):
                self._add(facing_left, rule.mirrored())
        self._made: dict[int, Swap] = {}

    def _add(self, frames: Sequence[int], rule: Rule) -> None:
        for index, frame in enumerate(frames):
            self.sources.setdefault(frame, (rule, index))

    def of(self, ours: int) -> Swap:
        if ours not in self._made:
            rule, index = self.sources[ours]
            bitmap = rule.draw(index)
            (width, height), (room_across, room_down) = bitmaps.size(bitmap), atlas.size(ours)
            down = int((room_down - height) * rule.anchor.share) + rule.anchor.shift
            self._made[ours] = bitmaps.as_frame(bitmap), (room_across - width) // 2, down
        return self._made[ours]


class Skin:
    def __init__(self, pictures: tuple[Picture, ...]) -> None:
        art = Art(pictures)
        rules = hero_rules(art) | creature_rules(art) | ground_rules(art) | piece_rules(art)
        self._swaps = FrameSwaps(rules, spare_rules(art))
        self._friend = FrameSwaps(pose_rules(friend_art(art)), {})
        self._pips = PIPS if "hero" in art else frozenset()
        self._blank = bitmaps.as_frame(bitmaps.NOTHING)
        self.scenery = LookScenery(art)
        self._stamps = StampCache[Words](KEPT_STAMPS)
        self._layers = StampCache[Words](KEPT_LAYERS)

    def dress(self, picture: DrawList) -> DrawList:
        words, span = picture.to_array(), picture.scenery
        if span and (scenery := self.scenery.in_place_of(span)):
            words[span.start : span.end] = scenery.to_array()
        swap = partial(self._swapped, words)
        # A picture with scenery moves in nearly every frame, so it is not worth keeping.
        result = DrawList.of_array(swap() if span else self._layers.get(words.tobytes(), swap))
        result.labels = picture.labels[:]
        return result

    def _swapped(self, words: Words) -> Words:
        """It writes on `words`, since only a stamp changes its length.

        The dots that count a hero's swoops are hidden until one is used. Used ones are drawn first,
        so a ready one shows only if it follows a dot that does.
        """
        sources, swap_of, pips = self._swaps.sources, self._swaps.of, self._pips
        result = array("i")
        at = copied = 0
        end, after_pip = len(words), -1
        while at < end:
            word = words[at]
            if word in sources:
                frame, across, down = swap_of(word)
                if word in pips:
                    if word in READY_PIPS and at != after_pip:
                        frame = self._blank
                    else:
                        after_pip = at + 3
                words[at] = frame
                words[at + 1] += across
                words[at + 2] += down
                at += 3
            elif word >= 0:
                at += 3
            elif word == draw.STAMP:
                result += words[copied:at]
                result += self._stamp(words, at)
                at = copied = at + STAMP_HEAD + words[at + STAMP_HEAD - 1]
            elif word == draw.STRETCH:
                if words[at + 1] in sources:
                    words[at + 1 : at + 6] = self._stretch(*words[at + 1 : at + 6])
                at += LENGTHS[word]
            else:
                at += LENGTHS[word]
        result += words[copied:]
        return result

    def _stretch(self, ours: int, x: int, y: int, width: int, height: int) -> Words:
        frame, across, down = self._swaps.of(ours)
        wide, tall = width / atlas.size(ours)[0], height / atlas.size(ours)[1]
        width, height = atlas.size(frame)
        box = x + across * wide, y + down * tall, width * wide, height * tall
        return array("i", [frame, *map(round, box)])

    def _stamp(self, words: Words, at: int) -> Words:
        key, x, y = words[at + 1 : at + 4]
        if key in BIRD_IN_STAMP:  # a plumage means nothing on another hero
            bird, plumage = BIRD_IN_STAMP[key]
            swaps = self._friend if plumage == SIBLING_PLUMAGE else self._swaps
            if bird in swaps.sources:
                frame, across, down = swaps.of(bird)
                return array("i", [frame, x + across, y + down])
        stamps = self._stamps  # `peek` is quicker, and nearly always finds it
        record = stamps.peek(key) or stamps.get(key, partial(self._new_stamp, words, at))
        record[2], record[3] = x, y
        return record

    def _new_stamp(self, words: Words, at: int) -> Words:
        """It has a key of its own, since a host keeps the picture of ours."""
        width, height, length = words[at + 4 : at + STAMP_HEAD]
        stamp, record = Stamp(width, height), DrawList()
        inside = self._swapped(words[at + STAMP_HEAD : at + STAMP_HEAD + length])
        stamp.include(DrawList.of_array(inside))
        record.stamp(stamp, 0, 0)
        return record.to_array()


@lru_cache(maxsize=3)
def skin_of(pictures: tuple[Picture, ...]) -> Skin:
    return Skin(pictures)
