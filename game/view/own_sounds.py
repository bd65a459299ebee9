"""Turns a maker's `Sound` into samples. It is plain Python, so every host plays the same ones."""

from array import array
from collections.abc import Callable, Generator, Iterable
from functools import cache
from itertools import accumulate
from math import exp, sin, sqrt, tau

from game.sim.notes import CONCERT_HERTZ, CONCERT_PITCH, OCTAVE, glide, timed_words
from game.sim.sound import Sound

RATE = 22_050
FULL_SCALE, HIGHEST_PEAK = 32_767, 0.9
ATTACK, RELEASE, DECAY = 0.003, 0.012, 0.35  # seconds. Without the first two, a note would click
LOUDNESS_WINDOW = 0.1  # seconds, as for our own effects
TREBLE_ALLOWANCE = 2  # decibels by which the ear finds a typical effect louder than it measures
CYCLE = 512  # samples in one cycle of a wave
MOST_HARMONICS = 12  # more would be shrill beside our own sounds
HISS_STEPS = 8  # new random levels in each cycle of the noise's pitch
SLICE = 512  # samples between two pauses

# By voice, the level of each harmonic.
_LEVELS: dict[str, Callable[[int], float]] = {
    "sine": lambda n: n == 1,
    "square": lambda n: n % 2 / n,
    "triangle": lambda n: n % 2 * (-1) ** (n // 2) / n**2,
    "saw": lambda n: 1 / n,
}

Samples = Generator[None, None, "array[int]"]


def adding_sounds(
    sounds: Iterable[Sound], add: Callable[[str, "array[int]", int], None]
) -> Generator[None, None, None]:
    for sound in sounds:
        if samples := (yield from synthesising(sound)):
            add(sound.name, samples, RATE)


def synthesising(sound: Sound) -> Samples:
    """Signed 16-bit samples, or none if it has no note. It pauses often, to let frames pass."""
    wave: list[float] = []
    for word, step, steps in timed_words(sound.notes.split()):
        wave += [0.0] * (round(step * sound.step * RATE) - len(wave))
        yield from _add_note(wave, sound.voice, glide(word), round(steps * sound.step * RATE))
    if not wave:
        return array("h")
    gain = FULL_SCALE * (yield from _gain(wave, sound.loudness))
    samples = array("h")
    for start in range(0, len(wave), SLICE):
        samples.extend(round(level * gain) for level in wave[start : start + SLICE])
        yield
    return samples


def _add_note(
    wave: list[float], voice: str, pitches: list[int], length: int
) -> Generator[None, None, None]:
    """One note, gliding evenly through `pitches`."""
    if voice == "noise":
        table, stride = _hiss(), HISS_STEPS
    else:  # a harmonic above half the rate would come back as another note
        harmonics = min(MOST_HARMONICS, int(RATE / 2 / _hertz(max(pitches))))
        table, stride = _cycle(voice, harmonics), CYCLE
    phase, path = 0.0, [*pitches, pitches[-1]]
    for at in range(length):
        leg, share = divmod(at * (len(pitches) - 1) / length, 1)
        before, after = path[int(leg)], path[int(leg) + 1]
        phase += _hertz(before + (after - before) * share) * stride / RATE
        edge = min(1, at / (ATTACK * RATE), (length - 1 - at) / (RELEASE * RATE))
        wave.append(table[int(phase) % len(table)] * edge * exp(-at / (DECAY * RATE)))
        if at % SLICE == 0:
            yield


def _gain(wave: list[float], decibels: float) -> Generator[None, None, float]:
    """What brings the loudest stretch to `decibels`, or as near as it can be without clipping."""
    window = round(LOUDNESS_WINDOW * RATE)
    energy = [0.0] * window + list(accumulate(level * level for level in wave))
    yield
    loudest = sqrt(max(map(float.__sub__, energy[window:], energy)) / window)
    wanted: float = 10 ** ((decibels - TREBLE_ALLOWANCE) / 20)
    return min(wanted / loudest, HIGHEST_PEAK / max(map(abs, wave)))


def _hertz(pitch: float) -> float:
    hertz: float = CONCERT_HERTZ * 2 ** ((pitch - CONCERT_PITCH) / OCTAVE)
    return hertz


@cache
def _cycle(voice: str, harmonics: int) -> list[float]:
    levels = [(n, level) for n in range(1, harmonics + 1) if (level := _LEVELS[voice](n))]
    return [sum(level * sin(tau * n * at / CYCLE) for n, level in levels) for at in range(CYCLE)]


@cache
def _hiss() -> list[float]:
    """From a Lehmer generator, since `random` would add to a game's first download."""
    modulus, multiplier = 2**31 - 1, 48_271
    numbers = accumulate(range(8 * CYCLE), lambda last, _: last * multiplier % modulus, initial=1)
    return [2 * number / modulus - 1 for number in numbers]
