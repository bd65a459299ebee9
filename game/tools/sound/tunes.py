"""Tunes: sections of melody and chords, played by a small band, as one seamless loop."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from typing import Any, NamedTuple

from game.sim.notes import OCTAVE, SourceError, pitch, timed_words
from game.tools.sound import effects, notation, sources, synth
from game.tools.sound.synth import Wave

LOUDNESS = -22  # decibels, which is quieter than the effects
LOUDNESS_WINDOW = 4  # seconds
MELODY, DRUMS = "melody", "drums"
GATE = 0.9  # the share of its time for which a note is held, so that repeats are distinct
OFF_BEAT = 0.8  # how hard a note between beats is played


class TunePart(NamedTuple):
    voice: str  # from voices.toml, or DRUMS
    plays: str  # MELODY, or a pattern of chord tones or drums that repeats
    loudness: float  # decibels, relative to the other parts
    lowest: str = "C3"  # of the chord tones
    octave: int = 0  # moves the melody
    only: str = ""  # the sections that it plays in, if not all


class TuneNote(NamedTuple):
    sound: int | str  # a pitch or a drum
    step: int
    steps: int


class TuneSection:
    def __init__(self, bar_steps: int, melody: str, chords: str) -> None:
        self.melody = notation.words(melody, bar_steps)
        self.chords = notation.chords(chords, bar_steps)
        if len(self.melody) != len(self.chords):
            raise SourceError("the melody and the chords have different numbers of bars")


class Tune:
    def __init__(self, source: dict[str, Any]) -> None:
        self.key = notation.chord(source["key"])
        self.beat_steps: int = source["beat_steps"]
        self.bar_steps: int = source["bar_beats"] * self.beat_steps
        self.step_seconds: float = 60 / source["tempo"] / self.beat_steps
        self.swing: float = source.get("swing", 0)
        self.room: float = source["room"]
        self.parts = [TunePart(**part) for part in source["parts"]]
        self.form: list[tuple[str, TuneSection]] = []
        for name in source["form"].split():
            with sources.reading(f"section {name}"):
                self.form.append((name, TuneSection(self.bar_steps, **source["sections"][name])))
        steps = sum(len(section.melody) for _, section in self.form)
        self.length = synth.samples(steps * self.step_seconds)

    def notes(self, part: TunePart) -> Iterator[TuneNote]:
        start = 0
        for name, section in self.form:
            if not part.only or name in part.only.split():
                for sound, step, steps in self._notes_in(section, part):
                    yield TuneNote(sound, start + step, steps)
            start += len(section.melody)

    def _notes_in(self, section: TuneSection, part: TunePart) -> Iterator[TuneNote]:
        if part.plays == MELODY:
            for word, step, steps in timed_words(section.melody):
                yield TuneNote(pitch(word) + part.octave * OCTAVE, step, steps)
            return
        pattern = cycle(notation.words(part.plays, self.bar_steps))
        for word, step, steps in timed_words(list(islice(pattern, len(section.chords)))):
            if part.voice == DRUMS:
                yield TuneNote(word, step, steps)
                continue
            chord = section.chords[step]
            held = section.chords[step : step + steps].count(chord)  # not into the next chord
            for tone in chord.pitches(word, pitch(part.lowest)):
                yield TuneNote(tone, step, held)

    def seconds_at(self, step: int) -> float:
        """Swing delays every second step."""
        return (step + self.swing * (step % 2)) * self.step_seconds

    def render(self) -> Wave:
        band = synth.mix((0, self._render_part(part)) for part in self.parts)
        return synth.levelled(band + self.room * synth.echoes(band), LOUDNESS, LOUDNESS_WINDOW)

    def _render_part(self, part: TunePart) -> Wave:
        @cache
        def play(sound: int | str, length: int) -> Wave:
            if isinstance(sound, str):
                return effects.render(sound, DRUMS)
            return synth.play(sources.voice(part.voice), [sound], GATE * length / synth.RATE)

        placed = []
        for sound, step, steps in self.notes(part):
            start, end = self.seconds_at(step), self.seconds_at(step + steps)
            accent = OFF_BEAT if step % self.beat_steps else 1
            placed.append((start, accent * play(sound, synth.samples(end - start))))
        if not placed:
            raise SourceError(f"the {part.voice} part never plays")
        return synth.levelled(synth.mix(placed, self.length), part.loudness, LOUDNESS_WINDOW)


def read(name: str) -> Tune:
    source = sources.table(f"tunes/{name}")
    with sources.reading(f"tunes/{name}.toml"):
        return Tune(source)


def render(name: str) -> Wave:
    tune = read(name)
    with sources.reading(f"tunes/{name}.toml"):
        return tune.render()
