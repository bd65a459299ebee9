"""How each kind of value in a link is written and read.

The bytes are the length of a coded part, the coded part, then a deflate stream if there is bulk.
The coder is tight but slow, so a map or run too large for it to read at once goes in the bulk.
A value that can be long is written and read by a job, which pauses as it goes.
"""

import re
import zlib
from collections.abc import Iterable

from game.levels.files.limits import MAX_HEIGHT, MAX_HINTS, MAX_WIDTH, check_size
from game.levels.files.piece_names import LISTED_CODES, RELEASED_GLYPHS, Rows, stored_codes
from game.levels.files.property_checks import MAX_PROPERTIES, MAX_SIGNS
from game.levels.jobs import Steps, finish
from game.levels.links.coder import NUMBER_BITS, Decoder, Encoder
from game.levels.links.models import GLYPH_BITS, LISTED_BITS, code_columns, code_holds, code_text
from game.levels.runs.racers import MAX_RACE_TICKS
from game.levels.runs.script import holds
from game.sim.level import LESSONS, Hint
from game.sim.pieces.characters import LONGEST_RUN
from game.sim.properties import LONGEST_SIGN, Property, Value
from game.sim.registry import LONGEST_NAME, is_piece_name
from game.sim.run import MAX_TICKS
from game.sim.tuning import ADDITIONS, Tweaks
from game.strings import InputError

# A name is stored as its place here. Add to the end, and never move or remove one.
WORDS = (
    "modern", "classic", "meadow", "hollow", "frost", "canopy",
    "move", "jump", "high_jump", "run", "stomp", "climb", "drop", "wall_jump", "flap", "bump",
    "gravity", "jump_velocity", "walk_speed", "jump_cut", "terminal_velocity",
    "ledge_grace", "jump_buffer", "apex_hang", "corner_slide", "platform_boost",
    "small_hurt_box", "drop_through",
    "winged", "feathers", "swoop", "dive", "skim", "flag", "gems", "day", "dawn", "dusk", "night",
    "speed", "phase", "beat", "direction", "channel", "seconds", "pair", "text",
    "right", "left", "up", "down", "none", "red", "green", "yellow",
    "brook", "drips", "summit", "moonlight", "chase", "flood", "blizzard", "owl", "flight",
    "seed", "dive_gravity", "dive_speed", "swoop_turn", "swoop_angle",
)  # fmt: skip

BUTTON_BITS = 7  # the last is invincibility, which version 1 has as a flag of the whole run
MOST_CODED_CELLS = 16_384
MOST_CODED_HOLDS = 1024  # of one run
MOST_CODED_RACE_HOLDS = 3072  # of all together
LENGTH_BYTES = 2
_MOST_TEXT_BYTES = 4 * LONGEST_SIGN
MOST_SPELLED_BYTES = 24_000  # of a level's different names and values, with room for every sign


def is_in_words(it: Property) -> bool:
    """Whether `Writer.properties` can hold it. A maker's own options may need spelling out."""
    if it.name == "text":
        return isinstance(it.value, str)
    fits = it.value in WORDS if isinstance(it.value, str) else 0 <= it.value < 1 << NUMBER_BITS
    return fits and it.name in WORDS


