"""Playing the draft, and the clear that sharing it takes."""

from functools import partial

from game.levels.files.limits import (
    MAX_MOVERS,
    CellError,
    check_characters,
    check_level,
    count_creatures,
)
from game.levels.reference import LevelRef
from game.levels.runs.racers import MAX_MINUTES, MAX_NAME, Racer
from game.physics.grid import SOLID, Cell
from game.scenes import routes
from game.scenes.editor.dialogs.fields import ask_for_line
from game.scenes.editor.dialogs.level_title import ask_for_title
from game.scenes.editor.dialogs.prompts import end_prompts
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import title_of
from game.scenes.editor.view.trail import Trail
from game.scenes.play import Clear, Command, GameMode, PlayScene, push_prepared
from game.scenes.share import ShareLink
from game.sim.level import Level
from game.sim.lifts import find_lifts
from game.sim.run import MAX_TICKS, world_from
from game.sim.world import World
from game.store.author import last_author
from game.store.races import Races
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button, IconButton
from game.ui.context import Context
from game.ui.dialogs import Notice, Parts, closing, show_notice
from game.ui.widget import Action, Widget

SWITCH = "Enter NumpadEnter Pad8"  # from the grid to play, and back
NARROW = 240  # a screen with no room for a word beside the HUD
KEPT_TRAILS = 2  # a death restarts at once, so the attempt before the last is often the one wanted
# The messages for a level file mention glyphs, so the editor has its own.
_UNFINISHED = {
    "level.no_player": "editor.no_start",
    "level.no_flag": "editor.no_flag",
    "level.no_gems": "editor.no_gems",
    "level.lone_door": "editor.lone_door",
}


def in_editor_words(error: InputError) -> InputError:
    return InputError(_UNFINISHED[error.key]) if error.key in _UNFINISHED else error


def finished_level(session: EditorSession, heading: str) -> Level | None:
    """The draft as a level that can be played. If it is not one yet, the maker is told why."""
    ctx = session.ctx
    try:
        return check_level(session.content.level())
    except InputError as error:
        if isinstance(error, CellError) and any(error.cell):
            session.move_cursor(error.cell)
        show_notice(ctx, ctx.say(heading), ctx.explain(in_editor_words(error)))
        return None


def play(session: EditorSession, cell: Cell | None) -> None:
    """From a cell, or from the level's start. A level with no flag yet can be tried too."""
    ctx, content = session.ctx, session.content
    if cell:
        column, row = cell
        rows = (*range(row, -1, -1), *range(row, content.height))  # the nearest free cell, up first
        traits = content.registry.traits_when()
        free = (each for each in rows if not traits[content.at((column, each))] & SOLID)
        cell = next(((column, each) for each in free), None)
    start = content.start()
    if start is None:
        if cell is None:
            show_notice(ctx, ctx.say("editor.play"), ctx.say("editor.no_start"))
            return
        content = content.with_start(cell)
    level = content.level()
    try:
        check_characters(level)
    except InputError as error:
        show_notice(ctx, ctx.say("editor.play"), ctx.explain(error))
        return
    movers = count_creatures(level) + len(find_lifts(level))
    if movers > MAX_MOVERS:
        show_notice(
            ctx, ctx.say("editor.play"), ctx.say("level.crowded", size=movers, limit=MAX_MOVERS)
        )
    else:
        mode = PlaytestMode(session, level, None if cell == start else cell)
        push_prepared(ctx, lambda: PlaytestScene(mode))


