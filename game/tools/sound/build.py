"""Encodes every effect and tune as Ogg Vorbis and, for older Safari, as MP3."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from game.sim.notes import SourceError
from game.tools.files import write_file
from game.tools.sound import effects, sources, tunes
from game.tools.sound.synth import RATE, Wave, samples

COMPRESSION = {"sound": 0.3, "music": 0.55}  # from 0, the largest file, to 1
HIGHEST_PEAK = 0.9  # leaves room for a lossy decoder to overshoot
# MP3 decoders add silence at the start, each a different amount. With this many seconds of the
# loop repeated on either side, a stretch of the loop's length is seamless wherever it begins.
LOOP_MARGIN = 0.5
DIGESTS = "audio-sources.json"
CODE_KEY = "synthesiser"  # the key of the code's own digest in that file


def build(folder: Path) -> None:
    """Renders what has changed in the sources since the last build, or all if the code has."""
    record = folder / DIGESTS
    built = json.loads(record.read_bytes()) if record.exists() else {}
    digests = current_digests()
    if built.get(CODE_KEY) != digests[CODE_KEY]:
        built = {}
    for path, digest in sources.digests().items():
        # pygbag stops at an MP3 file, and can ignore only whole folders.
        ogg, mp3 = folder / f"{path}.ogg", folder / "mp3" / f"{path}.mp3"
        if built.get(path) == digest and ogg.exists() and mp3.exists():
            continue
        is_tune = ogg.parent.name == "music"
        wave = (tunes.render if is_tune else effects.render)(ogg.stem)
        _write(ogg, wave)
        _write(mp3, np.pad(wave, samples(LOOP_MARGIN), "wrap") if is_tune else wave)
    for file, content in (folder / "audio.json", index()), (record, digests):
        write_file(file, f"{json.dumps(content, indent=1)}\n".encode())


def current_digests() -> dict[str, str]:
    return {CODE_KEY: sources.code_digest()} | sources.digests()


def index() -> dict[str, object]:
    """What the hosts need to know: how far each effect's pitch varies, and where tunes loop."""
    sounds = {name: effect.get("vary", 0) for name, effect in sources.table("effects").items()}
    music = {
        name: {"loop_start": LOOP_MARGIN, "loop_length": tunes.read(name).length / RATE}
        for name in sources.tune_names()
    }
    return {"sounds": sounds, "music": music}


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
