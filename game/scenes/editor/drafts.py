"""Drafts in storage: one document each, written at the end of every action.

The cells are packed in strips of columns, and both packing and unpacking are remembered. So a
save works only on the strips that changed, however large the level is.
"""

from __future__ import annotations

import os
import time
import zlib
from binascii import a2b_base64, b2a_base64
from functools import lru_cache
from operator import index
from typing import TYPE_CHECKING, NamedTuple

from game.levels.limits import MAX_CELLS, check_size, check_tweak, clean_title
from game.scenes.editor.history import History
from game.scenes.editor.plan import Columns, Plan
from game.sim.level import LESSONS, THEMES, Hint
from game.sim.pieces import BY_GLYPH
from game.sim.tuning import RULES
from game.store.documents import Document
from game.strings import InputError

if TYPE_CHECKING:
    from game.app import App

PREFIX = "draft-"
KEY_BYTES = 6  # random, so that two tabs never choose the same key
STRIP_CELLS = 4096
KEPT_STRIPS = 3 * MAX_CELLS // STRIP_CELLS
_GLYPHS = "".join(BY_GLYPH).encode()


class Stored(NamedTuple):
    touched: int  # microseconds since 1970
    key: str
    plan: Plan


class Draft:
    """An open draft. Without a key it is a new one."""

    def __init__(self, app: App, plan: Plan, key: str = "") -> None:
        self._app = app
        self.key = key or _new_key()
        self.history = History(plan)
        self.safe = True  # whether storage took the last save
        self._saved = plan
        self.save()

    @property
    def plan(self) -> Plan:
        return self.history.plan

    def change(self, plan: Plan) -> None:
        if plan != self.plan:
            self.history.record(plan)
            self.save()

    def undo(self) -> None:
        self.history.undo()
        self.save()

    def redo(self) -> None:
        self.history.redo()
        self.save()

    def save(self) -> None:
        """Also makes it the draft that was last worked on."""
        app = self._app
        stored = app.store.read(self.key, _parse)
        if stored and stored[1] != self._saved:  # another tab's work, which must not be lost
            self.key = _new_key()
            app.toast(app.say("editor.forked"))
        self._saved = self.plan
        self.safe = app.store.write(self.key, _document(self.plan), _parse)


def stored_drafts(app: App) -> list[Stored]:
    """The one last worked on comes first."""
    found = ((key, app.store.read(key, _parse)) for key in app.store.keys(PREFIX))
    return sorted((Stored(read[0], key, read[1]) for key, read in found if read), reverse=True)


def delete_draft(app: App, key: str) -> None:
    app.store.remove(key, _parse)


def _new_key() -> str:
    return PREFIX + os.urandom(KEY_BYTES).hex()


def _document(plan: Plan) -> Document:
    step = STRIP_CELLS // plan.height
    return {
        "touched": time.time_ns() // 1000,
        "title": plan.title,
        "rules": plan.rules,
        "theme": plan.theme,
        "tweaks": dict(plan.tweaks),
        "hints": plan.hints,
        "height": plan.height,
        "strips": [_pack(plan.columns[at : at + step]) for at in range(0, plan.width, step)],
    }


def _parse(document: Document) -> tuple[int, Plan]:
    columns: list[bytes] = []
    tweaks = tuple(document["tweaks"].items())
    try:
        for strip in document["strips"]:
            columns += _unpack(strip, document["height"])
            check_size(len(columns), document["height"])
        for name, value in tweaks:
            check_tweak(name, value)
    except (InputError, zlib.error) as error:
        raise ValueError from error
    hints = tuple(
        Hint(index(column), index(row), lesson) for column, row, lesson in document["hints"]
    )
    title, rules, theme = clean_title(document["title"]), document["rules"], document["theme"]
    known = rules in RULES and theme in THEMES and all(hint.lesson in LESSONS for hint in hints)
    if not (columns and known):
        raise ValueError
    return index(document["touched"]), Plan(tuple(columns), title, rules, theme, tweaks, hints)


@lru_cache(KEPT_STRIPS)
def _pack(columns: Columns) -> str:
    return b2a_base64(zlib.compress(b"".join(columns), zlib.Z_BEST_SPEED), newline=False).decode()


@lru_cache(KEPT_STRIPS)
def _unpack(strip: str, height: int) -> Columns:
    unpacker = zlib.decompressobj()
    cells = unpacker.decompress(a2b_base64(strip), STRIP_CELLS + 1)
    if not unpacker.eof or height < 1 or len(cells) % height or cells.translate(None, _GLYPHS):
        raise ValueError
    return tuple(cells[at : at + height] for at in range(0, len(cells), height))
