"""The calendar of daily levels."""

from game.scenes.daily.calendar import open_calendar

__all__ = ["open_calendar"]
