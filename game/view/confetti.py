"""Confetti that falls over a screen. It is drawn from the time alone, so it keeps no state."""

from game.view.atlas import SPRITES
from game.view.draw import Box, DrawList

COLOURED = ("fx.confetti", "fx.confetti.gold", "fx.confetti.mint")
PIECES = 24


def draw_confetti(picture: DrawList, box: Box, beat: int) -> None:
    for piece in range(PIECES):
        x = box.x + piece * piece * 37 % box.width
        y = box.y + (beat * (2 + piece % 3) // 4 + piece * 53) % box.height
        frames = SPRITES[COLOURED[piece % len(COLOURED)]]
        picture.sprite(frames[(beat // 4 + piece) % len(frames)], x, y)
