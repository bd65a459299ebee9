"""Input scripts: held buttons with tick counts, such as `R*30 RJ*10 .*40`."""

from itertools import groupby, pairwise

from game.sim.run import MAX_TICKS
from game.sim.script import LETTERS, BadWordError, TooLongError, inputs_of
from game.strings import InputError

HUMAN_HOLD = 6  # ticks: a run that never changes its buttons faster than this is fair to ask for


def parse_script(script: str, most_ticks: int = MAX_TICKS) -> bytes:
    try:
        return inputs_of(script, most_ticks)
    except BadWordError as error:
        raise InputError("script.bad_word", word=str(error)[:40]) from None
    except TooLongError:
        raise InputError("script.too_long", limit=most_ticks) from None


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
