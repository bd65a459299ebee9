"""What the title keeps behind its one small button."""

from functools import partial

from game.levels.reference import LevelRef
from game.levels.sources import Endless
from game.scenes import routes
from game.store.climbs import Climbs
from game.store.progress import Progress
from game.ui.buttons import Button
from game.ui.dialogs import Dialog, Parts, menu


def _play(source: Endless) -> routes.Play:
    return routes.Play(LevelRef(source=source))


class More(Dialog):
    name = "more"

    def body(self) -> Parts:
        ctx = self.ctx
        self.heading = ctx.say("title.more")
        score = ctx.results.endless_score()

        def door(name: str, route: routes.Route, detail: str = "") -> Button:
            return Button(ctx.say(name), partial(ctx.open, route), detail=detail).keyed(name)

        latest_climb = list(Climbs(ctx.store).all().items())[-1:]
        finished = Progress(ctx.results, self.ctx.catalog.campaign).finished
        return [
            menu(
                door("title.map", routes.WorldMap()),
                door("packs.heading", routes.MoreLevels()),
                door("wardrobe.heading", routes.Wardrobe()),
                door("daily.calendar", routes.Calendar()) if ctx.catalog.is_ours else None,
                door("title.endless", _play(Endless()), str(score or "")),
                *(
                    door(
                        "endless.continue",
                        _play(source),
                        ctx.say("endless.at_stage", stage=it.stage),
                    )
                    for source, it in latest_climb
                ),
                None if ctx.catalog.is_ours else door("title.editor", routes.Editor()),
                door("title.open", routes.AskForLink()),
                door("title.lab", routes.Lab()),
                door("title.ending", routes.Ending()) if finished else None,
                door("title.settings", routes.SettingsMenu()),
            )
        ]
