"""'Can it be won?', where can a player be trapped, and how hard is it?"""

from collections.abc import Generator
from typing import NamedTuple

from game.hosts.host import Pointer
from game.levels.rating import PREVIEW, rating
from game.levels.solver import (
    BROWSER_LIMIT,
    GAVE_UP,
    NO_WAY,
    NOT_FOUND,
    WINNABLE,
    Progress,
    Solution,
    search,
)
from game.levels.solver.traps import DEADLY_RETURN, LOST_RETURN, STUCK, search_traps
from game.scenes.editor.model.cells import spanning
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.playtest import finished_level
from game.scenes.editor.view.areas import GridArea
from game.scenes.editor.view.grid_view import GridView
from game.scenes.editor.view.markings import draw_findings
from game.scenes.editor.view.trail import Trail
from game.scenes.play import Watch, push_prepared
from game.sim.compiled_level import CompiledLevel
from game.sim.run import Run, replay
from game.ui import style
from game.ui.buttons import Button
from game.ui.dialogs import Parts, Waiting
from game.ui.geometry import middle
from game.ui.job import AWAITED
from game.ui.labels import Drawing, Text
from game.ui.layout import Align, Column, Panel, Row
from game.ui.scene import Scene
from game.ui.widget import Widget
from game.view.atlas import COLOURS
from game.view.draw import Box, DrawList, Layer

ROUTE_COLOUR = COLOURS["orange"]  # green would be lost against the grass
BUTTON_WIDTH = 66
# Only NO_WAY is proved. A reported trap is an estimate.
MESSAGES = {
    WINNABLE: "editor.winnable",
    NO_WAY: "editor.no_way",
    NOT_FOUND: "editor.not_found",
    GAVE_UP: "editor.gave_up",
    STUCK: "editor.trap.stuck",
    DEADLY_RETURN: "editor.trap.deadly_return",
    LOST_RETURN: "editor.trap.lost_return",
}
# The fewest expected deaths for each word of difficulty.
DIFFICULTIES = {0: "gentle", 0.2: "easy", 0.8: "fair", 2: "hard", 6: "brutal"}


class Answer(NamedTuple):
    compiled: CompiledLevel
    solution: Solution
    route: Trail


def solve(session: EditorSession) -> None:
    if level := finished_level(session, "editor.solve"):
        session.ctx.push(Searching(session, CompiledLevel(level)))


def _answer(compiled: CompiledLevel) -> Generator[Progress | None, None, Answer]:
    solution = yield from search(compiled, limit=BROWSER_LIMIT)
    route = Trail(ROUTE_COLOUR if solution.verdict == WINNABLE else style.BAD)
    for world in replay(compiled, Run(solution.inputs)):
        route.follow(world)
        yield None
    return Answer(compiled, solution, route)


class Searching(Waiting[Answer]):
    """A search that is stopped still says how far it had got."""

    def __init__(self, session: EditorSession, compiled: CompiledLevel) -> None:
        ctx = session.ctx
        super().__init__(
            ctx, ctx.say("editor.solve"), ctx.jobs.start(_answer(compiled)), self._show
        )
        self._session, self._compiled = session, compiled

    def update(self, seconds: float) -> None:
        if self._job.work(AWAITED):
            super().update(seconds)

    def body(self) -> Parts:
        return [*super().body(), Drawing(self._draw_progress, live=True).sized(height=2)]

    def actions(self) -> Parts:
        return [Button(self.ctx.say("editor.stop"), self.back)]

    def back(self) -> None:
        super().back()
        if isinstance(progress := self._job.progress, Progress):
            solution = Solution(GAVE_UP, b"", progress.furthest, progress.work)
            self._show(Answer(self._compiled, solution, Trail(style.BAD)))

    def _show(self, answer: Answer) -> None:
        if answer.solution.verdict != WINNABLE:
            answer.route.cross(answer.solution.furthest)
        self._session.forget_findings()
        self._session.route = answer.route
        self.ctx.push(Verdict(self._session, answer))

    def _draw_progress(self, picture: DrawList, box: Box) -> None:
        if isinstance(progress := self._job.progress, Progress):
            picture.rect(*box, style.PLATE)
            done = box.width * progress.work // progress.limit
            picture.rect(*box._replace(width=done), style.BRIGHT)


