"""Sets players' own text in whichever system fonts cover its script."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.hosts.pygame_painter import rgb

# Tried in this order for each character: Windows, macOS, then Linux. Noto's other fonts follow.
FAMILIES = (
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima"),
    *("segoeuiemoji", "segoeuisymbol"),
    *("helveticaneue", "pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode"),
    *("notosans", "dejavusans", "notosanscjksc", "wenquanyimicrohei", "droidsansfallback"),
    *("freesans", "notocoloremoji"),
)
NO_FONT_HAS = "\U0010ffff"
PROBE_SIZE = 16
WHITE = (255, 255, 255)
TALLEST = 2  # times the size; emoji fonts come in one huge size and are shrunk to the line
RIGHT_TO_LEFT_SCRIPTS = {"R": "Hebr", "AL": "Arab"}  # by Unicode bidirectional class


class Run(NamedTuple):
    """A stretch of a line with one font and one direction."""

    file: str | None  # None is pygame's own font
    script: str  # "" for those written left to right
    text: str


@lru_cache(maxsize=64)
def line(text: str, size: int, colour: int) -> pygame.Surface:
    """The text as one line, its letters `size` pixels to the em."""
    runs = _runs("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text))
    if runs and runs[0].script:
        runs.reverse()
    pieces = [piece for run in runs if (piece := _set(run, size, colour))]
    width = sum(piece.width for piece in pieces)
    whole = pygame.Surface((width, size * TALLEST), pygame.SRCALPHA)
    x = 0
    for piece in pieces:
        whole.blit(piece, piece.get_rect(midleft=(x, whole.height // 2)))
        x += piece.width
    return whole


def _runs(text: str) -> list[Run]:
    runs: list[Run] = []
    for character in text:
        direction = unicodedata.bidirectional(character)
        file, script = font_for(character), RIGHT_TO_LEFT_SCRIPTS.get(direction, "")
        # Spaces and accents belong to whatever they follow.
        if runs and (direction in ("WS", "NSM", "BN") or runs[-1][:2] == (file, script)):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + character)
        else:
            runs.append(Run(file, script, character))
    return runs


def _set(run: Run, size: int, colour: int) -> pygame.Surface | None:
    try:
        image = _font(run.file, size, run.script).render(run.text, True, rgb(colour))
    except pygame.error:  # SDL refuses text that has no width
        return None
    if image.height > size * TALLEST:
        return pygame.transform.smoothscale_by(image, size / image.height)
    return image


@lru_cache(maxsize=4096)
def font_for(character: str) -> str | None:
    """The file of the first system font that has the character."""
    return next((file for file in _files() if _covers(file, character)), None)


def _covers(file: str, character: str) -> bool:
    # pygame cannot be asked, but a font draws all that it lacks as the same box.
    try:
        font = _font(file, PROBE_SIZE, "")
        drawn, box = (font.render(f" {c}", True, WHITE) for c in (character, NO_FONT_HAS))
    except (pygame.error, OSError):  # a font that SDL cannot read
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@cache
def _files() -> list[str]:
    installed = sorted(pygame.font.get_fonts())
    names = [name for name in FAMILIES if name in installed]
    names += [name for name in installed if name.startswith("notosans")]
    return list(dict.fromkeys(file for name in names if (file := pygame.font.match_font(name))))


@lru_cache(maxsize=32)
def _font(file: str | None, size: int, script: str) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(file, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
