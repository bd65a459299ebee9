"""Which daily levels were cleared, and which in time for the streak.

Both are results filed under the day's number, so they are in backups and merge as results do. The
run itself is filed under its level's digest, like any other.
"""

from game.levels import days
from game.store.results import Result, Results

_CLEARED, _ON_THE_DAY = "day-", "streak-"


class DailyLog:
    def __init__(self, results: Results) -> None:
        self._results = results

    def add(self, day: int, result: Result, in_time: bool) -> None:
        """`in_time` is on its day or before it, as by a link from a clock that runs ahead."""
        time = Result(result.ticks, result.assisted)
        self._results.merge(f"{_CLEARED}{day}", time)
        if in_time:
            self._results.merge(f"{_ON_THE_DAY}{day}", time)

    def count_today(self) -> None:
        """Call before showing today as done. Release 0.2.0 did not count an early clear."""
        today = days.today()
        if (best := self.best(today)) and today not in self.streak_days():
            self.add(today, best, in_time=True)

    def best(self, day: int) -> Result | None:
        version_1 = [f"daily-{days.date_of(day)}"] if day < 1 else []
        return self._results.named(f"{_CLEARED}{day}", *version_1)

    def streak_days(self) -> set[int]:
        """A day that was cleared early joins them when it comes."""
        numbers = (name.removeprefix(_ON_THE_DAY) for name in self._results.names(_ON_THE_DAY))
        return {
            int(number) for number in numbers if number.isdecimal() and int(number) <= days.today()
        }

    def streak(self) -> int:
        """Days in a row. It is not broken until a whole day has passed with no clear."""
        kept, today = self.streak_days(), days.today()
        return _run_ending(kept, today) or _run_ending(kept, today - 1)

    def longest_streak(self) -> int:
        kept = self.streak_days()
        return max((_run_ending(kept, day) for day in kept if day + 1 not in kept), default=0)


def _run_ending(kept: set[int], last: int) -> int:
    length = 0
    while last - length in kept:
        length += 1
    return length
