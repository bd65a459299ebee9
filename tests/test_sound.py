import json
import re
import shutil
from functools import lru_cache

import numpy as np
import pytest
import soundfile

from game.assets import ASSETS, PROJECT
from game.sim import level
from game.sim.notes import SourceError, timed_words
from game.tools.sound import build, effects, notation, sources, synth, tunes

BUILT = ASSETS / "built"
INDEX = json.loads((BUILT / "audio.json").read_bytes())
EFFECTS, TUNES = list(sources.table("effects")), sources.tune_names()
FORMATS = {"ogg": BUILT, "mp3": BUILT / "mp3"}
STALE = "run: python -m game.tools.sound"
CODEC_ERROR = 0.25
# Semitones above the key note, by the key's third. Minor keys may raise their seventh.
SCALES = {4: [0, 2, 4, 5, 7, 9, 11], 3: [0, 2, 3, 5, 7, 8, 10, 11]}


def melody(tune):
    return list(tune.notes(tunes.TunePart("flute", tunes.MELODY, 0)))


@lru_cache(maxsize=2)
def decoded(folder, name, kind):
    wave, rate = soundfile.read(FORMATS[kind] / folder / f"{name}.{kind}")
    assert (rate, wave.ndim) == (synth.RATE, 1)
    return wave


def decoded_loop(name, kind, delay=0):
    wave, loop = decoded("music", name, kind), INDEX["music"][name]
    if kind == "ogg":
        return wave
    return wave[synth.samples(loop["loop_start"]) - delay :][: synth.samples(loop["loop_length"])]


def difference(wave, source):
    """The worst error in any tenth of a second, as a share of the loudest such stretch."""
    assert len(wave) == len(source), STALE
    starts = range(0, len(source), synth.samples(0.1))
    error, signal = (np.add.reduceat(each**2, starts).max() for each in (wave - source, source))
    return np.sqrt(error / signal)


def click_at_seam(loop):
    """The bend where the loop joins, against the sharpest in the 50 ms on either side."""
    reach = synth.samples(0.05)
    bends = np.abs(np.diff(np.r_[loop[-reach:], loop[:reach]], 2))
    seam = [reach - 2, reach - 1]
    return bends[seam].max() / np.delete(bends, seam).max()


def test_the_built_files_are_those_of_the_sources_and_are_small():
    assert build.index() == INDEX, STALE
    assert json.loads((BUILT / build.DIGESTS).read_bytes()) == build.current_digests(), STALE
    for kind in FORMATS:
        files = list(FORMATS[kind].glob(f"*/*.{kind}"))
        assert sorted(file.stem for file in files) == sorted(EFFECTS + TUNES)
        sizes = {file.stem: file.stat().st_size for file in files}
        assert max(*map(sizes.get, TUNES), sum(map(sizes.get, EFFECTS))) < 450_000


def test_every_tune_that_a_level_can_name_has_its_own_band():
    bands = {frozenset(part.voice for part in tunes.read(name).parts) for name in level.TUNES}
    assert len(bands) == len(level.TUNES)


def test_every_event_of_the_simulation_has_an_effect():
    code = "".join(file.read_text("utf-8") for file in (PROJECT / "game/sim").rglob("*.py"))
    events = set(re.findall(r'emit(?:_at)?\(\s*"(\w+)"', code))
    assert {"snap", "door"} <= events <= {*EFFECTS, "say", "start_move"}  # a move names its own


def test_a_change_to_a_voice_rebuilds_only_what_it_plays(tmp_path, monkeypatch):
    folder, written = shutil.copytree(BUILT, tmp_path / "built"), set()
    monkeypatch.setitem(sources.table("voices")["coil"], "decay", 0.1)
    monkeypatch.setattr(build, "_write", lambda file, wave: written.add(file.name))
    build.build(folder)
    assert written == {"spring.ogg", "spring.mp3", "door.ogg", "door.mp3"}


def test_a_change_to_the_synthesiser_rebuilds_everything(tmp_path, monkeypatch):
    folder, written = shutil.copytree(BUILT, tmp_path / "built"), set()
    code = shutil.copytree(sources.CODE, tmp_path / "code")
    (code / "synth.py").write_text("RATE = 1")
    monkeypatch.setattr(sources, "CODE", code)
    monkeypatch.setattr(tunes, "render", lambda name: np.zeros(1))
    monkeypatch.setattr(build, "_write", lambda file, wave: written.add(file.stem))
    build.build(folder)
    assert written == {*EFFECTS, *TUNES}


