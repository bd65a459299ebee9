"""The results dialog: the figures of a clear, and where to go next."""

from collections.abc import Iterable
from functools import partial

from game.levels.packs.ghosts import ACE
from game.levels.runs.racers import MAX_MINUTES
from game.scenes.play.gem_meter import gem_goal_meter
from game.scenes.play.ghost_menu import StartRace, ghost_button
from game.scenes.play.medal_ghosts import OWN_BEST
from game.scenes.play.mode import Clear, Command, GameMode
from game.scenes.play.standings import gap_in_words, standings_table
from game.scenes.play.watch import Watch, watch_race
from game.scenes.play.world_scene import push_prepared
from game.sim.run import MAX_TICKS
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Notice, Parts
from game.ui.job import FOREGROUND
from game.ui.labels import Icon, Text
from game.ui.layout import START, Align, Column, Grid, Panel, Row
from game.ui.widget import Action, Widget
from game.view.confetti import draw_confetti
from game.view.draw import DrawList

WIDTH_UPRIGHT, WIDTH_SIDEWAYS = 240, 340
FIGURES_WIDTH, BUTTON_WIDTH, ICON_WIDTH = 130, 90, 12
FIGURES_WIDTH_WITH_METER = 160
VERDICT_WIDTH = 160  # beside the standings
SHORT_TABLE = 3  # standings that leave room for the figures below them
NARROW_BUTTON_WIDTH = 66  # on a screen that has no height for another row


def figure_table(figures: Iterable[tuple[str, str, str]], footer: Widget | None = None) -> Widget:
    """From each line's icon, label and value."""

    def line(icon: str, label: str, value: str) -> Widget:
        words = Text(label, style.QUIET).flex()
        return Row(Icon(icon).sized(ICON_WIDTH), words, Text(value, align="right"), gap=4)

    lines = Align(Column(*(line(*figure) for figure in figures), footer, gap=2), x=None)
    return Panel(lines, paint=lambda picture, box: style.rounded(picture, box, style.INK))


