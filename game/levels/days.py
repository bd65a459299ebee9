"""The calendar of daily levels. A day is its number: 1 is the first whose level is winged."""

import time

FIRST_DATE = "2027-01-02"
DAY_SECONDS = 24 * 60 * 60
WEEK = 7
# From Monday. Their names in each language are the strings "twist.NAME".
TWISTS = ("breeze", "forks", "descent", "switches", "tower", "chase", "flight")

_DAY_0 = 20_819  # 2027-01-01, in days since 1970 began
_WEEKDAY_0 = 4  # a Friday


def today() -> int:
    """In UTC."""
    return int(time.time()) // DAY_SECONDS - _DAY_0


def seconds_left_today() -> int:
    return DAY_SECONDS - int(time.time()) % DAY_SECONDS


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime((_DAY_0 + day) * DAY_SECONDS))


def day_of(written: str) -> int:
    """From a date written YYYY-MM-DD."""
    from datetime import date  # the title screen needs none

    return (date.fromisoformat(written) - date.fromisoformat(FIRST_DATE)).days + 1


def weekday(day: int) -> int:
    """0 is Monday."""
    return (day + _WEEKDAY_0) % WEEK


def twist_of(day: int) -> str:
    return TWISTS[weekday(day)]
