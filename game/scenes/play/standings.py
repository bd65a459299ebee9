"""A race's table of places, birds, names and times."""

from game.scenes.play.ghost import Ghost
from game.scenes.play.name_tags import shortened
from game.scenes.play.race import Race
from game.ui import style
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts
from game.ui.job import FOREGROUND
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Column, Panel, Row
from game.ui.widget import Widget
from game.view import text
from game.view.atlas import SPRITES, size
from game.view.draw import Box, DrawList
from game.view.plumage import draw_in_plumage

BIRD = SPRITES["bird.stand"][0]
ROW_HEIGHT = size(BIRD)[1]


def time_of(ghost: Ghost) -> str:
    return "…" if ghost.ticks is None else style.clock_time(ghost.ticks)


def gap_in_words(ctx: Context, own: Ghost, rival: Ghost) -> str:
    """Empty until the rival's run has been replayed."""
    if rival.ticks is None:
        return ""
    name = rival.label if rival.claim.name else ctx.say("race.the_ghost")
    lead = rival.ticks - own.racer.ticks
    if own.claim.assisted != rival.claim.assisted:  # then it is not the time that decides
        key = "results.behind_unassisted" if own.claim.assisted else "results.ahead_of_assisted"
    else:
        key = "results.ahead" if lead > 0 else "results.behind" if lead else "results.level"
    gap = style.hundredths_between(rival.ticks, own.racer.ticks)
    return ctx.say(key, time=style.hundredths_time(gap), name=name)


def standings_table(race: Race) -> Widget:
    rows = standings_rows(race)
    return Panel(rows, 2, lambda picture, box: style.rounded(picture, box, style.INK))


def standings_rows(race: Race, most: int | None = None) -> Widget:
    """With `most`, the leaders and the player."""
    shown = race.standings
    if most and len(shown) > most:
        own = [it for it in shown[most - 1 :] if it.is_own]
        shown = shown[: most - len(own)] + own
    return Column(*map(_row, shown), gap=0)


class StandingsDialog(Dialog):
    """The whole table, which scrolls if it must."""

    name = "standings"

    def __init__(self, ctx: Context, race: Race) -> None:
        super().__init__(ctx, ctx.say("race.standings"))
        self._race = race

    def body(self) -> Parts:
        return [standings_table(self._race)]

    def watch(self) -> object:
        return self._race.report()

    def update(self, seconds: float) -> None:
        self._race.work(FOREGROUND)

    def introduction(self) -> str:
        rows = (f"{it.place} {it.label} {time_of(it)}" for it in self._race.standings)
        return ". ".join((self.heading, *rows))


def _row(ghost: Ghost) -> Widget:
    colour = style.BRIGHT if ghost.is_own else style.TEXT

    def draw_bird(picture: DrawList, box: Box) -> None:
        draw_in_plumage(picture, BIRD, box.x, box.y, ghost.plumage)

    def draw_name(picture: DrawList, box: Box) -> None:
        label = shortened(ghost.label, box.width)
        text.write(picture, label, box.x, box.y + 3, colour, limit=box.width)

    return Row(
        Text(str(ghost.place), colour, "right").sized(text.width("00")),
        Drawing(draw_bird).sized(*size(BIRD)),
        Drawing(draw_name).flex(),
        Icon("ui.assist") if ghost.claim.assisted else None,
        Text(time_of(ghost), colour, "right"),
        Widget(),
    )
