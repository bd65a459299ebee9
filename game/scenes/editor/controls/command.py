"""One thing that the editor can be told to do, by a button or a key."""

from collections.abc import Callable
from typing import NamedTuple

from game.input.bindings import code_name, is_pad


class Command(NamedTuple):
    """Its words are the strings editor.NAME and editor.NAME.about, and its icon is editor.NAME."""

    name: str
    # Such as "Ctrl+z Pad6". One character is a letter, and a longer word is a key's code.
    chords: str
    run: Callable[[], object]
    ready: Callable[[], object] = lambda: True
    chosen: Callable[[], object] = bool
    repeats: bool = False  # while its key is held

    def shortcut(self, device: str) -> str:
        chords = [chord for chord in self.chords.split() if is_pad(chord) == (device == "pad")]
        if device == "touch" or not chords:
            return ""
        held, plus, key = chords[0].rpartition("+")
        return held + plus + (key.upper() if len(key) == 1 else code_name(key))


Commands = dict[str, Command]
