"""Screens as players have them."""

from game.hosts.host import Screen
from game.view.draw import Box


def screen(width, height, ratio, top=0, side=0, bottom=0):
    """From CSS pixels, with what a notch and the system's bars cover."""
    width, height, top, side, bottom = (
        round(n * ratio) for n in (width, height, top, side, bottom)
    )
    return Screen(width, height, Box(side, top, width - 2 * side, height - top - bottom), ratio)


UPRIGHT = [
    screen(320, 454, 2),
    screen(375, 553, 2),
    screen(360, 640, 3),
    screen(375, 635, 3),
    screen(414, 715, 2),
    screen(412, 785, 2.625),
    screen(390, 844, 3, top=47, bottom=34),
    screen(768, 1024, 2),
]
SIDEWAYS = [
    screen(568, 262, 2),
    screen(740, 300, 2.81),
    screen(844, 390, 3, side=47, bottom=21),
    screen(1024, 768, 2),
    screen(1366, 635, 1),
    screen(768, 432, 1.25),
]


def name_of(screen):
    return f"{screen.width}x{screen.height}"
