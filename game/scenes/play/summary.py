"""A result in the few words and squares that are posted with its link."""

from typing import NamedTuple

from game.levels.runs.trace import QUICK, SECTIONS, SLOW, TUMBLED
from game.scenes.play.ghost import Ghost
from game.ui import style
from game.ui.context import Context
from game.view.atlas import COLOURS
from game.view.draw import Box, DrawList

MEDALS = {"gold": "🥇", "silver": "🥈", "bronze": "🥉", "": "🏁"}
SQUARES = {QUICK: ("🟩", "grass"), SLOW: ("🟨", "yellow"), TUMBLED: ("🟥", "red")}
SQUARE, SQUARE_GAP = 11, 2


class Summary(NamedTuple):
    title: str
    ghost: Ghost  # the player's
    medal: str
    grades: list[str]
    racers: int

    @property
    def time(self) -> str:
        return style.clock_time(self.ghost.racer.ticks)

    def remark(self, ctx: Context) -> str:
        place = ctx.say("race.place", place=self.ghost.place, count=self.racers) * (self.racers > 1)
        assisted = ctx.say("results.assisted") * self.ghost.claim.assisted
        return " · ".join(filter(None, (place, assisted)))

    def caption(self, ctx: Context) -> str:
        result = " · ".join(filter(None, (f"{MEDALS[self.medal]} {self.time}", self.remark(ctx))))
        squares = "".join(SQUARES[grade][0] for grade in self.grades)
        title = " ".join(self.title.split())
        badge = "🐤" if ctx.has_wardrobe and ctx.catalog.offers_our_modes else "🎮"
        return f"{badge} {ctx.game_name} {title}\n{result}\n{squares}\n{ctx.say('race.dare')}"


def squares_size() -> tuple[int, int]:
    return SECTIONS * (SQUARE + SQUARE_GAP) - SQUARE_GAP, SQUARE


def draw_squares(picture: DrawList, grades: list[str], x: int, y: int) -> None:
    for number, grade in enumerate(grades):
        box = Box(x + number * (SQUARE + SQUARE_GAP), y, SQUARE, SQUARE)
        style.rounded(picture, box, COLOURS[SQUARES[grade][1]])
