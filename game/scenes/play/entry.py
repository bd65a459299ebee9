"""From a level's reference to playing it, in the mode that suits its kind."""

from contextlib import suppress

from game.levels.jobs import Steps
from game.levels.links.link import encoding
from game.levels.reference import LevelRef, Resolved, resolving
from game.levels.runs.racers import rank
from game.levels.runs.upgrade import upgrading
from game.levels.sources import Daily, Endless
from game.scenes import routes
from game.scenes.play.arrival import ArrivalScene
from game.scenes.play.daily import DailyMode
from game.scenes.play.endless import EndlessMode
from game.scenes.play.intro import begin, is_first_level
from game.scenes.play.late_levels import with_level
from game.scenes.play.mode import GameMode
from game.scenes.play.pack import PackMode
from game.scenes.play.play import PlayScene
from game.scenes.play.recorded import RecordedMode
from game.sim.registry import Registry
from game.strings import InputError
from game.ui.context import Context
from game.ui.dialogs import wait_for


def open_play(ctx: Context, route: routes.Play) -> None:
    def loading() -> Steps[tuple[Resolved, GameMode]]:
        found = yield from _loading(route.ref, ctx.registry)
        yield
        code = route.code or (yield from _encoding_address(found.ref))
        return found, _mode_for(ctx, found, code)

    def start(loaded: tuple[Resolved, GameMode]) -> None:
        found, mode = loaded
        mode.arrive(route.by_link)
        # A level that comes from a file is usually its maker's own.
        mode.gives_lessons = route.by_link or not found.ref.is_carried or bool(mode.race.rivals)
        has_card = route.by_link or mode.race.rivals or isinstance(mode, DailyMode)
        if is_first_level(mode) and "move" not in mode.lessons_done:
            has_card = False  # its first lesson explains the controls instead
        begin(mode, ArrivalScene if has_card else PlayScene)

    with_level(ctx, route.ref, lambda: wait_for(ctx, loading(), start))


def _loading(ref: LevelRef, registry: Registry) -> Steps[Resolved]:
    found = yield from resolving(ref, registry=registry)
    if not ref.race:
        return found
    leader, *rest = sorted(ref.race, key=rank)
    leader = leader._replace(run=(yield from upgrading(found.level, leader.run)))
    return found._replace(ref=found.ref._replace(run=None, racers=(leader, *rest)))


def _encoding_address(ref: LevelRef) -> Steps[str]:
    """The code for the page's address, if a few words will not do and a link can hold it."""
    if ref.race or ref.is_carried:
        with suppress(InputError):
            return (yield from encoding(ref))
    return ""


def _mode_for(ctx: Context, found: Resolved, code: str) -> GameMode:
    if found.entry:
        pack = ctx.catalog.packs[found.entry.pack]
        return PackMode(ctx, found, pack, found.entry, code if found.ref.race else "")
    match found.ref.source:
        case Endless() as source:
            return EndlessMode(ctx, found, source)
        case Daily() as source:
            return DailyMode(ctx, found, source)
    return RecordedMode(ctx, found, code)