class Writer(Encoder):
    def __init__(self) -> None:
        super().__init__()
        self._bulk = b""
        self._holds_left = MOST_CODED_RACE_HOLDS

    def packed(self, length_bytes: int = LENGTH_BYTES) -> bytes:
        coded = self.finish()
        bulk = zlib.compress(self._bulk, zlib.Z_BEST_COMPRESSION) if self._bulk else b""
        return len(coded).to_bytes(length_bytes) + coded + bulk

    def flag(self, value: bool) -> None:
        self.choice((), value)

    def count(self, value: int) -> None:
        self.number(("count",), value)

    def step(self, value: int) -> None:
        self.number(("step",), value)

    def word(self, word: str) -> None:
        self.count(WORDS.index(word))

    def text(self, text: str) -> None:
        finish(self.long_text(text))

    def long_text(self, text: str) -> Steps[None]:
        self.count(len(text.encode()))
        yield from code_text(self, text.encode())

    def tweaks(self, tweaks: Tweaks) -> None:
        self.count(len(tweaks))
        for name, value in tweaks:
            self.word(name)
            self.count(value)

    def hints(self, hints: tuple[Hint, ...]) -> None:
        self.count(len(hints))
        for column, row, lesson in hints:
            self.count(column)
            self.count(row)
            self.word(lesson)

    def properties(self, properties: tuple[Property, ...]) -> Steps[None]:
        self.count(len(properties))
        for column, row, name, value in properties:
            self.count(column)
            self.count(row)
            self.word(name)
            if name == "text":
                yield from self.long_text(str(value))
            else:
                self.flag(isinstance(value, str))
                self.count(WORDS.index(value) if isinstance(value, str) else value)
            yield

    def spelled_properties(self, properties: tuple[Property, ...]) -> Steps[None]:
        """Each different name and value once, as text, and then the properties by their places."""
        texts = list(dict.fromkeys(str(part) for it in properties for part in it[2:]))
        sizes = [len(text.encode()) for text in texts]
        if sum(sizes) > MOST_SPELLED_BYTES or max(sizes) > LONGEST_RUN:
            raise InputError("link.long_properties")
        self.count(len(texts))
        for text in texts:
            yield from self.long_text(text)
        self.count(len(properties))
        for column, row, name, value in properties:
            for number in column, row, texts.index(name), texts.index(str(value)):
                self.count(number)
            self.flag(isinstance(value, str))
            yield

    def listed_rows(self, listed: tuple[Rows, tuple[str, ...]]) -> Steps[None]:
        rows, names = listed
        self.count(len(names))
        for name in names:
            self.text(name)
        yield from self.rows(rows, LISTED_BITS)

    def rows(self, rows: Rows, glyph_bits: int = GLYPH_BITS) -> Steps[None]:
        width, cells = len(rows[0]), "".join(rows).encode("latin-1")
        self.count(width - 1)
        self.count(len(rows) - 1)
        columns = [cells[column::width] for column in range(width)]
        if len(cells) <= MOST_CODED_CELLS:
            yield from code_columns(self, columns, glyph_bits)
        else:
            self.bulk(b"".join(columns))

    def inputs(self, inputs: bytes) -> Steps[None]:
        stretches = holds(inputs)
        self.count(len(stretches))
        if len(stretches) <= min(MOST_CODED_HOLDS, self._holds_left):
            self._holds_left -= len(stretches)
            yield from code_holds(self, stretches, BUTTON_BITS)
        else:
            self.count(len(inputs))
            self.bulk(inputs)

    def bulk(self, content: bytes) -> None:
        self._bulk += content


