"""A race's table of places, birds, names and times."""

from game.scenes.play.ghost import Ghost
from game.scenes.play.race import Race
from game.ui import style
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


def standings_table(race: Race, most: int | None = None) -> Widget:
    """With `most`, the leaders and the player."""
    places = list(enumerate(race.standings, 1))
    shown = places
    if most and len(places) > most:
        own = [it for it in places[most - 1 :] if it[1].is_own]
        shown = places[: most - len(own)] + own
    rows = Column(*(_row(place, ghost) for place, ghost in shown), gap=0)
    return Panel(rows, 2, lambda picture, box: style.rounded(picture, box, style.INK))


def _row(place: int, ghost: Ghost) -> Widget:
    colour = style.BRIGHT if ghost.is_own else style.TEXT

    def draw_bird(picture: DrawList, box: Box) -> None:
        draw_in_plumage(picture, BIRD, box.x, box.y, ghost.plumage)

    def draw_name(picture: DrawList, box: Box) -> None:
        text.write(picture, ghost.label, box.x, box.y + 3, colour, limit=box.width)

    return Row(
        Text(str(place), style.QUIET, "right").sized(text.width("00")),
        Drawing(draw_bird).sized(*size(BIRD)),
        Drawing(draw_name).flex(),
        Icon("ui.assist") if ghost.claim.assisted else None,
        Text(time_of(ghost), colour, "right"),
        Widget(),
    )
