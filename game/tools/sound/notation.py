"""Notes, chords and bars as text. Pitches are MIDI numbers: middle C, C4, is 60."""

import re
from typing import NamedTuple

OCTAVE = 12
HOLD, REST, BAR_LINE = "-", ".", "|"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_CHORD = re.compile(r"([A-G][#b]?)(m?)")
MAJOR_THIRD, MINOR_THIRD, FIFTH = 4, 3, 7


class SourceError(Exception):
    """A sound's source cannot be played as written."""


class TimedWord(NamedTuple):
    """A word of a line, with its start and length in steps."""

    word: str
    step: int
    steps: int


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


def pitch(name: str) -> int:
    found = _NOTE.fullmatch(name)
    if not found:
        raise SourceError(f"{name!r} is not a note, such as C5, F#4 or Bb3")
    letter, accidental, octave = found.groups()
    return _LETTERS[letter] + _ACCIDENTALS[accidental] + OCTAVE * (int(octave) + 1)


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


def timed_words(line: list[str]) -> list[TimedWord]:
    """The words of a line that make a sound. Each hold lengthens the word before it."""
    spans: list[TimedWord] = []
    for step, word in enumerate(line):
        if word != HOLD:
            spans.append(TimedWord(word, step, 1))
        elif spans:
            spans[-1] = spans[-1]._replace(steps=spans[-1].steps + 1)
    return [span for span in spans if span.word != REST]
