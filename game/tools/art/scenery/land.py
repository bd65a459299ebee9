"""Brushes for earth, rock and sky. The fractions in them are proportions, chosen by eye."""

import math
from collections.abc import Callable

from game.tools.art.scenery.canvas import Canvas, Point
from game.tools.art.scenery.stroke import BrushStroke


def waves(canvas: Canvas, stroke: BrushStroke, length: float) -> Callable[[float], float]:
    """A wavy function of x, between -1 and 1, whose period is the width of the canvas."""
    longest = max(1, round(canvas.width / length))
    parts = [
        (count * math.tau / canvas.width, stroke.uniform(0, math.tau), share)
        for count, share in ((longest, 0.6), (longest + 1, 0.25), (longest * 3 - 1, 0.15))
    ]
    return lambda x: sum(share * math.sin(x * rate + phase) for rate, phase, share in parts)


def hills(canvas: Canvas, stroke: BrushStroke) -> None:
    """Fills from a wavy line around y to the bottom. With a negative height, to the top."""
    body, *rims = stroke.tones
    line = waves(canvas, stroke, stroke.width)
    for x in range(canvas.width):
        crest = round(stroke.y + line(x) * stroke.height)
        if stroke.height < 0:
            canvas.box(x, 0, 1, crest, body)
            continue
        canvas.box(x, crest, 1, canvas.height, body)
        facing = (line(x - 6) - line(x + 6)) * stroke.height
        for layer, rim in enumerate(rims):
            lit = max(1, round((4 + facing * 1.6) / (1 + layer * 3)))
            canvas.box(x, crest, 1, lit, rim)


def _crooked(
    stroke: BrushStroke, start: Point, end: Point, sway: float, steps: int = 7
) -> list[Point]:
    (x0, y0), (x1, y1) = start, end
    return [
        (
            x0
            + (x1 - x0) * step / steps
            + stroke.uniform(0.2, 1) * sway * (-1) ** step * (step > 0),
            y0 + (y1 - y0) * step / steps,
        )
        for step in range(steps + 1)
    ]


def peak(canvas: Canvas, stroke: BrushStroke) -> None:
    """Tones: shaded and lit rock, then perhaps shaded and lit snow."""
    x, y, half = stroke.x, stroke.y, stroke.width / 2
    top = (x + stroke.lean, y - stroke.height)
    left = _crooked(stroke, top, (x - half, y), half * 0.05)
    right = _crooked(stroke, top, (x + half, y), half * 0.05)
    spine = _crooked(stroke, top, (x + half * 0.1, y), half * 0.11)
    shade, lit, *snow = stroke.tones
    canvas.polygon(left + right[::-1], shade)
    canvas.polygon(left + spine[::-1], lit)
    if snow:
        for side, tone in zip((right, left), snow, strict=True):
            hem = _crooked(stroke, side[3], spine[3], 0, steps=6)
            tooth = stroke.height * 0.1
            hem = [
                (a, b + stroke.uniform(0.3, 1) * tooth * (-1) ** n) for n, (a, b) in enumerate(hem)
            ]
            canvas.polygon(side[:4] + hem[1:-1] + spine[3::-1], tone)


def spire(canvas: Canvas, stroke: BrushStroke) -> None:
    """A stalagmite, or with a negative height a stalactite."""
    shade, lit = stroke.tones
    length = abs(stroke.height)
    for step in range(length):
        bulge = 1 + 0.1 * math.sin(step / 5 + stroke.x)
        half = 1 + stroke.width / 2 * (1 - step / length) ** 1.5 * bulge
        row = stroke.y + (step if stroke.height < 0 else -step)
        canvas.span(stroke.x - half, stroke.x + half, row, shade)
        canvas.span(stroke.x - half, stroke.x - half * 0.4, row, lit)


def crystal(canvas: Canvas, stroke: BrushStroke) -> None:
    """A cluster of three crystals. Each has three facets, one in each tone."""
    for side, size in ((-1, 0.6), (1, 0.7), (0, 1)):
        half, tall = stroke.width * size / 2, stroke.height * size
        foot = stroke.x + side * stroke.width * 0.5
        lean = stroke.lean + side * abs(tall) * 0.5
        tip = (foot + lean, stroke.y - tall)
        for tone, reach in zip(stroke.tones, (1, 0.35, -0.45), strict=True):
            neck, shoulder = foot + lean * 0.75, stroke.y - tall * 0.75
            left = [(foot - half * 0.7, stroke.y), (neck - half, shoulder)]
            right = [(neck + half * reach, shoulder), (foot + half * reach * 0.7, stroke.y)]
            canvas.polygon([*left, tip, *right], tone)


