"""The settings that input reads. They are read as they are needed, so a change holds at once."""

from typing import Protocol

from game.input.bindings import Bindings


class Preferences(Protocol):
    @property
    def language(self) -> str: ...

    @property
    def keys(self) -> Bindings: ...

    @property
    def pad(self) -> Bindings: ...

    @property
    def one_button(self) -> bool: ...

    @property
    def always_run(self) -> bool: ...

    @property
    def touch_size(self) -> int:
        """In percent."""

    @property
    def touch_mirror(self) -> bool: ...
