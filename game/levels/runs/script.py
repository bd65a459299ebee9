"""Input scripts: held buttons with tick counts, such as `R*30 RJ*10 .*40`."""

from itertools import groupby, pairwise

from game.sim.buttons import DOWN, INVINCIBLE, JUMP, LEFT, RIGHT, RUN, UP
from game.sim.run import MAX_TICKS
from game.strings import InputError

LETTERS = {"L": LEFT, "R": RIGHT, "U": UP, "D": DOWN, "J": JUMP, "X": RUN, "I": INVINCIBLE}
HUMAN_HOLD = 6  # ticks: a run that never changes its buttons faster than this is fair to ask for


def parse_script(script: str) -> bytes:
    inputs = bytearray()
    for word in script.split():
        letters, star, count = word.upper().partition("*")
        well_counted = not star or (count.isascii() and count.isdigit())
        if not (well_counted and letters and set(letters) <= {*LETTERS, "."}):
            raise InputError("script.bad_word", word=word[:40])
        too_many_digits = len(count.lstrip("0")) > len(str(MAX_TICKS))
        if (
            too_many_digits
            or len(inputs) + (ticks := int(count.lstrip("0") or not star)) > MAX_TICKS
        ):
            raise InputError("script.too_long", limit=MAX_TICKS)
        inputs += bytes([sum(LETTERS.get(letter, 0) for letter in set(letters))]) * ticks
    return bytes(inputs)


def holds(inputs: bytes) -> list[tuple[int, int]]:
    """Each stretch of unchanging buttons, and its length in ticks."""
    return [(buttons, len(list(ticks))) for buttons, ticks in groupby(inputs)]


def format_script(inputs: bytes) -> str:
    words = []
    for buttons, ticks in holds(inputs):
        letters = "".join(letter for letter, bit in LETTERS.items() if buttons & bit) or "."
        words.append(letters if ticks == 1 else f"{letters}*{ticks}")
    return " ".join(words)


def is_human(inputs: bytes) -> bool:
    """The last hold may be short, since winning cuts it off."""
    return all(ticks >= HUMAN_HOLD for (_, ticks), _ in pairwise(holds(inputs)))
