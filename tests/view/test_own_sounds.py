"""A maker's sounds, measured as ours are."""

import numpy as np
import pytest

from game.levels.jobs import finish
from game.sim.sound import VOICES, Sound
from game.tools.sound import effects, synth
from game.view.own_sounds import FULL_SCALE, RATE, synthesising


def wave_of(notes, **fields):
    return np.array(finish(synthesising(Sound("test", notes, **fields)))) / FULL_SCALE


def hertz_of(wave):
    return np.fft.rfftfreq(len(wave), 1 / RATE)[np.abs(np.fft.rfft(wave)).argmax()]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("notes", ["C3 -", "C4>G5 - E5", "C7"])
def test_it_is_about_as_loud_as_ours_and_neither_clips_nor_clicks(voice, notes):
    wave = wave_of(notes, voice=voice)
    times = np.arange(synth.samples(len(wave) / RATE)) * RATE / synth.RATE
    at_our_rate = np.interp(times, np.arange(len(wave)), wave)
    assert synth.loudness(at_our_rate, effects.LOUDNESS_WINDOW) == pytest.approx(-20, abs=4)
    assert np.abs(wave).max() < 0.91
    assert wave[0] == wave[-1] == 0


@pytest.mark.parametrize("voice", [it for it in VOICES if it != "noise"])
def test_notes_holds_rests_and_glides_are_as_written(voice):
    steps = np.split(wave_of("A4 . A5 - A4>A5 - - -", voice=voice, step=0.1), 8)
    assert [hertz_of(steps[at]) for at in (0, 2, 3)] == pytest.approx([440, 880, 880], abs=10)
    assert not steps[1].any()
    glide = [hertz_of(step) for step in steps[4:]]
    assert 440 < glide[0] < glide[1] < glide[2] < glide[3] < 880


def test_a_sound_that_is_only_particles_has_no_samples():
    assert not len(wave_of("", particles="stars"))