def share(session: EditorSession) -> None:
    ctx, level = session.ctx, finished_level(session, "editor.share")
    if level is None:
        return
    clear = session.drafts.best_clear(session.draft.stored)
    if clear and clear.ticks > MAX_TICKS:
        show_notice(ctx, ctx.say("editor.share"), ctx.say("race.too_long", minutes=MAX_MINUTES))
        return
    if clear and (run := clear.run()):
        if not (profile := Races(ctx.store).profile()):
            _choose_name(ctx, lambda: share(session))
            return
        racer = Racer(run, profile.name, ctx.settings.plumage, profile.player, profile.renames)
        note = ctx.say("editor.best_clear", time=style.clock_time(clear.ticks))
        if ctx.look != ctx.catalog.campaign.look:
            note += "\n" + ctx.say("making.look.left_out")
        end_prompts(ctx.store)
        ctx.open(routes.Share(LevelRef(level, racers=(racer,)), level.title, note))
        _offer_title(session)
        return

    def begin() -> None:
        if ctx.settings.invincible:
            ctx.settings.choose(invincible=False)
        push_prepared(ctx, lambda: PlaytestScene(PlaytestMode(session, level, None, to_share=True)))

    def answers() -> Parts:
        start = Button(ctx.say("editor.play"), closing(ctx, begin), tone=style.PRIMARY)
        return [Button(ctx.say("app.cancel"), ctx.pop), start.first()]

    message = ctx.say("editor.prove.gems" if level.goal == "gems" else "editor.prove.about")
    if ctx.settings.invincible:
        message += "\n" + ctx.say("editor.prove.invincible")
    ctx.push(Notice(ctx, ctx.say("editor.prove"), message, actions=answers))


def _offer_title(session: EditorSession) -> None:
    """A title is no part of the level's digest, so the clear still counts under a new one."""
    ctx, dialog = session.ctx, session.ctx.stack.top

    def row() -> Parts:
        ask = partial(ask_for_title, session, closing(ctx, partial(share, session)))
        title = title_of(ctx, session.content)
        return [Button(ctx.say("editor.title"), ask, icon="editor.pencil", detail=title)]

    if isinstance(dialog, ShareLink):  # or else a notice that the link could not be made
        dialog.options = row
        dialog.page.refresh()


def _choose_name(ctx: Context, then: Action) -> None:
    """The name that the maker signs levels with will do. A level's author may be someone else."""

    def take(name: str) -> None:
        Races(ctx.store).choose_name(name or ctx.say("race.default_name"))
        then()

    if signed := last_author(ctx.store)[:MAX_NAME].rstrip():
        take(signed)
    else:
        why = ctx.say("race.name_note", limit=MAX_NAME)
        ask_for_line(ctx, ctx.say("race.name"), ctx.say("race.default_name"), take, MAX_NAME, why)


class PlaytestMode(GameMode):
    def __init__(
        self, session: EditorSession, level: Level, cell: Cell | None, to_share: bool = False
    ) -> None:
        super().__init__(session.ctx, level)
        self.session, self._cell, self.to_share = session, cell, to_share

    def new_world(self) -> World:
        return world_from(self.compiled, self._cell) if self._cell else super().new_world()

    def counts(self, clear: Clear) -> bool:
        return self._cell is None and not clear.run.invincible

    def finish(self, clear: Clear) -> None:
        if self.counts(clear):
            self.session.drafts.add_clear(self.session.draft.stored, clear.result())

    def exit(self) -> Command:
        return Command("editor.resume", self.session.return_to_grid)


class PlaytestScene(PlayScene):
    leave_keys = tuple(SWITCH.split())

    def __init__(self, mode: PlaytestMode) -> None:
        mode.gives_lessons = False
        super().__init__(mode, banner=mode.to_share)
        self._playtest, self._session = mode, mode.session
        self._session.runs = []
        self._followed: World | None = None

    def hud_button(self) -> Widget:
        ctx = self.ctx
        if ctx.display.safe.width < NARROW:
            return IconButton("editor.pencil", ctx.say("editor.edit"), self.leave)
        return Button(ctx.say("editor.edit"), self.leave, detail=self.leave_key_name())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        runs = self._session.runs
        if self.world is not self._followed:  # a new attempt, from the start or from a checkpoint
            self._followed = self.world
            runs[:] = [*runs, Trail(style.TEXT)][-KEPT_TRAILS:]
        if runs:
            runs[-1].follow(self.world)

    def conclude(self, clear: Clear) -> None:
        ctx, counts = self.ctx, self._playtest.counts(clear)
        self._session.return_to_grid()
        if counts and self._playtest.to_share:
            share(self._session)
        else:
            key = "editor.cleared" if counts else "editor.cleared_partly"
            ctx.toast(ctx.say(key, time=style.clock_time(clear.world.tick)))
        if counts:
            ctx.open(routes.Break())

    def leave(self) -> None:
        if self.clear:
            self.conclude(self.clear)
        else:
            self.ctx.pop()
