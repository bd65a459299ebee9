"""Chords and bars as text. `game.sim.notes` reads the notes in them."""

import re
from typing import NamedTuple

from game.sim.notes import OCTAVE, SourceError, pitch

BAR_LINE = "|"
_CHORD = re.compile(r"([A-G][#b]?)(m?)")
MAJOR_THIRD, MINOR_THIRD, FIFTH = 4, 3, 7


class Chord(NamedTuple):
    root: int  # 0 is C, 11 is B
    third: int  # semitones above the root

    def pitches(self, word: str, lowest: int) -> list[int]:
        """The chord tone that `word` picks, or all three for "x", in the octave from `lowest`."""
        if word == "x":
            tones = (self.root, self.root + self.third, self.root + FIFTH)
            return [lowest + (tone - lowest) % OCTAVE for tone in tones]
        rises = {"1": 0, "3": self.third, "5": FIFTH, "8": OCTAVE, "10": OCTAVE + self.third}
        if word not in rises:
            raise SourceError(f"{word!r} is not a chord tone: use x, {', '.join(rises)}")
        return [lowest + (self.root - lowest) % OCTAVE + rises[word]]


def chord(name: str) -> Chord:
    found = _CHORD.fullmatch(name)
    if not found:
        raise SourceError(f"{name!r} is not a chord, such as C, F#m or Bb")
    root, minor = found.groups()
    return Chord(pitch(f"{root}0") % OCTAVE, MINOR_THIRD if minor else MAJOR_THIRD)


def _bars(text: str) -> list[list[str]]:
    """A bar ends at a bar line or at the end of a line."""
    return [bar.split() for bar in text.replace("\n", BAR_LINE).split(BAR_LINE) if bar.strip()]


def words(text: str, bar_steps: int) -> list[str]:
    """One word for each step, from bars that must all be full."""
    bars = _bars(text)
    for number, bar in enumerate(bars, 1):
        if len(bar) != bar_steps:
            raise SourceError(
                f"bar {number} has {len(bar)} steps, not {bar_steps}: {' '.join(bar)}"
            )
    return [word for bar in bars for word in bar]


def chords(text: str, bar_steps: int) -> list[Chord]:
    """The chord at each step. Those of one bar share it equally."""
    return [
        chord(bar[step * len(bar) // bar_steps]) for bar in _bars(text) for step in range(bar_steps)
    ]