def cloud(canvas: Canvas, stroke: BrushStroke) -> None:
    """Puffs on a flat base, or a boulder or a drift if it is small."""
    count = max(2, round(stroke.width / stroke.height * 1.8))
    puffs = []
    for puff in range(count):
        along = (puff + 0.5) / count
        radius = stroke.height * (0.22 + 0.4 * math.sin(along * math.pi) ** 2)
        puffs.append(
            (stroke.x + (along - 0.5) * stroke.width * 0.85, radius * stroke.uniform(0.7, 1.1))
        )
    below = [bytes(row) for row in canvas.rows[stroke.y :]]
    canvas.oval(stroke.x, stroke.y, stroke.width * 0.56, stroke.height * 0.4, stroke.tones[0])
    for layer, tone in enumerate(stroke.tones):
        for x, radius in puffs:
            size, shift = radius * (1 - layer * 0.3), radius * layer * 0.3
            canvas.oval(x - shift * 0.6, stroke.y - radius * 0.5 - shift, size * 1.5, size, tone)
    canvas.rows[stroke.y :] = map(bytearray, below)


def plateau(canvas: Canvas, stroke: BrushStroke) -> None:
    """A plateau seen from above, right across the canvas at y, over a cliff that is `lean` deep.

    Tones: three of cliff, then three of turf.
    """
    dark, rock, lit, hem, turf, rim = stroke.tones
    back, front = waves(canvas, stroke, 70), waves(canvas, stroke, 55)
    crags = waves(canvas, stroke, 40)
    reach = stroke.height / 2
    for x in range(canvas.width):
        top, foot = round(stroke.y - reach + back(x) * 3), round(stroke.y + reach + front(x) * 3)
        crag = crags(x)
        canvas.box(x, foot, 1, stroke.lean + round(crag * 4), dark)
        canvas.box(x, foot + 5, 1, round(stroke.lean * (0.5 + crag * 0.3)), rock)
        canvas.box(x, foot + 6, 1, round(stroke.lean * (0.08 + crag * 0.1)), lit)
        canvas.box(x, foot, 1, 3 + round(crags(x * 2) * 1.6), hem)
        canvas.box(x, top, 1, foot - top, turf)
        canvas.dot(x, top, rim)
        canvas.dot(x, foot - 1, rim)


def wheel(canvas: Canvas, stroke: BrushStroke) -> None:
    """A mill's cogwheel, centred on x, y."""
    radius = stroke.width / 2
    teeth = round(radius / 2.4)

    def at(turn: float, reach: float, shift: int) -> Point:
        angle = turn * math.tau + stroke.lean
        across, down = math.cos(angle) * reach, math.sin(angle) * reach
        return stroke.x + across + shift, stroke.y + down + shift

    for shift, tone in enumerate(reversed(stroke.tones)):
        for tooth in range(teeth):
            outline = (
                (0, 0.72), (0, 0.88), (0.2, 0.88), (0.3, 1), (0.7, 1), (0.8, 0.88),
                (1.05, 0.88), (1.05, 0.72),
            )  # fmt: skip
            canvas.polygon([at((tooth + a) / teeth, radius * b, shift) for a, b in outline], tone)
        for spoke in range(6):
            outline_of_spoke = ((-0.5, 0.12), (-0.08, 0.78), (0.08, 0.78), (0.5, 0.12))
            corners = [at((spoke + a) / 6, radius * b, shift) for a, b in outline_of_spoke]
            canvas.polygon(corners, tone)
        canvas.disc(stroke.x + shift, stroke.y + shift, radius * 0.22, tone)
    canvas.disc(stroke.x + 1, stroke.y + 1, radius * 0.08, stroke.tones[-1])


def oval(canvas: Canvas, stroke: BrushStroke) -> None:
    """Centred on x, y. Each further tone lies a pixel up and to the left."""
    for layer, tone in enumerate(stroke.tones):
        across, down = stroke.width / 2 - layer * 0.7, stroke.height / 2 - layer * 0.7
        canvas.oval(stroke.x - layer * 0.6, stroke.y - layer * 0.8, across, down, tone)


def box(canvas: Canvas, stroke: BrushStroke) -> None:
    """From its top left. A second tone lights the top and left edges."""
    for inset, tone in enumerate(reversed(stroke.tones)):
        x, y = stroke.x + inset, stroke.y + inset
        canvas.box(x, y, stroke.width - inset, stroke.height - inset, tone)


def pixels(canvas: Canvas, stroke: BrushStroke) -> None:
    """Rows of digits, each the number of a tone, with dots for gaps."""
    rows = stroke.rows.split()
    for y, row in enumerate(rows, stroke.y - len(rows)):
        for x, digit in enumerate(row, stroke.x - len(row) // 2):
            if digit != ".":
                canvas.dot(x, y, stroke.tones[int(digit)])
