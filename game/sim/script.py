"""Reads input scripts: held buttons with tick counts, such as `R*30 RJ*10 .*40`."""

from game.sim.buttons import DOWN, INVINCIBLE, JUMP, LEFT, RIGHT, RUN, UP

LETTERS = {"L": LEFT, "R": RIGHT, "U": UP, "D": DOWN, "J": JUMP, "X": RUN, "I": INVINCIBLE}


class BadWordError(ValueError):
    """Its argument is the word."""


class TooLongError(ValueError):
    pass


def inputs_of(script: str, most_ticks: int) -> bytes:
    """The buttons that are held in each tick."""
    inputs = bytearray()
    for word in script.split():
        letters, star, count = word.upper().partition("*")
        well_counted = not star or (count.isascii() and count.isdigit())
        if not (well_counted and letters and set(letters) <= {*LETTERS, "."}):
            raise BadWordError(word)
        too_many_digits = len(count.lstrip("0")) > len(str(most_ticks))
        if (
            too_many_digits
            or len(inputs) + (ticks := int(count.lstrip("0") or not star)) > most_ticks
        ):
            raise TooLongError
        inputs += bytes([sum(LETTERS.get(letter, 0) for letter in set(letters))]) * ticks
    return bytes(inputs)
