"""Effects and drums: a few layers each, at a stated loudness."""

from collections.abc import Iterator
from typing import NamedTuple

from game.sim.notes import glide, timed_words
from game.tools.sound import sources, synth
from game.tools.sound.synth import Wave

LOUDNESS_WINDOW = 0.1  # seconds: about how long the ear takes to judge a short sound's loudness


class EffectLayer(NamedTuple):
    """One line of notes in one voice. An effect mixes a few."""

    voice: str
    notes: str  # "C5 E5>G5 - . C6": a note, a held glide, a rest, a note
    step: float  # seconds for each word
    at: float = 0
    gain: float = 1


def render(name: str, file: str = "effects") -> Wave:
    effect = sources.table(file)[name]
    with sources.reading(f"{file}.toml, {name}"):
        notes = [note for layer in effect["layers"] for note in _notes(EffectLayer(**layer))]
        return synth.levelled(synth.mix(notes), effect["loudness"], LOUDNESS_WINDOW)


def _notes(layer: EffectLayer) -> Iterator[tuple[float, Wave]]:
    for word, step, steps in timed_words(layer.notes.split()):
        wave = synth.play(sources.voice(layer.voice), glide(word), steps * layer.step)
        yield layer.at + step * layer.step, wave * layer.gain
