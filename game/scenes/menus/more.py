"""The title screen's More menu."""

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

        def entry(name: str, route: routes.Route, detail: str = "") -> Button:
            return Button(ctx.say(name), partial(ctx.open, route), detail=detail).keyed(name)

        latest_climb = list(Climbs(ctx.store).all().items())[-1:]
        finished = Progress(ctx.results, self.ctx.catalog.campaign).finished
        return [
            menu(
                entry("title.map", routes.WorldMap()),
                entry("packs.heading", routes.MoreLevels()),
                entry("wardrobe.heading", routes.Wardrobe()) if ctx.has_wardrobe else None,
                entry("daily.calendar", routes.Calendar()) if ctx.catalog.is_ours else None,
                entry("title.endless", _play(Endless()), str(score or "")),
                *(
                    entry(
                        "endless.continue",
                        _play(source),
                        ctx.say("endless.at_stage", stage=it.stage),
                    )
                    for source, it in latest_climb
                ),
                None if ctx.catalog.is_ours else entry("title.editor", routes.Editor()),
                entry("title.open", routes.AskForLink()),
                entry("title.lab", routes.Lab()),
                entry("title.ending", routes.Ending()) if finished else None,
                entry("title.settings", routes.SettingsMenu()),
            )
        ]