class ResultsDialog(Notice):
    name = "results"

    def __init__(self, mode: GameMode, clear: Clear, again: Action, start_race: StartRace) -> None:
        super().__init__(mode.ctx, mode.title())
        self._mode, self._clear, self._again = mode, clear, again
        self._time = style.clock_time(clear.world.tick)
        self._medal, self._next_medal = mode.medal(clear.world.tick) or ("", None)
        if self._medal not in ("", "none"):
            self.ctx.host.audio.play_sound("medal")
        self._start_race, self._ghosts, self._opponent = (
            start_race,
            mode.medal_ghosts,
            mode.opponent,
        )
        self._best = mode.best() or clear.result()
        self._gem_goal = None if mode.race.rivals else mode.gem_goal()
        self._is_celebrating = False

    def body(self) -> Parts:
        upright = self.ctx.display.upright
        self.width = WIDTH_UPRIGHT if upright else WIDTH_SIDEWAYS
        award = ACE if self._beats_ace(self._clear.world.tick) else self._medal
        medal = Icon(f"ui.medal.{award}", scale=2) if award else None
        time = Align(Row(medal, Text(self._time, scale=2, shadow=style.INK), gap=style.MARGIN))
        remarks = (Text(words, colour, "center") for words, colour in self._remarks())
        verdict = Align(Column(time, *remarks, gap=1), x=None)
        figures = self._figure_table()
        if self._mode.race.rivals:
            table = standings_table(self._mode.race)
            if upright:
                return [verdict, table, figures]
            is_short = len(self._mode.race.standings) <= SHORT_TABLE
            left = Column(verdict, None if is_short else figures)
            right = Column(table, figures if is_short else None)
            sides = Align(left, None, START).sized(VERDICT_WIDTH), Align(right, None, START).flex()
            return [Row(*sides)]
        return [verdict, figures] if upright else [Row(verdict.flex(), figures)]

    def watch(self) -> object:
        return self._mode.race.report(), self._ghosts and self._ghosts.is_ready

    def update(self, seconds: float) -> None:
        self._mode.race.work(FOREGROUND)
        if self._ghosts and self._rank_on_offer() != OWN_BEST:
            self._ghosts.work()
        if not self._is_celebrating and self._is_first_to_beat_ace():
            self._is_celebrating = True
            self.ctx.host.audio.play_sound("new_feather")

    def draw(self, picture: DrawList) -> None:
        super().draw(picture)
        if self._is_celebrating and not self.ctx.settings.reduced_motion:
            draw_confetti(picture, self.ctx.display.whole, self.ctx.beat)

    def actions(self) -> Parts:
        ctx = self.ctx
        first, *rest = self._commands()
        cell = BUTTON_WIDTH if ctx.display.upright else NARROW_BUTTON_WIDTH
        others = Grid(*(it.button(ctx) for it in rest), cell=cell, stretch=True)
        main = Button(ctx.say(first.key), first.action, tone=style.PRIMARY)
        ghost = self._ghost_button()
        if ghost and not ctx.display.upright:
            # Equal columns, so that neither button moves when the ghost's time comes.
            return [Column(Grid(main, ghost, cell=BUTTON_WIDTH, stretch=True), others)]
        return [Column(main, ghost, others)]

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

    def _rank_on_offer(self) -> str:
        """The opponent again, if it has never been beaten. Or else the next ghost."""
        ghosts, opponent = self._ghosts, self._opponent
        if not ghosts:
            return ""
        ticks = min(self._best.ticks, self._clear.world.tick)  # an assisted clear may be quicker
        if opponent and opponent.rank in ghosts.runs and not ghosts.is_beaten(opponent.rank, ticks):
            return opponent.rank
        return ghosts.next_rank(ticks)

    def _ghost_button(self) -> Widget | None:
        if not self._ghosts:
            return None
        rank = self._rank_on_offer()
        button = ghost_button(self.ctx, self._ghosts, self._best, rank, self._start_race)
        return button.keyed("ghost")

    def _beats_ace(self, ticks: int) -> bool:
        return bool(self._ghosts and self._ghosts.is_beaten(ACE, ticks))

    def _is_first_to_beat_ace(self) -> bool:
        before = self._clear.best_before
        had_beaten = before and self._beats_ace(before.ticks)
        return self._beats_ace(self._clear.world.tick) and not had_beaten

    def _commands(self) -> list[Command]:
        """The likeliest comes first."""
        ctx, mode = self.ctx, self._mode
        race, clear = mode.race, self._clear
        again = Command("race.again" if race.rivals else "results.again", self._again)
        replay = partial(Watch, ctx, mode.compiled, clear.run)
        watch = Command("results.watch", lambda: push_prepared(ctx, replay))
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

    def _figure_table(self) -> Widget:
        if not (goal := self._gem_goal):
            return figure_table(self._figures()).sized(FIGURES_WIDTH)
        label = self.ctx.say("gems.next" if goal.plumage else "gems.total")
        footer = Row(Text(label, style.QUIET).flex(), gem_goal_meter(goal))
        return figure_table(self._figures(), footer).sized(FIGURES_WIDTH_WITH_METER)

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

        # One line either way, so that nothing moves if the ace's time comes late.
        if self._beats_ace(clear.world.tick):
            remark("medal.ace", style.BRIGHT)
        elif self._medal not in ("", "none"):
            remark(f"medal.{self._medal}", style.BRIGHT)
        if self._opponent:
            remarks.append(self._opponent.verdict(clear.world.tick))
        if clear.verdict:
            remark(clear.verdict, style.GOOD if clear.verdict.endswith("beaten") else style.TEXT)
        if clear.run.assisted:
            remark("results.assisted", style.BAD)
        if self._mode.race.rivals:
            remarks += self._standing()
        if best and best.ticks:
            if clear.result().beats(best):
                remark("results.new_best", style.GOOD)
            else:
                remark("results.best", style.QUIET, best.ticks)
        # Where every medal has a ghost, its button gives the time to aim for.
        if self._next_medal and not (self._ghosts and self._ghosts.has_every_medal):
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