class Verdict(Scene):
    """The answer, under the route. After a win, it rates the level and then looks for traps."""

    name = "verdict"

    def __init__(self, session: EditorSession, answer: Answer) -> None:
        super().__init__(session.ctx)
        self._session, self._view = session, GridView(session)
        self._compiled, self._solution, _ = answer
        self._won = self._solution.verdict == WINNABLE
        self._finding = self.ctx.jobs.start(search_traps(self._compiled, self._solution.inputs))
        self._rating = self.ctx.jobs.start(rating(self._compiled, self._solution.inputs, PREVIEW))
        self._trap: int | None = None  # the number of the one that is being shown
        viewport = session.viewport
        self._view_before = viewport.zoom, viewport.cell_at(*middle(viewport.window))
        self.page.lay_out()
        if self._won:
            viewport.frame(spanning(self._compiled.start, self._solution.furthest).inset(-1))
        else:
            self._go_to(self._solution.furthest)

    def build(self) -> Widget:
        say, upright = self.ctx.say, self.ctx.display.upright
        words = Column(
            Text(self._message(), style.GOOD if self._won else style.BAD),
            Text(about, style.QUIET) if (about := self._about_difficulty()) else None,
            Text(traps, style.BAD if self._session.traps else style.QUIET)
            if (traps := self._about_traps())
            else None,
            gap=0,
        )
        buttons = [Button(say("app.ok"), self.back, tone=style.PRIMARY).first()]
        if self._solution.inputs:
            buttons.insert(0, Button(say("editor.watch"), self._watch))
        if self._session.traps:
            buttons.insert(0, Button(say("editor.trap.next"), self._show_next_trap))
        row = Row(*(it.sized(BUTTON_WIDTH).flex() for it in buttons))
        panel = Column(words, row) if upright else Row(Align(words, x=None).flex(), Align(row))
        grid = GridArea(self._session, self._draw_over, self._hear)
        return Column(grid, Panel(panel), gap=0)

    def draw_world(self) -> Layer:
        return self._view.layer()

    def introduction(self) -> str:
        return self._message()

    def report(self) -> dict[str, object]:
        return {
            "verdict": self._solution.verdict,
            "difficulty": self._about_difficulty() if self._rating.done else None,
            "hot_spots": [spot[:2] for spot in self._session.hot_spots],
            "message": " ".join(filter(None, (self._message(), self._about_traps()))),
            "traps": [trap.cell for trap in self._session.traps] if self._finding.done else None,
        }

    def update(self, seconds: float) -> None:
        if not self._won or self._finding.done:
            return
        if not self._rating.done:
            shown = self._about_difficulty()
            if self._rating.work(AWAITED) and self._rating.result:
                self._session.hot_spots = self._rating.result.hot_spots
                self.ctx.announce(self._about_difficulty())
            if shown != self._about_difficulty():
                self.page.refresh()
        elif self._finding.work(AWAITED):
            self._session.traps = self._finding.result.traps
            self.ctx.announce(self._about_traps())
            self.page.refresh()

    def back(self) -> None:
        if self._won and not self._session.traps:  # otherwise the view stays on the problem
            viewport = self._session.viewport
            viewport.zoom, cell = self._view_before
            viewport.centre(*cell)
        super().back()

    def _message(self) -> str:
        time = style.clock_time(len(self._solution.inputs))
        return self.ctx.say(MESSAGES[self._solution.verdict], time=time)

    def _about_traps(self) -> str:
        say, traps = self.ctx.say, self._session.traps
        if not self._finding.done:
            return say("editor.trap.looking") if self._rating.done else ""
        if self._trap is not None:
            return say(MESSAGES[traps[self._trap].kind])
        found = say("editor.trap.some", count=len(traps)) if traps else say("editor.trap.none")
        return found if self._finding.result.finished else f"{found} {say('editor.trap.partly')}"

    def _about_difficulty(self) -> str:
        say, job = self.ctx.say, self._rating
        if not self._won or self._trap is not None:
            return ""
        if not (job.done and job.result):
            done = job.progress if isinstance(job.progress, int) else 0
            return say("editor.rating.working", percent=done - done % 10)
        deaths = job.result.deaths
        word = DIFFICULTIES[max(least for least in DIFFICULTIES if least <= deaths)]
        key = "editor.rating.at_most" if job.result.unplanned else "editor.rating"
        tries = 1 + round(deaths)
        key = "editor.rating.one_try" if tries == 1 else key
        return say(key, difficulty=say(f"editor.rating.{word}"), tries=tries)

    def _show_next_trap(self) -> None:
        traps = self._session.traps
        self._trap = 0 if self._trap is None else (self._trap + 1) % len(traps)
        self._session.viewport.zoom = self._view_before[0]
        self._go_to(traps[self._trap].cell)
        self.ctx.announce(self._about_traps())

    def _go_to(self, cell: tuple[int, int]) -> None:
        self._session.move_cursor(cell)
        self._session.viewport.centre(*self._session.tools.cursor)

    def _watch(self) -> None:
        run = self._solution if self._trap is None else self._session.traps[self._trap]
        push_prepared(self.ctx, lambda: Watch(self.ctx, self._compiled, Run(run.inputs)))

    def _draw_over(self, picture: DrawList, _window: Box) -> None:
        draw_findings(picture, self._session)

    def _hear(self, pointer: Pointer) -> None:
        if pointer.phase == "up":
            self.back()
