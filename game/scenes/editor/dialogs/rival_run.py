"""Giving a rival its run: one that the maker flies from the rival's cell, or the solver's."""

from collections.abc import Generator

from game.levels.runs.script import format_script
from game.levels.solver import BROWSER_LIMIT, WINNABLE, Solution, search
from game.physics.grid import Cell
from game.scenes.editor.model.properties import options_at
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.playtest import PlaytestMode, PlaytestScene, finished_level
from game.scenes.play import Clear
from game.sim.compiled_level import CompiledLevel
from game.sim.level import Level
from game.sim.pieces.characters import LONGEST_RUN
from game.sim.properties import MOST_SCRIPT_TICKS
from game.sim.run import world_from
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Dialog, Parts, Waiting, menu, show_notice
from game.ui.job import FOREGROUND
from game.ui.labels import Text
from game.view.characters.route import Route
from game.view.draw import Box

HEADING = "editor.option.run"
TRACED_A_STEP = 20  # ticks


def ask_for_run(session: EditorSession, cell: Cell) -> None:
    if level := finished_level(session, HEADING):
        session.ctx.push(RivalRun(session, CompiledLevel(level), cell))


def _keep(session: EditorSession, cell: Cell, inputs: bytes) -> None:
    ctx, script = session.ctx, format_script(inputs)
    session.return_to_grid()
    if len(script) > LONGEST_RUN or len(inputs) > MOST_SCRIPT_TICKS:
        show_notice(ctx, ctx.say(HEADING), ctx.say("rival.too_long"))
    elif "run" in options_at(session.content, cell):  # another tab may have taken the rival away
        session.change(session.content.with_value(cell, "run", script))
        if script:
            ctx.toast(ctx.say("rival.kept"))


def _tracing(route: Route) -> Generator[None, None, None]:
    while not route.is_traced:
        route.trace(TRACED_A_STEP)
        yield


class RivalRun(Dialog):
    """It replays the run that the rival has, since an edit to the level may have spoilt it."""

    name = "rival_run"

    def __init__(self, session: EditorSession, compiled: CompiledLevel, cell: Cell) -> None:
        ctx = session.ctx
        super().__init__(ctx, ctx.say(HEADING), ctx.say("rival.about"))
        self._session, self._compiled, self._cell = session, compiled, cell
        self._route = Route(compiled, cell)
        self._checking = ctx.jobs.start(_tracing(self._route))

    def body(self) -> Parts:
        say = self.ctx.say
        erase = Button(say("rival.erase"), lambda: _keep(self._session, self._cell, b""))
        return [
            Text(self._state(), style.BRIGHT, "center"),
            menu(
                Button(say("rival.fly"), self._fly, tone=style.PRIMARY),
                Button(say("rival.solve"), self._solve),
                None if self._route.is_empty else erase,
            ),
        ]

    def watch(self) -> object:
        return self._route.is_traced

    def update(self, seconds: float) -> None:
        self._checking.work(FOREGROUND)

    def report(self) -> dict[str, object]:
        return {"message": self._state()}

    def _state(self) -> str:
        say, route = self.ctx.say, self._route
        if route.is_empty:
            return say("rival.no_run")
        if not route.is_traced:
            return say("rival.checking")
        time = style.clock_time(len(route.steps) - 1)
        return say("rival.arrives" if route.arrives else "rival.falls_short", time=time)

    def _fly(self) -> None:
        mode = PlaytestMode(self._session, self._without_rival(), self._cell)
        self.ctx.push(_Recording(mode, self._cell))

    def _without_rival(self) -> Level:
        """The maker takes its place."""
        return self._session.content.emptied(Box(*self._cell, 1, 1)).level()

    def _solve(self) -> None:
        def take(solution: Solution) -> None:
            if solution.verdict == WINNABLE:
                _keep(self._session, self._cell, solution.inputs)
            else:
                show_notice(ctx, ctx.say(HEADING), ctx.say("rival.not_found"))

        ctx, start = self.ctx, world_from(self._compiled, self._cell)
        job = ctx.jobs.start(search(start, limit=BROWSER_LIMIT))
        ctx.push(Waiting(ctx, ctx.say("rival.solve"), job, take))


class _Recording(PlaytestScene):
    def __init__(self, mode: PlaytestMode, cell: Cell) -> None:
        super().__init__(mode)
        self._cell = cell

    def conclude(self, clear: Clear) -> None:
        _keep(self._session, self._cell, clear.run.inputs)
