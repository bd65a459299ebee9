"""Effects and music through SDL's mixer. With no audio device, the game is silent."""

import json
import random
import wave
from array import array
from contextlib import suppress
from io import BytesIO
from time import monotonic

import pygame

from game.assets import ASSETS

RATE = 44_100
BUFFER = 512  # samples: about 12 ms from a jump to its sound
VOICES = 16
FOR_EVER = -1
PITCHES = (-1, -0.5, 0, 0.5, 1)  # shares of an effect's variation
# The mixer cannot bend a sound while it plays, so the wind is a stream of overlapping gusts.
GUST_SECONDS = 0.09
WIND_RISE = 18  # semitones, from no strength to full


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[tuple[str, float], pygame.mixer.Sound] = {}
        self._variation = json.loads((ASSETS / "built" / "audio.json").read_bytes())["sounds"]
        self._next_gust = 0.0
        self._sound_volume = self._music_volume = 1.0
        self._tune: str | None = None
        with suppress(pygame.error):
            pygame.mixer.init(RATE, buffer=BUFFER)
            pygame.mixer.set_num_channels(VOICES)

    def play_sound(self, name: str) -> None:
        if name in self._variation:
            self._play(name, self._variation[name] * random.choice(PITCHES), 1)

    def add_sound(self, name: str, samples: "array[int]", rate: int) -> None:
        """As a WAV file, which the mixer converts to whatever the device takes."""
        if not pygame.mixer.get_init():
            return
        file = BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, samples.itemsize, rate, len(samples), "NONE", ""))
            writer.writeframes(samples)
        file.seek(0)
        self._sounds = {key: it for key, it in self._sounds.items() if key[0] != name}
        self._sounds[name, 0], self._variation[name] = pygame.mixer.Sound(file), 0

    def play_wind(self, strength: float) -> None:
        now = monotonic()
        if strength and now >= self._next_gust:
            self._next_gust = now + GUST_SECONDS
            # At one steady pitch, the same gust over and over would flutter.
            self._play("gust", round(strength * WIND_RISE) + random.randint(-1, 1), strength)

    def play_music(self, name: str | None) -> None:
        if name == self._tune or not pygame.mixer.get_init():
            return
        self._tune = name
        pygame.mixer.music.stop()
        if name is not None:
            pygame.mixer.music.load(_file("music", name))
            pygame.mixer.music.play(FOR_EVER)
            pygame.mixer.music.set_volume(self._music_volume)  # pygbag keeps one for each track

    def set_volumes(self, sound: float, music: float) -> None:
        self._sound_volume, self._music_volume = sound, music
        if pygame.mixer.get_init():
            pygame.mixer.music.set_volume(music)

    def needs_press(self) -> bool:
        return False

    def _play(self, name: str, semitones: float, volume: float) -> None:
        if not pygame.mixer.get_init():
            return
        sound = self._sound(name, semitones)
        sound.set_volume(volume * self._sound_volume)
        sound.play()

    def _sound(self, name: str, semitones: float) -> pygame.mixer.Sound:
        if (name, semitones) not in self._sounds:
            self._sounds[name, semitones] = (
                _transposed(self._sound(name, 0), semitones)
                if semitones
                else pygame.mixer.Sound(_file("sound", name))
            )
        return self._sounds[name, semitones]


def _transposed(sound: pygame.mixer.Sound, semitones: float) -> pygame.mixer.Sound:
    """Played faster or slower, by dropping or repeating samples."""
    mixer = pygame.mixer.get_init()
    assert mixer
    _, bits, channels = mixer
    size, raw, rate = abs(bits) // 8 * channels, sound.get_raw(), 2 ** (semitones / 12)
    starts = (int(at * rate) * size for at in range(int(len(raw) // size / rate)))
    return pygame.mixer.Sound(buffer=b"".join(raw[start : start + size] for start in starts))


def _file(folder: str, name: str) -> str:
    # Ogg by its path: the only way that pygbag's runtime loads sound.
    return str(ASSETS / "built" / folder / f"{name}.ogg")
