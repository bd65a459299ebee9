"""Masks of the bird's three colours, from which the game makes any plumage."""

from PIL import Image, ImageChops

from game.tools.art.pixels import RGBA, Sprites, blank

RECOLOURED = ("yellow", "gold", "cream")  # in the order of a plumage's colours


def paint(sprites: Sprites) -> Sprites:
    """Every frame of the bird, and in the same order its masks, one below another."""
    birds = [
        frame for name in sorted(sprites) if name.startswith("bird.") for frame in sprites[name]
    ]
    birds = list({(bird.size, bird.tobytes()): bird for bird in birds}.values())
    return {"plumage.birds": birds, "plumage.masks": [_masks(bird) for bird in birds]}


def _masks(bird: Image.Image) -> Image.Image:
    strip = blank(bird.width, bird.height * len(RECOLOURED))
    for index, colour in enumerate(RECOLOURED):
        difference = ImageChops.difference(bird, Image.new("RGBA", bird.size, RGBA[colour]))
        same = difference.convert("L").point(lambda level: 0 if level else 255)
        strip.paste(RGBA["white"], (0, index * bird.height), same)
    return strip
