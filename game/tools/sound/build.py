"""Encodes every effect and tune as Ogg Vorbis and, for older Safari, as MP3."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from game.tools.files import write_file
from game.tools.sound import effects, sources, tunes
from game.tools.sound.notation import SourceError
from game.tools.sound.synth import RATE, Wave, samples

COMPRESSION = {"sound": 0.3, "music": 0.55}  # from 0, the largest file, to 1
HIGHEST_PEAK = 0.9  # leaves room for a lossy decoder to overshoot
# MP3 decoders add silence at the start, each a different amount. With this many seconds of the
# loop repeated on either side, a stretch of the loop's length is seamless wherever it begins.
LOOP_MARGIN = 0.5


def build(folder: Path) -> None:
    mp3 = folder / "mp3"  # pygbag stops at an MP3 file, and can ignore only whole folders
    sounds = list(sources.table("effects"))
    for name in sounds:
        wave = effects.render(name)
        _write(folder / "sound" / f"{name}.ogg", wave)
        _write(mp3 / "sound" / f"{name}.mp3", wave)
    music = {}
    for name in sources.tune_names():
        loop = tunes.render(name)
        _write(folder / "music" / f"{name}.ogg", loop)
        _write(mp3 / "music" / f"{name}.mp3", np.pad(loop, samples(LOOP_MARGIN), "wrap"))
        music[name] = {"loop_start": LOOP_MARGIN, "loop_length": len(loop) / RATE}
    index = json.dumps({"sounds": sounds, "music": music}, indent=1)
    write_file(folder / "audio.json", f"{index}\n".encode())


def _write(file: Path, wave: Wave) -> None:
    if np.abs(wave).max() > HIGHEST_PEAK:
        raise SourceError(f"{file.stem} would clip: lower its loudness or soften its attack")
    encoded, kind, level = BytesIO(), file.suffix[1:], COMPRESSION[file.parent.name]
    with soundfile.SoundFile(
        encoded, "w", RATE, channels=1, format=kind, compression_level=level
    ) as stream:
        for start in range(0, len(wave), RATE):  # the Vorbis encoder puts each block on the stack
            stream.write(wave[start : start + RATE])
    encoded.seek(0)
    # Each Ogg file gets a random serial number, so rewriting an unchanged one would change it.
    if not (file.exists() and np.array_equal(soundfile.read(file)[0], soundfile.read(encoded)[0])):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_file(file, encoded.getvalue())
