"""The one text field: typing, input methods, selection and the clipboard, in window pixels."""

from bisect import bisect_left
from typing import Protocol

import pygame

from game.hosts.pygame_input import is_command
from game.hosts.pygame_lettering import line
from game.hosts.pygame_painter import rgb
from game.view.atlas import COLOURS

LETTER_SIZE = 0.6  # of the field's height
NARROWEST_LETTER = 0.15  # of the size; bounds how much of a long text is ever measured


class Clipboard(Protocol):
    def copy(self, text: str) -> bool: ...

    def paste(self) -> str: ...


class Field:
    def __init__(self, area: pygame.Rect, text: str, editable: bool, clipboard: Clipboard) -> None:
        self._clipboard = clipboard
        self.area = area
        self.text = text
        self.editable = editable
        self.anchor, self.caret = 0, len(text)  # the selection lies between them
        self.composing = ""  # what an input method has not yet committed
        self.focused = False
        self._first = 0  # the first character in view
        self._follows_caret = False  # a long link shows its start until the caret moves
        self._dragging = False

    def focus(self, focused: bool) -> None:
        """Input methods run only while the field has the keyboard: they would eat game keys."""
        self.focused, self.composing = focused, ""
        if focused:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def hear(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._replace(event.text)
        elif event.type == pygame.TEXTEDITING and self.editable:
            self.composing = event.text
            if event.text:
                self._replace("")
        elif event.type == pygame.KEYDOWN and not self.composing:
            if is_command(event.mod):
                self._command(event.key)
            self._edit(event.key, event.mod)

    def point(self, phase: str, x: int, y: int) -> bool:
        """Place the caret or drag a selection. False if the pointer is not the field's."""
        if phase == "down":
            self._dragging = self.area.collidepoint(x, y)
            self.focus(self._dragging)
        if not self._dragging:
            return False
        self._move(self._index_at(x - self._inside.left), extend=phase != "down")
        self._dragging = phase != "up"
        return True

    @property
    def _selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def _command(self, key: int) -> None:
        if key == pygame.K_a:
            self.anchor, self.caret = 0, len(self.text)
        elif key in (pygame.K_c, pygame.K_x) and self.anchor != self.caret:
            if self._clipboard.copy(self.text[self._selection]) and key == pygame.K_x:
                self._replace("")
        elif key == pygame.K_v and (pasted := self._clipboard.paste()):
            self._replace(pasted)

    def _edit(self, key: int, modifiers: int) -> None:
        extend = bool(modifiers & pygame.KMOD_SHIFT)
        by_word = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT))
        forwards = key in (pygame.K_RIGHT, pygame.K_DELETE)
        selected = self.anchor != self.caret
        if key in (pygame.K_HOME, pygame.K_END):
            self._move(0 if key == pygame.K_HOME else len(self.text), extend)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            if selected and not extend:
                self._move(self._selection.stop if forwards else self._selection.start, False)
            else:
                self._move(self._step(forwards, by_word), extend)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.editable:
            if not selected:
                self._move(self._step(forwards, by_word), extend=True)
            self._replace("")

    def _step(self, forwards: bool, by_word: bool) -> int:
        if not by_word:
            return self.caret + (1 if forwards else -1)
        if forwards:
            return f"{self.text} ".find(" ", min(self.caret + 1, len(self.text)))
        return self.text[: self.caret].rstrip().rfind(" ") + 1

    def _move(self, index: int, extend: bool) -> None:
        self.caret = max(0, min(index, len(self.text)))
        self._follows_caret = True
        if not extend:
            self.anchor = self.caret

    def _replace(self, text: str) -> None:
        if self.editable:
            text, selection = " ".join(text.splitlines()), self._selection
            self.text = self.text[: selection.start] + text + self.text[selection.stop :]
            self._move(selection.start + len(text), extend=False)

    # Layout

    @property
    def _size(self) -> int:
        return max(1, round(self.area.height * LETTER_SIZE))

    @property
    def _inside(self) -> pygame.Rect:
        return self.area.inflate(-self._size // 2, 0)

    @property
    def _most_in_view(self) -> int:
        return int(self.area.width / (self._size * NARROWEST_LETTER))

    def _set(self, text: str) -> pygame.Surface:
        return line(text[: self._most_in_view], self._size, COLOURS["ink"])

    def _index_at(self, x: int) -> int:
        if x < 0:
            return self._first - 1  # dragging past the left edge scrolls
        rest = self.text[self._first : self._first + self._most_in_view]

        def middle(index: int) -> int:
            return (self._set(rest[:index]).width + self._set(rest[: index + 1]).width) // 2

        return self._first + bisect_left(range(len(rest)), x, key=middle)

    def _scroll(self, text: str, caret: int) -> None:
        """Bring the caret into view, moving the text as little as possible."""
        starts = range(max(min(self._first, caret), caret - self._most_in_view), caret + 1)
        room = self._inside.width

        def fits(start: int) -> bool:
            return self._set(text[start:caret]).width <= room

        self._first = starts.start + bisect_left(starts, True, key=fits)

    def paint(self, window: pygame.Surface) -> None:
        text = self.text[: self.caret] + self.composing + self.text[self.caret :]
        caret = self.caret + len(self.composing)
        if self._follows_caret:
            self._scroll(text, caret)
        inside, stroke = self._inside, max(1, self._size // 12)
        band = inside.inflate(0, -self._size // 3)

        def span(start: int, stop: int) -> pygame.Rect:
            left, right = (self._set(text[self._first : end]).width for end in (start, stop))
            return pygame.Rect(band.left + left, band.top, right - left, band.height)

        window.set_clip(self.area)
        window.fill(rgb(COLOURS["white"]))
        selection = span(self._selection.start, self._selection.stop)
        window.fill(rgb(COLOURS["sky" if self.focused else "cloud"]), selection)
        letters = self._set(text[self._first :])
        window.blit(letters, letters.get_rect(midleft=inside.midleft))
        if self.focused and self.editable and self.anchor == self.caret:
            composed, ink = span(self.caret, caret), rgb(COLOURS["ink"])
            window.fill(ink, (composed.left, composed.bottom - stroke, composed.width, stroke))
            window.fill(ink, (composed.right, composed.top, stroke, composed.height))
            pygame.key.set_text_input_rect(composed)  # where the input method lists its choices
        window.set_clip(None)