def test_a_tune_matches_its_source():
    """Digests cover the sources of all. One tune is enough to notice a change in the renderer."""
    source = tunes.render("chase")
    for kind in FORMATS:
        assert difference(decoded_loop("chase", kind), source) < CODEC_ERROR, STALE


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_matches_its_source_and_neither_clicks_nor_clips(name):
    source = effects.render(name)
    assert np.abs(source[[0, -1]]).max() < 0.001
    for kind in FORMATS:
        wave = decoded("sound", name, kind)
        assert difference(wave, source) < CODEC_ERROR, STALE
        assert np.abs(wave).max() < 0.95
        assert -35 < synth.loudness(wave, effects.LOUDNESS_WINDOW) < -14


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_whole_and_loops_without_a_click(name):
    for kind in FORMATS:
        loop = decoded_loop(name, kind)
        assert 30 <= len(loop) / synth.RATE <= 60
        assert len(loop) == tunes.read(name).length, STALE
        assert np.abs(loop).max() < 0.7
        assert click_at_seam(loop) < 1.5


@pytest.mark.parametrize("name", TUNES)
def test_an_mp3_still_loops_when_its_decoder_starts_late(name):
    assert click_at_seam(decoded_loop(name, "mp3", delay=1105)) < 1.5


def test_the_checks_notice_one_wrong_note_and_a_bad_cut():
    changed = tunes.read("title")
    changed.form[0][1].melody[1] = "F5"
    assert difference(decoded_loop("title", "ogg"), changed.render()) > CODEC_ERROR
    assert click_at_seam(decoded_loop("title", "ogg")[500:-3000]) > 1.5


@pytest.mark.parametrize("name", TUNES)
def test_every_part_keeps_to_the_key(name):
    score = tunes.read(name)
    played = [note for part in score.parts if part.voice != "drums" for note in score.notes(part)]
    assert {(note.sound - score.key.root) % 12 for note in played} <= set(SCALES[score.key.third])


@pytest.mark.parametrize("name", TUNES)
def test_long_melody_notes_never_sit_a_semitone_above_their_chord(name):
    score = tunes.read(name)
    chords = [chord for _, section in score.form for chord in section.chords]
    for pitch, step, steps in melody(score):
        if steps > score.beat_steps:
            assert pitch - 1 not in chords[step].pitches("x", pitch - 1), f"step {step}"


@pytest.mark.parametrize("name", TUNES)
def test_every_tune_opens_with_the_motif(name):
    score = tunes.read(name)
    scale = SCALES[score.key.third]
    degrees = [scale.index((note.sound - score.key.root) % 12) + 1 for note in melody(score)[:6]]
    assert degrees == [1, 3, 2, 5, 6, 5]


@pytest.mark.parametrize("name", TUNES)
def test_the_melody_is_heard_at_its_pitch_above_the_band(name):
    score, wave = tunes.read(name), decoded_loop(name, "ogg")
    hertz = np.fft.rfftfreq(8192, 1 / synth.RATE)
    treble = hertz > 270
    matches = []
    for pitch, step, _ in melody(score):
        stretch = wave[synth.samples(score.seconds_at(step)) :][: synth.samples(0.15)]
        spectrum = np.abs(np.fft.rfft(stretch * np.hanning(len(stretch)), 8192))
        strongest = 69 + 12 * np.log2(hertz[treble][spectrum[treble].argmax()] / 440)
        matches.append((round(strongest) - pitch) % 12 == 0)
    assert np.mean(matches) > 0.85


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"melody": "C5 - | C5", "chords": "C | C"}, "section A: bar 2 has 1 steps, not 2"),
        ({"melody": "C5 -", "chords": "C | G"}, "different numbers of bars"),
        ({"melody": "C5 -", "chords": "H"}, "'H' is not a chord"),
        ({"melody": "C -", "chords": "C"}, "'C' is not a note"),
    ],
)
def test_a_mistake_in_a_tune_is_named(section, message):
    source = sources.table("tunes/title") | {"bar_beats": 1, "form": "A"}
    with pytest.raises(SourceError, match=re.escape(message)):
        tunes.Tune(source | {"sections": {"A": section}}).render()


def test_holds_lengthen_a_note_and_rests_end_it():
    line = notation.words("C5 - | - . \n - D5", bar_steps=2)
    assert timed_words(line) == [("C5", 0, 3), ("D5", 5, 1)]
