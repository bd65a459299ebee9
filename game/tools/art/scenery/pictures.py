"""Paints the pictures that a theme's file describes as lists of brush strokes."""

from random import Random
from typing import Any

from PIL import Image

from game.tools.art.scenery import land, plants
from game.tools.art.scenery.canvas import Canvas, tones
from game.tools.art.scenery.stroke import BrushStroke

BRUSHES = {
    brush.__name__: brush
    for brush in (
        *(land.hills, land.peak, land.spire, land.crystal, land.cloud, land.plateau),
        *(land.wheel, land.oval, land.box, land.pixels),
        *(plants.foliage, plants.tree, plants.fir, plants.limb),
        *(plants.vine, plants.blade, plants.mushroom),
    )
}
MEASURES = ("x", "y", "width", "height", "lean")  # each a number, or a range to choose from


def paint_frames(name: str, recipes: list[dict[str, Any]]) -> list[Image.Image]:
    """Each recipe gives as many frames as its `takes`, which differ in their random choices."""
    frames: list[Image.Image] = []
    for recipe in recipes:
        for _ in range(recipe.get("takes", 1)):
            width, height = recipe["size"]
            canvas = Canvas(width, height, recipe.get("wraps", False))
            for number, entry in enumerate(recipe["strokes"]):
                _apply(canvas, entry, Random(f"{name} {len(frames)} {number}"))
            frames.append(canvas.image())
    return frames


def _apply(canvas: Canvas, entry: dict[str, Any], rng: Random) -> None:
    count = entry.get("count", 1)
    strokes = []
    for turn in range(count):
        measures = {key: entry[key] for key in (*MEASURES, "path", "rows") if key in entry}
        for key in MEASURES:
            if isinstance(measures.get(key), list):
                low, high = measures[key]
                # Each stroke gets its own share of the width, so that nothing bunches up.
                share = (turn + rng.random()) / count if key == "x" else rng.random()
                measures[key] = round(low + (high - low) * share)
        strokes.append(BrushStroke(tones(entry["tones"]), rng, **measures))
    for stroke in sorted(strokes, key=lambda stroke: stroke.y):  # lower is nearer
        BRUSHES[entry["brush"]](canvas, stroke)
