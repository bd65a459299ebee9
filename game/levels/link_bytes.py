"""What a link carries, to bytes and back.

The bytes are the length of a coded part, the coded part, then a deflate stream if there is bulk.
The coder is tight but slow, so a map or run too large for it to read at once goes in the bulk.
"""

import zlib
from typing import NamedTuple

from game.levels.coder import Decoder, Encoder
from game.levels.limits import (
    MAX_HEIGHT,
    MAX_HINTS,
    MAX_TITLE,
    MAX_WIDTH,
    check_level,
    check_size,
    clean_title,
)
from game.levels.link_models import code_columns, code_holds
from game.levels.script import holds
from game.sim.buttons import ALL_BUTTONS
from game.sim.level import LESSONS, THEMES, Hint, Level
from game.sim.pieces import BY_GLYPH
from game.sim.revisions import FIRST
from game.sim.run import MAX_TICKS, Run, with_invincible
from game.sim.tuning import ADDITIONS, RULES, departures
from game.strings import InputError

# A name is stored as its place here. Add to the end, and never move or remove one.
WORDS = (
    "modern", "classic", "meadow", "hollow", "frost", "canopy",
    "move", "jump", "high_jump", "run", "stomp", "climb", "drop", "wall_jump", "flap", "bump",
    "gravity", "jump_velocity", "walk_speed", "jump_cut", "terminal_velocity",
    "ledge_grace", "jump_buffer", "apex_hang", "corner_slide", "platform_boost",
    "small_hurt_box", "drop_through",
)  # fmt: skip

MOST_CODED_CELLS = 16_384
MOST_CODED_HOLDS = 1024
_LENGTH_BYTES = 2
_MOST_TEXT_BYTES = 4 * MAX_TITLE


class Shared(NamedTuple):
    level: Level | None  # carried only when there is no source
    source: str = ""  # a level that every copy of the game has: "1-1" or "daily=2027-01-02"
    run: Run | None = None


def pack(shared: Shared) -> bytes:
    writer = _Writer()
    writer.text(shared.source)
    if shared.level and not shared.source:
        writer.level(shared.level)
    writer.flag(shared.run is not None)
    if shared.run:
        writer.run(shared.run)
    coded = writer.finish()
    bulk = zlib.compress(writer.bulk, zlib.Z_BEST_COMPRESSION) if writer.bulk else b""
    return len(coded).to_bytes(_LENGTH_BYTES) + coded + bulk


def unpack(packed: bytes) -> Shared:
    end = _LENGTH_BYTES + int.from_bytes(packed[:_LENGTH_BYTES])
    reader = _Reader(packed[_LENGTH_BYTES:end], packed[end:])
    source = reader.text()
    level = None if source else reader.level()
    return Shared(level, source, reader.run() if reader.flag() else None)


class _Writer(Encoder):
    def __init__(self) -> None:
        super().__init__()
        self.bulk = b""

    def flag(self, value: bool) -> None:
        self.choice((), value)

    def count(self, value: int) -> None:
        self.number(("count",), value)

    def word(self, word: str) -> None:
        self.count(WORDS.index(word))

    def text(self, text: str) -> None:
        self.count(len(text.encode()))
        for byte in text.encode():
            self.bits(("text",), 8, byte)

    def level(self, level: Level) -> None:
        self.text(level.title)
        self.word(level.rules)
        self.word(level.theme)
        self.count(len(level.tweaks))
        for name, value in level.tweaks:
            self.word(name)
            self.count(value)
        self.count(len(level.hints))
        for column, row, lesson in level.hints:
            self.count(column)
            self.count(row)
            self.word(lesson)
        self.count(level.width - 1)
        self.count(level.height - 1)
        cells = "".join(level.rows).encode()
        columns = [cells[column :: level.width] for column in range(level.width)]
        if len(cells) <= MOST_CODED_CELLS:
            code_columns(self, columns)
        else:
            self.bulk += b"".join(columns)

    def run(self, run: Run) -> None:
        self.flag(run.assisted)
        self.flag(run.invincible)
        stretches = holds(inputs := with_invincible(run.inputs, False))
        self.count(len(stretches))
        if len(stretches) <= MOST_CODED_HOLDS:
            code_holds(self, stretches)
        else:
            self.count(len(run.inputs))
            self.bulk += inputs


class _Reader(Decoder):
    """Checks each size against its limit before it builds anything of that size."""

    def __init__(self, coded: bytes, bulk: bytes) -> None:
        super().__init__(coded)
        self._bulk = bulk
        self._inflater = zlib.decompressobj()

    def flag(self) -> bool:
        return self.choice((), False)

    def count(self, most: int | None = None) -> int:
        value = self.number(("count",))
        if most is not None and value > most:
            raise InputError("link.altered")
        return value

    def word(self, known: tuple[str, ...] = WORDS) -> str:
        place = self.count()
        if place >= len(WORDS):
            raise InputError("link.newer")
        if WORDS[place] not in known:
            raise InputError("link.altered")
        return WORDS[place]

    def text(self) -> str:
        size = self.count(_MOST_TEXT_BYTES)
        return bytes(self.bits(("text",), 8) for _ in range(size)).decode(errors="replace")

    def level(self) -> Level:
        title, rules, theme = clean_title(self.text()), self.word(RULES), self.word(THEMES)
        tweaks = dict(self._tweak() for _ in range(self.count(len(WORDS))))
        hints = tuple(self._hint() for _ in range(self.count(MAX_HINTS)))
        width, height = self.count() + 1, self.count() + 1
        check_size(width, height)
        if width * height <= MOST_CODED_CELLS:
            cells = b"".join(code_columns(self, [bytes(height)] * width))
        else:
            cells = self._inflate(width * height)
        glyphs = cells.decode("latin-1")
        if not set(glyphs) <= BY_GLYPH.keys():
            raise InputError("link.newer")
        rows = tuple(glyphs[row::height] for row in range(height))
        return check_level(Level(rows, title, rules, theme, departures(rules, tweaks), hints))

    def run(self) -> Run:
        assisted, invincible = self.flag(), self.flag()
        count = self.count()
        if count <= MOST_CODED_HOLDS:
            stretches = code_holds(self, [(0, 1)] * count)
            check_ticks(sum(ticks for _, ticks in stretches))
            inputs = b"".join(bytes([buttons]) * ticks for buttons, ticks in stretches)
        else:
            inputs = self._inflate(check_ticks(self.count()))
            if max(inputs) > ALL_BUTTONS:
                raise InputError("link.altered")
        return Run(with_invincible(inputs, invincible), assisted, FIRST)

    def _tweak(self) -> tuple[str, int]:
        name, value = self.word(), self.count()
        return name, bool(value) if name in ADDITIONS else value

    def _hint(self) -> Hint:
        return Hint(self.count(MAX_WIDTH - 1), self.count(MAX_HEIGHT - 1), self.word(LESSONS))

    def _inflate(self, size: int) -> bytes:
        try:
            # To zlib, a size of 0 means no limit.
            content = self._inflater.decompress(self._bulk, max(size, 1))
        except zlib.error:
            raise InputError("link.altered") from None
        self._bulk = self._inflater.unconsumed_tail
        if not 0 < len(content) == size:
            raise InputError("link.altered")
        return content


def check_ticks(ticks: int) -> int:
    if ticks > MAX_TICKS:
        raise InputError("link.long_run", size=ticks, limit=MAX_TICKS)
    return ticks
