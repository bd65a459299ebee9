"""A maker's sound. An event of the same name plays it."""

from typing import NamedTuple

VOICES = ("square", "triangle", "saw", "sine", "noise")
PARTICLES = ("", "dust", "puff", "sparks", "stars", "feathers", "drops", "confetti")


class Sound(NamedTuple):
    name: str  # with that of one of ours, it takes that one's place
    notes: str  # "C5 E5>G5 - . C6": a note, a held glide, a rest, a note
    voice: str = "square"
    step: float = 0.06  # seconds for each word
    loudness: float = -20  # decibels. Ours are from -29, for a footstep, to -15, for a win
    particles: str = ""  # shown where the event happens
