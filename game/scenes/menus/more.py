"""The title screen's More menu."""

from functools import partial

from game.levels.reference import LevelRef
from game.levels.sources import Endless
from game.scenes import routes
from game.scenes.menus.more_levels import opened_packs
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

        has_modes = ctx.catalog.offers_our_modes
        has_packs = len(ctx.catalog.offered()) > 1 or opened_packs(ctx)
        # A climb that an earlier edition of the game let the player begin can still be finished.
        latest_climb = list(Climbs(ctx.store).all().items())[-1:]
        finished = Progress(ctx.results, self.ctx.catalog.campaign).finished
        return [
            menu(
                entry("title.map", routes.WorldMap()),
                entry("packs.heading", routes.MoreLevels()) if has_packs else None,
                entry("wardrobe.heading", routes.Wardrobe()) if ctx.has_wardrobe else None,
                entry("daily.calendar", routes.Calendar()) if ctx.catalog.is_ours else None,
                entry("title.endless", _play(Endless()), str(score or "")) if has_modes else None,
                *(
                    entry(
                        "endless.continue",
                        _play(source),
                        ctx.say("endless.at_stage", stage=it.stage),
                    )
                    for source, it in latest_climb
                ),
                entry("making.own_game", routes.Editor(at_packs=True))
                if ctx.catalog.is_ours
                else entry("title.editor", routes.Editor()),
                entry("title.open", routes.AskForLink()),
                entry("title.lab", routes.Lab()) if has_modes else None,
                entry("title.ending", routes.Ending()) if finished else None,
                entry("title.settings", routes.SettingsMenu()),
            )
        ]
