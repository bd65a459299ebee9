"""Reads a whole number as people type it."""

import re
from unicodedata import normalize

_WHOLE_NUMBER = r"\+?(\d{1,9}|\d{1,3}[ ,]\d{3})(?:[.,]0{0,2})?"


def parse_whole_number(typed: str, unit: str = "") -> int | None:
    """It may have full-width digits, and its unit. None if it is unclear, as "1,5" is."""
    text, unit = (normalize("NFKC", it).lower() for it in (typed, unit))
    found = re.fullmatch(_WHOLE_NUMBER, text.replace("^", "").strip().removesuffix(unit).strip())
    digits = re.sub(r"\D", "", found[1]) if found else ""
    # Normalising has turned "10²" into "102".
    return int(digits) if 0 < len(digits) <= sum(map(str.isdecimal, typed)) else None
