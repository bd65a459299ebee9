"""A binary arithmetic coder that learns as it goes. Whole numbers only, so every machine agrees.

`Encoder` and `Decoder` have the same methods, which take a value and give it back. The decoder
ignores the value it is given and gives the one it reads, so a model is written once for both.

Changing any number here changes the link format.
"""

from collections.abc import Hashable, Sequence

# What is known about a choice, from the vaguest to the most exact.
Contexts = Sequence[Hashable]

CERTAIN = 1 << 16
_EVEN = CERTAIN // 2
TRUST = 3  # a vaguer context's estimate counts as this many sightings in the next
NUMBER_BITS = 24
_WORD_BYTES = 4
_WORD = (1 << 32) - 1
_TOP_BYTE = 24


class Coder:
    def __init__(self) -> None:
        self._low, self._high = 0, _WORD
        self._tallies: dict[Hashable, list[int]] = {}  # times seen, and times true

    def choice(self, contexts: Contexts, answer: bool) -> bool:
        known, tallies, chance = self._tallies, [], _EVEN
        for context in contexts:
            if tally := known.get(context):
                chance = (tally[1] * CERTAIN + TRUST * chance) // (tally[0] + TRUST)
            else:
                tally = known[context] = [0, 0]
            tallies.append(tally)
        low, high = self._low, self._high
        middle = low + (high - low) * (chance or 1) // CERTAIN
        if answer := self._settle(middle, answer):
            self._high = high = middle
        else:
            self._low = low = middle + 1
        while low >> _TOP_BYTE == high >> _TOP_BYTE:
            self._shift()
            self._low = low = low << 8 & _WORD
            self._high = high = high << 8 & _WORD | 0xFF
        for tally in tallies:
            tally[0] += 1
            tally[1] += answer
        return answer

    def bits(self, contexts: Contexts, count: int, value: int = 0) -> int:
        """A number of `count` bits, each in the light of those above it."""
        known = 1
        for place in reversed(range(count)):
            bit = self.choice([(context, known) for context in contexts], bool(value >> place & 1))
            known = known << 1 | bit
        return known - (1 << count)

    def number(self, contexts: Contexts, value: int = 0) -> int:
        """A number from 0 up: how many bits it has, then the bits. Small ones are cheap."""
        value += 1
        count = 0
        while count < NUMBER_BITS and self.choice(
            [(context, "longer", count) for context in contexts], value >> count > 1
        ):
            count += 1
        rest = self.bits([(context, "of", count) for context in contexts], count, value)
        return (1 << count) + rest - 1

    def _settle(self, middle: int, answer: bool) -> bool:
        raise NotImplementedError

    def _shift(self) -> None:
        """Move past the top byte, on which both ends of the range agree."""
        raise NotImplementedError


class Encoder(Coder):
    def __init__(self) -> None:
        super().__init__()
        self._written = bytearray()

    def finish(self) -> bytes:
        """The decoder reads zeros past the end, so one more byte lands inside the range."""
        return bytes([*self._written, self._high >> _TOP_BYTE])

    def _settle(self, middle: int, answer: bool) -> bool:
        return answer

    def _shift(self) -> None:
        self._written.append(self._low >> _TOP_BYTE)


class Decoder(Coder):
    def __init__(self, coded: bytes) -> None:
        super().__init__()
        self._point = int.from_bytes(coded[:_WORD_BYTES].ljust(_WORD_BYTES, b"\0"))
        self._rest = iter(coded[_WORD_BYTES:])

    def _settle(self, middle: int, answer: bool) -> bool:
        return self._point <= middle

    def _shift(self) -> None:
        self._point = self._point << 8 & _WORD | next(self._rest, 0)
