"""Effects and music through SDL's mixer. With no audio device, the game is silent."""

from contextlib import suppress

import pygame

from game.assets import ASSETS

RATE = 44_100
BUFFER = 512  # samples: about 12 ms from a jump to its sound
VOICES = 16
FOR_EVER = -1


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._sound_volume = self._music_volume = 1.0
        self._tune: str | None = None
        with suppress(pygame.error):
            pygame.mixer.init(RATE, buffer=BUFFER)
            pygame.mixer.set_num_channels(VOICES)

    def play_sound(self, name: str) -> None:
        if not pygame.mixer.get_init():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(_file("sound", name))
        self._sounds[name].set_volume(self._sound_volume)
        self._sounds[name].play()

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


def _file(folder: str, name: str) -> str:
    # Ogg by its path: the only way that pygbag's runtime loads sound.
    return str(ASSETS / "built" / folder / f"{name}.ogg")
