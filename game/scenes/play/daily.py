"""The daily level: a recorded level with medals, which keeps a streak going."""

from game.levels import days
from game.levels.reference import Resolved
from game.levels.sources import Daily, daily_on
from game.scenes import routes
from game.scenes.play.medal_ghosts import MedalGhosts, daily_ghosts
from game.scenes.play.mode import Clear, Command
from game.scenes.play.recorded import RecordedMode
from game.store.daily import DailyLog
from game.ui.context import Context


class DailyMode(RecordedMode):
    """A level of the first generator has no number, twist or medals."""

    def __init__(self, ctx: Context, found: Resolved, source: Daily) -> None:
        from game.levels import generator  # which only these levels need

        super().__init__(ctx, found)
        self._source, self.day = source, days.day_of(source.date)
        self._began_on = days.today()  # a level that is begun before midnight still counts
        self._plan = generator.daily_plan(self.day) if source.is_winged else None
        self.medal_ticks = self._plan.medal_ticks() if self._plan else {}

    def title(self) -> str:
        """A winged daily level is named by its twist, here and on every other screen."""
        say = self.ctx.say
        if not self._plan:
            return say("play.daily", day=self._source.date)
        return say("daily.title", day=self.day, title=say(f"twist.{self._plan.twist}"))

    def byline(self) -> str:
        if not self._plan:
            return ""
        about = self.ctx.say(f"twist.{self._plan.twist}.about")
        if self.day == days.today():
            return about
        return self.ctx.say("daily.of_date", date=self._source.date, about=about)

    def find_medal_ghosts(self) -> MedalGhosts | None:
        return daily_ghosts(self.ctx, self.found, self.medal_ticks) if self._plan else None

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
        return self._source == daily_on(self._source.date)
