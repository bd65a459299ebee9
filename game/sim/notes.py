"""Notes as text, in our sounds and a maker's. Pitches are MIDI numbers: middle C, C4, is 60."""

import re
from typing import NamedTuple

OCTAVE = 12
CONCERT_PITCH, CONCERT_HERTZ = 69, 440
HOLD, REST, GLIDE = "-", ".", ">"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NOTE = re.compile(r"([A-G])([#b]?)(\d)")


class SourceError(Exception):
    """A sound's source cannot be played as written."""


class TimedWord(NamedTuple):
    """A word of a line, with its start and length in steps."""

    word: str
    step: int
    steps: int


def pitch(name: str) -> int:
    found = _NOTE.fullmatch(name)
    if not found:
        raise SourceError(f"{name!r} is not a note, such as C5, F#4 or Bb3")
    letter, accidental, octave = found.groups()
    return _LETTERS[letter] + _ACCIDENTALS[accidental] + OCTAVE * (int(octave) + 1)


def glide(word: str) -> list[int]:
    """The pitches that a word passes through. A plain note has one."""
    return [pitch(name) for name in word.split(GLIDE)]


def timed_words(line: list[str]) -> list[TimedWord]:
    """The words of a line that make a sound. Each hold lengthens the word before it."""
    spans: list[TimedWord] = []
    for step, word in enumerate(line):
        if word != HOLD:
            spans.append(TimedWord(word, step, 1))
        elif spans:
            spans[-1] = spans[-1]._replace(steps=spans[-1].steps + 1)
    return [span for span in spans if span.word != REST]
