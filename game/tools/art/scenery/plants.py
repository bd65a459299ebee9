"""Brushes for things that grow. The fractions in them are proportions, chosen by eye."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.tools.art.scenery.canvas import Canvas
from game.tools.art.scenery.stroke import BrushStroke

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # spreads points evenly over a disc
LARGEST_CLUMP = 13


def _clump(
    canvas: Canvas, stroke: BrushStroke, x: float, y: float, radius: float, tone: int
) -> None:
    """A ball of leaves with a scalloped edge."""
    leaf = min(3.0, max(1.6, radius * 0.36))
    canvas.oval(x, y, radius * 0.9, radius * 0.72, tone)
    count = max(5, round(radius * 2.6 / leaf))
    start = stroke.uniform(0, math.tau)
    for step in range(count):
        angle = start + step * math.tau / count
        reach = radius * stroke.uniform(0.75, 0.95)
        leaf_x, leaf_y = x + math.cos(angle) * reach, y + math.sin(angle) * reach * 0.8
        canvas.disc(round(leaf_x), round(leaf_y), leaf, tone)


def foliage(canvas: Canvas, stroke: BrushStroke) -> None:
    """A crown or bush, centred on x, y. Higher clumps catch more of the lighter tones."""
    radius = min(LARGEST_CLUMP, stroke.height * 0.3)
    across, down = stroke.width / 2 - radius, stroke.height / 2 - radius
    count = max(3, round(stroke.width * stroke.height / radius**2 * 0.42))
    start = stroke.uniform(0, math.tau)
    places = []
    for clump in range(count):
        reach, angle = math.sqrt((clump + 0.7) / count), start + clump * GOLDEN_ANGLE
        places.append((math.sin(angle) * reach, math.cos(angle) * reach))
    canvas.oval(stroke.x, stroke.y, across + radius / 2, down + radius / 2, stroke.tones[0])
    for low, right in sorted(places, reverse=True):
        x, y = stroke.x + right * across, stroke.y + low * down
        size = radius * stroke.uniform(0.8, 1.1)
        shaded = low + right * 0.4 > 0.15 and len(stroke.tones) > 2
        for layer, tone in enumerate(stroke.tones[: -1 if shaded else None]):
            lift = size * layer * 0.19
            _clump(canvas, stroke, x - lift * 0.5, y - lift, size * (1 - layer * 0.23), tone)


def tree(canvas: Canvas, stroke: BrushStroke) -> None:
    """Tones: the trunk, then the crown."""
    trunk, *leaves = stroke.tones
    girth, crown = max(1, stroke.width // 9), round(stroke.height * 0.75)
    canvas.box(stroke.x - girth // 2, stroke.y - crown, girth, crown, trunk)
    middle = stroke.y - stroke.height + crown // 2
    foliage(canvas, stroke._replace(y=middle, height=crown, tones=leaves))


def fir(canvas: Canvas, stroke: BrushStroke) -> None:
    """Tones: needles, then whatever lies on them."""
    x, tiers = stroke.x, max(3, stroke.height // 8)
    step = stroke.height * 0.9 / (tiers + 0.6)
    canvas.box(x - 1, stroke.y - stroke.height / 2, 2, stroke.height / 2, stroke.tones[0])
    for tier in reversed(range(tiers)):
        top = stroke.y - stroke.height + tier * step - step * 0.5 * (tier > 0)
        foot = stroke.y - stroke.height + (tier + 1.6) * step
        for layer, tone in enumerate(stroke.tones):
            half = stroke.width / 2 * (tier + 1.3) / (tiers + 0.3) * (1 - layer * 0.16)
            hem = [
                (x + half * (1 - tooth / 3), foot - layer * step * 0.36 - tooth % 2 * 2)
                for tooth in range(layer * 2, 7)
            ]
            canvas.polygon([(x, top), *hem], tone)


def _curve(stroke: BrushStroke) -> Iterator[tuple[float, float, float]]:
    """Points a pixel or less apart along the path, with its corners cut smooth."""
    path = [list(point) for point in stroke.path]
    for _ in range(3):
        cut = [
            [a + (b - a) * share for a, b in zip(start, end, strict=True)]
            for start, end in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [path[0], *cut, path[-1]]
    for start, end in pairwise(path):
        steps = math.ceil(math.dist(start[:2], end[:2]))
        for step in range(steps):
            x, y, radius = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            yield stroke.x + x, stroke.y + y, radius


def limb(canvas: Canvas, stroke: BrushStroke) -> None:
    """A trunk, bough, root or vine along a path from x, y, with furrows if it is thick."""
    points = list(_curve(stroke))
    for layer, tone in enumerate(stroke.tones):
        share = layer / len(stroke.tones)
        for x, y, radius in points:
            shift = radius * share * 0.62
            canvas.disc(x - shift, y - shift, radius * (1 - share * 0.92), tone)
    for _ in range(round(sum(radius for _, _, radius in points if radius > 4) / 90)):
        first, side = int(stroke.uniform(0, len(points))), stroke.uniform(-0.85, 0.85)
        furrow = points[first : first + round(stroke.uniform(10, 34))]
        for (x, y, radius), (next_x, next_y, _) in pairwise(furrow):
            angle = math.atan2(next_y - y, next_x - x)
            right, low = -math.sin(angle) * side, math.cos(angle) * side
            tone = stroke.tones[len(stroke.tones) > 2 and right + low < -0.25]
            if radius > 4:
                canvas.dot(x + right * radius, y + low * radius, tone)


def vine(canvas: Canvas, stroke: BrushStroke) -> None:
    """A wavy strand that hangs from x, y. A second tone gives it leaves."""
    stem, *leaves = stroke.tones
    phase = stroke.uniform(0, math.tau)
    for step in range(stroke.height):
        x, y = round(stroke.x + math.sin(phase + step / 4) * stroke.width / 2), stroke.y + step
        canvas.dot(x, y, stem)
        if leaves and step % 4 == 2:
            side = 1 if step % 8 == 2 else -2
            canvas.box(x + side, y, 2, 2, leaves[step // 4 % len(leaves)])


def blade(canvas: Canvas, stroke: BrushStroke) -> None:
    """A bending stalk, with the last tone at its tip."""
    for step in range(stroke.height):
        along = step / stroke.height
        tone = stroke.tones[int(along * len(stroke.tones))]
        canvas.dot(stroke.x + stroke.lean * along**2, stroke.y - 1 - step, tone)


def mushroom(canvas: Canvas, stroke: BrushStroke) -> None:
    """Tones: the stalk, then the cap's gills, skin and spots."""
    stalk, gills, skin, spots = stroke.tones
    half = stroke.width / 2
    dome = round(half * 0.85)
    x, brim = stroke.x + stroke.lean, stroke.y - stroke.height + dome
    canvas.oval(x, brim, half * 0.9, max(1, half * 0.22), gills)
    for y in range(brim + int(half / 8), stroke.y):
        along = (y - brim) / (stroke.y - brim)
        middle, girth = x - stroke.lean * along**2, max(1, half * (0.16 + 0.1 * along**2))
        canvas.span(middle - girth, middle + girth, y, stalk)
    for step in range(dome):
        reach = half * math.sqrt(1 - ((step + 0.4) / dome) ** 2)
        canvas.span(x - reach, x + reach, brim - 1 - step, gills)
        if step >= dome // 8:
            canvas.span(x - reach, x + reach - half // 7, brim - 1 - step, skin)
    for right, high, size in ((-0.45, 0.42, 0.17), (0.05, 0.72, 0.13), (0.52, 0.32, 0.12)):
        radius = max(0.75, half * size)
        canvas.oval(x + right * half, brim - high * dome, radius, radius * 0.75, spots)