class Reader(Decoder):
    """Checks each size against its limit before it builds anything of that size."""

    def __init__(self, packed: bytes, length_bytes: int = LENGTH_BYTES) -> None:
        end = length_bytes + int.from_bytes(packed[:length_bytes])
        super().__init__(packed[length_bytes:end])
        self._bulk = packed[end:]
        self._inflater = zlib.decompressobj()
        self._holds_left = MOST_CODED_RACE_HOLDS
        self.race_ticks = 0  # of one level's runs so far

    def flag(self) -> bool:
        return self.choice((), False)

    def count(self, most: int | None = None) -> int:
        value = self.number(("count",))
        if most is not None and value > most:
            raise InputError("link.altered")
        return value

    def step(self) -> int:
        return self.number(("step",))

    def word(self, known: tuple[str, ...] = WORDS) -> str:
        place = self.count()
        if place >= len(WORDS):
            raise InputError("link.newer")
        if WORDS[place] not in known:
            raise InputError("link.altered")
        return WORDS[place]

    def text(self, most_bytes: int = _MOST_TEXT_BYTES) -> str:
        return finish(self.long_text(most_bytes))

    def long_text(self, most_bytes: int = _MOST_TEXT_BYTES) -> Steps[str]:
        text = yield from code_text(self, bytes(self.count(most_bytes)))
        return text.decode(errors="replace")

    def name(self) -> str:
        """Of a maker's piece or move."""
        if not is_piece_name(name := self.text(LONGEST_NAME)):
            raise InputError("link.altered")
        return name

    def tweaks(self) -> Tweaks:
        pairs = ((self.word(), self.count()) for _ in range(self.count(len(WORDS))))
        return tuple((name, bool(value) if name in ADDITIONS else value) for name, value in pairs)

    def hints(self) -> tuple[Hint, ...]:
        return tuple(
            Hint(self.count(MAX_WIDTH - 1), self.count(MAX_HEIGHT - 1), self.word(LESSONS))
            for _ in range(self.count(MAX_HINTS))
        )

    def properties(self) -> Steps[tuple[Property, ...]]:
        properties, signs = [], 0
        for _ in range(self.count(MAX_PROPERTIES)):
            column, row, name = self.count(), self.count(), self.word()
            if (signs := signs + (name == "text")) > MAX_SIGNS:
                raise InputError("link.altered")
            properties.append(Property(column, row, name, (yield from self._value(name))))
            yield
        return tuple(properties)

    def _value(self, name: str) -> Steps[Value]:
        if name == "text":
            return (yield from self.long_text())
        return self.word() if self.flag() else self.count()

    def spelled_properties(self) -> Steps[tuple[Property, ...]]:
        texts, room = [], MOST_SPELLED_BYTES
        for _ in range(self.count(2 * MAX_PROPERTIES)):
            texts.append((yield from self.long_text(min(room, LONGEST_RUN))))
            room -= len(texts[-1].encode())
        properties = []
        for _ in range(self.count(MAX_PROPERTIES)):
            column, row = self.count(), self.count()
            name, value = (texts[self.count(len(texts) - 1)] for _ in range(2))
            is_text = self.flag()
            if not (is_text or re.fullmatch("-?[0-9]+", value)):
                raise InputError("link.altered")
            properties.append(Property(column, row, name, value if is_text else int(value)))
            yield
        return tuple(properties)

    def listed_rows(self) -> Steps[tuple[Rows, tuple[str, ...]]]:
        names = tuple(self.name() for _ in range(self.count(len(LISTED_CODES))))
        return (yield from self.rows(stored_codes(names), LISTED_BITS)), names

    def rows(
        self, known: Iterable[str] = RELEASED_GLYPHS, glyph_bits: int = GLYPH_BITS
    ) -> Steps[Rows]:
        width, height = self.count() + 1, self.count() + 1
        check_size(width, height)
        if width * height <= MOST_CODED_CELLS:
            cells = b"".join((yield from code_columns(self, [bytes(height)] * width, glyph_bits)))
        else:
            yield  # before and after, since the largest map takes a slice by itself
            cells = self.bulk(width * height)
            yield
        if cells.translate(None, "".join(known).encode("latin-1")):
            raise InputError("link.newer")
        glyphs = cells.decode("latin-1")
        return tuple(glyphs[row::height] for row in range(height))

    def inputs(self, button_bits: int = BUTTON_BITS) -> Steps[bytes]:
        count = self.count()
        if count <= min(MOST_CODED_HOLDS, self._holds_left):
            self._holds_left -= count
            stretches = yield from code_holds(self, [(0, 1)] * count, button_bits)
            self._count_ticks(sum(ticks for _, ticks in stretches))
            return b"".join(bytes([buttons]) * ticks for buttons, ticks in stretches)
        inputs = self.bulk(self._count_ticks(self.count()))
        if max(inputs) >> button_bits:
            raise InputError("link.altered")
        return inputs

    def _count_ticks(self, ticks: int) -> int:
        self.race_ticks += check_ticks(ticks)
        check_race_ticks(self.race_ticks)
        return ticks

    def bulk(self, size: int) -> bytes:
        try:
            # To zlib, a size of 0 means no limit.
            content = self._inflater.decompress(self._bulk, max(size, 1))
        except zlib.error:
            raise InputError("link.altered") from None
        self._bulk = self._inflater.unconsumed_tail
        if not 0 < len(content) == size:
            raise InputError("link.altered")
        return content


def check_race_ticks(ticks: int) -> None:
    if ticks > MAX_RACE_TICKS:
        raise InputError("link.long_race", limit=MAX_RACE_TICKS)


def check_ticks(ticks: int) -> int:
    if ticks > MAX_TICKS:
        raise InputError("link.long_run", size=ticks, limit=MAX_TICKS)
    return ticks
