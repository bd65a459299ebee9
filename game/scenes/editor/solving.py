"""'Can it be won?'"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from game.hosts.host import Event, Pointer
from game.levels.solver import BROWSER_LIMIT, GAVE_UP, NO_WAY, WINNABLE, Progress, Solution, search
from game.scenes.editor.library import finished_level
from game.scenes.editor.trail import Trail
from game.scenes.editor.viewport import WINDOW, ZOOMS
from game.scenes.play.watch import Watch
from game.sim.layout import Layout
from game.sim.run import Run, replay
from game.ui import style
from game.ui.dialogs import MenuScene, Waiting
from game.ui.items import Button
from game.ui.job import Job
from game.ui.menu import ROW, Menu, grid
from game.view import text
from game.view.atlas import COLOURS
from game.view.draw import HEIGHT, WIDTH, Box, DrawList

if TYPE_CHECKING:
    from game.scenes.editor.editor import Editor

VERDICT_BAR = Box(0, HEIGHT - 34, WIDTH, 34)
BUTTONS_WIDTH = 112
ROUTE_COLOUR = COLOURS["orange"]  # green would be lost against the grass


class Answer(NamedTuple):
    layout: Layout
    solution: Solution
    route: Trail


def solve(editor: Editor) -> None:
    if level := finished_level(editor, "editor.solve"):
        editor.app.push(Searching(editor, Layout(level)))


def _answer(layout: Layout) -> Generator[Progress | None, None, Answer]:
    solution = yield from search(layout, limit=BROWSER_LIMIT)
    won = solution.verdict == WINNABLE
    route = Trail(ROUTE_COLOUR if won else style.BAD)
    for world in replay(layout, Run(solution.inputs)):
        route.follow(world)
        yield None
    return Answer(layout, solution, route)


def _frame(editor: Editor, answer: Answer) -> None:
    """Show all of a winning route that can be shown, or else the place where the search stuck."""
    viewport, (column, row) = editor.viewport, answer.solution.furthest
    if answer.solution.verdict == WINNABLE:
        start = answer.layout.start
        while viewport.zoom > ZOOMS[0] and (
            abs(column - start[0]) >= WINDOW.width // viewport.zoom - 2
            or abs(row - start[1]) >= WINDOW.height // viewport.zoom - 2
        ):
            editor.zoom(-1)
        viewport.centre(((column + start[0]) // 2, (row + start[1]) // 2))
    else:
        editor.move_cursor((column, row))
        viewport.centre(editor.bench.cursor)


class Searching(Waiting[Answer]):
    """A search that is stopped still says how far it had got."""

    def __init__(self, editor: Editor, layout: Layout) -> None:
        super().__init__(editor.app, "editor.solve", Job(_answer(layout)), self._show)
        self._editor, self._layout = editor, layout
        stop = Button("editor.stop", self.back)
        stop.box = self.menu.focus.box
        self.menu = Menu(self.app, [stop])

    def back(self) -> None:
        super().back()
        if isinstance(progress := self._job.progress, Progress):
            solution = Solution(GAVE_UP, b"", progress.furthest, progress.work)
            self._show(Answer(self._layout, solution, Trail(style.BAD)))

    def _show(self, answer: Answer) -> None:
        if answer.solution.verdict != WINNABLE:
            answer.route.cross(answer.solution.furthest)
        self._editor.route = answer.route
        self.app.push(Verdict(self._editor, answer))

    def draw_body(self, picture: DrawList) -> None:
        super().draw_body(picture)
        if isinstance(progress := self._job.progress, Progress):
            x, y, width, height = self.body
            picture.rect(x, y + height - 6, width, 2, style.PLATE)
            picture.rect(
                x, y + height - 6, width * progress.work // progress.limit, 2, style.BRIGHT
            )


class Verdict(MenuScene):
    """Lies over the lower bar, so that the route can be seen."""

    name = "verdict"
    overlay = True

    def __init__(self, editor: Editor, answer: Answer) -> None:
        app, (layout, solution, _) = editor.app, answer
        super().__init__(app)
        self._verdict, self._viewport = solution.verdict, editor.viewport
        self._view_before = editor.viewport.view
        _frame(editor, answer)
        key = {WINNABLE: "editor.winnable", NO_WAY: "editor.no_way"}.get(solution.verdict)
        self._message = app.say(
            key or "editor.gave_up", time=style.clock_time(len(solution.inputs))
        )
        items = [Button("app.ok", self.back)]
        if solution.inputs:
            watch = lambda: app.push(Watch(app, layout, Run(solution.inputs)))  # noqa: E731
            items.append(Button("editor.watch", watch))
        left = WIDTH - BUTTONS_WIDTH - 6
        self.menu = Menu(app, grid(items, left, VERDICT_BAR.y + 6, BUTTONS_WIDTH, 2, ROW + 5))

    def introduction(self) -> str:
        return self._message

    def back(self) -> None:
        if self._verdict == WINNABLE:  # otherwise the view stays where there is work to do
            self._viewport.view = self._view_before
        super().back()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Pointer) and event.phase == "down" and event.y < VERDICT_BAR.y:
            self.back()
        return super().handle(event)

    def draw(self, picture: DrawList) -> None:
        style.panel(picture, VERDICT_BAR)
        lines = text.wrap(self._message, WIDTH - BUTTONS_WIDTH - 20)
        top = VERDICT_BAR.y + (VERDICT_BAR.height - len(lines) * text.LINE) // 2 + 1
        colour = style.GOOD if self._verdict == WINNABLE else style.BAD
        for number, line in enumerate(lines):
            text.write(picture, line, 8, top + number * text.LINE, colour)
        self.menu.draw(picture)

    def report(self) -> dict[str, object]:
        return super().report() | {"verdict": self._verdict, "message": self._message}
