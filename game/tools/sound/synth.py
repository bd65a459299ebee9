"""One kind of voice makes every sound: sine partials and a band of noise, under an envelope."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.notes import CONCERT_HERTZ, CONCERT_PITCH, OCTAVE

Wave = NDArray[np.float64]

RATE = 32_000
HIGHEST_PARTIAL = 11_000  # hertz; anything above is shrill, and soon aliases
SCOOP_TIME = 0.025
VIBRATO_ONSET = 0.25  # share of a note that passes before the vibrato is full
ROOM_SECONDS, ROOM_DECAY, ROOM_GAP, ROOM_BRIGHTNESS = 1.6, 0.28, 0.02, 3500
EAR_BASS, EAR_TREBLE, EAR_TREBLE_LIFT = 100, 1500, 0.6


class Voice(NamedTuple):
    """Times are seconds and pitches semitones. docs/sound.md describes each field."""

    partials: Sequence[Sequence[float]] = ()  # multiple of the pitch, level
    noise: float = 0
    noise_width: float = 1000
    attack: float = 0.004
    decay: float = 1
    sustain: float = 0
    release: float = 0.04
    mellowing: float = 0
    scoop: float = 0
    vibrato: float = 0
    vibrato_rate: float = 5.5


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def play(voice: Voice, pitches: Sequence[float], seconds: float) -> Wave:
    """One note, gliding evenly through `pitches`. Its release comes after `seconds`."""
    time = np.arange(samples(seconds + voice.release)) / RATE
    pitch = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)
    pitch -= voice.scoop * np.exp(-time / SCOOP_TIME)
    depth = voice.vibrato * _ease(time / (seconds * VIBRATO_ONSET))
    pitch += depth * np.sin(2 * np.pi * voice.vibrato_rate * time)
    hertz = CONCERT_HERTZ * 2 ** ((pitch - CONCERT_PITCH) / OCTAVE)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE

    wave = np.zeros(len(time))
    for multiple, level in voice.partials:
        if multiple * hertz.max() < HIGHEST_PARTIAL:
            fading = np.exp(-voice.mellowing * max(multiple - 1, 0) * time)
            wave += level * fading * np.sin(multiple * phase)
    if voice.noise:
        # Multiplying by a sine moves low noise up to a band around the pitch.
        wave += voice.noise * _noise(len(time), voice.noise_width) * np.sin(phase)

    wave *= voice.sustain + (1 - voice.sustain) * np.exp(-time / voice.decay)
    return wave * _ease(time / voice.attack) * _ease(1 - (time - seconds) / voice.release)


def mix(placed: Iterable[tuple[float, Wave]], loop: int | None = None) -> Wave:
    """Add up waves that start at given times. In a `loop` of samples, tails wrap to the start."""
    starts = [(samples(seconds), wave) for seconds, wave in placed]
    whole = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        whole[start : start + len(wave)] += wave
    if loop is None:
        return whole
    laps: Wave = np.pad(whole, (0, -len(whole) % loop)).reshape(-1, loop).sum(axis=0)
    return laps


def echoes(loop: Wave) -> Wave:
    """A room's reverberation. The convolution is circular, so the loop stays seamless."""
    time = np.arange(samples(ROOM_SECONDS)) / RATE
    room = _noise(len(time), ROOM_BRIGHTNESS) * np.exp(-time / ROOM_DECAY) * (time > ROOM_GAP)
    room /= np.linalg.norm(room) * np.sqrt(RATE / 2 / ROOM_BRIGHTNESS)  # as loud as its source
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(room, len(loop)), len(loop))


def loudness(wave: Wave, seconds: float) -> float:
    """Decibels below full scale of the loudest stretch of `seconds`, weighted like the ear."""
    window = samples(seconds)
    padded = np.pad(wave, (window, window))
    size = 1 << len(padded).bit_length()  # the transform is quickest at a power of two
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    weights = hertz / np.hypot(hertz, EAR_BASS)
    weights *= 1 + EAR_TREBLE_LIFT * hertz**2 / (hertz**2 + EAR_TREBLE**2)
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded, size) * weights) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def levelled(wave: Wave, decibels: float, seconds: float) -> Wave:
    """The wave, scaled so that its `loudness` over `seconds` is `decibels`."""
    gain: float = 10 ** ((decibels - loudness(wave, seconds)) / 20)
    return wave * gain


def _ease(share: Wave) -> Wave:
    """A smooth ramp from 0 to 1. A sharp corner would be heard as a click."""
    return np.sin(np.clip(share, 0, 1) * np.pi / 2) ** 2


def _noise(length: int, width: float) -> Wave:
    # RandomState, unlike numpy's newer generators, gives the same numbers in every version.
    white = np.random.RandomState(length).standard_normal(length)
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    low = np.fft.irfft(np.fft.rfft(white) / (1 + (hertz / width) ** 4), length)
    return low / float(low.std())
