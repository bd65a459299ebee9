"""The results dialog: the figures of a clear, and where to go next."""

from collections.abc import Iterable

from game.levels.runs.racers import MAX_MINUTES
from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.standings import gap_in_words, standings_table
from game.scenes.play.watch import Watch, watch_race
from game.sim.run import MAX_TICKS
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Notice, Parts
from game.ui.job import FOREGROUND
from game.ui.labels import Icon, Text
from game.ui.layout import START, Align, Column, Grid, Panel, Row
from game.ui.widget import Action, Widget

WIDTH_UPRIGHT, WIDTH_SIDEWAYS = 240, 340
FIGURES_WIDTH, BUTTON_WIDTH, ICON_WIDTH = 130, 100, 12
VERDICT_WIDTH = 160  # beside the standings
NARROW_BUTTON_WIDTH = 66  # on a screen that has no height for another row


def figure_table(figures: Iterable[tuple[str, str, str]]) -> Widget:
    """From each line's icon, label and value."""

    def line(icon: str, label: str, value: str) -> Widget:
        words = Text(label, style.QUIET).flex()
        return Row(Icon(icon).sized(ICON_WIDTH), words, Text(value, align="right"), gap=4)

    lines = Align(Column(*(line(*figure) for figure in figures), gap=2), x=None)
    return Panel(lines, paint=lambda picture, box: style.rounded(picture, box, style.INK))


class ResultsDialog(Notice):
    name = "results"

    def __init__(self, mode: GameMode, clear: Clear, again: Action) -> None:
        super().__init__(mode.ctx, mode.title())
        self._mode, self._clear, self._again = mode, clear, again
        self._time = style.clock_time(clear.world.tick)
        self._medal, self._next_medal = mode.medal(clear.world.tick) or ("", None)
        if self._medal not in ("", "none"):
            self.ctx.host.audio.play_sound("medal")

    def body(self) -> Parts:
        upright = self.ctx.display.upright
        self.width = WIDTH_UPRIGHT if upright else WIDTH_SIDEWAYS
        medal = Icon(f"ui.medal.{self._medal}", scale=2) if self._medal else None
        time = Align(Row(medal, Text(self._time, scale=2, shadow=style.INK), gap=style.MARGIN))
        remarks = (Text(words, colour, "center") for words, colour in self._remarks())
        verdict = Align(Column(time, *remarks, gap=1), x=None)
        figures = figure_table(self._figures()).sized(FIGURES_WIDTH)
        if self._mode.race.rivals:
            table = standings_table(self._mode.race)
            left = Align(Column(verdict, figures), None, START).sized(VERDICT_WIDTH)
            beside = Row(left, Align(table, None, START).flex())
            return [verdict, table, figures] if upright else [beside]
        return [verdict, figures] if upright else [Row(verdict.flex(), figures)]

    def watch(self) -> object:
        return self._mode.race.report()

    def update(self, seconds: float) -> None:
        self._mode.race.work(FOREGROUND)

    def actions(self) -> Parts:
        ctx = self.ctx
        first, *rest = self._commands()
        cell = BUTTON_WIDTH if ctx.display.upright else NARROW_BUTTON_WIDTH
        others = Grid(*(it.button(ctx) for it in rest), cell=cell, stretch=True)
        return [Column(Button(ctx.say(first.key), first.action, tone=style.PRIMARY), others)]

    def introduction(self) -> str:
        figures = (f"{label} {figure}" for _, label, figure in self._figures())
        cleared = self.ctx.say("results.cleared", time=self._time)
        return ". ".join((cleared, *(words for words, _ in self._remarks()), *figures))

    def report(self) -> dict[str, object]:
        return {"message": self.introduction()}

    def back(self) -> None:
        # B is also jump, so a stray press must not throw away a climb that cannot be resumed.
        if self._mode.lives is None:
            self._mode.exit().action()

    def act(self, action: str) -> None:
        if action == "restart" and self._mode.lives is None:
            self._again()
        else:
            super().act(action)

    def _commands(self) -> list[Command]:
        """The likeliest comes first."""
        ctx, mode = self.ctx, self._mode
        race, clear = mode.race, self._clear
        again = Command("race.again" if race.rivals else "results.again", self._again)
        watch = Command("results.watch", lambda: ctx.push(Watch(ctx, mode.compiled, clear.run)))
        pair = [mode.share_result(), again if mode.lives is None else None]
        if race.rivals:
            watch = Command("race.watch", lambda: watch_race(ctx, mode.compiled, race))
            beaten = not race.own or race.own.place > 1
            first = [*(reversed(pair) if beaten else pair), mode.onward(), mode.challenge()]
        else:
            first = [mode.onward(), *pair]
        guest = mode.guest_commands()
        commands = *first, watch, *guest, *mode.results_commands(), mode.exit()
        return [it for it in commands if it]

    def _figures(self) -> list[tuple[str, str, str]]:
        mode, world, level = self._mode, self._clear.world, self._mode.level
        figures = [("ui.skull", "results.deaths", str(self._clear.deaths))]
        if gems := level.number_of("gem") + level.number_of("block"):
            figures.append(("ui.gem", "results.gems", f"{world.gems}/{gems}"))
        if berries := level.number_of("berry"):
            icon = "ui.berry" if world.berries else "ui.berry.none"
            figures.append((icon, "results.berry", f"{world.berries}/{berries}"))
        if mode.bonus:
            figures.append(("ui.next", "results.bonus", f"+{mode.bonus}"))
        if mode.shows_score:
            figures.append(("fx.star", "results.score", str(mode.score(world))))
        return [(icon, self.ctx.say(key), figure) for icon, key, figure in figures]

    def _remarks(self) -> list[tuple[str, int]]:
        """Each one's words and colour."""
        clear, best = self._clear, self._clear.best_before
        remarks = []

        def remark(key: str, colour: int, ticks: int = 0) -> None:
            remarks.append((self.ctx.say(key, time=style.clock_time(ticks)), colour))

        if self._medal not in ("", "none"):
            remark(f"medal.{self._medal}", style.BRIGHT)
        if clear.run.assisted:
            remark("results.assisted", style.BAD)
        if self._mode.race.rivals:
            remarks += self._standing()
        if best and best.ticks:
            if clear.result().beats(best):
                remark("results.new_best", style.GOOD)
            else:
                remark("results.best", style.QUIET, best.ticks)
        if self._next_medal:
            remark("results.next_medal", style.QUIET, self._next_medal)
        return remarks

    def _standing(self) -> list[tuple[str, int]]:
        """The place and the gap are both of the run that is in the standings: the player's best."""
        say, race, result = self.ctx.say, self._mode.race, self._clear.result()
        if not (own := race.own):
            is_too_long = result.ticks > MAX_TICKS
            return [(say("race.too_long", minutes=MAX_MINUTES), style.BAD)] * is_too_long
        place = say("race.place", place=own.place, count=len(race.standings))
        gap = gap_in_words(self.ctx, own, race.rivals[0])
        if (own.racer.assisted, own.racer.ticks) != (result.assisted, result.ticks):
            standing = " · ".join(filter(None, (place, gap)))
            return [(say("results.of_best", standing=standing), style.BRIGHT)]
        colour = style.GOOD if own.place < race.rivals[0].place else style.TEXT
        return [(place, style.BRIGHT), (gap, colour)] if gap else [(place, style.BRIGHT)]
