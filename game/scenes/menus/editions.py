"""The way from a place on the map to its earlier editions, with the player's times and ghosts."""

from functools import partial

from game.levels.packs.pack import PackLevel
from game.levels.reference import LevelRef
from game.scenes import routes
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Button, IconButton
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts, menu
from game.ui.widget import Widget


def editions_button(ctx: Context, progress: Progress, place: PackLevel) -> Widget | None:
    """Only for a player who has cleared one of them."""
    results = {it: progress.by_edition.get(it) for it in place.earlier}
    times = {level: best.ticks for level, best in results.items() if best and best.ticks}

    def button(level: PackLevel) -> Widget:
        play = partial(ctx.open, routes.Play(LevelRef(source=level)))
        title, medal = level.title_in(ctx.settings.language), level.medal_for(times[level])
        return Button(title, play, icon=f"ui.medal.{medal}", detail=style.clock_time(times[level]))

    def body() -> Parts:
        return [menu(*map(button, times))]

    def show() -> None:
        ctx.push(Dialog(ctx, heading, ctx.say("editions.about"), body=body))

    heading = ctx.say("editions.heading")
    return IconButton("ui.clock", heading, show) if times else None
