"""What a look must be before a pack takes it from outside."""

from collections.abc import Mapping
from unicodedata import normalize

from game.levels.files.limits import clean_title
from game.look.cells import CELLS, MAX_WORD_LENGTH, WORDS
from game.look.look import Look
from game.strings import InputError


def clean_words(words: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    """As a look holds them, each one safe line. A noun that is left empty stays ours."""
    cleaned = {}
    for noun, word in words.items():
        if noun not in WORDS:
            raise InputError("pack.unknown_word", name=noun[:40], known=", ".join(WORDS))
        if (
            not isinstance(word, str)
            or len(word := normalize("NFC", clean_title(word))) > MAX_WORD_LENGTH
        ):
            raise InputError("pack.bad_text", name=noun, limit=MAX_WORD_LENGTH)
        cleaned[noun] = word
    return tuple(sorted((noun, word) for noun, word in cleaned.items() if word))


def check_look(look: Look) -> Look:
    """InputError unless a sheet and a [words] table could have given it."""
    cells = {(cell.name, cell.width, cell.height) for cell in CELLS}
    if (
        any((it.name, it.width, it.height) not in cells for it in look.pictures)
        or not all(any(it.pixels) for it in look.pictures)
        or clean_words(dict(look.words)) != look.words
    ):
        raise InputError("link.altered")
    return look
