"""Playing a level of a pack, shipped or not, which leads on to the next."""

from game.levels.jobs import Steps
from game.levels.packs.pack import Pack, PackLevel
from game.levels.reference import Resolved, resolve_entry
from game.scenes import routes
from game.scenes.play.intro import begin
from game.scenes.play.medal_ghosts import MedalGhosts, campaign_ghosts
from game.scenes.play.mode import Clear, Command
from game.scenes.play.recorded import RecordedMode
from game.sim.run import Run
from game.store.progress import GemGoal, Progress
from game.store.results import SKIPPED
from game.strings import InputError
from game.ui.context import Context
from game.ui.dialogs import show_notice, wait_for_input
from game.ui.widget import Action


def open_pack_level(ctx: Context, route: routes.PlayInPack) -> None:
    def loading() -> Steps[PackMode]:
        found = resolve_entry(route.level, ctx.registry)
        yield
        mode = PackMode(ctx, found, route.pack, route.level)
        mode.choose_opponent(route.ghost)
        return mode

    def refuse(error: InputError) -> None:
        """A kept pack may be damaged, or from a newer release."""
        show_notice(ctx, ctx.say("open.bad_file"), ctx.explain(error))

    wait_for_input(ctx, loading(), begin, refuse)


class PackMode(RecordedMode):
    def __init__(
        self, ctx: Context, found: Resolved, pack: Pack, entry: PackLevel, code: str = ""
    ) -> None:
        place = pack.place_of(entry)
        number = pack.levels.index(place) + 1
        super().__init__(ctx, found, f"pack={pack.name}/{number}" if entry.file else code)
        self._pack, self._entry, self._place = pack, entry, place
        self.look = pack.look
        self.is_visit = not Progress(ctx.results, pack).is_open(place)
        self._leads_on = not (self.is_visit or entry.opens_at)
        is_last = bool(pack.scenes) and place == pack.path[-1]
        # Its closing scene goes on from the nest, so it comes before the results.
        self._ends_at_home = self._leads_on and is_last and bool(self.level.number_of("nest"))
        self._has_new_plumage = False
        self.medal_ticks = entry.medal_ticks()

    def title(self) -> str:
        title = self._entry.title_in(self.ctx.settings.language)
        return f"{self._pack.label(self._entry)}  {title}".strip()

    def find_medal_ghosts(self) -> MedalGhosts | None:
        return campaign_ghosts(self.ctx, self._entry)

    def demonstration(self) -> Run | None:
        """Silver's ghost, which is easier to copy, or gold's for a player who has silver."""
        if not (ghosts := self.medal_ghosts):
            return None
        ghosts.work(0)
        best = self.best()
        is_quick = best and 0 < best.ticks <= self.medal_ticks["silver"]
        return ghosts.runs.get("gold" if is_quick else "silver")

    def gem_goal(self) -> GemGoal | None:
        counts = self._pack == self.ctx.catalog.campaign and not self.is_visit
        counts = counts and self.ctx.has_wardrobe
        return Progress(self.ctx.results, self._pack).gem_goal() if counts else None

    def finish(self, clear: Clear) -> None:
        """If the berry or any gems were taken, a toast says what they have unlocked."""
        if not (clear.world.berries or clear.world.gems):
            self._has_new_plumage = False
            super().finish(clear)
            return
        ctx = self.ctx
        plumages, extras = self._unlocked()
        super().finish(clear)
        plumages_now, extras_now = self._unlocked()
        news = [
            ctx.say("wardrobe.earned", name=ctx.say(f"plumage.{name}"))
            for name in plumages_now
            if name not in plumages
        ]
        self._has_new_plumage = bool(news)
        news += [
            ctx.say("packs.extra_opened", name=self._pack.label(level))
            for level in extras_now
            if level not in (*extras, self._place)
        ]
        if news:
            ctx.toast(" ".join(news))

    def celebrate(self, clear: Clear, show_results: Action) -> None:
        is_first = not (clear.best_before and clear.best_before.ticks)
        if self._ends_at_home and is_first:
            self.ctx.open(routes.Story(self._pack, len(self._pack.worlds), then=show_results))
        else:
            show_results()

    def onward(self) -> Command | None:
        if not self._leads_on:
            return None
        if self._ends_at_home:
            return Command("title.continue", lambda: self.ctx.open(routes.Ending(self._pack)))
        keys: dict[type, str] = {routes.PlayInPack: "results.next", routes.Story: "title.continue"}
        return Command(keys.get(type(self._following()), "packs.finish"), self._go_on)

    def skip(self) -> Command | None:
        return Command("help.skip", self._skip) if self._leads_on else None

    def pause_commands(self) -> list[Command]:
        return [Command("pause.skip", self._skip)] if self._leads_on else []

    def results_commands(self) -> list[Command]:
        wardrobe = Command("wardrobe.heading", lambda: self.ctx.open(routes.Wardrobe()))
        return [wardrobe] if self._has_new_plumage else []

    def exit(self) -> Command:
        route = routes.WorldMap("" if self.is_visit else self._place.source, self._pack)
        return Command("title.map", lambda: self.ctx.open(route))

    def _unlocked(self) -> tuple[list[str], list[PackLevel]]:
        """The plumages and the extra levels that this pack's results have earned."""
        progress = Progress(self.ctx.results, self._pack)
        earns = self._pack == self.ctx.catalog.campaign and self.ctx.has_wardrobe
        plumages = progress.plumages() if earns else []
        return plumages, [it for it in self._pack.levels if it.opens_at and progress.is_open(it)]

    def _skip(self) -> None:
        self.ctx.results.add(self.found, SKIPPED)
        self._go_on()

    def _go_on(self) -> None:
        self.ctx.open(self._following())

    def _following(self) -> routes.Route:
        pack, world = self._pack, self._pack.world_of(self._place)
        if pack.scenes and self._place == world.path[-1]:
            return routes.Story(pack, pack.worlds.index(world) + 1)
        level = pack.after(self._place)
        return routes.PlayInPack(pack, level) if level else routes.Ending(pack)
