"""Four weeks of daily levels at a time, beside a card for the one that is chosen."""

from functools import cache, partial

from game.levels import days, generator
from game.levels.generator.winged import Plan
from game.levels.medals import medal_for
from game.levels.reference import LevelRef, resolve
from game.levels.sources import daily_on
from game.scenes import routes
from game.scenes.daily.silhouette import silhouette
from game.scenes.play import DailyMode
from game.store.daily import DailyLog
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Pad, Panel, Row
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.backdrop import draw_backdrop
from game.view.draw import Box, DrawList, Layer, Stamp
from game.view.viewport import fit

WEEKS = 4
PAGE = WEEKS * days.WEEK
EARLIEST = -31  # 2026-12-01
CELL, CELL_GAP = 28, 1
CARD_WIDTH, PANEL_MARGIN = 230, 4
LEAST_PICTURE, MOST_PICTURE = 16, 84  # heights
SCROLL_TICKS = 4  # for each pixel that the backdrop drifts


def open_calendar(ctx: Context, route: routes.Calendar) -> None:
    ctx.go(Calendar(ctx, days.today() if route.day is None else route.day))


@cache
def _plan(day: int) -> Plan:
    return generator.daily_plan(day)


class Calendar(Scene):
    name = "calendar"
    address = "calendar"

    def __init__(self, ctx: Context, day: int) -> None:
        super().__init__(ctx)
        self._log = DailyLog(ctx.results)
        self._today = days.today()
        self._show_day(day)

    def watch(self) -> object:
        return self._today, (days.seconds_left_today() + 59) // 60

    def update(self, seconds: float) -> None:
        if self._today != days.today():
            was_on_today, self._today = self._mode.day == self._today, days.today()
            self._show_day(self._today if was_on_today else self._mode.day)

    def build(self) -> Widget:
        card, weeks = self._card(), self._weeks()
        if self.ctx.display.upright:
            page = Align(Column(card, weeks))
            return page if self._is_narrow() else Pad(page, style.GAP)
        return Pad(Align(Row(card.sized(CARD_WIDTH), weeks)), style.GAP)

    def introduction(self) -> str:
        return ". ".join(filter(None, (self._mode.title(), self._mode.byline(), self._streak())))

    def report(self) -> dict[str, object]:
        return {"message": self.introduction()}

    def show(self) -> None:
        super().show()
        self.ctx.host.audio.play_music("title")

    def draw_world(self) -> Layer:
        level, screen = self._mode.level, self.ctx.display.screen
        whole = Box(0, 0, screen.width, screen.height)
        layer = Layer(DrawList(), whole, fit(whole).scale)
        (width, height), beat = layer.size, self.ctx.beat
        view = Box(beat // SCROLL_TICKS, 0, width, height)
        draw_backdrop(layer.picture, level.theme, view, height, beat, time_of_day=level.time_of_day)
        return layer

    # The chosen day

    def _show_day(self, day: int) -> None:
        day = max(EARLIEST, min(day, self._today))
        source = daily_on(days.date_of(day))
        found = resolve(LevelRef(source=source))
        self._mode = DailyMode(self.ctx, found, source)
        self._log.count_today()
        self._picture: tuple[Box, Stamp] | None = None
        next_monday = self._today - days.weekday(self._today) + days.WEEK
        self._first = day - (day - next_monday) % PAGE

    def _choose(self, day: int) -> None:
        if day == self._mode.day:
            self._play()
        else:
            self._show_day(day)

    def _play(self) -> None:
        self.ctx.open(routes.Play(self._mode.found.ref))

    def _share(self) -> None:
        self._mode.arrive(by_link=False)
        self._mode.share_result().action()

    def _card(self) -> Widget:
        ctx, mode = self.ctx, self._mode
        best = mode.best()
        back = IconButton("ui.previous", ctx.say("app.back"), self.back)
        names = Column(
            Text(mode.title(), style.BRIGHT, lines=1),
            Text(mode.byline() or mode.level.title, style.QUIET, lines=2),
            gap=0,
        )
        share = Button(ctx.say("daily.share"), self._share, tone=style.PRIMARY) if best else None
        label, tone = ("daily.again", style.PLAIN) if best else ("daily.play", style.PRIMARY)
        play = Button(ctx.say(label), self._play, tone=tone).keyed("play")
        (share or play).first()
        parts = Column(
            Row(Align(back), names.flex(), gap=5),
            Drawing(self._draw_picture).sized(height=self._picture_height()).flex(),
            self._medals(),
            Row(share and share.flex(), play.flex()),
        )
        return Panel(parts, PANEL_MARGIN)

    def _picture_height(self) -> int:
        """What is left by the other parts of the card and, on an upright screen, the weeks."""
        display = self.ctx.display
        weeks = 46 + display.target + WEEKS * self._cell_side()
        taken = 84 + display.target + display.upright * weeks
        return max(LEAST_PICTURE, min(display.safe.height - taken, MOST_PICTURE))

    def _draw_picture(self, picture: DrawList, box: Box) -> None:
        if not self._picture or self._picture[0] != box:
            self._picture = box, silhouette(self._mode.level, box.width, box.height)
        picture.stamp(self._picture[1], box.x, box.y)

    def _medals(self) -> Widget:
        """The time for each, and then the player's own."""
        best = self._mode.best()
        times = [
            Row(Icon(f"ui.medal.{medal}"), Text(style.clock_time(most)[:-1], style.QUIET), gap=1)
            for medal, most in self._mode.medal_ticks.items()
        ]
        colour = style.BAD if best and best.assisted else style.GOOD
        own = Text(style.clock_time(best.ticks) if best else "", colour, "right", lines=1)
        return Row(*times, own.flex(), gap=6).sized(height=Icon("ui.medal.gold").content_height(0))

    # The weeks

    def _weeks(self) -> Widget:
        ctx, first, kept = self.ctx, self._first, self._log.streak_days()
        cell, narrow = self._cell_side(), self._is_narrow()

        def turn(icon: str, name: str, day: int, enabled: bool) -> Widget:
            return IconButton(icon, ctx.say(name), partial(self._show_day, day), enabled=enabled)

        def week(cells: list[Widget]) -> Widget:
            return Row(*(it.sized(cell).flex() for it in cells), gap=0 if narrow else CELL_GAP)

        hours, minutes = divmod((days.seconds_left_today() + 59) // 60, 60)
        heading = Column(
            Text(self._months(), align="center", lines=1),
            Text(ctx.say("daily.next", hours=hours, minutes=minutes), style.QUIET, "center"),
            gap=0,
        )
        names = ctx.say("daily.weekdays").split(",")
        rows = (
            week([self._cell(day, day in kept) for day in range(monday, monday + days.WEEK)])
            for monday in range(first, first + PAGE, days.WEEK)
        )
        parts = Column(
            Row(
                turn("ui.previous", "daily.earlier", first - 1, first > EARLIEST),
                Align(heading, x=None).flex(),
                turn("ui.next", "daily.later", first + 2 * PAGE - 1, first + PAGE <= self._today),
            ),
            week([Text(name, style.QUIET, "center") for name in names]),
            *(row.sized(height=cell) for row in rows),
            Text(self._streak(), style.BRIGHT, "center", lines=1),
            gap=CELL_GAP,
        )
        if days.WEEK * cell + 2 * PANEL_MARGIN <= ctx.display.safe.width:
            return Panel(parts, PANEL_MARGIN)
        # The cells would cover a rim, so the panel has none.
        padded = Column(Widget(), parts, Widget(), gap=style.GAP)
        return Panel(padded, 0, lambda picture, box: picture.rect(*box, style.PANEL))

    def _cell_side(self) -> int:
        """A day shrinks to leave room for the gaps and margins, but never below a target."""
        return max(self.ctx.display.target, min(CELL, self._room_for_cell()))

    def _is_narrow(self) -> bool:
        """On a screen of 320 px, seven targets of 44 px leave no room for gaps and margins."""
        return self._room_for_cell() < self.ctx.display.target

    def _room_for_cell(self) -> int:
        inside = self.ctx.display.safe.width - 2 * (PANEL_MARGIN + style.GAP)
        return (inside + CELL_GAP) // days.WEEK - CELL_GAP

    def _cell(self, day: int, in_streak: bool) -> Widget:
        date, best = days.date_of(day), self._log.best(day)
        medal = "none" if not best or day < 1 else medal_for(_plan(day).medal_ticks(), best.ticks)
        mark = Icon("ui.cleared" if medal == "none" else f"ui.medal.{medal}") if best else None
        colour = style.BRIGHT if in_streak or day == self._today else style.TEXT
        return Card(
            date,
            partial(self._choose, day),
            Align(Column(Text(date[-2:].lstrip("0"), colour, "center"), mark, gap=0)),
            chosen=day == self._mode.day,
            enabled=EARLIEST <= day <= self._today,
            padding=1,
        )

    def _months(self) -> str:
        say = self.ctx.say
        names = say("daily.months").split(",")
        dates = (days.date_of(day) for day in (self._first, self._first + PAGE - 1))
        months = (say("daily.month", year=it[:4], month=names[int(it[5:7]) - 1]) for it in dates)
        return " - ".join(dict.fromkeys(months))

    def _streak(self) -> str:
        return self.ctx.say(
            "daily.streak", days=self._log.streak(), most=self._log.longest_streak()
        )
