"""The daily level: a recorded level with medals, which keeps a streak going."""

from game.levels import days
from game.levels.reference import Resolved, daily_source
from game.scenes import routes
from game.scenes.play.mode import Clear, Command
from game.scenes.play.recorded import RecordedMode
from game.store.daily import DailyLog
from game.ui.context import Context


class DailyMode(RecordedMode):
    """A level of the first generator has no number, twist or medals."""

    def __init__(self, ctx: Context, found: Resolved) -> None:
        from game.levels import generator  # which only these levels need

        super().__init__(ctx, found)
        self.day = days.day_of(found.ref.value)
        self._began_on = days.today()  # a level that is begun before midnight still counts
        self._plan = generator.daily_plan(self.day) if found.ref.is_winged else None
        self.medal_ticks = self._plan.medal_ticks() if self._plan else {}

    def title(self) -> str:
        """Its twist is its one name: on the title screen, in the calendar, in play and in posts."""
        say = self.ctx.say
        if not self._plan:
            return say("play.daily", day=self.found.ref.value)
        return say("daily.title", day=self.day, title=say(f"twist.{self._plan.twist}"))

    def byline(self) -> str:
        if not self._plan:
            return ""
        about = self.ctx.say(f"twist.{self._plan.twist}.about")
        if self.day == days.today():
            return about
        return self.ctx.say("daily.of_date", date=self.found.ref.value, about=about)

    def medal(self, ticks: int) -> tuple[str, int | None] | None:
        if not self._plan:
            return None
        missed = [most for most in self.medal_ticks.values() if most < ticks]
        return self._plan.medal_for(ticks), max(missed, default=None)

    def finish(self, clear: Clear) -> None:
        super().finish(clear)
        if self._is_of_its_date():
            log = DailyLog(self.ctx.results)
            before = log.streak()
            log.add(self.day, clear.result(), in_time=self.day >= self._began_on)
            if log.streak() > max(before, 1):
                self.ctx.toast(self.ctx.say("daily.streak_grew", days=log.streak()))

    def pause_commands(self) -> list[Command]:
        return [self._calendar(), *super().pause_commands()]

    def results_commands(self) -> list[Command]:
        is_crowded = bool(self.guest_commands())
        return [] if is_crowded else [self._calendar()]

    def _calendar(self) -> Command:
        return Command("daily.calendar", lambda: self.ctx.open(routes.Calendar(self.day)))

    def _is_of_its_date(self) -> bool:
        """An old link may name the first generator's level for a date that is now winged."""
        return self.found.ref.source == daily_source(self.found.ref.value)
